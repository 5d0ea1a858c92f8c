"""Where a walker can get to on a map of any size, looking at no cell beyond its reach."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from masume.grid.board import Cell
from masume.grid.buckets import lowest_first
from masume.grid.cost_map import CostMap, Tile
from masume.grid.cost_map import Point as Point
from masume.grid.layout import Layout, offsets
from masume.grid.movement import Step, find_reachable

MOST_RETURNS = 2_000_000
"""A range with refunds may come back to cells that it has reached this many times in all."""


class TooManyReturns(ValueError):
    """This is raised for a range that passes `MOST_RETURNS`, as when a lap gains very little."""


def points_left(grid: CostMap, start: Point, points: int, layout: Layout) -> dict[Point, int]:
    """Return the movement points that are left on each cell that can be reached from `start`.

    This is Dijkstra's algorithm. A cell costs the same from every side, so the first way that is
    found into it is the best.

    >>> points_left(CostMap([".~."], {".": 1, "~": 3}), (0, 0), 3, "square")
    {(0, 0): 3, (1, 0): 0}
    """
    rows, costs, width, height = grid.rows, grid.costs, grid.width, grid.height
    ways, wall_cost = (offsets(layout, 0), offsets(layout, 1)), points + 1
    left, buckets = {start: points}, defaultdict(list, {0: [start]})
    for spent, cells in lowest_first(buckets):
        most = points - spent
        for x, y in cells:
            for across, down in ways[y & 1]:
                if (near := (u := x + across, v := y + down)) in left:
                    continue
                inside = 0 <= u < width and 0 <= v < height
                if inside and (cost := costs.get(rows[v][u], wall_cost)) <= most:
                    left[near] = most - cost
                    buckets[spent + cost].append(near)
    return left


def points_left_with_refunds(
    grid: CostMap, start: Point, points: int, layout: Layout, refunds: Mapping[Tile, int]
) -> dict[Point, int]:
    """Return what `points_left` does, if entering some cells gives points back.

    A key of `refunds` is a tile or a point, and a point's refund replaces that of its tile.

    >>> points_left_with_refunds(CostMap([".+."], {".": 1, "+": 1}), (0, 0), 1, "square", {"+": 3})
    {(0, 0): 1, (1, 0): 1, (2, 0): 0}
    """
    steps = _StepsOnDemand(grid, layout, refunds)
    left = find_reachable(steps, start[1] * grid.width + start[0], points).left
    return {(cell % grid.width, cell // grid.width): most for cell, most in left.items()}


class _StepsOnDemand(Sequence[list[Step]]):
    """The steps out of each cell of a map, each worked out when the search first asks for it."""

    def __init__(self, grid: CostMap, layout: Layout, refunds: Mapping[Tile, int]) -> None:
        self._grid, self._refunds, self._known = grid, refunds, dict[Cell, list[Step]]()
        self._ways, self._returns = (offsets(layout, 0), offsets(layout, 1)), 0

    def __len__(self) -> int:
        return self._grid.width * self._grid.height

    def __getitem__(self, cell: Any) -> Any:
        if cell in self._known:
            self._returns += 1
            if self._returns > MOST_RETURNS:
                raise TooManyReturns
            return self._known[cell]
        grid, refunds = self._grid, self._refunds
        y, x = divmod(cell, grid.width)
        steps = self._known[cell] = []
        for across, down in self._ways[y & 1]:
            u, v = x + across, y + down
            if 0 <= u < grid.width and 0 <= v < grid.height and grid.is_open(u, v):
                tile = grid.rows[v][u]
                refund = refunds.get((u, v), refunds.get(tile, 0))
                steps.append((v * grid.width + u, grid.costs[tile], refund))
        return steps
