"""The rules of Reversi for many boards at once, as arrays of bitboards."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from masume.games.reversi.bitboard import INNER_COLUMNS

Boards = NDArray[np.uint64]
Numbers = NDArray[np.intp]
Values = NDArray[np.float32]


def _runs(origins: Boards, other: Boards) -> Iterator[tuple[Boards, Boards]]:
    """In each direction, the runs of opposing discs that start beside the origins, and the same
    runs moved one cell on.
    """
    inner = other & np.uint64(INNER_COLUMNS)
    for step, crossable in ((1, inner), (7, inner), (8, other), (9, inner)):
        for slide in (np.left_shift, np.right_shift):
            run = slide(origins, step) & crossable
            for _ in range(5):
                run |= slide(run, step) & crossable
            yield run, slide(run, step)


def legal_cells(own: Boards, other: Boards) -> Boards:
    found = np.zeros_like(own)
    for _, onward in _runs(own, other):
        found |= onward
    return found & ~(own | other)


def after_moves(own: Boards, other: Boards, placed: Boards) -> tuple[Boards, Boards]:
    flipped = np.zeros_like(own)
    for run, onward in _runs(placed, other):
        flipped |= run * ((onward & own) != 0)
    return other ^ flipped, own | flipped | placed


def cells_of(boards: Boards) -> NDArray[np.int8]:
    """A row of 64 ones and zeros for each board."""
    bits = np.unpackbits(boards.astype("<u8", copy=False).view(np.uint8), bitorder="little")
    return bits.view(np.int8).reshape(-1, 64)


def final_margins(own: Boards, other: Boards) -> Values:
    ours, theirs = (np.bitwise_count(discs).astype(np.float32) for discs in (own, other))
    margins: Values = ours - theirs + np.sign(ours - theirs) * (64 - ours - theirs)
    return margins
