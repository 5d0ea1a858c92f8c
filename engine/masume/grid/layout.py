"""Distances and neighbours on boards of squares and of hexagons.

On a hex board, rows 2, 4, 6 and so on lie half a cell to the right.
"""

from functools import lru_cache
from typing import Literal

from masume.grid.board import Cell

Layout = Literal["square", "hex"]
LAYOUTS: tuple[Layout, ...] = ("square", "hex")


def steps_between(layout: Layout, width: int, one: Cell, other: Cell) -> int:
    """Return the fewest steps between two cells of a board that has no walls.

    >>> steps_between("square", 3, 0, 7), steps_between("hex", 3, 0, 7)
    (3, 2)
    """
    (y0, x0), (y1, x1) = divmod(one, width), divmod(other, width)
    down = y1 - y0
    if layout == "square":
        return abs(x1 - x0) + abs(down)
    # Along slanting columns, a hex board is a square one with one diagonal added.
    across = (x1 - y1 // 2) - (x0 - y0 // 2)
    return max(abs(across), abs(down), abs(across + down))


def offsets(layout: Layout, row: int) -> list[tuple[int, int]]:
    """Return the (x, y) offset of each neighbour of a cell in this row.

    >>> offsets("hex", row=0)
    [(-1, -1), (0, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)]
    """
    y = 2 + row % 2
    return [(cell % 3 - 1, cell // 3 - y) for cell in rings(layout, 3, 5, 1)[3 * y + 1]]


@lru_cache(maxsize=16)
def rings(layout: Layout, width: int, height: int, radius: int) -> tuple[tuple[Cell, ...], ...]:
    """Return, for each cell, the cells that are exactly `radius` steps from it, row by row.

    >>> rings("hex", 3, 2, 1)[3]
    (0, 1, 4)
    """
    return tuple(
        tuple(
            y * width + x
            for y in range(max(0, row - radius), min(height, row + radius + 1))
            for x in range(max(0, column - radius), min(width, column + radius + 1))
            if steps_between(layout, width, row * width + column, y * width + x) == radius
        )
        for row in range(height)
        for column in range(width)
    )
