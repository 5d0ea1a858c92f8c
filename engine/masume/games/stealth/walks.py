"""A walk: one press for a shortest way, with no waits. When to go is still the puzzle."""

from collections.abc import Callable
from functools import partial

from masume.core.game import Event, Walk, Walking
from masume.core.level import Move
from masume.core.messages import say
from masume.games.stealth.rules import Guarded, GuardedState, status
from masume.grid.board import HEADING_NAMES, Cell

Play = Callable[[Guarded, Move], tuple[Guarded, list[Event]]]
Place = tuple[Cell, bool]
"""A cell, and whether the record was taken on the way to it."""


def walking(play: Play[Guarded]) -> Walking[Guarded]:
    return Walking(cells, partial(walk, play))


def cells(state: GuardedState) -> list[str]:
    if status(state) != "playing":
        return []
    floorplan = state.floorplan
    steps = floorplan.steps_to(state.player)
    return [floorplan.grid.name(cell) for cell in floorplan.floor if steps[cell] > 1]


def way_to(state: GuardedState, goal: Cell) -> list[Move]:
    """A shortest way that is never caught, or else the one that gets furthest, up to its catch."""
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
        # A way over the open exit ends there.
        for taken in (False, True):
            if taken or after.is_open:
                winning = ways.pop((floorplan.exit, taken), winning)
        if not ways:
            return winning or next(iter(tried.values()))
        before = after
    return ways.get((goal, True)) or winning or ways[goal, False]


def walk(play: Play[Guarded], state: Guarded, name: str) -> Walk[Guarded]:
    goal = state.floorplan.grid.cell(name)
    assert goal is not None
    steps, states = way_to(state, goal), [state]
    news: list[Event] = []
    for step in steps:
        end, events = play(states[-1], step)
        states.append(end)
        news += [event for event in events if not event.get("aside")]
    walked = say(
        "stealth.event.blocked" if end.catch else "stealth.event.walked",
        cell=name if end.catch else state.floorplan.grid.name(end.player),
        count=len(steps),
        way=[each.player for each in states],
        tracks=[[guard[:2] for guard in each.guards] for each in states],
    )
    if end.catch:
        return Walk(steps, end, [walked, news[-1]])
    guards = [event for event in events[1:] if event.get("aside")]
    return Walk(steps, end, [walked, *news, *guards])
