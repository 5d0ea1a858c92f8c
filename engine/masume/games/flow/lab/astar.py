"""A* for one walker at a time: the work that a shared field saves."""

from collections.abc import Generator
from heapq import heappop, heappush
from typing import NamedTuple

from masume.grid.board import Cell
from masume.grid.distance import UNREACHED
from masume.grid.terrain import WALL, Terrain

BATCH = 256


class Found(NamedTuple):
    distance: int
    visited: int


class AStar:
    def __init__(self, terrain: Terrain, goals: list[Cell]) -> None:
        self._terrain = terrain
        self._costs = terrain.rimmed()
        self._goals = [divmod(terrain.spot(goal), terrain.stride) for goal in goals]

    def search(self, start: Cell) -> Generator[int, None, Found]:
        """Yields the cells visited so far. A cell counts once, when it is taken from the heap.

        Among equal estimates the cell nearest a goal goes first, which is A* at its best.
        """
        stride, fresh = self._terrain.stride, self._costs.copy()
        (row, column), *others = self._goals

        def guess(spot: int) -> int:
            y, x = divmod(spot, stride)
            least = abs(y - row) + abs(x - column)
            for v, u in others:
                least = min(least, abs(y - v) + abs(x - u))
            return least

        spot = self._terrain.spot(start)
        heap = [(guess(spot), guess(spot), spot)]
        visited = 0
        while heap:
            estimate, left, spot = heappop(heap)
            if not fresh[spot]:
                continue
            fresh[spot] = WALL
            visited += 1
            if not left:
                return Found(estimate, visited)
            for near in (spot - stride, spot + 1, spot + stride, spot - 1):
                if cost := fresh[near]:
                    onward = guess(near)
                    heappush(heap, (estimate - left + cost + onward, onward, near))
            if not visited % BATCH:
                yield visited
        return Found(UNREACHED, visited)
