"""One path, by breadth-first search, Dijkstra, greedy search or A*.

They are one algorithm: take a cell from the queue, and queue its neighbours. They differ only in
which cell is taken, by g (the cost so far) and h (a guess at the rest, which is never too high).
"""

from array import array
from collections.abc import Callable, Generator
from heapq import heappop, heappush
from math import inf, sqrt
from typing import Literal, NamedTuple, get_args

from masume.grid.board import Cell
from masume.grid.terrain import Ints, PaddedIndex, Terrain

Method = Literal["bfs", "dijkstra", "greedy", "astar"]

METHODS: tuple[Method, ...] = get_args(Method)

STRAIGHT, DIAGONAL = 470_832, 665_857
"""Whole numbers whose ratio is the square root of 2 to eleven places, so that ties are exact."""

_PER_DIAGONAL = pow(DIAGONAL, -1, STRAIGHT)
"""The modular inverse: a cost times this, modulo `STRAIGHT`, is its count of diagonal steps."""

BATCH = 256
_TAKEN = -1


class Searched(NamedTuple):
    """An *entry* is a cell's place in the queue. A cheaper way to a cell gives it another."""

    cells: Ints
    """Of each entry, in the order that they were queued, as padded indexes."""
    parents: Ints
    """The entry from which each was queued."""
    taken: Ints
    """The entries that were taken, in order. Their count is the cells visited."""
    path: list[PaddedIndex]
    """From the start to a goal, or empty."""
    length: float = 0
    """A whole number, unless there is a diagonal step."""


class PathFinder:
    def __init__(
        self, terrain: Terrain, goals: list[Cell], diagonal: bool = False, cheapest: int = 1
    ) -> None:
        """No cell may cost less than `cheapest`, which h takes for the cost of every cell."""
        self._terrain, self._costs, stride = terrain, terrain.padded(), terrain.stride
        self.unit = STRAIGHT if diagonal else 1
        self._goals = set(map(terrain.padded_index, goals))
        # Each move has its step, its length, and the two cells that it must not cut past.
        self._moves = [(step, self.unit, 0, 0) for step in (-stride, 1, stride, -1)]
        if diagonal:
            corners = (-stride, 1), (stride, 1), (stride, -1), (-stride, -1)
            self._moves += [(down + across, DIAGONAL, down, across) for down, across in corners]
        self._farthest = (terrain.width + terrain.height) * self.unit * cheapest
        saved = 2 * STRAIGHT - DIAGONAL if diagonal else 0
        guesses = [
            _guess(g, stride, terrain.height, self.unit * cheapest, saved * cheapest)
            for g in self._goals
        ]
        self.guess = guesses[0] if len(guesses) == 1 else lambda at: min(g(at) for g in guesses)

    def weights(self, method: Method) -> tuple[int, int, int]:
        """What g, h and a cell's index count for in the queue's order. Ties go to the oldest, but
        for A* to the least h and then the first by rows.
        """
        cells = len(self._costs)
        over_any_h = cells * self._farthest
        if method == "astar":
            return over_any_h, over_any_h + cells, 1
        return method == "dijkstra", method == "greedy", 0

    def search(
        self, start: Cell, method: Method = "astar", most: float = inf
    ) -> Generator[int, None, Searched]:
        """Yields the cells visited so far, and gives up at about `most`."""
        costs, goals, moves, guess = self._costs, self._goals, self._moves, self.guess
        mask = (1 << (len(moves) * len(costs)).bit_length()) - 1
        of_g, of_h, of_index = (weight * (mask + 1) for weight in self.weights(method))
        index = self._terrain.padded_index(start)
        cells, parents, taken = array("i", [index]), array("i", [-1]), array("i")
        unseen = 1 << 62
        least = [unseen] * len(costs)
        least[index] = 0
        # The queue holds numbers: an entry's order, and then in the lowest bits the entry.
        queue, entries = [0], 1
        while queue and len(taken) < most:
            for _ in range(BATCH):
                if not queue:
                    break
                index = cells[entry := heappop(queue) & mask]
                if (so_far := least[index]) == _TAKEN:
                    continue
                least[index] = _TAKEN
                taken.append(entry)
                if index in goals:
                    path = _path(cells, parents, entry)
                    return Searched(cells, parents, taken, path, self.length(so_far))
                for step, length, down, across in moves:
                    if (
                        (old := least[near := index + step]) > so_far
                        and (cost := costs[near])
                        and (new := so_far + cost * length) < old
                        and (of_g or old is unseen)
                        and (not down or (costs[index + down] and costs[index + across]))
                    ):
                        least[near] = new
                        order = new * of_g + near * of_index
                        if of_h:
                            order += guess(near) * of_h
                        heappush(queue, order + entries)
                        cells.append(near)
                        parents.append(entry)
                        entries += 1
            yield len(taken)
        return Searched(cells, parents, taken, [])

    def length(self, cost: int) -> float:
        """Given a g or an h. Only diagonal steps leave a remainder, which tells their number."""
        diagonal = cost * _PER_DIAGONAL % self.unit
        straight = (cost - diagonal * DIAGONAL) // self.unit
        return straight + diagonal * sqrt(2) if diagonal else straight


def _path(cells: Ints, parents: Ints, entry: int) -> list[PaddedIndex]:
    path = []
    while entry >= 0:
        path.append(cells[entry])
        entry = parents[entry]
    return path[::-1]


def _guess(
    goal: PaddedIndex, stride: int, height: int, step: int, saved: int
) -> Callable[[PaddedIndex], int]:
    """The Manhattan distance, less what each diagonal step saves: the octile distance."""
    row, column = divmod(goal, stride)
    downs: list[int] = [*range(row, 0, -1), *range(height + 2)]
    acrosses: list[int] = [*range(column, 0, -1), *range(stride)]
    more = step - saved

    def guess(index: PaddedIndex) -> int:
        down, across = downs[index // stride], acrosses[index % stride]
        return down * more + across * step if down < across else down * step + across * more

    return guess
