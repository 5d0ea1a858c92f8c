"""A hint in Tactics has two clues: which unit to look at, and then what it should do."""

from collections.abc import Sequence

from masume.core.game import Clue
from masume.core.level import Move
from masume.core.messages import say
from masume.games.tactics import rules
from masume.games.tactics.events import whom
from masume.games.tactics.notation import read_move
from masume.games.tactics.rules import State


def clues(state: State, plan: Sequence[Move]) -> list[Clue]:
    name = state.battle.grid.name
    if (action := read_move(state, plan[0])) is None:
        own = [state.at[unit] for unit in rules.alive(state, state.battle.players)]
        return [
            Clue(say=say("tactics.hint.placed"), cells=own),
            Clue(say=say("tactics.hint.end"), cells=own),
        ]
    unit, cell, target = action
    at = state.at[unit]
    if (cell, target) == (at, None):
        # A stored solution may have a unit stay put and do nothing. The player cannot enter that
        # move, so the hint skips it.
        return clues(state, plan[1:])
    look = Clue(say=say("tactics.hint.unit", who=whom(state, unit), at=name(at)), cells=[at])
    if target is None:
        move = say("tactics.hint.move", at=name(at), cell=name(cell))
        return [look, Clue(say=move, cells=[at, cell])]
    struck = state.at[target]
    key = "tactics.hint.strike" if cell == at else "tactics.hint.charge"
    blow = say(key, at=name(at), cell=name(cell), target=name(struck))
    return [look, Clue(say=blow, cells=sorted({at, cell, struck}))]
