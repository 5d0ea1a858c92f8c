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
        self._costs = terrain.padded()
        self._goals = [divmod(terrain.padded_index(goal), terrain.stride) for goal in goals]

    def search(self, start: Cell) -> Generator[int, None, Found]:
        """Yields the cells visited so far. A cell counts once, when it is taken from the heap.

        The heuristic is Manhattan distance. Ties go to the cell nearest a goal, so that A* visits
        few.
        """
        stride, unvisited = self._terrain.stride, self._costs.copy()
        (row, column), *others = self._goals

        def guess(index: int) -> int:
            y, x = divmod(index, stride)
            least = abs(y - row) + abs(x - column)
            for v, u in others:
                least = min(least, abs(y - v) + abs(x - u))
            return least

        index = self._terrain.padded_index(start)
        heap = [(guess(index), guess(index), index)]
        visited = 0
        while heap:
            estimate, left, index = heappop(heap)
            if not unvisited[index]:
                continue
            unvisited[index] = WALL
            visited += 1
            if not left:
                return Found(estimate, visited)
            for near in (index - stride, index + 1, index + stride, index - 1):
                if cost := unvisited[near]:
                    onward = guess(near)
                    heappush(heap, (estimate - left + cost + onward, onward, near))
            if not visited % BATCH:
                yield visited
        return Found(UNREACHED, visited)
