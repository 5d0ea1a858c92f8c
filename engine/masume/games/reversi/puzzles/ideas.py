"""The ideas that a puzzle can teach, each as a test of its winning line."""

from collections.abc import Callable, Iterator, Sequence

from masume.games.reversi.rules.bitboard import (
    CORNERS,
    FULL,
    NEIGHBOURS,
    X_SQUARES,
    after_move,
    final_margin,
    flips,
    legal_cells,
)
from masume.games.reversi.rules.position import Position
from masume.grid.bits import Bits, bits_of, members
from masume.grid.board import Cell

EDGES = (range(8), range(56, 64), range(0, 64, 8), range(7, 64, 8))
DIAGONALS = (bits_of(range(0, 64, 9)), bits_of(range(7, 57, 7)))


class Line:
    """A puzzle played out to the end. As in chess problems, its first move is called the key."""

    def __init__(self, positions: Sequence[Position]) -> None:
        self.positions, self.side = positions, positions[0].to_move
        self.own, self.other = positions[0].discs
        self.empty = FULL ^ self.own ^ self.other
        self.legal = legal_cells(self.own, self.other)
        self.cells = [position.last for position in positions[1:] if position.last is not None]
        self.key = self.cells[0]
        self.turns = "".join("P" if each.to_move == self.side else "D" for each in positions[:-1])
        """A letter for each move: `P` if the player made it, and `D` if the defender did."""
        self.threats = legal_cells(self.other, self.own)
        self.replies = legal_cells(*after_move(self.own, self.other, self.key))
        self.end = positions[-1].seen_by(self.side)

    def own_moves(self) -> Iterator[tuple[Bits, Bits, Cell]]:
        for before, cell in zip(self.positions[:-1], self.cells, strict=True):
            if before.to_move == self.side:
                yield (*before.discs, cell)

    def is_corner(self, ply: int, turn: str) -> bool:
        return self.turns[ply : ply + 1] == turn and bool(CORNERS >> self.cells[ply] & 1)

    def flips_against_others(self) -> list[int]:
        """Return, for each other first move, how many more discs the key flips than that move."""
        count = {
            cell: flips(self.own, self.other, cell).bit_count() for cell in members(self.legal)
        }
        return [count[self.key] - flipped for cell, flipped in count.items() if cell != self.key]

    def region(self, cell: Cell) -> Bits:
        """Return the empty cells that are connected to this one at the start of the puzzle."""
        region, edge = 0, 1 << cell
        while edge:
            region |= edge
            around = bits_of(near for each in members(edge) for near in members(NEIGHBOURS[each]))
            edge = around & self.empty & ~region
        return region

    def is_odd(self, cell: Cell) -> bool:
        return self.region(cell).bit_count() % 2 == 1

    @property
    def key_is_beside_empty_corner(self) -> bool:
        return bool(NEIGHBOURS[self.key] & CORNERS & self.empty)


def _parity(line: Line) -> bool:
    return line.is_odd(line.key) and not all(map(line.is_odd, members(line.legal)))


def _even_region(line: Line) -> bool:
    return not line.is_odd(line.key) and any(map(line.is_odd, members(line.legal)))


def _sacrifice(line: Line) -> bool:
    return line.is_corner(1, "D") and not line.threats >> line.cells[1] & 1


def _access(line: Line) -> bool:
    return line.is_corner(2, "P") and not line.legal & CORNERS


def _denial(line: Line) -> bool:
    at_stake = line.threats & CORNERS
    return bool(at_stake) and not (line.replies | 1 << line.key) & CORNERS


def _reserve(line: Line) -> bool:
    """Whether the player's last move was legal from the start, and never legal for the defender."""
    *_, (_, _, last) = line.own_moves()
    defences = [each for each in line.positions if each.to_move not in (line.side, None)]
    is_safe = not any(last in position.legal for position in defences)
    return last != line.key and bool(line.legal >> last & 1) and is_safe


def _wedge(line: Line) -> bool:
    """Whether the player plays between two opposing discs on an edge, and later takes a corner of
    that edge.
    """
    moves = list(line.own_moves())
    return any(
        other >> edge[at - 1] & other >> edge[at + 1] & 1
        and not flips(own, other, cell) & bits_of(edge)
        and any(later in (edge[0], edge[-1]) for _, _, later in moves[number + 1 :])
        for number, (own, other, cell) in enumerate(moves)
        for edge in EDGES
        for at in range(1, 7)
        if edge[at] == cell
    )


def _diagonal(line: Line) -> bool:
    """Whether the key flips all the defender's discs on a long diagonal with an empty corner."""
    theirs, _ = after_move(line.own, line.other, line.key)
    return any(
        cells & line.other
        and not cells & theirs
        and cells & CORNERS & line.empty & ~(1 << line.key)
        for cells in DIAGONALS
    )


def _edge(line: Line) -> bool:
    return any(
        (flips(own, other, cell) & bits_of(edge)).bit_count() >= 6
        for own, other, cell in line.own_moves()
        for edge in EDGES
    )


IDEAS: dict[str, Callable[[Line], bool]] = {
    "corner": lambda line: line.is_corner(0, "P"),
    "harvest": lambda line: all(more > 0 for more in line.flips_against_others()),
    "quiet": lambda line: all(more < 0 for more in line.flips_against_others()),
    "edge": _edge,
    "pass": lambda line: line.turns.startswith("PP"),
    "run": lambda line: "PPP" in line.turns,
    "waiting": lambda line: "DDP" in line.turns,
    "forcing": lambda line: line.replies.bit_count() == 1,
    "parity": _parity,
    "even_region": _even_region,
    "reserve": _reserve,
    "access": _access,
    "denial": _denial,
    "decline": lambda line: bool(line.legal & CORNERS) and not line.is_corner(0, "P"),
    "sacrifice": _sacrifice,
    "x_square": lambda line: line.key_is_beside_empty_corner and bool(X_SQUARES >> line.key & 1),
    "c_square": lambda line: line.key_is_beside_empty_corner and not X_SQUARES >> line.key & 1,
    "wedge": _wedge,
    "diagonal": _diagonal,
    "comeback": lambda line: 3 * line.own.bit_count() <= line.other.bit_count(),
    "one_corner": lambda line: (line.end[1] & CORNERS).bit_count() == 3,
    "no_corner": lambda line: (line.end[1] & CORNERS).bit_count() == 4,
    "early_end": lambda line: line.positions[-1].empties > 0,
    "narrow": lambda line: final_margin(*line.end) == 2,
}
