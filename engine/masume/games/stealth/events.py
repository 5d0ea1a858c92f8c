"""The events of a turn: what the player did, who heard, what the guards did, and how it ended."""

from masume.core.game import Event
from masume.core.level import Move
from masume.core.messages import WAYS, Message, say
from masume.games.stealth.guards import after_sound, hears, mode, way_to_goal
from masume.games.stealth.rules import Action, GuardedState, State, read_move, turn
from masume.grid.board import Cell


def play(state: State, move: Move) -> tuple[State, list[Event]]:
    action = read_move(state, move)
    after = turn(state, action)
    events = tell(state, action, after)
    if after.record and not state.record:
        events.append(say("stealth.event.record"))
    return after, events


def tell(state: GuardedState, action: Action, after: GuardedState) -> list[Event]:
    """The events of a turn, the player's own action first."""
    name = state.floorplan.grid.name
    if action.sound is not None:
        events = _sound(state, action.sound)
    elif action.cell == state.player:
        events = [say("stealth.event.waited", aside=True)]
    else:
        events = [say("stealth.event.stepped", cell=name(action.cell), aside=True)]
    for index, (before, guard) in enumerate(zip(state.guards, after.guards, strict=True)):
        if guard != before:
            events.append(guard_report("stealth.event.guard", after, index) | {"aside": True})
    if after.catch:
        events.append(catch_report(after))
    return events


def guard_report(key: str, state: GuardedState, index: int) -> Message:
    guard = state.guards[index]
    doing = say(f"stealth.mode.{mode(state.floorplan.routes[index], guard)}", count=guard.listening)
    cell = state.floorplan.grid.name(guard.cell)
    return say(key, guard=index + 1, cell=cell, way=WAYS[guard.facing], doing=doing)


def catch_report(state: GuardedState) -> Message:
    assert state.catch
    index, reason = state.catch
    name = state.floorplan.grid.name
    places = {"cell": name(state.player), "at": name(state.guards[index].cell)}
    return say(f"stealth.caught.{reason}", guard=index + 1, **places)


def _sound(state: GuardedState, sound: Cell) -> list[Event]:
    floorplan = state.floorplan
    field = floorplan.field(sound)
    paths = {
        index: way_to_goal(floorplan, floorplan.routes[index], after_sound(floorplan, guard, sound))
        for index, guard in enumerate(state.guards)
        if hears(floorplan, guard, sound)
    }
    thrown = say(
        "stealth.event.thrown",
        cell=floorplan.grid.name(sound),
        aside=True,
        landing=sound,
        wave=[(cell, steps) for cell, steps in enumerate(field) if floorplan.is_in_earshot(steps)],
        paths=list(paths.values()),
    )
    numbers = ", ".join(str(index + 1) for index in paths)
    if len(paths) == 1:
        [[cell, *_]] = paths.values()
        key = "stealth.event.at_feet" if cell == sound else "stealth.event.heard"
        return [thrown, say(key, guard=numbers, count=field[cell])]
    return [
        thrown,
        say("stealth.event.heard_by", guards=numbers) if paths else say("stealth.event.unheard"),
    ]
