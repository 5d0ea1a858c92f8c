"""A move and its events. A preview shows these same events without keeping the move."""

from masume.core.game import Event
from masume.core.level import Move
from masume.core.messages import Message, say
from masume.games.tactics import enemy, rules
from masume.games.tactics.notation import read_move
from masume.games.tactics.rules import Action, State


def play(state: State, move: Move) -> tuple[State, list[Event]]:
    if (action := read_move(state, move)) is None:
        key = "tactics.event.doomed" if is_doomed(state) else "tactics.event.ended"
        return rules.end_turn(state), [say(key)]
    after = rules.act(state, action)
    events = tell(state, action)
    if rules.status(after) != "playing":
        events.append(ending(after))
    elif after.round > state.round:
        events.append(say("tactics.event.round", round=after.round))
    return after, events


def is_doomed(state: State) -> bool:
    """Ending the turn now loses."""
    return rules.status(enemy.after_round(state)) == "lost"


def who(state: State, unit: int) -> Message:
    """A unit's name, to open a sentence."""
    return {**whom(state, unit), "key": f"tactics.opening.{state.battle.units[unit].side}"}


def whom(state: State, unit: int) -> Message:
    side, kind, *_ = state.battle.units[unit]
    return say(f"tactics.side.{side}", kind=say(f"tactics.kind.{kind.name}"))


def tell(state: State, action: Action) -> list[Event]:
    unit, cell, target = action
    route = rules.reachable_by(state, unit).route(cell)
    walk = say(
        "tactics.event.moved" if len(route) > 1 else "tactics.event.stayed",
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
        outcome = "kill"
    else:
        outcome = "fatal" if taken == state.hp[unit] else "trade" if taken else "free"
    names = {"who": who(state, unit), "whom": whom(state, target)}
    return [walk, say(f"tactics.blow.{outcome}", **names, target=target, dealt=dealt, taken=taken)]


def ending(state: State) -> Message:
    """Why a battle that is over is over."""
    battle, (goal, flag, _) = state.battle, state.battle.objective
    if not rules.alive(state, battle.enemies):
        return say("tactics.end.routed")
    if not rules.alive(state, battle.players):
        return say("tactics.end.fallen")
    if flag in state.at and (state.at.index(flag) in battle.players) == (goal == "seize"):
        return say("tactics.end.flag", who=who(state, state.at.index(flag)))
    return say("tactics.end.held" if goal == "hold" else "tactics.end.late")
