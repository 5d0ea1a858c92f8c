"""Fields the slow and obvious way, sharing no code with the engine. Cells are (x, y)."""

from heapq import heappop, heappush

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
