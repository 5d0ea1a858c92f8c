"""Planner: plain alpha-beta on mobility and corners."""

from masume.core.tasks import Task
from masume.games.reversi.rules.bitboard import CORNERS, after_move, final_margin, legal_cells
from masume.games.reversi.search.analysis import Analysis, ScoredMove
from masume.grid.bits import Bits, members
from masume.grid.board import Cell

CORNER_POINTS = 10
"""What a corner is worth, where each legal move is worth one point."""
WIN_POINTS = 100
"""A won game is worth this plus its lead in discs, which is more than any unfinished game."""
_UNBOUNDED = 1000


def evaluate(own: Bits, other: Bits) -> int:
    ours, theirs = legal_cells(own, other), legal_cells(other, own)
    if not ours | theirs:
        lead = final_margin(own, other)
        return lead + WIN_POINTS * ((lead > 0) - (lead < 0))
    corners = (own & CORNERS).bit_count() - (other & CORNERS).bit_count()
    return CORNER_POINTS * corners + ours.bit_count() - theirs.bit_count()


def analyse(own: Bits, other: Bits, depth: int) -> Task[Analysis]:
    moves = []
    for cell in members(legal_cells(own, other)):
        following = after_move(own, other, cell)
        score, line = yield from _search(*following, depth - 1, -_UNBOUNDED, _UNBOUNDED)
        moves.append(ScoredMove(-score, (cell, *line)))
    return Analysis(moves, depth, in_discs=False)


def _search(
    own: Bits, other: Bits, depth: int, alpha: int, beta: int
) -> Task[tuple[int, tuple[Cell, ...]]]:
    if depth == 0:
        return evaluate(own, other), ()
    yield
    if not (legal := legal_cells(own, other)):
        if not legal_cells(other, own):
            return evaluate(own, other), ()
        score, line = yield from _search(other, own, depth, -beta, -alpha)
        return -score, line
    children = [(cell, after_move(own, other, cell)) for cell in members(legal)]
    if depth > 1:
        children.sort(key=lambda child: evaluate(*child[1]))
    best = -_UNBOUNDED
    best_line: tuple[Cell, ...] = ()
    for cell, following in children:
        score, line = yield from _search(*following, depth - 1, -beta, -max(alpha, best))
        if -score > best:
            best, best_line = -score, (cell, *line)
            if best >= beta:
                break
    return best, best_line
