"""A walk lets the player press a distant cell to go there by a shortest path. It never waits on the
way, so choosing when to set off is still the player's puzzle.
"""

from collections.abc import Callable, Sequence
from functools import partial

from masume.core.game import Event, Walk, Walking
from masume.core.level import Move
from masume.games.stealth.events import Walked
from masume.games.stealth.rules import Guarded, GuardedState, status
from masume.grid.board import HEADING_NAMES, Cell

Play = Callable[[Guarded, Move], tuple[Guarded, Sequence[Event]]]
Place = tuple[Cell, bool]
"""A place is a cell, and whether the record was picked up on the way to it."""
Ends = Callable[[Guarded], dict[Cell, list[Cell]]]
"""Such a function maps each cell that the player may press to start a walk to the floor cells on
which that walk may end.
"""


def far_floor(state: GuardedState) -> dict[Cell, list[Cell]]:
    """Map each floor cell that is more than one step away to a list of just itself, since a walk to
    a floor cell ends on that cell.
    """
    steps = state.floorplan.steps_to(state.player)
    return {cell: [cell] for cell in state.floorplan.floor if steps[cell] > 1}


def walking(play: Play[Guarded], ends: Ends[Guarded]) -> Walking[Guarded]:
    return Walking(partial(cells, ends), partial(walk, play, ends))


def cells(ends: Ends[Guarded], state: Guarded) -> list[str]:
    if status(state) != "playing":
        return []
    steps, name = state.floorplan.steps_to(state.player), state.floorplan.grid.name
    return [name(cell) for cell, goals in ends(state).items() if any(steps[g] > 0 for g in goals)]


def way_to(state: GuardedState, goal: Cell) -> list[Move]:
    """Return the steps of a shortest path to the goal on which the player is not caught.

    If every shortest path is caught, return the one that gets furthest, up to its catch.
    """
    floorplan = state.floorplan
    left, neighbours = floorplan.steps_to(goal), floorplan.grid.neighbours
    ways: dict[Place, list[Move]] = {(state.player, False): []}
    winning: list[Move] = []
    before = state
    for _ in range(left[state.player]):
        after = before.unseen()
        danger = {guard.cell for guard in before.guards}.union(*map(after.watched, after.guards))
        tried = {
            (near, taken or near == floorplan.record): [*way, name]
            for (cell, taken), way in ways.items()
            for name, near in zip(HEADING_NAMES, neighbours[cell], strict=True)
            if floorplan.is_floor(near) and left[near] == left[cell] - 1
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
    cell, steps = state.floorplan.grid.cell(name), state.floorplan.steps_to(state.player)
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
        news += [event for event in events if not event.get("aside")]
    walked = Walked(
        key="stealth.event.blocked" if end.catch else "stealth.event.walked",
        cell=state.floorplan.grid.name(goal if end.catch else end.player),
        count=len(steps),
        way=[each.player for each in states],
        tracks=[[guard[:2] for guard in each.guards] for each in states],
    )
    if end.catch:
        return Walk(steps, end, [walked, news[-1]])
    guards = [event for event in events[1:] if event.get("aside")]
    return Walk(steps, end, [walked, *news, *guards])
