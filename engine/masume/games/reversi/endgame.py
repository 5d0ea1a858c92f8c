"""Perfect play, by alpha-beta (negamax) to the end. Scores are final disc differences."""

from collections.abc import Iterable

from masume.core.limits import SEARCH_NODES
from masume.core.tasks import Task
from masume.games.reversi.analysis import Analysis, ScoredMove
from masume.games.reversi.bitboard import (
    CORNERS,
    FULL,
    LINES,
    QUARTERS,
    X_SQUARES,
    LazyTable,
    Lines,
    after_move,
    count_empties,
    final_margin,
    legal_cells,
)
from masume.grid.bits import Bits, members
from masume.grid.board import Cell

WIPE_OUT = 64
_NO_MOVE = -WIPE_OUT - 1
_FEW_EMPTIES = 6
"""From here on, sorting the moves and remembering positions cost more than they save."""

MoveOrder = LazyTable[tuple[Lines, ...]]


def _parity_order(empty: Bits) -> tuple[Lines, ...]:
    """Parity move ordering: first the quarters with an odd number of empty cells, where the mover
    tends to get the last move. Within those, corners come first and X-squares last.
    """
    odd = sum(quarter for quarter in QUARTERS if (quarter & empty).bit_count() & 1)
    kinds = (empty & CORNERS, empty & ~(CORNERS | X_SQUARES), empty & X_SQUARES)
    return tuple(
        LINES[cell] for half in (odd, ~odd) for kind in kinds for cell in members(kind & half)
    )


def _last_move(own: Bits, other: Bits, empty: Bits) -> int:
    """The final score with one cell empty."""
    _, plus_mask, straight, x_mask, diagonal, between = LINES[empty.bit_length() - 1]
    # The other side has the rest of the 63 discs.
    lead = 2 * own.bit_count() - 63
    if ends := (straight[other & plus_mask] | diagonal[other & x_mask]) & own:
        return lead + 2 * between[ends].bit_count() + 1
    if ends := (straight[own & plus_mask] | diagonal[own & x_mask]) & other:
        return lead - 2 * between[ends].bit_count() - 1
    return lead + 1 if lead > 0 else lead - 1


def _last_few(
    own: Bits,
    other: Bits,
    empty: Bits,
    alpha: int,
    beta: int,
    order: MoveOrder,
    passed: bool = False,
) -> int:
    """Plain alpha-beta, with no transposition table, for the last few cells."""
    cells = order[empty]
    one_more = len(cells) == 2
    best = _NO_MOVE
    for bit, plus_mask, straight, x_mask, diagonal, between in cells:
        if ends := (straight[other & plus_mask] | diagonal[other & x_mask]) & own:
            flipped = between[ends]
            theirs, ours = other ^ flipped, own | flipped | bit
            if one_more:
                score = -_last_move(theirs, ours, empty ^ bit)
            else:
                score = -_last_few(theirs, ours, empty ^ bit, -beta, -alpha, order)
            if score > best:
                if score >= beta:
                    return score
                best = score
                if score > alpha:
                    alpha = score
    if best > _NO_MOVE:
        return best
    if passed:
        return final_margin(own, other)
    return -_last_few(other, own, empty, -beta, -alpha, order, passed=True)


