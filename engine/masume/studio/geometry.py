"""`Cell` and `Way` are the values with which an author's rules name places and directions."""

from __future__ import annotations

from functools import cached_property, lru_cache, total_ordering
from typing import Any, NoReturn

from masume.core.limits import BOARD_SIDE
from masume.core.messages import Refusal
from masume.grid.board import HEADING_NAMES, Grid, cell_name

_STRIDE = 1_000_003
"""A cell's `key` is `y * _STRIDE + x`, so keys sort by rows and a step is one addition."""


@total_ordering
class _Value:
    """This is an immutable value that is compared and hashed by one whole number, its `key`."""

    __slots__ = ("key",)
    key: int

    def _set(self, **values: int) -> None:
        for name, value in values.items():
            object.__setattr__(self, name, value)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def __hash__(self) -> int:
        return self.key

    def __eq__(self, other: Any) -> bool:
        return type(other) is type(self) and self.key == other.key

    def __lt__(self, other: Any) -> bool:
        return self.key < other.key if type(other) is type(self) else NotImplemented

    def __repr__(self) -> str:
        return str(self)


class Way(_Value):
    """A way is one of the four directions in `board.ways`. It prints as `n`, `e`, `s` or `w`.

    >>> north = WAYS[0]
    >>> north.left, north.right, -north, north.dy
    (w, e, s, -1)
    """

    __slots__ = ("dx", "dy", "offset")
    dx: int
    dy: int
    offset: int

    def __init__(self, heading: int) -> None:
        dx, dy = ((0, -1), (1, 0), (0, 1), (-1, 0))[heading]
        self._set(key=heading, dx=dx, dy=dy, offset=dy * _STRIDE + dx)

    @property
    def left(self) -> Way:
        return WAYS[self.key - 1]

    @property
    def right(self) -> Way:
        return WAYS[self.key - 3]

    def __neg__(self) -> Way:
        return WAYS[self.key - 2]

    def __radd__(self, other: object) -> NoReturn:
        raise not_a_cell(other)

    __rsub__ = __radd__

    def __reduce__(self) -> tuple[type[Way], tuple[int]]:
        return Way, (self.key,)

    def __str__(self) -> str:
        return HEADING_NAMES[self.key]


class Cell(_Value):
    """A cell is a place on or off the board. `x` and `y` count from 0 at the top left.

    >>> Cell(2, 4), Cell(2, 4) + WAYS[1], Cell(0, 0) - WAYS[1]
    (c5, d5, (-1, 0))
    """

    __slots__ = ("x", "y")
    x: int
    y: int

    def __init__(self, x: int, y: int) -> None:
        self._set(key=y * _STRIDE + x, x=x, y=y)

    def __add__(self, way: Way) -> Cell:
        if type(way) is not Way:
            return NotImplemented
        return _CELLS.get(self.key + way.offset) or Cell(self.x + way.dx, self.y + way.dy)

    def __sub__(self, way: Way) -> Cell:
        return self + -way if type(way) is Way else NotImplemented

    def __reduce__(self) -> tuple[type[Cell], tuple[int, int]]:
        return Cell, (self.x, self.y)

    def __str__(self) -> str:
        has_name = 0 <= self.x < BOARD_SIDE and self.y >= 0
        return cell_name(self.x, self.y) if has_name else f"({self.x}, {self.y})"


WAYS = (Way(0), Way(1), Way(2), Way(3))
_NEAR = range(-1, BOARD_SIDE + 1)
_CELLS = {y * _STRIDE + x: Cell(x, y) for y in _NEAR for x in _NEAR}
"""The cells on and beside the largest board are made once, since rules take many steps."""


def not_a_cell(value: object) -> Refusal:
    """Return the error for a value that the rules gave where a cell was needed."""
    if value is None:
        return Refusal("studio.none_for_cell")
    return Refusal("studio.not_a_cell", type=type(value).__name__)


class Area:
    """An area is the cells of a board of one size. A set of them is an integer, in which bit 0
    stands for a1 and the others follow by rows.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.cells = tuple(_CELLS[y * _STRIDE + x] for y in range(height) for x in range(width))
        self.bits = {cell.key: 1 << index for index, cell in enumerate(self.cells)}
        """This gives the bit of each cell on the board, by the cell's `key`."""
        self.named = {str(cell): cell for cell in self.cells}
        self.neighbours = Grid(width, height, "").neighbours
        self.everywhere = (1 << len(self.cells)) - 1

    @cached_property
    def pairs(self) -> dict[str, tuple[Cell, Cell]]:
        """Return the cells of each move of two taps, by the move's name, such as `a1-c1`."""
        cells = self.named.items()
        return {f"{one}-{other}": (a, b) for one, a in cells for other, b in cells if a is not b}

    def index(self, cell: Cell) -> int:
        return cell.y * self.width + cell.x

    def cells_in(self, bits: int) -> tuple[Cell, ...]:
        """Return the cells of a set, by rows."""
        found, cells = [], self.cells
        while bits:
            lowest = bits & -bits
            found.append(cells[lowest.bit_length() - 1])
            bits ^= lowest
        return tuple(found)


@lru_cache(maxsize=BOARD_SIDE * BOARD_SIDE)
def area_of(width: int, height: int) -> Area:
    """Return the one `Area` of this size, so that areas can be compared by identity."""
    return Area(width, height)


@lru_cache(maxsize=BOARD_SIDE * BOARD_SIDE)
def distances_from(area: Area, start: Cell, blocked: int) -> dict[Cell, int]:
    """Return the steps from `start` to each cell that can be reached without entering the set
    `blocked`, nearest first. The result is cached, so a caller must not change it.
    """
    if start.key not in area.bits:
        return {start: 0}
    size, first = len(area.cells), area.index(start)
    # The last entry stands for `OUTSIDE`, which is -1.
    is_closed = [digit == "1" for digit in f"{blocked:0{size}b}"[::-1] + "1"]
    is_closed[first] = True
    reached, steps = [first], [0]
    for here, count in zip(reached, steps, strict=False):
        for there in area.neighbours[here]:
            if not is_closed[there]:
                is_closed[there] = True
                reached.append(there)
                steps.append(count + 1)
    return dict(zip(map(area.cells.__getitem__, reached), steps, strict=True))
