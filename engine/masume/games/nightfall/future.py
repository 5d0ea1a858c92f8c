"""Nightfall's Look ahead shows the guards' coming turns and the beacons that they will light."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from masume.core.events import BaseEvent
from masume.core.game import Moment
from masume.core.level import Move
from masume.core.messages import WAYS, Message, say
from masume.games.nightfall import scene
from masume.games.nightfall.rules import State, kindled
from masume.games.stealth.future import caught_first, future, modes, moment, outline
from masume.games.stealth.guards import Mode
from masume.grid.board import Cell, Heading


class KindlingWords(BaseEvent):
    """These values fill in a sentence which says that a guard will light the beacon on `cell`."""

    turn: int
    cell: str
    guard: int
    way: Message
    when: Message


class Kindling(NamedTuple):
    turn: int
    beacon: Cell
    guard: int
    facing: Heading
    doing: Mode
    """This is what the guard was doing on the turn when it lit the beacon."""

    def words(self, state: State) -> KindlingWords:
        when, way = say(f"nightfall.when.{self.doing}"), WAYS[self.facing]
        cell = state.board.name(self.beacon)
        return KindlingWords(turn=self.turn, cell=cell, guard=self.guard + 1, way=way, when=when)

    def told(self, key: str, state: State) -> Message:
        return say(key, **self.words(state))


def kindlings(states: Sequence[State]) -> Iterator[Kindling]:
    """Yield each lighting of a beacon in these consecutive states, of which the first is now."""
    for turn, (before, after) in enumerate(pairwise(states), 1):
        for beacon in (each for each in before.dark if each not in after.dark):
            unlit = after._replace(dark=(beacon,))
            index, guard = next(
                each for each in enumerate(after.guards) if kindled(unlit, each[1:])
            )
            doing = modes(before)[index]
            # A guard that hears a sound acts on it in the same turn.
            if guard.target is not None:
                doing = "listen" if guard.cell == before.guards[index].cell else "investigate"
            yield Kindling(turn, beacon, index, guard.facing, doing)


def look_ahead(state: State, aimed: Move | None) -> list[Moment[scene.Picture]]:
    if caught := caught_first(state, aimed, scene.picture):
        return caught
    states = future(state, aimed)
    line = [state, *states]
    coming, now = list(kindlings(line)), scene.picture(state)
    now["litOn"] = [(each.beacon, each.turn) for each in coming]
    first = coming[0].told("nightfall.ahead.kindles", state) if coming else outline(states)
    moments = [Moment(picture=now, say=[first], unseen=[], marked=False)]
    for turn, then in enumerate(states, 1):
        lit = [each for each in coming if each.turn == turn]
        picture = scene.picture(then._replace(player=state.player), is_ahead=True)
        picture["litOn"] = [(each.beacon, each.turn) for each in coming if each.turn >= turn]
        news = [each.told("nightfall.ahead.kindled", state) for each in lit]
        moments.append(moment(turn, line, picture, news))
    return moments
