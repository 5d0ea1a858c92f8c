"""Chooses the fastest way to find a map's distances. Every way gives the same numbers."""

from collections.abc import Generator, Sequence

from masume.grid.board import Cell
from masume.grid.distance import Flood
from masume.grid.runs import flood_by_runs
from masume.grid.terrain import FLOOR, WALL, PaddedIndex, Terrain
from masume.grid.waves import flood_by_waves

FEWEST_FOR_WAVES = 600
"""On fewer cells, a queue ends before `waves.py` has set itself up."""
POCKET = 40
"""Goals that are shut in with so few cells need none of the set-up that covers the whole map."""
MOST_HELD = 16
"""The sum of the costs over 1 that waves will take on. Each slows them, and spreads them out."""
LONG_RUN = 40
"""In cells. Where runs average less, waves are faster."""


def padded_distances(
    terrain: Terrain, goals: list[Cell], narrow: bool = False
) -> Generator[None, None, Sequence[int]]:
    """In the padded layout of `Terrain`. `flood_by_waves` explains `narrow`."""
    costs, stride = terrain.padded(), terrain.stride
    starts = list(map(terrain.padded_index, goals))
    high_costs = _high_costs(costs)
    if _is_pocket(costs, stride, starts):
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
    yield from flood.dijkstra(costs) if high_costs else flood.breadth_first()
    return flood.distance


def _high_costs(costs: bytearray) -> list[int]:
    """The different costs over 1, or enough of them to pass `MOST_HELD`."""
    found, left = list[int](), costs.translate(None, bytes([WALL, FLOOR]))
    while left and sum(found) <= MOST_HELD:
        found.append(left[0])
        left = left.translate(None, bytes(left[:1]))
    return found


def _is_pocket(costs: bytearray, stride: int, starts: list[PaddedIndex]) -> bool:
    """Whether the goals are shut in with a few cells."""
    reached = list(starts)
    seen = set(reached)
    for index in reached:
        if len(reached) > POCKET:
            return False
        for near in index - stride, index + 1, index + stride, index - 1:
            if costs[near] and near not in seen:
                seen.add(near)
                reached.append(near)
    return True


def _is_all_corridors(costs: bytearray, stride: int) -> bool:
    """Whether steps hardly outnumber cells, as in a tree. A few rows rule out most maps."""
    middle = len(costs) // 2
    for part in costs[middle : middle + 4 * stride], costs:
        floor = int.from_bytes(part.translate(b"\0" + b"\1" * 255))
        steps = (floor & floor >> 8).bit_count() + (floor & floor >> 8 * stride).bit_count()
        if steps > 1.1 * floor.bit_count():
            return False
    return True


def _has_long_runs(costs: bytearray) -> bool:
    """Judged by a few stretches, since counting every run takes a tenth of a whole field."""
    step = len(costs) // 8 + 1
    sample = b"".join(costs[at : at + step // 8] for at in range(step // 2, len(costs), step))
    return sample.count(FLOOR) > LONG_RUN * sample.count(bytes([FLOOR, WALL]))
