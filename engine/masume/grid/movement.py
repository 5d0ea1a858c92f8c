"""Finds the cells that a walker can reach with its movement points, on any terrain and layout.

A step may cost nothing or give points back, so a cell's first visit need not be its best, and a
best route may cross itself. Each visit therefore keeps its own parent.
"""

from collections.abc import Container, Iterable, Mapping, Sequence
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from masume.grid.board import Cell

Step = tuple[Cell, int, int]
"""A step is the cell that it enters, the points that it costs, and the points then given back."""
Steps = Sequence[Sequence[Step]]
"""A board, as these algorithms see it, is the list of the steps out of each cell."""
Visit = tuple[Cell, int, int]
"""A visit is a cell, the points left there, and the index of the visit before or `NO_PARENT`."""

NO_PARENT = -1


def steps_over(
    touching: Sequence[Sequence[Cell]],
    entry_costs: Sequence[tuple[int, int] | None],
    teleports: Mapping[Cell, Cell],
) -> Steps:
    """Return the steps out of each cell, given the neighbours of each in `touching`.

    `entry_costs` has each cell's cost and refund, or None if it cannot be entered. A teleport is a
    step that costs nothing.
    """
    into = [entry and (cell, *entry) for cell, entry in enumerate(entry_costs)]
    steps = [[step for near in around if (step := into[near])] for around in touching]
    for cell, other_end in teleports.items():
        steps[cell].insert(0, (other_end, 0, 0))
    return steps


class Reachable(NamedTuple):
    """The cells in a movement range, with the points left on each and the route to it."""

    visits: list[Visit]
    """Every visit that left more points on its cell than any before, in the order made."""
    best: dict[Cell, int]
    """The index of each cell's last visit, which is its best."""

    @property
    def left(self) -> dict[Cell, int]:
        return {cell: self.visits[index][1] for cell, index in self.best.items()}

    def walk(self, cell: Cell) -> list[Visit]:
        """Return the visits on the best route from the start to a cell, both ends included."""
        walked, index = [], self.best[cell]
        while index != NO_PARENT:
            walked.append(visit := self.visits[index])
            index = visit[2]
        return walked[::-1]

    def route(self, cell: Cell) -> list[Cell]:
        return [visit[0] for visit in self.walk(cell)]


def find_reachable(
    steps: Steps, start: Cell, points: int, blocked: Container[Cell] = ()
) -> Reachable:
    """Find the most points that can be left on each cell, and the shortest route that leaves them.

    A breadth-first search that may visit a cell again, as Bellman-Ford does. Visits are made in
    order of steps taken, so one with no more points than an earlier visit to its cell can lead
    nowhere new. Refunds stop at `points`, which is why this ends.

    >>> spring_at_the_end = [[(1, 1, 0)], [(0, 1, 0), (2, 1, 3)], [(1, 1, 0)]]
    >>> find_reachable(spring_at_the_end, 0, 2).left
    {0: 2, 1: 1, 2: 2}
    """
    visits = [(start, points, NO_PARENT)]
    best = {start: 0}
    most = [-1] * len(steps)
    most[start] = points
    for index, (cell, left, _) in enumerate(visits):
        for near, cost, refund in steps[cell]:
            if cost > left:
                continue
            then = min(left - cost + refund, points) if refund else left - cost
            if then > most[near] and near not in blocked:
                most[near] = then
                best[near] = len(visits)
                visits.append((near, then, index))
    return Reachable(visits, best)


def reversed_steps(steps: Steps) -> Steps:
    """Return the steps into each cell. Each of them names the cell that it comes from."""
    into: list[list[Step]] = [[] for _ in steps]
    for cell, out in enumerate(steps):
        for near, cost, refund in out:
            into[near].append((cell, cost, refund))
    return into


def costs_to(steps_into: Steps, goals: Iterable[Cell]) -> list[float]:
    """Return the least cost from each cell to a goal, or `inf`, by Dijkstra's algorithm.

    `steps_into` is the result of `reversed_steps`. Refunds are ignored.
    """
    costs = [inf] * len(steps_into)
    heap = sorted((0, goal) for goal in goals)
    while heap:
        paid, cell = heappop(heap)
        if costs[cell] == inf:
            costs[cell] = paid
            for before, cost, _ in steps_into[cell]:
                if costs[before] == inf:
                    heappush(heap, (paid + cost, before))
    return costs
