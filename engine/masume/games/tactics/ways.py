"""A way is a direction on the board. It is an index into `WAYS`, which lists them clockwise."""

from functools import lru_cache

from masume.grid.board import OUTSIDE, Cell
from masume.grid.layout import Layout, rings

WAYS: dict[Layout, tuple[str, ...]] = {
    "square": ("n", "e", "s", "w"),
    "hex": ("ne", "e", "se", "sw", "w", "nw"),
}


def way_between(layout: Layout, width: int, start: Cell, end: Cell) -> int:
    """Return the way from one cell to another that is in a straight line with it.

    >>> WAYS["hex"][way_between("hex", 3, 0, 7)], WAYS["square"][way_between("square", 3, 7, 1)]
    ('se', 'n')
    """
    (y0, x0), (y1, x1) = divmod(start, width), divmod(end, width)
    across = 2 * (x1 - x0) + (y1 % 2 - y0 % 2 if layout == "hex" else 0)
    return WAYS[layout].index(
        "n" * (y1 < y0) + "s" * (y1 > y0) + "e" * (across > 0) + "w" * (across < 0)
    )


@lru_cache(maxsize=16)
def cells_ahead(layout: Layout, width: int, height: int) -> list[list[Cell]]:
    """Return a table in which `[way][cell]` is the next cell that way, or `OUTSIDE`."""
    ahead = [[OUTSIDE] * (width * height) for _ in WAYS[layout]]
    for cell, around in enumerate(rings(layout, width, height, 1)):
        for near in around:
            ahead[way_between(layout, width, cell, near)][cell] = near
    return ahead
