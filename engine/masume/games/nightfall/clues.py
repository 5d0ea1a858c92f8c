"""Nightfall's hints: the next tool that the plan uses, and then its first move."""

from collections.abc import Sequence

from masume.core.game import Clue
from masume.core.level import Move
from masume.core.messages import say
from masume.games.light.tiles import MIRRORS
from masume.games.nightfall.rules import State, read_move, turn
from masume.games.stealth.clues import decoy_clue, move_clue


def clues(state: State, plan: Sequence[Move]) -> list[Clue]:
    _, mirror = read_move(state, plan[0])
    if mirror is None:
        return [_milestone(state, plan), move_clue(state, plan[0])]
    turn_it = Clue(say=say("light.hint.turn", cell=state.board.name(mirror)), cells=[mirror])
    return [_milestone(state, plan), turn_it]


def _milestone(state: State, plan: Sequence[Move]) -> Clue:
    dark = state.dark
    for move in plan:
        action, mirror = read_move(state, move)
        if mirror is not None:
            return Clue(say=say("nightfall.hint.mirror"), cells=state.board.find(MIRRORS))
        if action.sound is not None:
            return decoy_clue(state.floorplan, action.sound)
        state = turn(state, action)
        if lit := [beacon for beacon in dark if beacon not in state.dark]:
            return Clue(say=say("nightfall.hint.beacon"), cells=lit)
    return Clue(say=say("stealth.hint.exit"), cells=[state.floorplan.exit])
