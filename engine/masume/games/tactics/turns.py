"""This module tries every way to play one turn of the player's. It counts the answers of a
one-round battle, and solves the last round of a battle against beasts.
"""

from typing import NamedTuple

from masume.core.level import Move
from masume.core.tasks import Task
from masume.games.tactics import rules
from masume.games.tactics.enemy import after_round
from masume.games.tactics.rules import END, Action, State
from masume.grid.board import Cell

_STRIDE = 32
"""The search yields to its caller each time it has tried this many positions."""


class Turn(NamedTuple):
    actions: tuple[Action, ...]
    after: State
    """This is the state after those actions, before the turn is ended."""


def winning_turns(state: State, most: int | None, effort: int) -> Task[list[Turn] | None]:
    """Return one winning turn for each answer, those with the fewest actions first.

    An answer is where the beasts stand, as soon as the battle is won or ending the turn would win
    it. The search stops at `most` answers. It returns None if it would have to try more than
    `effort` positions.
    """
    battle, found, seen = state.battle, dict[tuple[Cell, ...], Turn](), {state}
    only_beasts = len(battle.beasts) == len(battle.enemies) and battle.objective.flag is None
    queue = [Turn((), state)]
    for tried, turn in enumerate(queue, 1):
        if not (only_beasts and tried % _STRIDE):
            yield
        actions, now = turn
        status = rules.status(now)
        if status == "won" or (status == "playing" and rules.status(after_round(now)) == "won"):
            found.setdefault(tuple(now.at[beast] for beast in battle.beasts), turn)
            if len(found) == most:
                break
        elif status == "playing":
            for action in _worth_trying(now, only_beasts):
                if (after := rules.act(now, action)) not in seen:
                    seen.add(after)
                    queue.append(Turn((*actions, action), after))
            if len(seen) > effort:
                return None
            if now.ready:
                yield
    return list(found.values())


def _worth_trying(state: State, only_beasts: bool) -> list[Action]:
    """Return the actions that might turn a position in which End turn loses into a win.

    Against beasts alone, a last action that only walks can matter only if it leaves or enters a
    cell that the beasts' round depends on.
    """
    actions = [action for unit in state.ready for action in rules.actions(state, unit)]
    if not only_beasts or len(state.ready) != 1:
        return actions
    if state.at[state.ready[0]] in (cells := _cells_in_play(state)):
        return actions
    return [action for action in actions if action[2] is not None or action[1] in cells]


def _cells_in_play(state: State) -> set[Cell | None]:
    """Return every cell that a beast would cross or hit before the battle ends, and the pads."""
    battle, state = state.battle, rules.end_turn(state)
    cells: set[Cell | None] = {*battle.twins}
    while state.enemy_turn and rules.status(state) == "playing":
        action = state.ready[0], state.at[state.ready[0]], None
        cells.update(rules.crossed_by(state, action[0]), [rules.travel_of(state, action).hits])
        state = rules.act(state, action)
    return cells


def moves_of(state: State, turn: Turn) -> tuple[Move, ...]:
    """Return the moves that play a turn from `state`, with `end` unless it has won already."""
    moves = []
    for action in turn.actions:
        moves.append(rules.write_move(state, action))
        state = rules.act(state, action)
    return (*moves, END) if rules.status(state) == "playing" else tuple(moves)
