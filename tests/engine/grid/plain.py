"""The oracle for flow fields and searches, sharing no code with the engine. Cells are (x, y)."""

from heapq import heappop, heappush
from math import hypot

STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]


def costs_of(rows):
    return {
        (x, y): 3 if tile == "~" else 1
        for y, row in enumerate(rows)
        for x, tile in enumerate(row)
        if tile != "#"
    }


def distances(costs, goals):
    found, heap = {}, sorted((0, goal) for goal in goals)
    while heap:
        distance, (x, y) = heappop(heap)
        if (x, y) not in found:
            found[x, y] = distance
            for dx, dy in STEPS:
                if (x + dx, y + dy) in costs:
                    heappush(heap, (distance + costs[x, y], (x + dx, y + dy)))
    return found


def field(rows, goals):
    """Return flat lists of each cell's distance (-1 if unreachable) and direction (4 if none)."""
    costs = costs_of(rows)
    found = distances(costs, goals)

    def arrow(x, y):
        around = [(x + dx, y + dy) for dx, dy in STEPS]
        offers = [
            (found[near] + costs[near], way) for way, near in enumerate(around) if near in found
        ]
        return min(offers)[1] if found.get((x, y)) else 4

    cells = [(x, y) for y in range(len(rows)) for x in range(len(rows[0]))]
    return [found.get(cell, -1) for cell in cells], [arrow(*cell) for cell in cells]


def steps_from(costs, cell, diagonal):
    """Yield each neighbour that can be stepped to, with the cost. Diagonals cannot cut corners."""
    x, y = cell
    for dx, dy in STEPS + [(1, -1), (1, 1), (-1, 1), (-1, -1)] * diagonal:
        if all(each in costs for each in [(x + dx, y + dy), (x + dx, y), (x, y + dy)]):
            yield (x + dx, y + dy), costs[x + dx, y + dy] * hypot(dx, dy)


def cheapest(costs, start, diagonal):
    """Return the least cost from `start` to each reachable cell, by Dijkstra's algorithm."""
    found, heap = {}, [(0, start)]
    while heap:
        cost, cell = heappop(heap)
        if cell not in found:
            found[cell] = cost
            for near, step in steps_from(costs, cell, diagonal):
                heappush(heap, (cost + step, near))
    return found


def search(costs, start, goals, method, diagonal):
    """Run a search as docs/flow.md states it, and return each step: the cell that was taken, and
    the queue that it left, in order. A queued cell is given as (cell, g, h).
    """

    def guess(cell):
        gaps = [sorted((abs(cell[0] - x), abs(cell[1] - y))) for x, y in goals]
        return min(long + short * (hypot(1, 1) - 1 if diagonal else 1) for short, long in gaps)

    def order(queued):
        cell, g, h = queued
        figures = {"bfs": [], "dijkstra": [g], "greedy": [h], "astar": [g + h, h, *cell[::-1]]}
        return [round(figure, 9) for figure in figures[method]]

    # The queue is kept oldest first, so that `min` and `sorted` break ties by age.
    waiting, taken, steps = [(start, 0, guess(start))], set(), []
    while waiting and taken.isdisjoint(goals):
        waiting.remove(first := min(waiting, key=order))
        cell, g, _ = first
        taken.add(cell)
        for near, cost in [] if cell in goals else steps_from(costs, cell, diagonal):
            older = [each for each in waiting if each[0] == near]
            if older and method in ("dijkstra", "astar") and g + cost < older[0][1] - 1e-9:
                waiting.remove(older.pop())
            if not older and near not in taken:
                waiting.append((near, g + cost, guess(near)))
        steps.append((first, sorted(waiting, key=order)))
    return steps
