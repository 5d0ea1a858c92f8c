"""Stealth's X-ray: a sound's wave and who hears it, then how each guard chooses its move.

A step's marks are a `field` to number up to `ring`, the `guard` in question, and its `choices`.
"""

from collections.abc import Iterator

from masume.core.game import XrayStep
from masume.core.messages import WAYS, say
from masume.games.stealth.guards import HEARING, act, goal, hears, mode
from masume.games.stealth.rules import Prowl, status
from masume.grid.board import Cell
from masume.grid.distance import UNREACHED, nearest_ways


def xray(state: Prowl) -> list[XrayStep]:
    """The wave is that of a sound being followed, or else of one on the player's own cell."""
    targets = [guard.target for guard in state.guards if guard.target is not None]
    sound = targets[0] if targets else state.player
    field = state.yard.field(sound)
    steps = list(_wave(state, sound, "sound" if targets else "suppose"))
    if status(state) == "playing":
        steps += [_decision(state, index) for index in range(len(state.guards))]
    marks = {"field": field, "ring": max(field), "limit": HEARING}
    return [
        *steps,
        XrayStep(say=say("stealth.xray.end", cell=state.yard.grid.name(sound)), marks=marks),
    ]


def _wave(state: Prowl, sound: Cell, opening: str) -> Iterator[XrayStep]:
    yard = state.yard
    field = yard.field(sound)

    def step(key: str, ring: int, guard: int | None = None, **values: object) -> XrayStep:
        marks = {"field": field, "ring": ring, "limit": HEARING, "guard": guard}
        return XrayStep(say=say(f"stealth.xray.{key}", **values), marks=marks)

    farthest = max(field)
    yield step(opening, 0, cell=yard.grid.name(sound))
    for ring in range(1, min(HEARING, farthest) + 1):
        if ring in field:
            yield step("ring", ring, count=field.count(ring), steps=ring)
    if farthest > HEARING:
        yield step("limit", farthest, limit=HEARING)
    for index, guard in enumerate(state.guards):
        steps = field[guard.cell]
        key = "hears" if hears(yard, guard, sound) else "cut_off" if steps == UNREACHED else "deaf"
        yield step(key, farthest, index, number=index + 1, steps=steps, limit=HEARING)


def _decision(state: Prowl, index: int) -> XrayStep:
    yard, route, guard = state.yard, state.yard.routes[index], state.guards[index]
    doing, then = mode(route, guard), act(yard, route, guard)
    values = {"number": index + 1, "way": WAYS[then.facing], "count": guard.listening}
    if doing == "listen":
        return XrayStep(say=say("stealth.xray.listen", **values), marks={"guard": index})
    if doing == "patrol":
        key = "stealth.xray.patrol_" + ("face" if then.cell == guard.cell else "step")
        sentence = say(key, word=guard.word + 1, words=len(route), **values)
        return XrayStep(say=sentence, marks={"guard": index, "choices": [then.cell]})
    field = yard.field(goal(route, guard))
    ways = nearest_ways(yard.grid, field, guard.cell)
    choice = say("stealth.xray.tie" if len(ways) > 1 else "stealth.xray.nearest", **values)
    cell = yard.grid.name(goal(route, guard))
    choices = [yard.grid.neighbours[guard.cell][way] for way in ways]
    return XrayStep(
        say=say(f"stealth.xray.{doing}", cell=cell, choice=choice, **values),
        marks={"field": field, "ring": field[guard.cell] + 1, "guard": index, "choices": choices},
    )
