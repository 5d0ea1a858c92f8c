"""Distance fields, by breadth-first search and by Dijkstra's algorithm."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Mapping

from masume.grid.board import HEADINGS, OUTSIDE, Cell, Grid, Heading
from masume.grid.buckets import lowest_first, round_the_ring
from masume.grid.terrain import WALL, Ints, PaddedIndex, Terrain

UNREACHED = -1
BATCH = 4096
"""The number of cells that a search visits before it yields, so that it can be paused."""
WAVES_PER_YIELD = 16
SHORT_RING, LONG_RING = 32, 256

Field = list[int]
"""The distance of each cell from a goal."""
Costs = bytearray | list[int]
Numbers = Ints | list[int]


class Flood:
    """A flood fill in progress, over the padded layout of `Terrain`.

    `unvisited` starts as the costs. A visited cell is set to 0, so that one test rules out both
    walls and visited cells.
    """

    def __init__(self, stride: int, distance: Numbers, unvisited: Costs, queue: list[PaddedIndex]):
        self.stride, self.distance, self.unvisited, self.queue = stride, distance, unvisited, queue

    @classmethod
    def at_goals(cls, costs: Costs, stride: int, goals: list[PaddedIndex]) -> "Flood":
        """Return a flood fill that has visited only the goals.

        If `costs` is a list, the fill works on lists, which are slower to make than arrays but
        faster to use.
        """
        unreached: Numbers = [UNREACHED] if isinstance(costs, list) else array("i", [UNREACHED])
        unvisited, distance = costs.copy(), unreached * len(costs)
        for index in goals:
            distance[index], unvisited[index] = 0, WALL
        return cls(stride, distance, unvisited, list(goals))

    def breadth_first(self) -> Iterator[None]:
        """Finish the fill by breadth-first search, counting every step as 1.

        The code for the four directions is written out, because a loop over them is slower.
        """
        stride, distance, unvisited, wave = self.stride, self.distance, self.unvisited, self.queue
        onward = distance[wave[0]] if wave else 0
        while wave:
            onward += 1
            following = []
            for index in wave:
                if unvisited[near := index - stride]:
                    unvisited[near] = 0
                    distance[near] = onward
                    following.append(near)
                if unvisited[near := index + 1]:
                    unvisited[near] = 0
                    distance[near] = onward
                    following.append(near)
                if unvisited[near := index + stride]:
                    unvisited[near] = 0
                    distance[near] = onward
                    following.append(near)
                if unvisited[near := index - 1]:
                    unvisited[near] = 0
                    distance[near] = onward
                    following.append(near)
            wave = following
            if not onward % WAVES_PER_YIELD:
                yield

    def dijkstra(self, costs: bytearray, is_thin: bool = False) -> Iterator[None]:
        """Finish the fill by Dijkstra's algorithm, with a bucket queue (Dial's) in place of a heap.

        A cell gives all its neighbours the same distance: its own plus its cost. It is queued under
        that distance, so the first distance that a cell gets is final.

        The buckets are a ring that is longer than any cost, listed twice over so that a slot plus a
        cost needs no remainder. If the map `is_thin`, as a maze is, a long ring would be mostly
        empty, so the buckets are a dict.
        """
        stride, distance, unvisited = self.stride, self.distance, self.unvisited
        size = LONG_RING if costs.translate(None, bytes(range(SHORT_RING))) else SHORT_RING
        buckets: list[list[PaddedIndex]] | dict[int, list[PaddedIndex]]
        due = [distance[index] + costs[index] for index in self.queue]
        if is_thin and size == LONG_RING:
            buckets, mask = defaultdict(list), -1
            turns = lowest_first(buckets)
        else:
            ring: list[list[PaddedIndex]] = [[] for _ in range(size)]
            buckets, mask = ring * 2, size - 1
            turns = round_the_ring(ring, size, min(due, default=0))
        for now, index in zip(due, self.queue, strict=True):
            buckets[now & mask].append(index)
        taken = 0
        for now, bucket in turns:
            slot = now & mask
            for index in bucket:
                if unvisited[near := index - stride]:
                    buckets[slot + unvisited[near]].append(near)
                    unvisited[near] = 0
                    distance[near] = now
                if unvisited[near := index + 1]:
                    buckets[slot + unvisited[near]].append(near)
                    unvisited[near] = 0
                    distance[near] = now
                if unvisited[near := index + stride]:
                    buckets[slot + unvisited[near]].append(near)
                    unvisited[near] = 0
                    distance[near] = now
                if unvisited[near := index - 1]:
                    buckets[slot + unvisited[near]].append(near)
                    unvisited[near] = 0
                    distance[near] = now
            taken += len(bucket)
            if taken > BATCH:
                taken = 0
                yield


def distances(grid: Grid, floor: str, goal: Cell) -> Field:
    """Return the fewest steps from each cell to the goal over `floor` tiles, or -1 if there is no
    way.

    >>> distances(Grid.of([".#.", "..."]), ".", goal=0)
    [0, -1, 4, 1, 2, 3]
    """
    terrain = Terrain(grid.width, grid.height, bytes([tile in floor for tile in grid.tiles]))
    flood = Flood.at_goals(terrain.padded(), terrain.stride, [terrain.padded_index(goal)])
    for _ in flood.breadth_first():
        pass
    return terrain.unpadded(list(flood.distance))


def weighted_distances(grid: Grid, costs: Mapping[str, int], goal: Cell) -> Field:
    """Return the least cost from each cell to the goal, where a tile's cost is paid on leaving it.

    >>> weighted_distances(Grid.of([".~.#."]), {".": 1, "~": 3}, goal=0)
    [0, 3, 4, -1, -1]
    """
    terrain = Terrain(
        grid.width, grid.height, bytes([costs.get(tile, WALL) for tile in grid.tiles])
    )
    flood = Flood.at_goals(padded := terrain.padded(), terrain.stride, [terrain.padded_index(goal)])
    for _ in flood.dijkstra(padded):
        pass
    # The search charged each cell on entering it. Charging on leaving differs only at the two ends.
    return [
        UNREACHED if entering == UNREACHED else entering + cost - terrain.costs[goal]
        for entering, cost in zip(
            terrain.unpadded(list(flood.distance)), terrain.costs, strict=True
        )
    ]


def downhill_headings(grid: Grid, field: Field, cell: Cell) -> list[Heading]:
    """Return the headings to a cell's neighbours of least distance, in the order n, e, s, w."""
    around = grid.neighbours[cell]
    reached = [h for h in HEADINGS if around[h] != OUTSIDE and field[around[h]] != UNREACHED]
    least = min(field[around[heading]] for heading in reached)
    return [heading for heading in reached if field[around[heading]] == least]
