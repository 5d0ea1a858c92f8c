"""One path, by breadth-first search, Dijkstra, greedy search, A* or jump point search.

The first four are one algorithm: take a cell from the queue, and queue its neighbours. They differ
only in which cell is taken, by g (the cost so far) and h (a guess at the rest, which is never too
high). The fifth is in `jumps.py`.
"""

from array import array
from collections.abc import Callable, Generator, Sequence
from heapq import heappop, heappush
from itertools import pairwise
from math import inf, isqrt, sqrt
from typing import Literal, NamedTuple, get_args

from masume.grid import jumps
from masume.grid.board import Cell
from masume.grid.cost_map import from_units
from masume.grid.distance import Costs
from masume.grid.layout import steps_between
from masume.grid.terrain import WALL, Ints, PaddedIndex, Terrain, open_flags

Method = Literal["bfs", "dijkstra", "greedy", "astar", "jps"]

METHODS: tuple[Method, ...] = get_args(Method)

STRAIGHT, DIAGONAL = 470_832, 665_857
"""The lengths of a straight and a diagonal step. They are whole numbers, so that ties are exact,
and their ratio is the square root of 2 to eleven places.
"""
FINE_LENGTHS = 1 << 64, isqrt(2 << 128)
"""These slower lengths are finer than a float. They are for costs that are too large for a byte,
and for fields, which give the lengths themselves as distances.
"""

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
    """For each entry, the entry that queued it, which is its neighbour unless it was jumped to.
    The start has -1.
    """
    taken: Ints
    """The entries that were taken, in order. Their count is the cells visited."""
    path: list[PaddedIndex]
    """The cells from the start to a goal. It is empty if no path was found."""
    length: float = 0
    """The cost of the path, which is a whole number unless it has a diagonal step."""


