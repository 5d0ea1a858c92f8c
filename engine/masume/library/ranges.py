"""`movement_range` finds the cells that a unit can reach on any map."""

from collections.abc import Mapping
from typing import Any

from masume.core.messages import Error
from masume.core.symbols import BARE, BLOCK, Symbol
from masume.grid.cost_map import CostMap, Point
from masume.grid.layout import Layout
from masume.grid.reach import MOST_RETURNS, TooManyReturns, points_left, points_left_with_refunds
from masume.library.arguments import flag, wrong
from masume.library.map_arguments import Costs, Rows, read_amount, read_open_point, read_tiles
from masume.library.maps import MOST_PICTURED, SKY, WIDEST_PRINTED, figure
from masume.library.svg import symbols_svg
from masume.library.text import table_text
from masume.library.units import whole_units

Refunds = Mapping[str, float] | Mapping[Point, float] | Mapping[str | Point, float]


class MovementRange(dict[Point, float]):
    """This dict maps each cell that a unit can reach to the most move points it can have left
    there.
    """

    def __init__(self, left: Mapping[Point, float], grid: CostMap, hexes: bool) -> None:
        super().__init__(left)
        self._grid, self._hexes = grid, hexes

    def __str__(self) -> str:
        if (grid := self._grid).width > WIDEST_PRINTED:
            return repr(self)

        def mark(x: int, y: int) -> str:
            return figure(self[x, y]) if (x, y) in self else "." if grid.is_open(x, y) else "#"

        rows = [[mark(x, y) for x in range(grid.width)] for y in range(grid.height)]
        return table_text(rows, self._hexes)

    def _repr_svg_(self) -> str | None:
        if (grid := self._grid).width * grid.height > MOST_PICTURED:
            return None

        def symbol(x: int, y: int) -> Symbol:
            if (x, y) in self:
                return Symbol(text=figure(self[x, y]), ground=f"{SKY}66")
            return BARE if grid.is_open(x, y) else BLOCK

        rows = [[symbol(x, y) for x in range(grid.width)] for y in range(grid.height)]
        return symbols_svg(rows, self._hexes)


def movement_range(
    rows: Rows,
    start: Point,
    points: float,
    hex: bool = False,
    costs: Costs | None = None,
    refunds: Refunds | None = None,
) -> MovementRange:
    """Return the cells that a unit can reach with `points` move points, and how many it has left on
    each.

    `rows` and `costs` are as for `flow_field`, but `costs` may hold 0. With `hex`, rows 1, 3, 5...
    lie half a cell to the right, and a cell has six neighbours. `refunds` gives a character or a
    point the number of points that come back after paying to enter it, never to above `points`.
    """
    lines, table = read_tiles(rows, costs, may_be_free=True)
    hexes, most = flag("hex", hex), read_amount("points", points)
    grid = CostMap(lines, table)
    origin, given = read_open_point("start", start, grid), _read_refunds(refunds, grid)
    units, per = whole_units({most, *table.values(), *given.values()})
    grid = CostMap(lines, {tile: units[cost] for tile, cost in table.items()}, per)
    layout: Layout = "hex" if hexes else "square"
    if not given:
        left = points_left(grid, origin, units[most], layout)
    else:
        back = {key: units[refund] for key, refund in given.items()}
        try:
            left = points_left_with_refunds(grid, origin, units[most], layout, back)
        except TooManyReturns:
            raise Error(
                f"With these refunds the range comes back to its cells over {MOST_RETURNS:,} times,"
                " which is the limit. Give fewer points, or refunds that gain more in a lap."
            ) from None
    exact = left if per == 1 else {point: each / per for point, each in left.items()}
    return MovementRange(exact, grid, hexes)


def _read_refunds(refunds: object, grid: CostMap) -> dict[Any, float]:
    if refunds is None:
        return {}
    if not isinstance(refunds, Mapping):
        raise wrong("refunds", 'a dict such as {"+": 3} or {(2, 0): 3}', refunds)
    found = {}
    for key, refund in refunds.items():
        if not isinstance(key, str):
            key = read_open_point("refund", key, grid)
        elif key not in grid.costs:
            raise wrong("refunds", "keyed by points, or by characters that have a cost", key)
        found[key] = read_amount(f"refunds[{key!r}]", refund)
    return found
