"""Light's X-ray shows the steps that `trace` really took, with a sentence for each."""

from typing import NotRequired, TypedDict

from masume.core.game import XrayStep
from masume.core.messages import WAYS, say
from masume.games.light import rules
from masume.games.light.beams import Light, passing
from masume.games.light.board import Board
from masume.games.light.colours import WHITE, Colour, colour_words
from masume.games.light.tiles import BEACON, LEAVES, SLEEPER
from masume.grid.board import OUTSIDE, Cell, Heading

Ray = TypedDict(
    "Ray", {"from": Cell, "heading": Heading, "to": Cell, "outcome": str, "colour": Colour}
)


class Marks(TypedDict):
    waiting: int
    """This is the number of rays in the queue after this step."""
    ray: NotRequired[Ray]
    """This is the ray that the step takes from the queue. The first and the last step have none."""


def _outcome(board: Board, cell: Cell, heading: Heading, colour: Colour) -> str:
    """Return a word for what the cell does to arriving light, such as "turns" or "stops". It is
    used in the key of the X-ray's sentence.
    """
    tile = board.grid.tiles[cell]
    if (passed := passing(tile, colour)) != colour:
        return "filters" if passed else "stops"
    if (onward := LEAVES[tile][heading]) != (heading,):
        return {0: "stops", 1: "turns"}.get(len(onward), "splits")
    if tile == BEACON:
        return "tints" if cell in dict(board.colours) else "lights"
    return "wakes" if tile == SLEEPER else "passes"


def xray(board: Board) -> list[XrayStep[Marks]]:
    (light, lit, dark, _), sources = rules.lighting(board), len(board.source_rays)
    end = say("light.xray.end", count=len(light.arrivals), lit=len(lit), beacons=len(lit + dark))
    return [
        XrayStep(say=say("light.xray.begin", count=sources), marks={"waiting": sources}),
        *trace_steps(board, light, sources),
        XrayStep(say=end, marks={"waiting": 0}),
    ]


def trace_steps(board: Board, light: Light, waiting: int) -> list[XrayStep[Marks]]:
    """Return an X-ray step for each step of the trace. `waiting` is the queue's starting length.

    Each step gives only the length of the queue. It is first in, first out, so its contents are the
    rays of the steps that come next.
    """
    steps, grid = [], board.grid
    for origin, heading, cell, fate, colour in light.steps:
        passed = passing(grid.tiles[cell], colour) if fate == "arrives" else 0
        onward = LEAVES[grid.tiles[cell]][heading] if passed else ()
        waiting += len(onward) - 1
        outcome = _outcome(board, cell, heading, colour) if fate == "arrives" else fate
        sentence = say(
            f"light.xray.{outcome}",
            cell=grid.name(origin if cell == OUTSIDE else cell),
            way=WAYS[heading],
            onward=WAYS[onward[-1] if onward else heading],
            queue=say("light.xray.queue", count=waiting),
        )
        if outcome == "filters":
            sentence = {**sentence, "colour": colour_words(passed)}
        if colour != WHITE:
            sentence = say("light.xray.coloured", colour=colour_words(colour), step=sentence)
        ray: Ray = {
            "from": origin,
            "heading": heading,
            "to": cell,
            "outcome": outcome,
            "colour": colour,
        }
        steps.append(XrayStep(say=sentence, marks=Marks(waiting=waiting, ray=ray)))
    return steps
