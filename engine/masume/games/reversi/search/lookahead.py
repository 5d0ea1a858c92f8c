"""Master's search: alpha-beta (principal variation search) on the trained patterns, with a
transposition table, killer moves, ProbCut and futility pruning.
"""

from collections.abc import Iterator
from operator import itemgetter

from masume.core.limits import SEARCH_NODES
from masume.core.tasks import Task
from masume.games.reversi.rules.bitboard import LINES, after_move, final_margin, legal_cells
from masume.games.reversi.search.analysis import Analysis, ScoredMove
from masume.games.reversi.search.patterns import Code
from masume.games.reversi.search.weights import DISC, Weights, master_patterns
from masume.grid.bits import Bits, members
from masume.grid.board import Cell

UNBOUNDED = 20_000
_NO_CELL = -1
_UNKNOWN = (0, -UNBOUNDED, UNBOUNDED, _NO_CELL)
_PROBCUT_DEPTH = 4
"""From this depth, a search two or more plies shallower may stand in for the full one."""

Child = tuple[int, Cell, Bits, Bits, Code]
"""A child is a move's static evaluation and cell, and the discs and pattern code after it."""


def _margin(depth: int, discs: int) -> int:
    """Return the pruning margin: the most by which a search of this depth usually differs from the
    static evaluation.
    """
    return DISC * (3 + depth) * (discs + 20) // 64


