"""This module lists the events of a turn. It adds turned mirrors and lit beacons to the events of
Stealth.
"""

from typing import Literal

from masume.core.events import BaseEvent
from masume.core.level import Move
from masume.games.light.events import MirrorTurned
from masume.games.light.scene import Segment
from masume.games.nightfall.future import KindlingWords, kindlings
from masume.games.nightfall.rules import State, read_move, turn
from masume.games.nightfall.scene import beams_of
from masume.games.stealth import events as stealth
from masume.games.stealth.future import future
from masume.games.stealth.guards import Guard
from masume.grid.board import Cell, Grid


class Kindled(BaseEvent):
    """A guard's lantern kindled the beacon on `cell`."""

    key: Literal["nightfall.event.kindled"]
    cell: str


class Opened(BaseEvent):
    """The last beacon was kindled, which opened the exit."""

    key: Literal["nightfall.event.opened"]


class Lured(stealth.Sounded):
    """The player made a sound and was not caught, so the event also says what will follow."""

    beams: list[Segment]
    """These are the beams that the guards who heard the sound will cast once they reach it."""
    litOn: list[tuple[Cell, int]]
    """This lists each beacon that will be lit on a later turn, with the number of that turn."""


class WillKindle(KindlingWords):
    """After this sound, a guard will kindle a beacon on a later turn."""

    key: Literal["nightfall.ahead.kindles", "nightfall.event.later"]


Event = stealth.Event | MirrorTurned | Kindled | Opened | Lured | WillKindle


def play(state: State, move: Move) -> tuple[State, list[Event]]:
    action, mirror = read_move(state, move)
    after = turn(state, action, mirror)
    name = state.board.name
    events: list[Event] = [*stealth.tell(state, action, after)]
    if mirror is not None:
        events[0] = MirrorTurned(key="light.event.turned", cell=name(mirror), aside=True)
    lit = [beacon for beacon in state.dark if beacon not in after.dark]
    events += [Kindled(key="nightfall.event.kindled", cell=name(beacon)) for beacon in lit]
    if lit and not after.dark:
        events.append(Opened(key="nightfall.event.opened"))
    if action.sound is not None and not after.catch:
        states = future(state, move, least=1)
        ahead = [each for each in kindlings([state, *states]) if each.turn > 1]
        lured = [index for index, g in enumerate(after.guards) if g.target == action.sound]
        arrivals: dict[Grid, list[Guard]] = {}
        for index in lured:
            then = next(s for s in states if s.guards[index].cell == action.sound)
            arrivals.setdefault(then.light_board, []).append(then.guards[index])
        beams = [segment for each in arrivals.items() for segment in beams_of(*each)]
        lit_on = [(each.beacon, each.turn) for each in ahead]
        sounded = events[0]
        assert (
            sounded["key"] == "stealth.event.thrown" or sounded["key"] == "stealth.event.crunched"
        )
        events[0] = Lured({**sounded, "beams": beams, "litOn": lit_on})
        if ahead:
            # The caption has no room to say both who hears and which beacon will be lit, so the
            # event that says who hears is left out of it.
            events[1]["aside"] = True
            first, *later = (each.words(state) for each in ahead)
            events.append(WillKindle(key="nightfall.ahead.kindles", **first))
            events += [WillKindle(key="nightfall.event.later", **each) for each in later]
    return after, events
