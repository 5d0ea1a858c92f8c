"""Stealth's X-ray shows its algorithm step by step: how a sound spreads, who hears it, and how each
guard chooses its move.
"""

from collections.abc import Iterator
from typing import TypedDict

from masume.core.game import XrayStep
from masume.core.messages import WAYS, say
from masume.games.stealth.guards import act, goal, mode
from masume.games.stealth.rules import GuardedState, Sound, status
from masume.grid.board import Cell
from masume.grid.distance import UNREACHED, downhill_headings


class Marks(TypedDict, total=False):
    field: list[int]
    ring: int
    """The view shows the field's distances only up to this value."""
    limit: int
    """This is how far guards can hear. It is given when the field measures a sound."""
    guard: int
    stood: Cell
    """This is the cell on which `guard` stood when the sound was made."""
    choices: list[Cell]
    """These are the equally good cells for the guard's next step, with the chosen one first."""


def xray(state: GuardedState) -> list[XrayStep[Marks]]:
    """Return the X-ray's steps. They follow the latest sound that still matters, or if there is
    none, an imagined sound on the player's cell.
    """
    supposed = Sound(state.player, tuple(guard.cell for guard in state.guards))
    made = state.sounds[-1] if state.sounds else supposed
    sound, field = made.cell, state.floorplan.field(made.cell)
    kind = "suppose" if made is supposed else "sound" if made.is_throw else "gravel"
    steps = list(_wave(state, made, kind))
    if is_playing := status(state) == "playing":
        steps += [_decision(state, index) for index in range(len(state.guards))]
    marks = Marks(field=field, ring=max(field), limit=state.floorplan.hearing)
    key = "stealth.xray.end" if is_playing else "stealth.xray.over"
    return [*steps, XrayStep(say=say(key, cell=state.floorplan.grid.name(sound)), marks=marks)]


def _wave(state: GuardedState, made: Sound, kind: str) -> Iterator[XrayStep[Marks]]:
    floorplan, sound = state.floorplan, made.cell
    field = floorplan.field(sound)

    def step(key: str, ring: int, index: int | None = None, **values: object) -> XrayStep[Marks]:
        marks = Marks(field=field, ring=ring, limit=floorplan.hearing)
        if index is not None:
            marks |= {"guard": index, "stood": made.stood[index]}
        return XrayStep(say=say(f"stealth.xray.{key}", **values), marks=marks)

    farthest = max(field)
    yield step(kind, 0, cell=floorplan.grid.name(sound))
    for ring in range(1, min(floorplan.hearing, farthest) + 1):
        if ring in field:
            yield step("ring", ring, count=field.count(ring), steps=ring)
    if farthest > floorplan.hearing:
        yield step("limit", farthest, limit=floorplan.hearing)
    for index, cell in enumerate(made.stood):
        steps = field[cell]
        verdict = "hears" if floorplan.is_in_earshot(steps) else "deaf"
        key = "cut_off" if steps == UNREACHED else f"{kind}.{verdict}"
        values = {"number": index + 1, "cell": floorplan.grid.name(cell), "steps": steps}
        yield step(key, farthest, index, limit=floorplan.hearing, **values)


def _decision(state: GuardedState, index: int) -> XrayStep[Marks]:
    floorplan, route, guard = state.floorplan, state.floorplan.routes[index], state.guards[index]
    doing, then = mode(route, guard), act(floorplan, route, guard)
    values = {"number": index + 1, "way": WAYS[then.facing], "count": guard.listening}
    if doing in ("listen", "asleep"):
        return XrayStep(say=say(f"stealth.xray.{doing}", **values), marks={"guard": index})
    if doing == "patrol":
        key = "stealth.xray.patrol_" + ("face" if then.cell == guard.cell else "step")
        return XrayStep(say=say(key, **values), marks={"guard": index, "choices": [then.cell]})
    field = floorplan.field(goal(route, guard))
    ways = downhill_headings(floorplan.grid, field, guard.cell)
    choice = say("stealth.xray.tie" if len(ways) > 1 else "stealth.xray.nearest", **values)
    cell = floorplan.grid.name(goal(route, guard))
    choices = [floorplan.grid.neighbours[guard.cell][way] for way in ways]
    return XrayStep(
        say=say(f"stealth.xray.{doing}", cell=cell, choice=choice, **values),
        marks={"field": field, "ring": field[guard.cell] + 1, "guard": index, "choices": choices},
    )