class Endgame:
    """Principal variation search. Its transposition table makes further questions cheap."""

    def __init__(self) -> None:
        self._transpositions: dict[tuple[Bits, Bits], tuple[int, int, Bits]] = {}
        """A position's lower and upper bound, and its best move so far (the hash move)."""
        self._order: MoveOrder = LazyTable(_parity_order)

    def score(
        self, own: Bits, other: Bits, alpha: int = -WIPE_OUT, beta: int = WIPE_OUT
    ) -> Task[int]:
        """Exact between `alpha` and `beta`; beyond either, a bound on that side."""
        yield
        empty = FULL ^ own ^ other
        if (empties := empty.bit_count()) <= _FEW_EMPTIES:
            return _last_few(own, other, empty, alpha, beta, self._order)
        least, most, hash_move = self._transpositions.get((own, other), (-WIPE_OUT, WIPE_OUT, 0))
        if least >= beta or least == most:
            return least
        if most <= alpha:
            return most
        alpha, beta = max(alpha, least), min(beta, most)
        if not (children := self._fewest_replies_first(own, other, empty, hash_move)):
            if legal_cells(other, own):
                return -(yield from self.score(other, own, -beta, -alpha))
            return final_margin(own, other)

        best, floor = _NO_MOVE, alpha
        for _, bit, theirs, ours in children:
            if empties == _FEW_EMPTIES + 1:
                score = -_last_few(theirs, ours, empty ^ bit, -beta, -floor, self._order)
            elif best == _NO_MOVE:
                score = -(yield from self.score(theirs, ours, -beta, -floor))
            else:
                # A null window proves a move no better much faster than scoring it.
                score = -(yield from self.score(theirs, ours, -floor - 1, -floor))
                if floor < score < beta:
                    score = -(yield from self.score(theirs, ours, -beta, -score))
            if score > best:
                best, hash_move, floor = score, bit, max(floor, score)
                if best >= beta:
                    break
        if len(self._transpositions) + len(self._order) > SEARCH_NODES:
            self._transpositions.clear()
            self._order.clear()
        bounds = (best if best > alpha else least, best if best < beta else most)
        self._transpositions[own, other] = (*bounds, hash_move)
        return best

    def reaches(self, own: Bits, other: Bits, cell: Cell, target: int) -> Task[bool]:
        """Whether this move scores `target` or more."""
        reply = yield from self.score(*after_move(own, other, cell), -target, 1 - target)
        return -reply >= target

    def first_reaching(
        self, own: Bits, other: Bits, cells: Iterable[Cell], target: int
    ) -> Task[Cell | None]:
        for cell in cells:
            if (yield from self.reaches(own, other, cell, target)):
                return cell
        return None

    def best_move(self, own: Bits, other: Bits) -> Task[tuple[Cell, int]]:
        """The first best cell by rows, and its score. The side to move must have a move."""
        guess = 0
        # As in MTD(f), narrow windows that walk to the score cost less than one wide one.
        while (score := (yield from self.score(own, other, guess - 1, guess + 1))) != guess:
            guess = score
        cell = yield from self.first_reaching(own, other, members(legal_cells(own, other)), score)
        assert cell is not None
        return cell, score

    def analyse(self, own: Bits, other: Bits) -> Task[Analysis]:
        moves = []
        for cell in members(legal_cells(own, other)):
            following = after_move(own, other, cell)
            score = -(yield from self.score(*following))
            moves.append(ScoredMove(score, (cell, *(yield from self._line(*following)))))
        return Analysis(moves, count_empties(own, other), exact=True)

    def _line(self, own: Bits, other: Bits) -> Task[list[Cell]]:
        line = []
        while legal_cells(own, other) or legal_cells(other, own):
            if not legal_cells(own, other):
                own, other = other, own
            score = yield from self.score(own, other)
            # The move that proved the score needs no new search, unlike the first by rows.
            hash_move = self._transpositions.get((own, other), (0, 0, 0))[2]
            cells = [*members(hash_move), *members(legal_cells(own, other))]
            cell = yield from self.first_reaching(own, other, cells, score)
            assert cell is not None
            line.append(cell)
            own, other = after_move(own, other, cell)
        return line

    def _fewest_replies_first(
        self, own: Bits, other: Bits, empty: Bits, hash_move: Bits
    ) -> list[tuple[int, Bits, Bits, Bits]]:
        """Fastest-first ordering: such moves are often the best, and the quickest to search."""
        children: list[tuple[int, Bits, Bits, Bits]] = []
        for bit, plus_mask, straight, x_mask, diagonal, between in self._order[empty]:
            if ends := (straight[other & plus_mask] | diagonal[other & x_mask]) & own:
                flipped = between[ends]
                theirs, ours = other ^ flipped, own | flipped | bit
                if bit == hash_move:
                    rank = -WIPE_OUT
                else:
                    replies = legal_cells(theirs, ours)
                    rank = 6 * (replies.bit_count() + (replies & CORNERS).bit_count())
                    rank += len(children) - (4 if bit & CORNERS else 0)
                children.append((rank, bit, theirs, ours))
        children.sort()
        return children
