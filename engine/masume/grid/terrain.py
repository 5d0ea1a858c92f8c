"""What each cell costs to enter, and a copy padded with walls for the searches."""

from array import array
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from masume.grid.board import Cell

WALL, FLOOR, MUD = 0, 1, 3

PaddedIndex = int
"""A cell's index in the padded layout, where a step is an addition with no bounds to check."""

# `array` takes no parameter before Python 3.12.
if TYPE_CHECKING:
    Ints = array[int]
else:
    Ints = array

Cells = TypeVar("Cells", bytearray, Ints, list[int])


def open_flags(costs: bytearray | list[int]) -> bytearray:
    """Return a byte for each cost, which is 0 for a wall and otherwise 1."""
    if isinstance(costs, list):
        return bytearray(map(bool, costs))
    return costs.translate(bytes([WALL]) + bytes([FLOOR]) * 255)


def stride_of(width: int) -> int:
    """Return a padded row's length. It is odd, so an index's parity is its chessboard colour."""
    return (width + 1) | 1


class Terrain(NamedTuple):
    """A map whose `costs` have a byte for each cell, row by row.

    The byte is the cost of entering the cell, from 1 to 255, or 0 for a wall.
    """

    width: int
    height: int
    costs: bytes

    @property
    def steps(self) -> tuple[int, int, int, int]:
        """The amount that a step adds to a cell's index, for each heading."""
        return -self.width, 1, self.width, -1

    @property
    def stride(self) -> int:
        return stride_of(self.width)

    def padded_index(self, cell: Cell) -> PaddedIndex:
        row, column = divmod(cell, self.width)
        return (row + 1) * self.stride + column

    def cell_at(self, index: PaddedIndex) -> Cell:
        row, column = divmod(index, self.stride)
        return (row - 1) * self.width + column

    def padded(self) -> bytearray:
        """Return the costs in the padded layout, which has walls above, below and after each row.

        >>> list(Terrain(2, 1, bytes([1, 3])).padded())
        [0, 0, 0, 1, 3, 0, 0, 0, 0]
        """
        width, _, costs = self
        rows = [costs[at : at + width] for at in range(0, len(costs), width)]
        return bytearray(self.stride - width).join([bytes(width), *rows, bytes(self.stride)])

    def unpadded(self, values: Cells) -> Cells:
        """Remove the padding from values in the padded layout, in place."""
        del values[(self.height + 1) * self.stride :]
        del values[: self.stride]
        for length in range(self.stride, self.width, -1):
            del values[length - 1 :: length]
        return values
