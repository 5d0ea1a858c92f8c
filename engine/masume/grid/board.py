"""A rectangle of tiles, and the names of its cells and headings."""

import re
from functools import lru_cache
from typing import NamedTuple

Cell = int
"""A cell's index when the board is read row by row, counted from 0."""

Heading = int

NORTH, EAST, SOUTH, WEST = HEADINGS = range(4)
HEADING_NAMES = "nesw"
OUTSIDE: Cell = -1

CELL_NAME = re.compile(r"([a-z])([1-9][0-9]{0,2})")


def right_of(heading: Heading) -> Heading:
    return (heading + 1) % 4


def cell_name(column: int, row: int) -> str:
    """Name a cell by its column and row, both counted from 0.

    >>> cell_name(2, 4)
    'c5'
    """
    return f"{chr(ord('a') + column)}{row + 1}"


@lru_cache(maxsize=16)
def _neighbours(width: int, height: int) -> tuple[tuple[Cell, ...], ...]:
    return tuple(
        tuple(
            (y + dy) * width + x + dx if 0 <= x + dx < width and 0 <= y + dy < height else OUTSIDE
            for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0))
        )
        for y in range(height)
        for x in range(width)
    )


class Grid(NamedTuple):
    """A board of tiles. `tiles` has one character for each cell, row by row.

    >>> grid = Grid.of([">.", ".*"])
    >>> [grid.name(cell) for cell in grid.find("*")]
    ['b2']
    """

    width: int
    height: int
    tiles: str

    @classmethod
    def of(cls, rows: list[str]) -> "Grid":
        return cls(len(rows[0]), len(rows), "".join(rows))

    @property
    def rows(self) -> list[str]:
        return [self.tiles[at : at + self.width] for at in range(0, len(self.tiles), self.width)]

    @property
    def neighbours(self) -> tuple[tuple[Cell, ...], ...]:
        """`neighbours[cell][heading]` is the next cell that way, or `OUTSIDE`."""
        return _neighbours(self.width, self.height)

    def name(self, cell: Cell) -> str:
        return cell_name(cell % self.width, cell // self.width)

    def cell(self, name: str) -> Cell | None:
        """Return the cell that has a name such as `c5`.

        Return `OUTSIDE` if that cell is off this board, and None if the text is not a cell's name.
        """
        match = CELL_NAME.fullmatch(name)
        if not match:
            return None
        column, row = ord(match[1]) - ord("a"), int(match[2]) - 1
        return row * self.width + column if column < self.width and row < self.height else OUTSIDE

    def locate(self, name: str) -> Cell:
        """Return the cell of that name, or `OUTSIDE` if this board has none."""
        return OUTSIDE if (cell := self.cell(name)) is None else cell

    def step(self, cell: Cell, heading: str) -> Cell:
        """Return the next cell towards "n", "e", "s" or "w", or `OUTSIDE` beyond the edge."""
        return OUTSIDE if cell == OUTSIDE else self.neighbours[cell][HEADING_NAMES.index(heading)]

    def tile(self, cell: Cell, outside: str = "#") -> str:
        """Return the tile on a cell. Beyond the edge it is `outside`, by default a wall."""
        return outside if cell == OUTSIDE else self.tiles[cell]

    def find(self, tiles: str) -> list[Cell]:
        """Return the cells whose tile is one of the characters in `tiles`, row by row."""
        return [cell for cell, tile in enumerate(self.tiles) if tile in tiles]

    def with_tile(self, cell: Cell, tile: str) -> "Grid":
        return Grid(self.width, self.height, self.tiles[:cell] + tile + self.tiles[cell + 1 :])
