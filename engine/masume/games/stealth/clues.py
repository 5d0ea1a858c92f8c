"""Stealth's hints: the next thing that the plan achieves, and then its first move."""

from collections.abc import Sequence

from masume.core.game import Clue
from masume.core.level import Move
from masume.core.messages import say
from masume.games.stealth.floorplan import Floorplan
from masume.games.stealth.rules import WAIT, GuardedState, State, read_move, turn
from masume.grid.board import Cell


def clues(state: State, plan: Sequence[Move]) -> list[Clue]:
    return [_milestone(state, plan), move_clue(state, plan[0])]


def _milestone(state: State, plan: Sequence[Move]) -> Clue:
    floorplan, had_record = state.floorplan, state.record
    for move in plan:
        action = read_move(state, move)
        if action.sound is not None:
            return decoy_clue(floorplan, action.sound)
        state = turn(state, action)
        if state.record and not had_record:
            return Clue(say=say("stealth.hint.record"), cells=[state.player])
    return Clue(say=say("stealth.hint.exit"), cells=[floorplan.exit])


def decoy_clue(floorplan: Floorplan, landing: Cell) -> Clue:
    around = [cell for cell, steps in enumerate(floorplan.field(landing)) if 0 <= steps <= 2]
    return Clue(say=say("stealth.hint.decoy"), cells=around)


def move_clue(state: GuardedState, move: Move) -> Clue:
    cell, sound = read_move(state, move)
    name = state.floorplan.grid.name
    if sound is not None:
        return Clue(say=say("stealth.hint.throw", cell=name(sound)), cells=[sound])
    if move == WAIT:
        return Clue(say=say("stealth.hint.wait"), cells=[cell])
    way = say(f"heading.{move}")
    return Clue(say=say("stealth.hint.step", way=way, cell=name(cell)), cells=[cell])
