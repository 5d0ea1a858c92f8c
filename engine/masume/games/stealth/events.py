"""This module lists the events of a turn: what the player did, who heard it, what the guards did,
and any catch.
"""

from collections.abc import Iterable
from typing import Literal

from masume.core.events import BaseEvent
from masume.core.level import Move
from masume.core.messages import WAYS, Message, say
from masume.games.stealth.guards import after_sound, hears, mode, way_to_goal
from masume.games.stealth.rules import (
    Action,
    GuardedState,
    State,
    bump,
    read_move,
    shut_gates,
    turn,
)
from masume.grid.board import Cell, Heading

CatchKey = Literal["stealth.caught.bumped", "stealth.caught.met", "stealth.caught.seen"]
_CATCH_KEYS: dict[str, CatchKey] = {
    "bumped": "stealth.caught.bumped",
    "met": "stealth.caught.met",
    "seen": "stealth.caught.seen",
}


class Happened(BaseEvent):
    """The player waited or took the record, or no guard heard a sound."""

    key: Literal["stealth.event.waited", "stealth.event.record", "stealth.event.unheard"]


class GatesMoved(BaseEvent):
    """The level's gates, of which there are `count`, opened or shut."""

    key: Literal["stealth.event.gate_opened", "stealth.event.gate_shut"]
    count: int


class Stepped(BaseEvent):
    """The player took one step, to `cell`."""

    key: Literal["stealth.event.stepped"]
    cell: str


class Walked(BaseEvent):
    """The player walked `count` steps to `cell`, or would be caught on the way there."""

    key: Literal["stealth.event.walked", "stealth.event.blocked"]
    cell: str
    count: int
    way: list[Cell]
    """These are the player's cell before the walk, and the cell after each step."""
    tracks: list[list[tuple[Cell, Heading]]]
    """For each cell of `way`, this lists where every guard then stands and which way it faces."""


class Sounded(BaseEvent):
    """The player threw a decoy or stepped onto gravel. `cell` is the name of the cell `source`."""

    key: Literal["stealth.event.thrown", "stealth.event.crunched"]
    cell: str
    source: Cell
    wave: list[tuple[Cell, int]]
    """This lists each cell that the sound reaches, with its distance in steps."""
    hearers: list[int]
    """These are the indexes of the guards that hear the sound."""
    paths: list[list[Cell]]
    """For each of those guards, this lists the cells that it will walk to reach the sound."""


class SleepersHeard(BaseEvent):
    """A sound woke `count` sleepers, or failed to. `guards` has their numbers."""

    key: Literal["stealth.event.woke", "stealth.event.slept"]
    guards: str
    count: int


class HeardByOne(BaseEvent):
    """Only the guard with the number `guard` heard the sound, from `count` steps away."""

    key: Literal["stealth.event.heard", "stealth.event.at_feet"]
    guard: str
    count: int


class HeardBySeveral(BaseEvent):
    """Several guards heard the sound. `guards` has their numbers, with commas between."""

    key: Literal["stealth.event.heard_by"]
    guards: str


class GuardActed(BaseEvent):
    """The guard with the number `guard` now stands on `cell` and faces `way`."""

    key: Literal["stealth.event.guard"]
    guard: int
    cell: str
    way: Message
    doing: Message


class Caught(BaseEvent):
    """The guard with the number `guard`, which stands on `at`, caught the player on `cell`."""

    key: CatchKey
    guard: int
    cell: str
    at: str


Event = (
    Happened
    | GatesMoved
    | Stepped
    | Walked
    | Sounded
    | HeardByOne
    | HeardBySeveral
    | SleepersHeard
    | GuardActed
    | Caught
)


def play(state: State, move: Move) -> tuple[State, list[Event]]:
    action = read_move(state, move)
    after = turn(state, action)
    events = tell(state, action, after)
    if after.record and not state.record:
        events.append(Happened(key="stealth.event.record"))
    return after, events


