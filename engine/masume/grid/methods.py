"""Chooses the fastest way to find a map's distances. Every way gives the same numbers."""

from collections.abc import Generator, Sequence

from masume.grid.board import Cell
from masume.grid.cost_map import CostMap, Point
from masume.grid.distance import Costs, Flood
from masume.grid.runs import flood_by_runs
from masume.grid.terrain import FLOOR, WALL, PaddedIndex, Terrain
from masume.grid.waves import flood_by_waves

FEWEST_FOR_WAVES = 600
"""On a map with fewer cells than this, a plain queue finishes before `waves.py` has set up."""
POCKET = 40
"""If the goals can reach no more cells than this, a plain queue is used, which needs no set-up."""
POCKET_ROWS = 5
"""`rows_in_reach` looks this many rows above and below the goals."""
MOST_HELD = 16
"""`waves.py` is used only if the map's distinct costs above 1 add up to no more than this.

Each such cost slows every wave, and makes the waves thinner.
"""
LONG_RUN = 40
"""`runs.py` is used if the stretches of floor in a row average more cells than this."""


def padded_distances(
    terrain: Terrain, goals: list[Cell], narrow: bool = False
) -> Generator[None, None, Sequence[int]]:
    """Compute each cell's distance from the nearest goal, in the padded layout of `Terrain`.

    With `narrow`, the result may use two bytes for each distance instead of four.
    """
    starts = list(map(terrain.padded_index, goals))
    return distances_over(terrain.padded(), terrain.stride, starts, narrow)


def distances_over(
    costs: bytearray, stride: int, starts: list[PaddedIndex], narrow: bool = False
) -> Generator[None, None, Sequence[int]]:
    """Do the work of `padded_distances`, for costs and goals that are in the padded layout."""
    high_costs = _high_costs(costs)
    if _pocket(costs, stride, starts):
        flood = Flood.at_goals(costs, stride, starts)
    elif (
        len(costs) < FEWEST_FOR_WAVES
        or sum(high_costs) > MOST_HELD
        or _is_all_corridors(costs, stride)
    ):
        flood = Flood.at_goals(list(costs), stride, starts)
    elif not high_costs and _has_long_runs(costs):
        return (yield from flood_by_runs(costs, stride, starts))
    else:
        flood = yield from flood_by_waves(costs, stride, starts, high_costs, narrow)
    is_thin = sum(high_costs) > MOST_HELD and _is_all_corridors(costs, stride)
    yield from flood.dijkstra(costs, is_thin) if high_costs else flood.breadth_first()
    return flood.distance


def rows_in_reach(grid: CostMap, goals: list[Point]) -> range:
    """Return the rows that a field must cover, which are few if the goals are sealed in.

    Only the rows near the goals are read, since on a large map reading all takes most of the time.
    """
    ys = [y for _, y in goals]
    near = range(max(0, min(ys) - POCKET_ROWS), min(grid.height, max(ys) + POCKET_ROWS + 1))
    if grid.height > 8 * len(near):
        part = grid.with_rows(grid.rows[near.start : near.stop])
        starts = [part.padded_index((x, y - near.start)) for x, y in goals]
        costs = part.padded_costs()
        reached = {
            near.start + index // part.stride - 1 for index in _pocket(costs, part.stride, starts)
        }
        if reached and reached.isdisjoint({near[0], near[-1]} - {0, grid.height - 1}):
            return range(min(reached), max(reached) + 1)
    return range(grid.height)


def _high_costs(costs: bytearray) -> list[int]:
    """Return the distinct costs above 1 on a map, stopping once their sum passes `MOST_HELD`."""
    found, left = list[int](), costs.translate(None, bytes([WALL, FLOOR]))
    while left and sum(found) <= MOST_HELD:
        found.append(left[0])
        left = left.translate(None, bytes(left[:1]))
    return found


def _pocket(costs: Costs, stride: int, starts: list[PaddedIndex]) -> list[PaddedIndex]:
    """Return the cells that can reach the goals, `starts`, or none if there are over `POCKET`."""
    reached = list(starts)
    seen = set(reached)
    for index in reached:
        if len(reached) > POCKET:
            return []
        for near in index - stride, index + 1, index + stride, index - 1:
            if costs[near] and near not in seen:
                seen.add(near)
                reached.append(near)
    return reached


def _is_all_corridors(costs: bytearray, stride: int) -> bool:
    """Return whether a map is like a maze: it has hardly more pairs of adjacent cells than cells.

    A few rows are tested first, which is enough to rule out most maps.
    """
    middle = len(costs) // 2
    for part in costs[middle : middle + 4 * stride], costs:
        floor = int.from_bytes(part.translate(b"\0" + b"\1" * 255))
        steps = (floor & floor >> 8).bit_count() + (floor & floor >> 8 * stride).bit_count()
        if steps > 1.1 * floor.bit_count():
            return False
    return True


def _has_long_runs(costs: bytearray) -> bool:
    """Return whether the stretches of floor in a row average more than `LONG_RUN` cells.

    Only samples are counted, because counting all would take a tenth of the time of a field.
    """
    step = len(costs) // 8 + 1
    sample = b"".join(costs[at : at + step // 8] for at in range(step // 2, len(costs), step))
    return sample.count(FLOOR) > LONG_RUN * sample.count(bytes([FLOOR, WALL]))
