"""Walking distances by a plain queue and by Dijkstra's method, and the way down them."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice

from masume.grid.board import HEADINGS, OUTSIDE, Cell, Grid, Heading
from masume.grid.terrain import WALL, Spot, Terrain

UNREACHED = -1
BATCH = 4096
"""How many cells a search takes between two yields."""

Field = list[int]
"""The distance of each cell from a goal."""


class Flood:
    """A search under way, by spot: the distances so far, the cells left, and the queue."""

    def __init__(self, stride: int, distance: "array[int]", fresh: bytearray, queue: list[Spot]):
        self.stride, self.distance, self.fresh, self.queue = stride, distance, fresh, queue

    @classmethod
    def at_goals(cls, terrain: Terrain, goals: list[Cell]) -> "Flood":
        fresh = terrain.rimmed()
        distance = array("i", [UNREACHED]) * len(fresh)
        queue = [terrain.spot(goal) for goal in goals]
        for spot in queue:
            distance[spot], fresh[spot] = 0, WALL
        return cls(terrain.stride, distance, fresh, queue)

    def by_queue(self) -> Iterator[None]:
        """Breadth-first search. The four ways are written out, since a loop is slower."""
        stride, distance, fresh, queue = self.stride, self.distance, self.fresh, self.queue
        while queue:
            for spot in islice(queue, BATCH):
                onward = distance[spot] + 1
                if fresh[near := spot - stride]:
                    fresh[near], distance[near] = 0, onward
                    queue.append(near)
                if fresh[near := spot + 1]:
                    fresh[near], distance[near] = 0, onward
                    queue.append(near)
                if fresh[near := spot + stride]:
                    fresh[near], distance[near] = 0, onward
                    queue.append(near)
                if fresh[near := spot - 1]:
                    fresh[near], distance[near] = 0, onward
                    queue.append(near)
            del queue[:BATCH]
            yield

    def by_dijkstra(self, costs: bytearray) -> Iterator[None]:
        """Dijkstra's method, with a bucket for each distance in place of a heap.

        A cell offers all its neighbours the same distance, its own plus its cost. It waits in the
        bucket of that offer, so the first offer that a cell gets is its best.
        """
        distance, fresh = self.distance, self.fresh
        steps = (-self.stride, 1, self.stride, -1)
        buckets: defaultdict[int, list[Spot]] = defaultdict(list)
        for spot in self.queue:
            buckets[costs[spot]].append(spot)
        taken = 0
        while buckets:
            bucket = buckets.pop(offer := min(buckets))
            for spot in bucket:
                for step in steps:
                    if cost := fresh[near := spot + step]:
                        fresh[near], distance[near] = 0, offer
                        buckets[offer + cost].append(near)
            taken += len(bucket)
            if taken > BATCH:
                taken = 0
                yield


def distances(grid: Grid, floor: str, goal: Cell) -> Field:
    """The fewest steps over `floor` tiles from each cell to the goal.

    >>> distances(Grid.of([".#.", "..."]), ".", goal=0)
    [0, -1, 4, 1, 2, 3]
    """
    terrain = Terrain(grid.width, grid.height, bytes([tile in floor for tile in grid.tiles]))
    flood = Flood.at_goals(terrain, [goal])
    for _ in flood.by_queue():
        pass
    return terrain.trimmed(flood.distance).tolist()


def tolls(grid: Grid, costs: Mapping[str, int], goal: Cell) -> Field:
    """The cheapest walk from each cell to the goal, where a tile's cost is paid on leaving it.

    >>> tolls(Grid.of([".~.#."]), {".": 1, "~": 3}, goal=0)
    [0, 3, 4, -1, -1]
    """
    terrain = Terrain(
        grid.width, grid.height, bytes([costs.get(tile, WALL) for tile in grid.tiles])
    )
    flood = Flood.at_goals(terrain, [goal])
    for _ in flood.by_dijkstra(terrain.rimmed()):
        pass
    # Paying on leaving is paying on entering, for the first cell in place of the last.
    return [
        UNREACHED if entering == UNREACHED else entering + cost - terrain.costs[goal]
        for entering, cost in zip(terrain.trimmed(flood.distance), terrain.costs, strict=True)
    ]


def nearest_ways(grid: Grid, field: Field, cell: Cell) -> list[Heading]:
    """The headings to the neighbours of least distance, in the order n, e, s, w."""
    around = grid.neighbours[cell]
    reached = [h for h in HEADINGS if around[h] != OUTSIDE and field[around[h]] != UNREACHED]
    least = min(field[around[heading]] for heading in reached)
    return [heading for heading in reached if field[around[heading]] == least]