def tell(state: GuardedState, action: Action, after: GuardedState) -> list[Event]:
    """Return the events of the turn from `state` to `after`, starting with the player's action."""
    name = state.floorplan.grid.name
    # Stepping onto a guard ends the turn before any gravel under it is heard.
    if action.sound is not None and not bump(state, action.cell):
        events = _sound(state, action.sound, action.is_throw)
    elif action.cell == state.player:
        events = [Happened(key="stealth.event.waited", aside=True)]
    else:
        events = [Stepped(key="stealth.event.stepped", cell=name(action.cell), aside=True)]
    for index, (before, guard) in enumerate(zip(state.guards, after.guards, strict=True)):
        if guard != before:
            events.append(GuardActed({**guard_report(after, index), "aside": True}))
    events += gate_news(state, after)
    if after.catch:
        events.append(catch_report(after))
    return events


def gate_news(before: GuardedState, after: GuardedState) -> list[GatesMoved]:
    """Return the one event that says that the gates have opened or shut, or none."""
    if shut_gates(before) == (shut := shut_gates(after)):
        return []
    count = len(after.floorplan.gates)
    return [
        GatesMoved(
            key="stealth.event.gate_shut" if shut else "stealth.event.gate_opened", count=count
        )
    ]


def guard_numbers(indexes: Iterable[int]) -> str:
    return ", ".join(str(index + 1) for index in indexes)


def guard_report(state: GuardedState, index: int) -> GuardActed:
    guard = state.guards[index]
    doing = say(f"stealth.mode.{mode(state.floorplan.routes[index], guard)}", count=guard.listening)
    cell = state.floorplan.grid.name(guard.cell)
    way = WAYS[guard.facing]
    return GuardActed(key="stealth.event.guard", guard=index + 1, cell=cell, way=way, doing=doing)


def catch_report(state: GuardedState) -> Caught:
    assert state.catch
    index, reason = state.catch
    name = state.floorplan.grid.name
    cell, at = name(state.player), name(state.guards[index].cell)
    return Caught(key=_CATCH_KEYS[reason], guard=index + 1, cell=cell, at=at)


def _sound(state: GuardedState, sound: Cell, is_throw: bool) -> list[Event]:
    floorplan = state.floorplan
    field = floorplan.field(sound)
    paths = {
        index: way_to_goal(floorplan, floorplan.routes[index], after_sound(floorplan, guard, sound))
        for index, guard in enumerate(state.guards)
        if hears(floorplan, guard, sound)
    }
    sounded = Sounded(
        key="stealth.event.thrown" if is_throw else "stealth.event.crunched",
        cell=floorplan.grid.name(sound),
        aside=is_throw,
        source=sound,
        wave=[(cell, steps) for cell, steps in enumerate(field) if floorplan.is_in_earshot(steps)],
        hearers=list(paths),
        paths=list(paths.values()),
    )
    events: list[Event] = [sounded]
    if len(paths) == 1:
        [[cell, *_]] = paths.values()
        heard = HeardByOne(
            key="stealth.event.at_feet" if cell == sound else "stealth.event.heard",
            guard=guard_numbers(paths),
            count=field[cell],
        )
        events.append(heard)
    elif paths:
        events.append(HeardBySeveral(key="stealth.event.heard_by", guards=guard_numbers(paths)))
    else:
        return [sounded, Happened(key="stealth.event.unheard")]
    sleepers = [index for index, guard in enumerate(state.guards) if guard.asleep]
    if woken := [index for index in sleepers if index in paths]:
        events.append(
            SleepersHeard(key="stealth.event.woke", guards=guard_numbers(woken), count=len(woken))
        )
    if deaf := [index for index in sleepers if index not in paths]:
        events.append(
            SleepersHeard(key="stealth.event.slept", guards=guard_numbers(deaf), count=len(deaf))
        )
    return events