class Lookahead:
    """A search to a fixed depth, which must be less than the number of empty cells.

    Its values are whole numbers, of which `DISC` make one disc.
    """

    def __init__(self, weights: Weights) -> None:
        self._tables, self._offsets = weights
        self._patterns = master_patterns()
        self._transpositions: dict[tuple[Bits, Bits], tuple[int, int, int, Cell]] = {}
        """For each position, the depth searched, the lower and upper bound found, and the best move
        (the hash move).
        """
        self._killer_moves = [0] * 65
        """For each number of discs, the cell that was last found best by a one-ply search."""

    def value_of(
        self, own: Bits, other: Bits, cell: Cell, depth: int, floor: int = -UNBOUNDED
    ) -> Task[int]:
        """Return a move's value. A result that is not above `floor` is only an upper bound."""
        theirs, ours = after_move(own, other, cell)
        code, discs = self._patterns.code(theirs, ours), (theirs | ours).bit_count()
        if depth == 1:
            return -self._evaluate(code, discs) if theirs else DISC * final_margin(ours, theirs)
        node = theirs, ours, code, discs, depth - 1
        if floor > -UNBOUNDED:
            value = -(yield from self._search(*node, -floor - 1, -floor))
            if value <= floor:
                return value
        return -(yield from self._search(*node, -UNBOUNDED, -floor))

    def value(self, own: Bits, other: Bits, depth: int) -> Task[int]:
        code, discs = self._patterns.code(own, other), (own | other).bit_count()
        return self._search(own, other, code, discs, depth, -UNBOUNDED, UNBOUNDED)

    def move_values(self, own: Bits, other: Bits) -> dict[Bits, int]:
        """Return the static evaluation of each legal move, keyed by the bit of its cell."""
        code, discs = self._patterns.code(own, other), (own | other).bit_count()
        rated = self._rated(own, other, code, discs, legal_cells(own, other))
        return {1 << cell: value for value, cell, *_ in rated}

    def promote_best(self, own: Bits, other: Bits, cells: list[Cell], depth: int) -> Task[int]:
        """Return the value of the best move, and put that move at the front of `cells`.

        Each better move goes there as soon as it is found, so a search that is cut short is useful.
        """
        best = -UNBOUNDED
        for cell in cells.copy():
            if (value := (yield from self.value_of(own, other, cell, depth, best))) > best:
                best = value
                cells.remove(cell)
                cells.insert(0, cell)
        return best

    def analyse(self, own: Bits, other: Bits, depth: int) -> Task[Analysis]:
        moves = []
        for cell in members(legal_cells(own, other)):
            value = yield from self.value_of(own, other, cell, depth)
            moves.append(ScoredMove(value / DISC, self._line(own, other, cell, depth)))
            yield
        return Analysis(moves, depth)

    def _line(self, own: Bits, other: Bits, cell: Cell, depth: int) -> tuple[Cell, ...]:
        line = [cell]
        while len(line) < depth:
            own, other = after_move(own, other, line[-1])
            if not legal_cells(own, other):
                own, other = other, own
            hash_move = self._transpositions.get((own, other), _UNKNOWN)[-1]
            code, discs = self._patterns.code(own, other), (own | other).bit_count()
            if not (child := next(self._children(own, other, code, discs, hash_move), None)):
                break
            line.append(child[1])
        return tuple(line)

    def _search(
        self, own: Bits, other: Bits, code: Code, discs: int, depth: int, alpha: int, beta: int
    ) -> Task[int]:
        if depth == 1:
            return self._search_one_ply(own, other, code, discs, beta)
        yield
        searched, least, most, hash_move = self._transpositions.get((own, other), _UNKNOWN)
        if searched >= depth:
            if least >= beta or least == most:
                return least
            if most <= alpha:
                return most
        is_null_window = beta - alpha == 1
        if is_null_window and depth >= _PROBCUT_DEPTH:
            shallow = own, other, code, discs, depth // 4 * 2 + depth % 2 - 2 * (depth == 5)
            probcut_margin = _margin(depth, discs) // 2
            high, low = beta + probcut_margin, beta - probcut_margin
            if self._evaluate(code, discs) >= beta:
                if (yield from self._search(*shallow, high - 1, high)) >= high:
                    return beta
            elif (yield from self._search(*shallow, low - 1, low)) < low:
                return alpha
            hash_move = self._transpositions.get((own, other), _UNKNOWN)[-1]

        margin = _margin(depth - 1, discs) if is_null_window else UNBOUNDED
        best, floor = -UNBOUNDED, alpha
        for static_value, cell, theirs, ours, following in self._children(
            own, other, code, discs, hash_move
        ):
            # Futility pruning: skip a move whose static value is far outside the window.
            if static_value - margin >= beta:
                value = static_value - margin
            elif static_value + margin <= floor:
                value = static_value + margin
            elif depth == 2:
                value = -self._search_one_ply(theirs, ours, following, discs + 1, -floor)
            else:
                node = theirs, ours, following, discs + 1, depth - 1
                ceiling = beta if best == -UNBOUNDED else floor + 1
                value = -(yield from self._search(*node, -ceiling, -floor))
                if ceiling <= value < beta:
                    value = -(yield from self._search(*node, -beta, -floor))
            if value > best:
                if value > floor or hash_move == _NO_CELL:
                    hash_move, floor = cell, max(floor, value)
                best = value
                if best >= beta:
                    break
        if best == -UNBOUNDED:
            if not legal_cells(other, own):
                return DISC * final_margin(own, other)
            passed = self._patterns.passing - code
            return -(yield from self._search(other, own, passed, discs, depth, -beta, -alpha))
        if len(self._transpositions) > SEARCH_NODES:
            self._transpositions.clear()
        least, most = best if best > alpha else -UNBOUNDED, best if best < beta else UNBOUNDED
        self._transpositions[own, other] = depth, least, most, hash_move
        return best

    def _evaluate(self, code: Code, discs: int) -> int:
        terms = itemgetter(*self._patterns.indexes(code))(self._tables[discs])
        value: int = sum(terms, self._offsets[discs])
        return value

    def _children(
        self, own: Bits, other: Bits, code: Code, discs: int, hash_move: Cell
    ) -> Iterator[Child]:
        """Yield the hash move, and then, only if asked, the other moves from the best down."""
        if hash_move != _NO_CELL:
            yield from self._rated(own, other, code, discs, 1 << hash_move)
        legal = legal_cells(own, other)
        rest = legal if hash_move == _NO_CELL else legal ^ 1 << hash_move
        yield from sorted(self._rated(own, other, code, discs, rest), reverse=True)

    def _rated(self, own: Bits, other: Bits, code: Code, discs: int, cells: Bits) -> list[Child]:
        patterns = self._patterns
        moving, unpack, size = patterns.moving, patterns.unpack, patterns.code_bytes
        table, offset = self._tables[discs + 1], self._offsets[discs + 1]
        children = []
        while cells:
            cell = cells.bit_length() - 1
            bit, plus_mask, straight, x_mask, diagonal, between = LINES[cell]
            cells ^= bit
            ends = (straight[other & plus_mask] | diagonal[other & x_mask]) & own
            flipped, following = between[ends], moving[cell][ends] - code
            static_value = -sum(
                itemgetter(*unpack(following.to_bytes(size, "little")))(table), offset
            )
            children.append((static_value, cell, other ^ flipped, own | flipped | bit, following))
        return children

    def _search_one_ply(self, own: Bits, other: Bits, code: Code, discs: int, beta: int) -> int:
        """Search to depth 1. Most of the time is spent here, so this builds no positions."""
        patterns = self._patterns
        moving, unpack, size = patterns.moving, patterns.unpack, patterns.code_bytes
        table, offset = self._tables[discs + 1], self._offsets[discs + 1]
        best = -UNBOUNDED
        # The killer move often causes a cutoff again, so try it before generating the others.
        cell = first = self._killer_moves[discs]
        rest = None
        taken = own | other
        while True:
            bit, plus_mask, straight, x_mask, diagonal, _ = LINES[cell]
            ends = (straight[other & plus_mask] | diagonal[other & x_mask]) & own
            if ends and (rest is not None or not bit & taken):
                fields = unpack((moving[cell][ends] - code).to_bytes(size, "little"))
                value: int = -sum(itemgetter(*fields)(table), offset)
                if value > best:
                    best, self._killer_moves[discs] = value, cell
                    if best >= beta:
                        return best
            rest = legal_cells(own, other) & ~(1 << first) if rest is None else rest ^ bit
            if not rest:
                break
            cell = rest.bit_length() - 1
        if best > -UNBOUNDED:
            return best
        if not legal_cells(other, own):
            return DISC * final_margin(own, other)
        return -self._search_one_ply(other, own, patterns.passing - code, discs, UNBOUNDED)
