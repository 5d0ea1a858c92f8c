"""Fields the slow and obvious way, sharing no code with the engine. Cells are (x, y)."""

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
    """Distances and arrows by rows, with -1 and 4 where there is none."""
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
    """Each neighbour, and the cost of the step."""
    x, y = cell
    for dx, dy in STEPS + [(1, -1), (1, 1), (-1, 1), (-1, -1)] * diagonal:
        if all(each in costs for each in [(x + dx, y + dy), (x + dx, y), (x, y + dy)]):
            yield (x + dx, y + dy), costs[x + dx, y + dy] * hypot(dx, dy)


def cheapest(costs, start, diagonal):
    """The least cost of a walk to each cell."""
    found, heap = {}, [(0, start)]
    while heap:
        cost, cell = heappop(heap)
        if cell not in found:
            found[cell] = cost
            for near, step in steps_from(costs, cell, diagonal):
                heappush(heap, (cost + step, near))
    return found
