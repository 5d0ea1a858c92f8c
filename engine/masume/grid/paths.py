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
"""The lengths of a straight and a diagonal step. They are whole numbers, so that ties are exact,
and their ratio is the square root of 2 to eleven places.
"""

_PER_DIAGONAL = pow(DIAGONAL, -1, STRAIGHT)
"""The modular inverse: a cost times this, modulo `STRAIGHT`, is its count of diagonal steps."""

BATCH = 256
_TAKEN = -1


class Searched(NamedTuple):
    """The record of a search.

    Each time a cell is queued, that makes an *entry*, numbered from 0. A cell gets a further entry
    if a cheaper way to it is found.
    """

    cells: Ints
    """The padded index of each entry's cell."""
    parents: Ints
    """For each entry, the entry whose neighbour it was when it was queued. The start has -1."""
    taken: Ints
    """The entries that were taken, in order. Their count is the cells visited."""
    path: list[PaddedIndex]
    """The cells from the start to a goal. It is empty if no path was found."""
    length: float = 0
    """The cost of the path, which is a whole number unless it has a diagonal step."""


class PathFinder:
    def __init__(
        self, terrain: Terrain, goals: list[Cell], diagonal: bool = False, cheapest: int = 1
    ) -> None:
        """Prepare to search for the nearest goal.

        The heuristic h assumes that every cell costs `cheapest`, so none may cost less.
        """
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
        """Return the weights of g, h and a cell's index in the number that orders the queue.

        Ties go to the oldest entry, except that A* prefers the least h and then the first cell by
        rows.
        """
        cells = len(self._costs)
        over_any_h = cells * self._farthest
        if method == "astar":
            return over_any_h, over_any_h + cells, 1
        return method == "dijkstra", method == "greedy", 0

    def search(
        self, start: Cell, method: Method = "astar", most: float = inf
    ) -> Generator[int, None, Searched]:
        """Search from `start`, yielding the count of cells visited, up to about `most` cells."""
        costs, goals, moves, guess = self._costs, self._goals, self._moves, self.guess
        mask = (1 << (len(moves) * len(costs)).bit_length()) - 1
        of_g, of_h, of_index = (weight * (mask + 1) for weight in self.weights(method))
        index = self._terrain.padded_index(start)
        cells, parents, taken = array("i", [index]), array("i", [-1]), array("i")
        unseen = 1 << 62
        least = [unseen] * len(costs)
        least[index] = 0
        # Each item of the queue is one integer: the priority in its high bits, and the entry's
        # number in its low bits.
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
        """Convert a g or an h from the search's whole-number units to a length in cells.

        Only diagonal steps leave a remainder after division by `unit`, which tells their number.
        """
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
    """Return the heuristic h for one goal, as a function of a cell's padded index.

    It is the Manhattan distance times `step`, less `saved` for each diagonal step that could be
    taken. That is the octile distance.
    """
    row, column = divmod(goal, stride)
    downs: list[int] = [*range(row, 0, -1), *range(height + 2)]
    acrosses: list[int] = [*range(column, 0, -1), *range(stride)]
    more = step - saved

    def guess(index: PaddedIndex) -> int:
        down, across = downs[index // stride], acrosses[index % stride]
        return down * more + across * step if down < across else down * step + across * more

    return guess
