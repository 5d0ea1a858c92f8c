"""Stealth's X-ray: a sound's wave and who hears it, then how each guard chooses its move.

A step's marks are a `field` to number up to `ring`, the `guard` in question, where it `stood`
when the sound came, and its `choices`.
"""

from collections.abc import Iterator

from masume.core.game import XrayStep
from masume.core.messages import WAYS, say
from masume.games.stealth.guards import HEARING, act, goal, is_in_earshot, mode
from masume.games.stealth.rules import Prowl, Throw, status
from masume.grid.distance import UNREACHED, nearest_ways


def xray(state: Prowl) -> list[XrayStep]:
    """The wave is the latest throw's while that matters, or else that of one on the player."""
    supposed = Throw(state.player, tuple(guard.cell for guard in state.guards))
    throw = state.throws[-1] if state.throws else supposed
    sound, field = throw.landing, state.yard.field(throw.landing)
    steps = list(_wave(state, throw, "sound" if state.throws else "suppose"))
    if status(state) == "playing":
        steps += [_decision(state, index) for index in range(len(state.guards))]
    marks = {"field": field, "ring": max(field), "limit": HEARING}
    return [
        *steps,
        XrayStep(say=say("stealth.xray.end", cell=state.yard.grid.name(sound)), marks=marks),
    ]


def _wave(state: Prowl, throw: Throw, kind: str) -> Iterator[XrayStep]:
    yard, sound = state.yard, throw.landing
    field = yard.field(sound)

    def step(key: str, ring: int, index: int | None = None, **values: object) -> XrayStep:
        marks: dict[str, object] = {"field": field, "ring": ring, "limit": HEARING}
        if index is not None:
            marks |= {"guard": index, "stood": throw.stood[index]}
        return XrayStep(say=say(f"stealth.xray.{key}", **values), marks=marks)

    farthest = max(field)
    yield step(kind, 0, cell=yard.grid.name(sound))
    for ring in range(1, min(HEARING, farthest) + 1):
        if ring in field:
            yield step("ring", ring, count=field.count(ring), steps=ring)
    if farthest > HEARING:
        yield step("limit", farthest, limit=HEARING)
    for index, cell in enumerate(throw.stood):
        steps = field[cell]
        verdict = "hears" if is_in_earshot(steps) else "deaf"
        key = "cut_off" if steps == UNREACHED else f"{kind}.{verdict}"
        values = {"number": index + 1, "cell": yard.grid.name(cell), "steps": steps}
        yield step(key, farthest, index, limit=HEARING, **values)


def _decision(state: Prowl, index: int) -> XrayStep:
    yard, route, guard = state.yard, state.yard.routes[index], state.guards[index]
    doing, then = mode(route, guard), act(yard, route, guard)
    values = {"number": index + 1, "way": WAYS[then.facing], "count": guard.listening}
    if doing == "listen":
        return XrayStep(say=say("stealth.xray.listen", **values), marks={"guard": index})
    if doing == "patrol":
        key = "stealth.xray.patrol_" + ("face" if then.cell == guard.cell else "step")
        return XrayStep(say=say(key, **values), marks={"guard": index, "choices": [then.cell]})
    field = yard.field(goal(route, guard))
    ways = nearest_ways(yard.grid, field, guard.cell)
    choice = say("stealth.xray.tie" if len(ways) > 1 else "stealth.xray.nearest", **values)
    cell = yard.grid.name(goal(route, guard))
    choices = [yard.grid.neighbours[guard.cell][way] for way in ways]
    return XrayStep(
        say=say(f"stealth.xray.{doing}", cell=cell, choice=choice, **values),
        marks={"field": field, "ring": field[guard.cell] + 1, "guard": index, "choices": choices},
    )
