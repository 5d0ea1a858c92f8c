"""What makes a Reversi puzzle good: one winning first move, and the ideas that it claims."""

from collections.abc import Iterator

from masume.core.audit import OutOfTime, check_taught
from masume.core.game import Check
from masume.core.level import Level
from masume.core.messages import Refusal, say
from masume.core.tasks import Task
from masume.games.reversi import rivals, solver
from masume.games.reversi.bitboard import NAMES
from masume.games.reversi.endgame import Endgame
from masume.games.reversi.ideas import IDEAS, Line
from masume.games.reversi.position import Position
from masume.games.reversi.rules import HUMAN, State
from masume.grid.board import Cell


def checks(level: Level, state: State) -> Iterator[object]:
    if not state.is_puzzle:
        return
    endgame = Endgame()
    try:
        state = yield from solver.answered(state, endgame)
        keys = tuple(NAMES[cell] for cell in (yield from winning_cells(state.position, endgame)))
        if len(keys) == 1:
            yield Check("unique", True, 1)
        else:
            yield Check("unique", False, len(keys), say("reversi.audit.keys", moves=keys), keys)
        if level.teaches:
            line = yield from winning_line(state, endgame)
            shown = [idea for idea in IDEAS if IDEAS[idea](line)]
            yield check_taught(level.teaches, shown, list(IDEAS), ())
    except Refusal:
        raise OutOfTime from None


def winning_cells(position: Position, endgame: Endgame) -> Task[list[Cell]]:
    cells = []
    for cell in position.legal:
        if (yield from endgame.reaches(*position.discs, cell, 1)):
            cells.append(cell)
    return cells


def winning_line(state: State, endgame: Endgame) -> Task[Line]:
    """The shortest win, which is the one that hints follow, with the defender's answers."""
    moves = iter((yield from solver.search(state)).solution)
    positions = [state.position]
    while state.mover:
        if state.mover == HUMAN:
            cell = NAMES.index(next(moves))
        else:
            cell = yield from rivals.defend(state.position, endgame)
        state = state._replace(position=state.position.after(cell))
        positions.append(state.position)
    return Line(positions)
