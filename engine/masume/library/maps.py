"""`flow_field` computes a flow field on any map. A point is `(x, y)`, counted from the top left."""

from collections.abc import Iterable, Sequence, Sized
from functools import cached_property
from typing import Any, cast

from masume.core.messages import Error
from masume.core.symbols import BARE, BLOCK, DISC, Symbol
from masume.core.tasks import finish
from masume.grid.cost_map import CostMap, Point
from masume.grid.distance import UNREACHED
from masume.grid.field import NO_ARROW, with_arrows
from masume.grid.general_field import WAYS, general_arrows, general_distances, straight_length
from masume.grid.methods import distances_over, rows_in_reach
from masume.grid.terrain import Ints
from masume.library.arguments import flag, wrong
from masume.library.map_arguments import Costs, Rows, read_map, read_open_point, read_point
from masume.library.svg import symbols_svg
from masume.library.text import table_text

WIDEST_PRINTED = 40
MOST_PICTURED = 64 * 64
"""A notebook draws a map of up to this many cells, and shows only the `repr` of a larger one."""
SKY = "#7db8ff"

_NAMES = "n", "e", "s", "w", ".", "ne", "se", "sw", "nw"
_LETTERS = "".join(_NAMES[: NO_ARROW + 1]).encode().ljust(256)
_ARROWS = "↑→↓←*↗↘↙↖"


def figure(number: float, grouping: str = "") -> str:
    """Return a distance as it is printed: to two decimal places, or three figures if under 1.

    >>> figure(1001, ","), figure(2.41421), figure(3.0), figure(0.000125)
    ('1,001', '2.41', '3', '0.000125')
    """
    if isinstance(number, int):
        return f"{number:{grouping}}"
    return f"{number:.3g}" if number < 1 else f"{round(number, 2):{grouping}}".removesuffix(".0")


