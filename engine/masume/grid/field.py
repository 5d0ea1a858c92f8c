"""A flow field: every cell's distance from the nearest goal, and the arrow that leads there."""

from array import array
from collections.abc import Generator
from sys import byteorder
from typing import NamedTuple

from masume.grid.board import HEADINGS, Cell
from masume.grid.distance import Flood
from masume.grid.terrain import FLOOR, MUD, Terrain
from masume.grid.waves import flood_by_waves

NO_ARROW = 4
FEWEST_FOR_WAVES = 1024
"""On fewer cells the queue has finished before the waves are set up."""

_FIRST_MATCH = bytes(
    next((heading for heading in HEADINGS if not misses >> 4 + heading & 1), NO_ARROW)
    for misses in range(256)
)


class FlowField(NamedTuple):
    distance: "array[int]"
    arrows: bytearray
    """A heading for each cell, or `NO_ARROW` on a goal, a wall or a cell that is cut off."""


def flow_field(terrain: Terrain, goals: list[Cell]) -> Generator[None, None, FlowField]:
    """Make the field by the fastest method that suits the terrain. No goal may be a wall."""
    costs = terrain.rimmed()
    if muddy := any(cost in costs for cost in range(FLOOR + 1, MUD + 1)):
        flood = Flood.at_goals(terrain, goals)
        yield from flood.by_dijkstra(costs)
    else:
        small = len(costs) < FEWEST_FOR_WAVES
        flood = (
            Flood.at_goals(terrain, goals) if small else (yield from flood_by_waves(terrain, goals))
        )
        yield from flood.by_queue()
    arrows = yield from _arrows(flood.distance, costs if muddy else None, terrain.stride)
    return FlowField(terrain.trimmed(flood.distance), terrain.trimmed(arrows))


def _arrows(
    distance: "array[int]", costs: bytearray | None, stride: int
) -> Generator[None, None, bytearray]:
    """Point each cell at the first neighbour whose distance plus cost is the cell's own distance.

    The two never differ by 8, so three bits of each decide. Every cell is one byte of a long
    integer, and all are compared at once.
    """
    raw = bytearray(distance)
    lowest, highest = (0, 3) if byteorder == "little" else (3, 0)
    low, cut_off = int.from_bytes(raw[lowest::4]), int.from_bytes(raw[highest::4])
    del raw
    ones = int.from_bytes(b"\1" * len(distance))
    sevens, tops = 7 * ones, ones << 7
    low &= sevens
    # Cells that are cut off get a bit that nothing on the other side can match.
    own = low | cut_off & ones << 3
    offers = (low + (int.from_bytes(costs) if costs else ones)) & sevens | cut_off & tops >> 3
    carries, misses = tops - ones, 0
    for step in (-stride, 1, stride, -1):
        beside = offers << 8 * step if step > 0 else offers >> -8 * step
        misses = misses >> 1 | ((own ^ beside) + carries) & tops
        yield
    return bytearray(misses.to_bytes(len(distance)).translate(_FIRST_MATCH))