class PathFinder:
    def __init__(
        self,
        terrain: Terrain,
        goals: list[Cell],
        diagonal: bool = False,
        cheapest: int = 1,
        *,
        hexes: bool = False,
        padded: Costs | None = None,
        per: int = 1,
    ) -> None:
        """Prepare to search for the nearest goal.

        The heuristic h assumes that every cell costs `cheapest`, so none may cost less. `padded`
        takes the place of the terrain's costs, and as a list may hold any that are too large for a
        byte. A path's length is its cost divided by `per`.
        """
        self._terrain, self._costs, stride = terrain, padded or terrain.padded(), terrain.stride
        straight, self._slanted = FINE_LENGTHS if isinstance(padded, list) else (STRAIGHT, DIAGONAL)
        self.unit, self._hexes, self._per = straight if diagonal else 1, hexes, per
        self._goals = set(map(terrain.padded_index, goals))
        # Each move has its step, its length, and the two cells that it must not cut past.
        moves = [(step, self.unit, 0, 0) for step in (-stride, 1, stride, -1)]
        if diagonal:
            corners = (-stride, 1), (stride, 1), (stride, -1), (-stride, -1)
            moves += [(down + across, self._slanted, down, across) for down, across in corners]
        # These are the moves from even and from odd padded rows, which differ only on hexes.
        self._moves = [moves, moves]
        if hexes:
            self._moves = [[*moves, (x - stride, 1, 0, 0), (x + stride, 1, 0, 0)] for x in (1, -1)]
        self._farthest = (terrain.width + terrain.height) * self.unit * cheapest
        saved = 2 * straight - self._slanted if diagonal else 0
        guesses = [
            _hex_guess(g, stride, cheapest)
            if hexes
            else _guess(g, stride, terrain.height, self.unit * cheapest, saved * cheapest)
            for g in self._goals
        ]
        self.guess = guesses[0] if len(guesses) == 1 else lambda at: min(g(at) for g in guesses)

    @property
    def can_jump(self) -> bool:
        """Return whether `jps` can search this map: its cells are squares, and all that are open
        cost the same.
        """
        return not self._hexes and len({*self._costs} - {WALL}) <= 1

    def weights(self, method: Method) -> tuple[int, int, int]:
        """Return the weights of g, h and a cell's index in the number that orders the queue.

        Ties go to the oldest entry, except that A* and jump point search prefer the least h and
        then the first cell by rows.
        """
        cells = len(self._costs)
        over_any_h = cells * self._farthest
        if method in ("astar", "jps"):
            return over_any_h, over_any_h + cells, 1
        return method == "dijkstra", method == "greedy", 0

    def search(
        self, start: Cell, method: Method = "astar", most: float = inf
    ) -> Generator[int, None, Searched]:
        """Search from `start`, yielding the count of cells visited, up to about `most` cells.

        The method `jps` raises `ValueError` unless `can_jump` is true.
        """
        index = self._terrain.padded_index(start)
        return self._jump(index, most) if method == "jps" else self._step(index, method, most)

    def _jump(self, start: PaddedIndex, most: float) -> Generator[int, None, Searched]:
        if not self.can_jump:
            raise ValueError("Jump point search needs square cells that all cost the same.")
        floor = open_flags(self._costs)
        stride, goals = self._terrain.stride, list(self._goals)
        cells, parents, taken, points = yield from jump_search(
            floor, stride, range(len(floor) // stride), start, goals, self.unit > 1, most
        )
        path = jumps.filled_in(points, stride)
        record = array("i", cells), array("i", parents), array("i", taken)
        return Searched(*record, path, self.length_of(path))

    def _step(
        self, index: PaddedIndex, method: Method, most: float
    ) -> Generator[int, None, Searched]:
        costs, goals, guess, stride = self._costs, self._goals, self.guess, self._terrain.stride
        moves, hexes = self._moves[0], self._hexes
        mask = (1 << (len(moves) * len(costs)).bit_length()) - 1
        of_g, of_h, of_index = (weight * (mask + 1) for weight in self.weights(method))
        cells, parents, taken = array("i", [index]), array("i", [-1]), array("i")
        unseen = self._slanted * len(costs) * (max(costs) if isinstance(costs, list) else 255)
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
                    path = jumps.path_to(entry, cells, parents)
                    return Searched(cells, parents, taken, path, self.length_of(path))
                if hexes:
                    moves = self._moves[index // stride & 1]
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

    def cost_between(self, one: PaddedIndex, other: PaddedIndex) -> int:
        """Return what g rises by from an entry's cell to that of an entry that it queued, on a map
        of squares.
        """
        stride = self._terrain.stride
        wide, high = abs(one % stride - other % stride), abs(one // stride - other // stride)
        return self._costs[other] * (
            wide * self._slanted if wide and high else (wide + high) * self.unit
        )

    def length_of(self, path: list[PaddedIndex]) -> float:
        costs, sides = self._costs, {1, -1, self._terrain.stride, -self._terrain.stride}
        total, diagonal = sum(map(costs.__getitem__, path[1:])), 0
        for at, to in pairwise(path if self.unit > 1 else ()):
            if to - at not in sides:
                diagonal += costs[to]
        straight = from_units(total - diagonal, self._per)
        return straight + diagonal / self._per * sqrt(2) if diagonal else straight


def jump_search(
    floor: bytes | bytearray,
    stride: int,
    ys: Sequence[int],
    start: PaddedIndex,
    goals: list[PaddedIndex],
    diagonal: bool,
    most: float = inf,
) -> Generator[int, None, jumps.Record]:
    """Start `jumps.jump_point_search` with the jumps and the lengths for these kinds of step."""
    kind = jumps.diagonal_jumps if diagonal else jumps.straight_jumps
    lengths = (STRAIGHT, DIAGONAL) if diagonal else (1, 2)
    return jumps.jump_point_search(
        kind(floor, stride, goals), stride, ys, start, goals, lengths, most
    )


def _hex_guess(goal: PaddedIndex, stride: int, step: int) -> Callable[[PaddedIndex], int]:
    """Return the heuristic h for one goal on hexes: the fewest steps to it, times `step`."""
    return lambda index: step * steps_between("hex", stride, index - stride, goal - stride)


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
