"""A walk lets the player press a distant cell to go there by a shortest path. It never waits on the
way, so choosing when to set off is still the player's puzzle. It may end on gravel, but
never crosses it.
"""

from collections.abc import Callable, Sequence
from functools import partial

from masume.core.game import Event, Walk, Walking
from masume.core.level import Move
from masume.games.stealth.events import Walked, gate_news
from masume.games.stealth.rules import (
    Action,
    Guarded,
    GuardedState,
    guards_next,
    shut_gates,
    status,
)
from masume.grid.board import HEADING_NAMES, Cell
from masume.grid.distance import UNREACHED, Field

Play = Callable[[Guarded, Move], tuple[Guarded, Sequence[Event]]]
Place = tuple[Cell, bool]
"""A place is a cell, and whether the record was picked up on the way to it."""
Ends = Callable[[Guarded], dict[Cell, list[Cell]]]
"""Such a function maps each cell that the player may press to start a walk to the floor cells on
which that walk may end.
"""


def walking_steps(state: GuardedState) -> Field:
    """Return the fewest steps in which a walk reaches each cell. A walk stops on gravel, and enters
    a gate only if it is open on the turn of that step.
    """
    floorplan = state.floorplan
    if not (floorplan.gravel or floorplan.gates):
        return floorplan.steps_to(state.player)
    steps = [UNREACHED] * len(floorplan.grid.tiles)
    steps[state.player], ring = 0, [state.player]
    while ring:
        shut, reached = shut_gates(state), []
        for cell in ring:
            for near in filter(floorplan.is_floor, floorplan.grid.neighbours[cell]):
                if steps[near] == UNREACHED and near not in shut:
                    steps[near] = steps[cell] + 1
                    reached.append(near)
        ring = [cell for cell in reached if cell not in floorplan.gravel]
        if floorplan.gates:
            state = state.with_guards(guards_next(state))
    return steps


def _on_the_way(state: GuardedState, goal: Cell) -> list[set[Cell]]:
    """Return, for each step of a shortest walk to the goal, the cells on which it may end."""
    floorplan, steps = state.floorplan, walking_steps(state)
    rings = [{goal}]
    for count in range(steps[goal] - 1, 0, -1):
        around = {near for cell in rings[-1] for near in floorplan.grid.neighbours[cell]}
        floor = filter(floorplan.is_floor, around.difference(floorplan.gravel))
        rings.append({cell for cell in floor if steps[cell] == count})
    return rings[::-1]


def far_floor(state: GuardedState) -> dict[Cell, list[Cell]]:
    """Map each floor cell that is more than one step away to a list of just itself, since a walk to
    a floor cell ends on that cell. A shut gate beside the player is left out.
    """
    steps, beside = walking_steps(state), state.floorplan.grid.neighbours[state.player]
    return {
        cell: [cell] for cell in state.floorplan.floor if steps[cell] > 1 and cell not in beside
    }


def walking(play: Play[Guarded], ends: Ends[Guarded]) -> Walking[Guarded]:
    return Walking(partial(cells, ends), partial(walk, play, ends), _is_gravel)


def _is_gravel(state: GuardedState, name: str) -> bool:
    floorplan = state.floorplan
    return bool(floorplan.gravel) and floorplan.grid.cell(name) in floorplan.gravel


def cells(ends: Ends[Guarded], state: Guarded) -> list[str]:
    if status(state) != "playing":
        return []
    steps, name = walking_steps(state), state.floorplan.grid.name
    return [name(cell) for cell, goals in ends(state).items() if any(steps[g] > 0 for g in goals)]


def way_to(state: GuardedState, goal: Cell) -> list[Move]:
    """Return the steps of a shortest path to the goal on which the player is not caught.

    If every shortest path is caught, return the one that gets furthest, up to its catch.
    """
    floorplan = state.floorplan
    neighbours = floorplan.grid.neighbours
    ways: dict[Place, list[Move]] = {(state.player, False): []}
    winning: list[Move] = []
    before = state
    for ring in _on_the_way(state, goal):
        sound = goal if goal in ring and goal in floorplan.gravel else None
        after = before.after_action(Action(floorplan.nowhere, sound))
        danger = {guard.cell for guard in before.guards}.union(*map(after.watched, after.guards))
        tried = {
            (near, taken or near == floorplan.record): [*way, name]
            for (cell, taken), way in ways.items()
            for name, near in zip(HEADING_NAMES, neighbours[cell], strict=True)
            if near in ring
        }
        ways = {place: way for place, way in tried.items() if place[0] not in danger}
        # A path that crosses the open exit wins, and so ends there.
        for taken in (False, True):
            if taken or after.is_open:
                winning = ways.pop((floorplan.exit, taken), winning)
        if not ways:
            return winning or next(iter(tried.values()))
        before = after
    return ways.get((goal, True)) or winning or ways[goal, False]


def walk(play: Play[Guarded], ends: Ends[Guarded], state: Guarded, name: str) -> Walk[Guarded]:
    """Return the walk that a press on the cell `name` makes. Of the cells on which it may end, the
    nearest that can be reached safely is chosen, or else the nearest of all.
    """
    cell, steps = state.floorplan.grid.cell(name), walking_steps(state)
    assert cell is not None
    goals = sorted((goal for goal in ends(state)[cell] if steps[goal] > 0), key=steps.__getitem__)
    walks = [_walk_to(play, state, goal) for goal in goals]
    return next((each for each in walks if not each.end.catch), walks[0])


def _walk_to(play: Play[Guarded], state: Guarded, goal: Cell) -> Walk[Guarded]:
    steps, states = way_to(state, goal), [state]
    news: list[Event] = []
    for step in steps:
        end, events = play(states[-1], step)
        states.append(end)
        # The gates may open and shut many times on the way, so only their last state is told.
        moved = gate_news(states[-2], end)
        news += [event for event in events if not event.get("aside") and event not in moved]
    walked = Walked(
        key="stealth.event.blocked" if end.catch else "stealth.event.walked",
        cell=state.floorplan.grid.name(goal if end.catch else end.player),
        count=len(steps),
        way=[each.player for each in states],
        tracks=[[guard[:2] for guard in each.guards] for each in states],
    )
    if end.catch:
        return Walk(steps, end, [walked, news[-1]])
    # The caption has no room both for the walk and for who hears its last step.
    if end.player in state.floorplan.gravel:
        walked["aside"] = True
    guards = [event for event in events[1:] if event.get("aside")]
    return Walk(steps, end, [walked, *news, *gate_news(state, end), *guards])
