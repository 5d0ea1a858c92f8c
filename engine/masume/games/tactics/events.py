"""This module plays a move and lists its events. A preview shows the same events, but discards the
new state.
"""

from typing import Literal

from masume.core.events import BaseEvent
from masume.core.level import Move
from masume.core.messages import Message, say
from masume.games.tactics import enemy, rules
from masume.games.tactics.notation import read_move
from masume.games.tactics.rules import Action, State
from masume.grid.board import Cell

BlowKey = Literal[
    "tactics.blow.kill", "tactics.blow.fatal", "tactics.blow.trade", "tactics.blow.free"
]


class Moved(BaseEvent):
    """The unit with the index `unit` went along `route` to `cell`, or stayed there."""

    key: Literal["tactics.event.moved", "tactics.event.stayed"]
    who: Message
    cell: str
    unit: int
    route: list[Cell]


class Struck(BaseEvent):
    """The unit that moved then attacked the unit with the index `target`."""

    key: BlowKey
    who: Message
    whom: Message
    target: int
    dealt: int
    taken: int
    """This is the damage that the attacker took from the counterattack."""


class TurnEnded(BaseEvent):
    """The player ended the turn. It is `doomed` if the enemy's turn will then win the battle."""

    key: Literal["tactics.event.ended", "tactics.event.doomed"]


class RoundBegan(BaseEvent):
    key: Literal["tactics.event.round"]
    round: int


class BattleEnded(BaseEvent):
    """One side has no units left, or the last round is over."""

    key: Literal["tactics.end.routed", "tactics.end.fallen", "tactics.end.held", "tactics.end.late"]


class FlagTaken(BaseEvent):
    """The unit `who` ended the battle by reaching the flag."""

    key: Literal["tactics.end.flag"]
    who: Message


Event = Moved | Struck | TurnEnded | RoundBegan | BattleEnded | FlagTaken


def play(state: State, move: Move) -> tuple[State, list[Event]]:
    if (action := read_move(state, move)) is None:
        ended = TurnEnded(key="tactics.event.doomed" if is_doomed(state) else "tactics.event.ended")
        return rules.end_turn(state), [ended]
    after = rules.act(state, action)
    events = tell(state, action)
    if rules.status(after) != "playing":
        events.append(ending(after))
    elif after.round > state.round:
        events.append(RoundBegan(key="tactics.event.round", round=after.round))
    return after, events


def is_doomed(state: State) -> bool:
    """Return whether the player would lose the battle by ending the turn now."""
    return rules.status(enemy.after_round(state)) == "lost"


def who(state: State, unit: int) -> Message:
    """Return the unit's name in the form that is used at the start of a sentence."""
    return {**whom(state, unit), "key": f"tactics.opening.{state.battle.units[unit].side}"}


def whom(state: State, unit: int) -> Message:
    side, kind, *_ = state.battle.units[unit]
    return say(f"tactics.side.{side}", kind=say(f"tactics.kind.{kind.name}"))


def tell(state: State, action: Action) -> list[Event]:
    unit, cell, target = action
    route = rules.reachable_by(state, unit).route(cell)
    walk = Moved(
        key="tactics.event.moved" if len(route) > 1 else "tactics.event.stayed",
        who=who(state, unit),
        cell=state.battle.grid.name(cell),
        unit=unit,
        route=route,
        aside=target is not None,
    )
    if target is None:
        return [walk]
    dealt, taken = rules.exchange(state, unit, cell, target)
    if dealt == state.hp[target]:
        key: BlowKey = "tactics.blow.kill"
    elif taken == state.hp[unit]:
        key = "tactics.blow.fatal"
    else:
        key = "tactics.blow.trade" if taken else "tactics.blow.free"
    attacker, defender = who(state, unit), whom(state, target)
    blow = Struck(key=key, who=attacker, whom=defender, target=target, dealt=dealt, taken=taken)
    return [walk, blow]


def ending(state: State) -> BattleEnded | FlagTaken:
    """Return the sentence that says why a finished battle was won or lost."""
    battle, (goal, flag, _) = state.battle, state.battle.objective
    if not rules.alive(state, battle.enemies):
        return BattleEnded(key="tactics.end.routed")
    if not rules.alive(state, battle.players):
        return BattleEnded(key="tactics.end.fallen")
    if flag in state.at and (state.at.index(flag) in battle.players) == (goal == "seize"):
        return FlagTaken(key="tactics.end.flag", who=who(state, state.at.index(flag)))
    return BattleEnded(key="tactics.end.held" if goal == "hold" else "tactics.end.late")
