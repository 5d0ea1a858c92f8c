"""Light's X-ray: the steps that `trace` really took, with a sentence for each."""

from typing import NotRequired, TypedDict

from masume.core.game import XrayStep
from masume.core.messages import WAYS, say
from masume.games.light import rules
from masume.games.light.beams import Light, source_rays
from masume.games.light.tiles import BEACON, LEAVES
from masume.grid.board import OUTSIDE, Cell, Grid, Heading

Ray = TypedDict("Ray", {"from": Cell, "heading": Heading, "to": Cell, "outcome": str})


class Marks(TypedDict):
    waiting: int
    """How many rays are in the queue after this step."""
    ray: NotRequired[Ray]
    """The one taken from the queue. The opening and the closing step have none."""


def _outcome(tile: str, heading: Heading) -> str:
    """What becomes of light that arrives on a tile."""
    onward = LEAVES[tile][heading]
    if onward == (heading,):
        return "lights" if tile == BEACON else "passes"
    return {0: "stops", 1: "turns"}.get(len(onward), "splits")


def xray(board: Grid) -> list[XrayStep[Marks]]:
    light, sources = rules.light(board), len(source_rays(board))
    lit, dark = rules.beacons(board)
    end = say("light.xray.end", count=len(light.arrivals), lit=len(lit), beacons=len(lit + dark))
    return [
        XrayStep(say=say("light.xray.begin", count=sources), marks={"waiting": sources}),
        *trace_steps(board, light, sources),
        XrayStep(say=end, marks={"waiting": 0}),
    ]


def trace_steps(board: Grid, light: Light, waiting: int) -> list[XrayStep[Marks]]:
    """The queue is first in, first out, so the rays waiting after a step are the next `waiting`
    steps, and no step needs a copy of it.
    """
    steps = []
    for origin, heading, cell, fate in light.steps:
        onward = LEAVES[board.tiles[cell]][heading] if fate == "arrives" else ()
        waiting += len(onward) - 1
        outcome = _outcome(board.tiles[cell], heading) if fate == "arrives" else fate
        sentence = say(
            f"light.xray.{outcome}",
            cell=board.name(origin if cell == OUTSIDE else cell),
            way=WAYS[heading],
            onward=WAYS[onward[-1] if onward else heading],
            queue=say("light.xray.queue", count=waiting),
        )
        ray: Ray = {"from": origin, "heading": heading, "to": cell, "outcome": outcome}
        steps.append(XrayStep(say=sentence, marks=Marks(waiting=waiting, ray=ray)))
    return steps
