"""Bitboards: a side's discs are the bits of one integer, where bit 0 is a1 and bit 63 is h8.

`own` is always the side to move. The tests compare each trick with a plain walk over the board.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from masume.grid.bits import Bits, bits_of
from masume.grid.board import Cell, cell_name

Value = TypeVar("Value")
Ray = tuple[Bits, ...]
"""A ray is the cells in one direction from a cell, nearest first, each as a single bit."""

CELLS = range(64)
NAMES = tuple(cell_name(cell % 8, cell // 8) for cell in CELLS)
FULL: Bits = (1 << 64) - 1
CORNERS = bits_of([0, 7, 56, 63])
X_SQUARES = bits_of([9, 14, 49, 54])
QUARTERS = tuple(0x0F0F_0F0F << shift for shift in (0, 4, 32, 36))
"""The quarters of the board are in the order top left, top right, bottom left, bottom right."""
INNER_COLUMNS: Bits = 0x7E7E_7E7E_7E7E_7E7E

STRAIGHT = ((1, 0), (0, 1), (-1, 0), (0, -1))
DIAGONAL = ((1, 1), (-1, 1), (-1, -1), (1, -1))


class LazyTable(dict[int, Value]):
    """A dict whose entries are computed when first asked for, so that imports stay quick."""

    __slots__ = ("_work_out",)

    def __init__(self, work_out: Callable[[int], Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> Value:
        value = self[key] = self._work_out(key)
        return value


def _rays(cell: Cell, directions: tuple[tuple[int, int], ...]) -> list[Ray]:
    y, x = divmod(cell, 8)
    return [
        tuple(
            1 << cell + step * (8 * dy + dx)
            for step in range(1, 8)
            if 0 <= x + step * dx < 8 and 0 <= y + step * dy < 8
        )
        for dx, dy in directions
    ]


def _run_ends(rays: list[Ray], other: Bits) -> Bits:
    """Return the cell just past the run on each ray that starts with a run of opposing discs."""
    ends = 0
    for ray in rays:
        if ray[0] & other:
            for bit in ray:
                if not bit & other:
                    ends |= bit
                    break
    return ends


def _discs_before(rays: list[Ray], ends: Bits) -> Bits:
    discs = 0
    for ray in rays:
        if end := sum(ray) & ends:
            discs |= sum(ray[: ray.index(end)])
    return discs


Lines = tuple[Bits, Bits, LazyTable[Bits], Bits, LazyTable[Bits], LazyTable[Bits]]
"""The look-up tables with which `flips` works out a move on one cell. In order, they are the cell's
bit; a mask and a table of run ends for its row and column; the same for its diagonals; and a table
from the run ends that hold an own disc to the discs that they flip.
"""


def _lines(cell: Cell) -> Lines:
    straight, diagonal = (
        [ray for ray in _rays(cell, directions) if len(ray) > 1]
        for directions in (STRAIGHT, DIAGONAL)
    )
    # A ray's last cell is never flipped, and leaving it out of the key keeps the tables small.
    return (
        1 << cell,
        sum(sum(ray[:-1]) for ray in straight),
        LazyTable(partial(_run_ends, straight)),
        sum(sum(ray[:-1]) for ray in diagonal),
        LazyTable(partial(_run_ends, diagonal)),
        LazyTable(partial(_discs_before, straight + diagonal)),
    )


LINES = tuple(map(_lines, CELLS))
NEIGHBOURS = tuple(sum(ray[0] for ray in _rays(cell, STRAIGHT + DIAGONAL) if ray) for cell in CELLS)


def flips(own: Bits, other: Bits, cell: Cell) -> Bits:
    """Return the discs that a move on this empty cell flips. For speed, the searches have their own
    copies of this function's two lines.

    The first look-ups go from the opposing discs on the cell's lines to the cell just past each run
    of them. Those that hold an own disc then look up the discs in between. With b1 and c1 opposing,
    the run from a1 ends at d1:

    >>> bin(flips(own=0b1000, other=0b0110, cell=0))
    '0b110'
    """
    _, plus_mask, straight, x_mask, diagonal, between = LINES[cell]
    return between[(straight[other & plus_mask] | diagonal[other & x_mask]) & own]


def after_move(own: Bits, other: Bits, cell: Cell) -> tuple[Bits, Bits]:
    """Return both sides' discs after a legal move, the opponent's first since it is now to move."""
    flipped = flips(own, other, cell)
    return other ^ flipped, own | flipped | 1 << cell


def legal_cells(own: Bits, other: Bits) -> Bits:
    """Return the cells on which the side to move may play. They are found by sliding all own discs
    at once over runs of opposing ones, in each of the eight directions.

    A shift by 1 is a step along a row, by 8 along a column, and by 7 or 9 along a diagonal. Leaving
    columns a and h out of the runs keeps them from wrapping round the edge.

    Eastward needs no loop, since a carry runs along the row. With an own disc on a1 and a run on b1
    and c1, adding the run's first bit gives 0b0110 + 0b0010 = 0b1000, which is d1:

    >>> bin(legal_cells(own=0b0001, other=0b0110))
    '0b1000'
    """
    inner = other & INNER_COLUMNS
    found = (inner + (own << 1 & inner)) & ~inner
    run = own >> 1 & inner
    while run:
        run >>= 1
        found |= run
        run &= inner
    for shift, crossable in ((8, other), (7, inner), (9, inner)):
        run = own << shift & crossable
        while run:
            run <<= shift
            found |= run
            run &= crossable
        run = own >> shift & crossable
        while run:
            run >>= shift
            found |= run
            run &= crossable
    return found & (FULL ^ own ^ other)


def count_empties(own: Bits, other: Bits) -> int:
    return 64 - (own | other).bit_count()


def final_margin(own: Bits, other: Bits) -> int:
    """Return the lead of `own` at the end of a game, where empty cells go to the winner."""
    ours, theirs = own.bit_count(), other.bit_count()
    if ours > theirs:
        return 64 - 2 * theirs
    return 2 * ours - 64 if ours < theirs else 0
