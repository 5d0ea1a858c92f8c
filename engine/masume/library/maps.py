"""These functions compute flow fields and movement ranges on any map. A point is `(x, y)`, counted
from the top left.
"""

from collections.abc import Iterable, Mapping, Sequence, Sized
from functools import cached_property
from typing import cast

from masume.core.messages import Error
from masume.core.symbols import BARE, BLOCK, DISC, Symbol
from masume.core.tasks import finish
from masume.grid import field as fields
from masume.grid.board import HEADING_NAMES
from masume.grid.distance import UNREACHED
from masume.grid.methods import padded_distances
from masume.grid.reach import Point, points_left
from masume.grid.terrain import WALL, Ints, Terrain
from masume.library.arguments import flag, whole, wrong
from masume.library.map_arguments import (
    Rows,
    read_costs,
    read_open_point,
    read_point,
    read_rows,
    terrain_of,
)
from masume.library.svg import symbols_svg
from masume.library.text import table_text

WIDEST_PRINTED = 40
MOST_PICTURED = 64 * 64
"""A notebook draws a map of up to this many cells, and shows only the `repr` of a larger one."""

_LETTERS = f"{HEADING_NAMES}.".encode().ljust(256)
_ARROWS = "↑→↓←*"
_SKY = "#7db8ff"


class FlowField:
    """A flow field holds every cell's distance from the nearest goal, and the way to step
    from it.
    """

    def __init__(self, rows: list[str], terrain: Terrain, padded: Sequence[int]) -> None:
        self._rows, self._terrain, self._padded = rows, terrain, padded
        self.width, self.height, _ = terrain
        self._tops = range(0, self.width * self.height, self.width)

    @cached_property
    def _field(self) -> fields.FlowField:
        return finish(fields.with_arrows(self._terrain, self._padded))

    @cached_property
    def distance(self) -> list[list[int]]:
        """Return the distances as `distance[y][x]`, which is -1 on a wall and where no goal can be
        reached.
        """
        width, stride, padded = self.width, self._terrain.stride, self._padded
        rows = (padded[top : top + width] for top in range(stride, len(padded) - stride, stride))
        if isinstance(padded, list):
            return cast(list[list[int]], list(rows))
        blank = padded[:width]
        return [[UNREACHED] * width if row == blank else cast(Ints, row).tolist() for row in rows]

    @cached_property
    def arrows(self) -> list[str]:
        """Return the way to step from each cell as `arrows[y][x]`. It is `n`, `e`, `s` or `w`, or
        `.` on a goal and where the distance is -1.
        """
        letters = self._field.arrows.translate(_LETTERS).decode()
        return [letters[top : top + self.width] for top in self._tops]

    def route(self, start: Point) -> list[Point]:
        """Return the cells from `start` to a goal by following the arrows, or an empty list if no
        goal can be reached.
        """
        x, y = read_point("start", start, self._rows)
        if self._field.distance[cell := y * self.width + x] == UNREACHED:
            return []
        return [(c % self.width, c // self.width) for c in self._field.route(self._terrain, cell)]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, FlowField):
            return NotImplemented
        return (self.width, self._field) == (other.width, other._field)

    def __repr__(self) -> str:
        return f"<FlowField {self.summary}>"

    @property
    def summary(self) -> str:
        distance, costs = self._field.distance, self._terrain.costs
        reached, floor = len(costs) - distance.count(UNREACHED), len(costs) - costs.count(WALL)
        return (
            f"{self.width} x {self.height}: reached {reached:,} of {floor:,} open cells,"
            f" the farthest at {max(distance):,}"
        )

    def __str__(self) -> str:
        if self.width > WIDEST_PRINTED:
            return self.summary
        return table_text([[self._mark(top + x) for x in range(self.width)] for top in self._tops])

    def _repr_svg_(self) -> str | None:
        if self.width * self.height > MOST_PICTURED:
            return None
        beyond = max(self._field.distance) + 1

        def symbol(cell: int) -> Symbol:
            if (distance := self._field.distance[cell]) == UNREACHED:
                return BARE if self._terrain.costs[cell] else BLOCK
            shade = f"{_SKY}{120 - 100 * distance // beyond:02x}"
            return Symbol(text=self._mark(cell), ground=shade) if distance else Symbol(_SKY, DISC)

        rows = [[symbol(top + x) for x in range(self.width)] for top in self._tops]
        return symbols_svg(rows, hexes=False)

    def _mark(self, cell: int) -> str:
        if (distance := self._field.distance[cell]) == UNREACHED:
            return "." if self._terrain.costs[cell] else "#"
        return f"{distance}{_ARROWS[self._field.arrows[cell]]}"


class MovementRange(dict[Point, int]):
    """This dict maps each cell that a unit can reach to the most move points it can have left
    there.
    """

    def __init__(
        self, left: Mapping[Point, int], rows: list[str], costs: Mapping[str, int], hexes: bool
    ) -> None:
        super().__init__(left)
        self._rows, self._costs, self._hexes = rows, costs, hexes

    def __str__(self) -> str:
        if len(self._rows[0]) > WIDEST_PRINTED:
            return repr(self)
        rows = [
            [
                str(self.get((x, y), "." if tile in self._costs else "#"))
                for x, tile in enumerate(row)
            ]
            for y, row in enumerate(self._rows)
        ]
        return table_text(rows, self._hexes)

    def _repr_svg_(self) -> str | None:
        if len(self._rows) * len(self._rows[0]) > MOST_PICTURED:
            return None

        def symbol(point: Point, tile: str) -> Symbol:
            if point in self:
                return Symbol(text=str(self[point]), ground=f"{_SKY}66")
            return BARE if tile in self._costs else BLOCK

        rows = [[symbol((x, y), t) for x, t in enumerate(row)] for y, row in enumerate(self._rows)]
        return symbols_svg(rows, self._hexes)


def flow_field(
    rows: Rows, goals: Iterable[Point], costs: Mapping[str, int] | None = None
) -> FlowField:
    """Return the cheapest walk from every cell to its nearest goal, by steps north, east, south and
    west.

    `costs` gives each character the cost of entering it, from 1 to 255. Any other is a wall.
    """
    lines, table = read_rows(rows), read_costs(costs, least=1)
    try:
        given = [goal if isinstance(goal, Sized) else tuple(goal) for goal in goals]
    except TypeError:
        raise wrong("goals", "a list of points, such as [(3, 0)]", goals) from None
    if not given:
        raise Error("A field needs at least one goal.")
    points = dict.fromkeys(read_open_point("goal", goal, lines, table) for goal in given)
    terrain = terrain_of(lines, table)
    cells = [y * terrain.width + x for x, y in points]
    return FlowField(lines, terrain, finish(padded_distances(terrain, cells, narrow=True)))


def movement_range(
    rows: Rows,
    start: Point,
    points: int,
    hex: bool = False,
    costs: Mapping[str, int] | None = None,
) -> MovementRange:
    """Return the cells that a unit can reach with `points` move points, and how many it has left on
    each.

    `costs` is as for `flow_field`, and may hold 0. With `hex`, rows 1, 3, 5... lie half a cell to
    the right, and a cell has six neighbours.
    """
    lines, table = read_rows(rows), read_costs(costs, least=0)
    hexes = flag("hex", hex)
    origin = read_open_point("start", start, lines, table)
    left = points_left(
        lines, table, origin, whole("points", points, 0), "hex" if hexes else "square"
    )
    return MovementRange(left, lines, table, hexes)
