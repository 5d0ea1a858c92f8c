"""Finds one path on a `CostMap`, by a given method or by the fastest that is exact there."""

from collections.abc import Generator
from itertools import compress, pairwise, repeat
from math import gcd, sqrt
from operator import ne, or_
from typing import NamedTuple

from masume.grid.cost_map import CostMap, Point, from_units
from masume.grid.distance import Costs
from masume.grid.paths import Method, PathFinder, jump_search
from masume.grid.straight_astar import straight_astar
from masume.grid.terrain import FLOOR, WALL, Terrain, open_flags

MOST_FOR_ASTAR = 32 * 32
"""On a map of no more cells than this, jumps gain less time than choosing them takes."""
ROWS_FOR_THINNING = 48
"""A map with fewer rows than this is converted sooner than its repeated rows are found."""
SAMPLES = 600
"""About this many places on a map are looked at to choose between A* and jump point search."""
MOST_CORNERS = 0.1
"""Without diagonal steps, A* is faster if there are more corners than this to an open cell."""


class Found(NamedTuple):
    cells: list[Point]
    """The cells from the start to the goal. It is empty if there is no way."""
    length: float
    visited: int


class UnevenCosts(ValueError):
    """This is raised if jump point search is asked for on a map whose open cells differ in cost."""


def one_path(
    grid: CostMap, start: Point, goal: Point, method: Method | None, diagonal: bool, hexes: bool
) -> Generator[int, None, Found]:
    """Search for a path between two open cells. The method `jps` is not for hexes."""
    stride, cheapest, costs = grid.stride, min(grid.costs.values()), None
    may_jump = not hexes and grid.width * grid.height > MOST_FOR_ASTAR
    if method == "jps" or (method is None and may_jump):
        part, ys = _without_repeats(grid, start, goal, diagonal)
        cost, padded = grid.costs[grid.rows[start[1]][start[0]]], part.padded_costs()
        floor = _even_floor(grid, padded, cost)
        if floor and (method or part is not grid or _jumps_pay(floor, stride, diagonal)):
            return (yield from _by_jumps(grid, floor, ys, start, goal, diagonal))
        if method:
            raise UnevenCosts
        costs = padded if part is grid else None
    costs = costs or grid.padded_costs()
    if method in (None, "astar") and not (diagonal or hexes):
        ends = grid.padded_index(start), grid.padded_index(goal)
        path, total, visited = straight_astar(costs, stride, *ends, cheapest)
        length = from_units(total, grid.per)
    else:
        first, last = (y * grid.width + x for x, y in (start, goal))
        size = Terrain(grid.width, grid.height, b"")
        finder = PathFinder(
            size, [last], diagonal, cheapest, hexes=hexes, padded=costs, per=grid.per
        )
        _, _, taken, path, length = yield from finder.search(first, method or "astar")
        visited = len(taken)
    return Found([(index % stride, index // stride - 1) for index in path], length, visited)


def _even_floor(grid: CostMap, padded: Costs, cost: int) -> bytearray | None:
    """Return a byte for each padded cell, which is 1 if it is open, or None unless all the open
    cells have this cost.
    """
    if isinstance(padded, list):
        return open_flags(padded) if {WALL, cost}.issuperset(padded) else None
    if any(map(padded.__contains__, set(grid.costs.values()) - {cost})):
        return None
    return padded if cost == FLOOR else open_flags(padded)


def _jumps_pay(floor: bytearray, stride: int, diagonal: bool) -> bool:
    """Return whether jump point search is likely to be faster than A* on this map.

    Its time goes by the corners of walls, and that of A* by the floor that walls make it try. So it
    loses among scattered specks, which have more corners than cells, and in narrow aisles. A block
    of 2 x 2 cells holds a corner if an odd number of them are open.
    """
    step, end = len(floor) // SAMPLES | 1, len(floor) - 2 * stride - 1
    while gcd(step, stride) > 1:
        step += 2
    odd = 0
    for place in 0, 1, stride, stride + 1:
        odd ^= int.from_bytes(cells := floor[stride + place : end + place : step])
    corners, walls = odd.bit_count(), cells.count(WALL)
    if diagonal:
        return corners < walls
    return corners <= walls and corners <= MOST_CORNERS * (len(cells) - walls)


def _by_jumps(
    grid: CostMap, floor: bytearray, ys: list[int], start: Point, goal: Point, diagonal: bool
) -> Generator[int, None, Found]:
    """Search by jump points over `floor`, whose padded rows are the rows `ys` of the map."""
    cost, stride = grid.costs[grid.rows[start[1]][start[0]]], grid.stride
    first, last = (ys.index(y) * stride + x for x, y in (start, goal))
    _, _, taken, path = yield from jump_search(floor, stride, ys, first, [last], diagonal)
    points = [(index % stride, ys[index // stride]) for index in path]
    cells, slanted = points[:1], 0
    for (x, y), (u, v) in pairwise(points):
        if abs(u - x) + abs(v - y) == 1:
            cells.append((u, v))
        elif y == v:
            cells += zip(_onward(x, u), repeat(y))
        elif x == u:
            cells += zip(repeat(x), _onward(y, v))
        else:
            cells += zip(_onward(x, u), _onward(y, v), strict=True)
            slanted += abs(u - x)
    length = from_units((max(0, len(cells) - 1) - slanted) * cost, grid.per)
    if slanted:
        length += from_units(slanted * cost, grid.per) * sqrt(2)
    return Found(cells, length, len(taken))


def _without_repeats(
    grid: CostMap, start: Point, goal: Point, diagonal: bool
) -> tuple[CostMap, list[int]]:
    """Return the rows that can hold a jump point as a map, and the y of each of its padded rows.

    Without diagonal steps, a row that is the same as those beside it has none, unless the path ends
    there. In a map of large rooms most rows are like that. If few are, the same map is returned.
    """
    rows, height = grid.rows, grid.height
    if not diagonal and height >= ROWS_FOR_THINNING:
        changes = [True, *map(ne, rows, rows[1:]), True]
        if 3 * changes.count(True) < height:
            kept = list(map(or_, changes, changes[1:]))
            kept[start[1]] = kept[goal[1]] = True
            ys = [-1, *compress(range(height), kept), height]
            return grid.with_rows(list(compress(rows, kept))), ys
    return grid, [*range(-1, height + 1)]


def _onward(first: int, last: int) -> range:
    """Return the numbers after `first`, up or down, as far as `last`."""
    return range(first + 1, last + 1) if first < last else range(first - 1, last - 1, -1)
