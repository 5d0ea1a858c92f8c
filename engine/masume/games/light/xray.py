"""Light's X-ray: the steps that `trace` really took, with a sentence for each."""

from masume.core.game import XrayStep
from masume.core.messages import WAYS, say
from masume.games.light import rules
from masume.games.light.beams import BEACON, EMPTY, LEAVES, MIRRORS, SPLITTER, Light, source_rays
from masume.grid.board import OUTSIDE, Grid

_ON_ARRIVAL = {
    EMPTY: "passes",
    BEACON: "lights",
    SPLITTER: "splits",
    **dict.fromkeys(MIRRORS, "turns"),
}


def xray(board: Grid) -> list[XrayStep]:
    light, sources = rules.light(board), len(source_rays(board))
    lit, dark = rules.beacons(board)
    end = say("light.xray.end", count=len(light.arrivals), lit=len(lit), beacons=len(lit + dark))
    return [
        XrayStep(say=say("light.xray.begin", count=sources), marks={"waiting": sources}),
        *trace_steps(board, light, sources),
        XrayStep(say=end, marks={"waiting": 0}),
    ]


def trace_steps(board: Grid, light: Light, waiting: int) -> list[XrayStep]:
    """The queue is first in, first out, so the rays waiting after a step are the next `waiting`
    steps, and no step needs a copy of it.
    """
    steps = []
    for origin, heading, cell, fate in light.steps:
        onward = LEAVES[board.tiles[cell]][heading] if fate == "arrives" else ()
        waiting += len(onward) - 1
        outcome = _ON_ARRIVAL.get(board.tiles[cell], "stops") if fate == "arrives" else fate
        sentence = say(
            f"light.xray.{outcome}",
            cell=board.name(origin if cell == OUTSIDE else cell),
            way=WAYS[heading],
            onward=WAYS[onward[-1] if onward else heading],
            queue=say("light.xray.queue", count=waiting),
        )
        marks = {"from": origin, "heading": heading, "to": cell, "outcome": outcome}
        steps.append(XrayStep(say=sentence, marks={**marks, "waiting": waiting}))
    return steps
