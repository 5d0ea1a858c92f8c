"""What makes a Reversi puzzle good: one winning first move, and the ideas that it claims."""

from collections.abc import Iterator

from masume.core.game import Check
from masume.core.level import Level, Move
from masume.core.messages import Refusal, say
from masume.core.play.audit import Inconclusive, check_taught
from masume.core.tasks import Task
from masume.games.reversi.puzzles import solver
from masume.games.reversi.puzzles.ideas import IDEAS, Line
from masume.games.reversi.rivals import roster
from masume.games.reversi.rules import gameplay
from masume.games.reversi.rules.bitboard import NAMES
from masume.games.reversi.rules.gameplay import HUMAN, State
from masume.games.reversi.rules.position import Position
from masume.games.reversi.search.endgame import Endgame
from masume.grid.board import Cell


def checks(level: Level, state: State) -> Iterator[object]:
    if not state.is_puzzle:
        return
    endgame = Endgame()
    try:
        state = yield from solver.answered(state, endgame)
        yield (yield from _unique(state, endgame, level.solution or ()))
        if level.teaches:
            line = yield from winning_line(state, endgame)
            shown = [idea for idea in IDEAS if IDEAS[idea](line)]
            moves = tuple(NAMES[cell] for *_, cell in line.own_moves())
            yield check_taught(level.teaches, shown, list(IDEAS), moves)
    except Refusal:
        raise Inconclusive from None


def _unique(state: State, endgame: Endgame, solution: tuple[Move, ...]) -> Task[Check]:
    """Check that exactly one first move wins. If more do, the counter-example is a win that begins
    with another move than the solution does.
    """
    keys = [NAMES[cell] for cell in (yield from winning_cells(state.position, endgame))]
    if len(keys) == 1:
        return Check("unique", True, 1)
    other = next(key for key in keys if key not in solution[:1])
    rest = yield from solver.search(gameplay.play(state, other)[0], endgame)
    why = say("reversi.audit.keys", moves=keys)
    return Check("unique", False, len(keys), why, (other, *rest.solution))


def winning_cells(position: Position, endgame: Endgame) -> Task[list[Cell]]:
    cells = []
    for cell in position.legal:
        if (yield from endgame.reaches(*position.discs, cell, 1)):
            cells.append(cell)
    return cells


def winning_line(state: State, endgame: Endgame) -> Task[Line]:
    """Return the shortest win, which is the one that hints follow, with the defender's replies."""
    moves = iter((yield from solver.search(state)).solution)
    positions = [state.position]
    while state.mover:
        if state.mover == HUMAN:
            cell = NAMES.index(next(moves))
        else:
            cell = yield from roster.defend(state.position, endgame)
        state = state._replace(position=state.position.after(cell))
        positions.append(state.position)
    return Line(positions)
