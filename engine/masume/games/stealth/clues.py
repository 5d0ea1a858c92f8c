"""Stealth's hints: the next thing that the plan achieves, and then its first move."""

from collections.abc import Sequence

from masume.core.game import Clue
from masume.core.level import Move
from masume.core.messages import say
from masume.games.stealth.rules import WAIT, State, read_move, turn


def clues(state: State, plan: Sequence[Move]) -> list[Clue]:
    return [_milestone(state, plan), _first_move(state, plan)]


def _milestone(state: State, plan: Sequence[Move]) -> Clue:
    yard, had_record = state.yard, state.record
    for move in plan:
        action = read_move(state, move)
        if action.sound is not None:
            around = [
                cell for cell, steps in enumerate(yard.field(action.sound)) if 0 <= steps <= 2
            ]
            return Clue(say=say("stealth.hint.decoy"), cells=around)
        state = turn(state, action)
        if state.record and not had_record:
            return Clue(say=say("stealth.hint.record"), cells=[state.player])
    return Clue(say=say("stealth.hint.exit"), cells=[yard.exit])


def _first_move(state: State, plan: Sequence[Move]) -> Clue:
    cell, sound = read_move(state, plan[0])
    if sound is not None:
        return Clue(say=say("stealth.hint.throw", cell=state.yard.grid.name(sound)), cells=[sound])
    if plan[0] == WAIT:
        return Clue(say=say("stealth.hint.wait"), cells=[cell])
    way = say(f"heading.{plan[0]}")
    return Clue(
        say=say("stealth.hint.step", way=way, cell=state.yard.grid.name(cell)), cells=[cell]
    )
