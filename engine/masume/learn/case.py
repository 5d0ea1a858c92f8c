"""A case is a board on which a learner's code is tested. This module makes random cases, and
smaller versions of a case that fails.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from masume.core.rng import Rng
from masume.grid.board import Cell, Grid
from masume.grid.reach import Point

OPEN = "."
_SMALL = ((2, 1), (1, 3), (3, 2), (2, 4), (3, 3), (4, 3), (3, 5), (4, 4), (5, 4), (4, 6), (5, 5))
_LARGE = ((7, 5), (6, 8), (10, 7))
SIZES = (*_SMALL[:3], *(size for size in _SMALL[3:] for _ in range(12)), *_LARGE * 5)
"""These are the (width, height) of the random boards. Most have 25 cells or fewer, so that a bug
shows up on a small board first.
"""


class Case(NamedTuple):
    rows: tuple[str, ...]
    points: tuple[Point, ...] = ()
    """These are the start and goal cells, which must be open floor."""
    number: int = 0
    """This is the lesson's numeric argument, if it has one: move points, or how far a
    guard hears.
    """

    @classmethod
    def of(cls, rows: str, *points: Point, number: int = 0) -> "Case":
        """Return a case from a string that has the board's rows separated by spaces."""
        return cls(tuple(rows.split()), points, number)

    @property
    def grid(self) -> Grid:
        return Grid.of(list(self.rows))

    @property
    def size(self) -> int:
        return sum(map(len, self.rows))

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] < len(self.rows[0]) and 0 <= point[1] < len(self.rows)

    def cell(self, point: Point) -> Cell:
        return point[1] * len(self.rows[0]) + point[0]

    def point(self, cell: Cell) -> Point:
        y, x = divmod(cell, len(self.rows[0]))
        return x, y

    def tile(self, point: Point) -> str:
        return self.rows[point[1]][point[0]]

    def with_tile(self, point: Point, tile: str) -> "Case":
        return self._replace(rows=tuple(self.grid.with_tile(self.cell(point), tile).rows))

    def transposed(self) -> "Case":
        rows = tuple(map("".join, zip(*self.rows, strict=True)))
        return Case(rows, tuple((y, x) for x, y in self.points), self.number)


def scattered(rng: Rng, width: int, height: int, tiles: str, points: int = 0) -> Case:
    """Return a random board with `points` random start or goal cells. Each cell is picked from
    `tiles`, so a tile that is listed twice is twice as common.
    """
    rows = tuple("".join(rng.pick(tiles) for _ in range(width)) for _ in range(height))
    case = Case(rows, tuple((rng.below(width), rng.below(height)) for _ in range(points)))
    for point in case.points:
        case = case.with_tile(point, OPEN)
    return case


def cropped(case: Case) -> Iterator[Case]:
    """Yield every board that results from removing one row or one column of this one."""
    yield from _without_a_row(case)
    yield from (each.transposed() for each in _without_a_row(case.transposed()))


def _without_a_row(case: Case) -> Iterator[Case]:
    rows, points, number = case
    for gone in range(len(rows) if len(rows) > 1 else 0):
        moved = tuple((x, min(y - (y > gone), len(rows) - 2)) for x, y in points)
        yield Case(rows[:gone] + rows[gone + 1 :], moved, number)


def plainer(case: Case, simpler: Mapping[str, str]) -> Iterator[Case]:
    """Yield slightly simpler versions of the case: with one point removed, with its number lowered,
    or with one tile replaced by a tile that `simpler` lists for it.
    """
    for gone in range(len(case.points)):
        yield case._replace(points=case.points[:gone] + case.points[gone + 1 :])
    if case.number > 1:
        yield case._replace(number=case.number - 1)
    for cell, tile in enumerate(case.grid.tiles):
        for other in simpler.get(tile, ""):
            yield case.with_tile(case.point(cell), other)