class FlowField:
    """A flow field holds every cell's distance from the nearest goal, and the way to step
    from it.
    """

    def __init__(self, grid: CostMap, goals: list[Point], diagonal: bool) -> None:
        self._grid, self._diagonal = grid, diagonal
        self.width, self.height = grid.width, grid.height
        self._is_general = diagonal or not grid.fits_bytes
        # Only the rows in `_span` are searched, and `_padded` has their distances.
        self._span = span = rows_in_reach(grid, goals)
        self._part = part = grid.with_rows(grid.rows[span.start : span.stop])
        starts = [part.padded_index((x, y - span.start)) for x, y in goals]
        self._padded: Sequence[int] = (
            general_distances(part.padded_list(), part.stride, starts, diagonal)
            if self._is_general
            else finish(distances_over(part.padded(), part.stride, starts, narrow=True))
        )

    @cached_property
    def distance(self) -> list[list[float]]:
        """Return the distances as `distance[y][x]`, which is -1 on a wall and where no goal can be
        reached. They are ints if all costs are whole and there are no diagonal steps.
        """
        width, stride, padded = self.width, self._grid.stride, self._padded
        parts = (padded[top : top + width] for top in range(stride, len(padded) - stride, stride))
        is_list = isinstance(padded, list)
        rows: list[Any] = [*parts] if is_list else [cast(Ints, row).tolist() for row in parts]
        if (per := self._grid.per * straight_length(self._diagonal)) > 1:
            rows = [[each / per if each >= 0 else UNREACHED for each in row] for row in rows]
        blank: list[float] = [UNREACHED]
        above, below = range(self._span.start), range(self._span.stop, self.height)
        return [blank * width for _ in above] + rows + [blank * width for _ in below]

    @cached_property
    def _ways(self) -> list[bytes]:
        """Return the rows of arrows, each of which is a key of `WAYS` or else `NO_ARROW`."""
        part, width = self._part, self.width
        if self._is_general:
            distance = cast(list[int], self._padded)
            ways = general_arrows(distance, part.padded_list(), part.stride, self._diagonal)
            tops = range(part.stride, len(ways) - part.stride, part.stride)
        else:
            ways = finish(with_arrows(part.terrain(), self._padded)).arrows
            tops = range(0, len(ways), width)
        rows = [bytes([NO_ARROW]) * width] * self.height
        rows[self._span.start : self._span.stop] = [bytes(ways[top : top + width]) for top in tops]
        return rows

    @cached_property
    def arrows(self) -> Sequence[Sequence[str]]:
        """Return the way to step from each cell as `arrows[y][x]`. It is `n`, `e`, `s` or `w`, or
        `.` on a goal and where the distance is -1. A row is a string, but with diagonal steps it is
        a list, which may also hold `ne`, `se`, `sw` and `nw`.
        """
        if self._diagonal:
            return [list(map(_NAMES.__getitem__, row)) for row in self._ways]
        return [row.translate(_LETTERS).decode() for row in self._ways]

    def route(self, start: Point) -> list[Point]:
        """Return the cells from `start` to a goal by following the arrows, or an empty list if no
        goal can be reached.
        """
        x, y = read_point("start", start, self._grid)
        index = self._part.padded_index((x, y - self._span.start))
        if y not in self._span or self._padded[index] == UNREACHED:
            return []
        cells, ways = [(x, y)], self._ways
        while step := WAYS.get(ways[y][x]):
            cells.append((x := x + step[0], y := y + step[1]))
        return cells

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, FlowField):
            return NotImplemented
        return (self.distance, self._ways) == (other.distance, other._ways)

    def __repr__(self) -> str:
        return f"<FlowField {self.summary}>"

    @property
    def summary(self) -> str:
        reached = len(self._padded) - self._padded.count(UNREACHED)
        floor = self.width * self.height - self._grid.terrain().costs.count(0)
        return (
            f"{self.width} x {self.height}: reached {reached:,} of {floor:,} open cells,"
            f" the farthest at {figure(max(map(max, self.distance)), ',')}"
        )

    def __str__(self) -> str:
        if self.width > WIDEST_PRINTED:
            return self.summary
        return table_text(
            [[self._mark(x, y) for x in range(self.width)] for y in range(self.height)]
        )

    def _repr_svg_(self) -> str | None:
        if self.width * self.height > MOST_PICTURED:
            return None
        farthest = max(map(max, self.distance))

        def symbol(x: int, y: int) -> Symbol:
            if (distance := self.distance[y][x]) == UNREACHED:
                return BARE if self._grid.is_open(x, y) else BLOCK
            if not distance:
                return Symbol(SKY, DISC)
            shade = f"{SKY}{120 - int(100 * (distance / farthest)):02x}"
            return Symbol(text=self._mark(x, y), ground=shade)

        rows = [[symbol(x, y) for x in range(self.width)] for y in range(self.height)]
        return symbols_svg(rows, hexes=False)

    def _mark(self, x: int, y: int) -> str:
        if (distance := self.distance[y][x]) == UNREACHED:
            return "." if self._grid.is_open(x, y) else "#"
        return figure(distance) + _ARROWS[self._ways[y][x]]


def flow_field(
    rows: Rows, goals: Iterable[Point], costs: Costs | None = None, diagonal: bool = False
) -> FlowField:
    """Return the cheapest walk from every cell to its nearest goal.

    `rows` is a grid of the costs of entering each cell, as `[y][x]`, where 0 or infinity is a wall.
    Or it is text, and `costs` gives each character its cost; any other is a wall. A diagonal step
    costs the cell entered times the square root of 2, and may not cut past a wall.
    """
    grid, diagonal = read_map(rows, costs), flag("diagonal", diagonal)
    try:
        given = [goal if isinstance(goal, tuple | Sized) else tuple(goal) for goal in goals]
    except TypeError:
        raise wrong("goals", "a list of points, such as [(3, 0)]", goals) from None
    if not given:
        raise Error("A field needs at least one goal.")
    points = dict.fromkeys(read_open_point("goal", goal, grid) for goal in given)
    return FlowField(grid, list(points), diagonal)
