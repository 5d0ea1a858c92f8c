"""This module parses a move such as `a1-b2xc2`, or raises an exception that says why it
is illegal.
"""

import re

from masume.core.level import Move
from masume.core.messages import IllegalMove, MalformedMove, quote
from masume.games.tactics import rules
from masume.games.tactics.rules import END, Action, State
from masume.grid.board import OUTSIDE, Cell, Grid

# A cell's name always ends in a digit, so the x that marks an attack cannot be mistaken for column
# x.
_MOVE = re.compile(r"([a-z][0-9]+)-([a-z][0-9]+)(?:x([a-z][0-9]+))?")


def read_move(state: State, move: Move) -> Action | None:
    """Parse a move of either side and return its action, or None if it ends the player's turn."""
    if move == END and not state.enemy_turn:
        return None
    if not (match := _MOVE.fullmatch(move)):
        raise MalformedMove("tactics.move.malformed", move=quote(move))
    grid = state.battle.grid
    unit, cell = unit_on(state, match[1]), _cell(grid, match[2])
    if unit not in (state.ready[:1] if state.enemy_turn else state.ready):
        if unit in state.battle.players:
            raise IllegalMove("tactics.move.acted", cell=match[1])
        raise IllegalMove("tactics.move.not_yours", cell=match[1])
    kind = state.battle.units[unit].kind
    if kind.is_beast:
        if move != (only := rules.write_move(state, action := (unit, state.at[unit], None))):
            raise IllegalMove("tactics.move.beast", cell=match[1], move=only)
        return action
    if cell not in rules.range_of(state, unit):
        raise IllegalMove("tactics.move.range", at=match[1], cell=match[2])
    if not match[3]:
        return unit, cell, None
    target = unit_on(state, match[3])
    if kind.span:
        if (unit, cell, target) not in rules.actions(state, unit):
            raise IllegalMove(f"tactics.move.{kind.does}", at=match[2], cell=match[3])
        return unit, cell, target
    if target not in rules.foes_of(state, unit):
        raise IllegalMove("tactics.move.friend", cell=match[3])
    if state.at[target] not in state.battle.targets[unit][cell]:
        raise IllegalMove("tactics.move.reach", at=match[2], cell=match[3], reach=kind.reach)
    return unit, cell, target


def unit_on(state: State, name: str) -> int:
    if (cell := _cell(state.battle.grid, name)) not in state.at:
        raise IllegalMove("tactics.move.nobody", cell=name)
    return state.at.index(cell)


def _cell(grid: Grid, name: str) -> Cell:
    if (cell := grid.cell(name)) is None:
        raise MalformedMove("tactics.move.no_cell", word=quote(name))
    if cell == OUTSIDE:
        raise IllegalMove("move.off_board", move=name, last=grid.name(len(grid.tiles) - 1))
    return cell
