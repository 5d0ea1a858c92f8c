"""Perfect play, by alpha-beta (negamax) to the end. Scores are final disc differences."""

from collections.abc import Iterable, Iterator
from functools import cache

from masume.core.limits import SEARCH_NODES
from masume.core.tasks import Task
from masume.games.reversi.rules.bitboard import (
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
from masume.games.reversi.search.analysis import Analysis, ScoredMove
from masume.games.reversi.search.lookahead import Lookahead
from masume.games.reversi.search.weights import DISC
from masume.grid.bits import Bits, members
from masume.grid.board import Cell

WIPE_OUT = 64
_NO_MOVE = -WIPE_OUT - 1
_FEW_EMPTIES = 6
"""With this many empty cells or fewer, sorting moves and caching positions do not pay."""
_YIELD_FROM = 9
_UNSORTED_UP_TO = 9
_GOOD_ENOUGH = 14
"""A move that `_children` ranks this well or better leaves the opponent about two replies, and is
tried before the other moves are ranked.
"""
_GUIDED_FROM = 11
"""From this many empty cells up, ordering moves by Master's evaluation saves time."""
_UNKNOWN = (-WIPE_OUT, WIPE_OUT, 0)

MoveOrder = LazyTable[tuple[Lines, ...]]
_KINDS = (CORNERS, FULL ^ CORNERS ^ X_SQUARES, X_SQUARES)


@cache
def _by_kind(cells: Bits) -> list[tuple[Lines, ...]]:
    return [tuple(LINES[cell] for cell in members(cells & kind)) for kind in _KINDS]


def _parity_order(empty: Bits) -> tuple[Lines, ...]:
    """Return the empty cells in parity order: first the quarters with an odd number of empty cells,
    where the mover tends to get the last move. Within those, corners come first and X-squares last.
    """
    first: tuple[Lines, ...] = ()
    odd = odd_last = even = even_last = first
    for quarter in QUARTERS:
        corner, others, x_square = _by_kind(cells := quarter & empty)
        if cells.bit_count() & 1:
            first, odd, odd_last = first + corner, odd + others, odd_last + x_square
        else:
            even, even_last = corner + even + others, even_last + x_square
    return first + odd + odd_last + even + even_last


def _last_two(own: Bits, other: Bits, cells: tuple[Lines, ...], beta: int) -> int:
    """Return the best score with two cells empty, or `_NO_MOVE` if the side must pass.

    This case has a function of its own because half of all the positions searched are like it.
    """
    best = _NO_MOVE
    for (bit, plus_mask, straight, x_mask, diagonal, between), last in (cells, cells[::-1]):
        if ends := (straight[other & plus_mask] | diagonal[other & x_mask]) & own:
            flipped = between[ends]
            theirs, ours = other ^ flipped, own | flipped | bit
            _, plus_mask, straight, x_mask, diagonal, between = last
            lead = 63 - 2 * theirs.bit_count()
            if ends := (straight[ours & plus_mask] | diagonal[ours & x_mask]) & theirs:
                lead -= 2 * between[ends].bit_count() + 1
            elif ends := (straight[theirs & plus_mask] | diagonal[theirs & x_mask]) & ours:
                lead += 2 * between[ends].bit_count() + 1
            else:
                lead += 1 if lead > 0 else -1
            if lead >= beta:
                return lead
            if lead > best:
                best = lead
    return best


def _last_few(
    own: Bits, other: Bits, empty: Bits, beta: int, order: MoveOrder, passed: bool = False
) -> int:
    """Return a bound on the score as `Endgame._bound` does, but faster when few cells are empty."""
    cells = order[empty]
    has_three = len(cells) == 3
    best, reply_beta = _NO_MOVE, 1 - beta
    for bit, plus_mask, straight, x_mask, diagonal, between in cells:
        if ends := (straight[other & plus_mask] | diagonal[other & x_mask]) & own:
            flipped = between[ends]
            theirs, ours = other ^ flipped, own | flipped | bit
            if not has_three:
                score = -_last_few(theirs, ours, empty ^ bit, reply_beta, order)
            elif (score := -_last_two(theirs, ours, order[empty ^ bit], reply_beta)) > WIPE_OUT:
                # Only a negated `_NO_MOVE` is this large, so the other side has to pass.
                score = _last_two(ours, theirs, order[empty ^ bit], beta)
                if score == _NO_MOVE:
                    score = final_margin(ours, theirs)
            if score >= beta:
                return score
            if score > best:
                best = score
    if best > _NO_MOVE:
        return best
    if passed:
        return final_margin(own, other)
    return -_last_few(other, own, empty, reply_beta, order, passed=True)


class Endgame:
    """An exact solver. It uses MTD(f), which finds a score by asking "is it at least this?" again
    and again. The transposition table makes each further question cheap.

    A `guide` changes no result. It makes the first guess, and orders the first moves.
    """

    def __init__(self, guide: Lookahead | None = None) -> None:
        self._guide = guide
        self._transpositions: dict[tuple[Bits, Bits], tuple[int, int, Bits]] = {}
        """For each position, the bounds on its score and its best move so far (the hash move)."""
        self._order: MoveOrder = LazyTable(_parity_order)

    def score(self, own: Bits, other: Bits) -> Task[int]:
        least, most, _ = self._transpositions.get((own, other), _UNKNOWN)
        guess = 0
        if self._guide and least < most and count_empties(own, other) > _GUIDED_FROM:
            guess = 2 * round((yield from self._guide.value(own, other, 4)) / DISC / 2)
        while least < most:
            yield
            # Every final score is even.
            beta = max(least + 2, min(guess, most))
            guess = yield from self._bound(own, other, beta)
            least, most = (guess, most) if guess >= beta else (least, guess)
        return least

    def _bound(self, own: Bits, other: Bits, beta: int, may_cut: bool = True) -> Task[int]:
        """Return a lower bound on the score if it is `beta` or more, and otherwise an upper bound.

        Without `may_cut` every move is expected to fall short, and then their order hardly matters.
        """
        empty = FULL ^ own ^ other
        if (empties := empty.bit_count()) <= _FEW_EMPTIES:
            return _last_few(own, other, empty, beta, self._order)
        known = self._transpositions
        least, most, hash_move = known.get((own, other), _UNKNOWN)
        if least >= beta:
            return least
        if most < beta:
            return most
        if empties >= _YIELD_FROM:
            yield
        best, reply_beta = _NO_MOVE, 1 - beta
        is_sorted = may_cut or empties > _UNSORTED_UP_TO
        for _, bit, theirs, ours in self._children(own, other, empty, hash_move, is_sorted):
            if empties == _FEW_EMPTIES + 1:
                score = -_last_few(theirs, ours, empty ^ bit, reply_beta, self._order)
            else:
                score = -(yield from self._bound(theirs, ours, reply_beta, not may_cut))
                may_cut = False
            if score > best:
                best = score
                if best >= beta:
                    hash_move = bit
                    break
        if best == _NO_MOVE:
            if legal_cells(other, own):
                return -(yield from self._bound(other, own, reply_beta, not may_cut))
            return final_margin(own, other)
        if len(known) + len(self._order) > SEARCH_NODES:
            known.clear()
            self._order.clear()
        known[own, other] = (best, most, hash_move) if best >= beta else (least, best, hash_move)
        return best

    def reaches(self, own: Bits, other: Bits, cell: Cell, target: int) -> Task[bool]:
        """Whether this move scores `target` or more."""
        yield
        reply = yield from self._bound(*after_move(own, other, cell), 1 - target)
        return -reply >= target

    def first_reaching(
        self, own: Bits, other: Bits, cells: Iterable[Cell], target: int
    ) -> Task[Cell | None]:
        for cell in cells:
            if (yield from self.reaches(own, other, cell, target)):
                return cell
        return None

    def best_move(self, own: Bits, other: Bits) -> Task[tuple[Cell, int]]:
        """Return the best cell and its score. A tie goes to the first cell in reading order.

        The side to move must have a move.
        """
        hash_move = self._transpositions.get((own, other), _UNKNOWN)[2]
        chosen, best = 0, _NO_MOVE
        for _, bit, theirs, ours in self._children(own, other, FULL ^ own ^ other, hash_move):
            # A tie goes to the earlier cell, so such a cell need only equal the best score so far.
            target = best + (bit > chosen)
            if not chosen or (yield from self._bound(theirs, ours, 1 - target)) <= -target:
                chosen, best = bit, -(yield from self.score(theirs, ours))
        return chosen.bit_length() - 1, best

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
            # The hash move is tried first: it proved the score, so it needs no new search.
            hash_move = self._transpositions.get((own, other), _UNKNOWN)[2]
            cells = [*members(hash_move), *members(legal_cells(own, other))]
            cell = yield from self.first_reaching(own, other, cells, score)
            assert cell is not None
            line.append(cell)
            own, other = after_move(own, other, cell)
        return line

    def _children(
        self, own: Bits, other: Bits, empty: Bits, hash_move: Bits, is_sorted: bool = True
    ) -> Iterator[tuple[int, Bits, Bits, Bits]]:
        """Yield each legal move's rank and bit, and the discs after it, in the order to search.

        The hash move comes first. Then come the moves that leave the fewest replies, since those
        are often best and are the quickest to search. Nothing is ranked until it is needed.
        """
        if hash_move:
            yield 0, hash_move, *after_move(own, other, hash_move.bit_length() - 1)
        children: list[tuple[int, Bits, Bits, Bits]] = []
        guide = self._guide if empty.bit_count() >= _GUIDED_FROM else None
        values = guide and guide.move_values(own, other)
        for bit, plus_mask, straight, x_mask, diagonal, between in self._order[empty]:
            ends = (straight[other & plus_mask] | diagonal[other & x_mask]) & own
            if not ends or bit == hash_move:
                continue
            flipped = between[ends]
            theirs, ours = other ^ flipped, own | flipped | bit
            if not is_sorted:
                yield 0, bit, theirs, ours
                continue
            replies = legal_cells(theirs, ours)
            rank = 6 * (replies.bit_count() + (replies & CORNERS).bit_count())
            if values:
                # In the rank, one reply counts for about as much as two discs of the guide's
                # evaluation.
                rank -= values[bit] // 3
            else:
                rank += len(children) - (4 if bit & CORNERS else 0)
                if rank <= _GOOD_ENOUGH:
                    yield 0, bit, theirs, ours
                    continue
            children.append((rank, bit, theirs, ours))
        children.sort()
        yield from children
