"""Time `masume.flow_field` and `masume.movement_range` against tcod and networkx."""

from random import Random

import networkx
import numpy
import tcod.path

import masume
from tests.benchmarks.fields import best_times
from tests.benchmarks.size import sized
from tests.benchmarks.tables import show

SIDES = sized((32, 256), (16,))
COSTS = {
    "22% walls": {".": 1},
    "22% walls, costs 1 to 9": {str(cost): cost for cost in range(1, 10)},
    "22% walls, costs to 255": {chr(ord("a") + n): 1 + 254 * n // 25 for n in range(26)},
    "22% walls, costs 1, 7 and 1,001": {"a": 1, "b": 7, "c": 1001},
}


def scattered(side, costs):
    rng, middle = Random(side), side // 2
    rows = [
        ["#" if rng.random() < 0.22 else rng.choice(list(costs)) for _ in range(side)]
        for _ in range(side)
    ]
    for row in rows[middle - 1 : middle + 2]:
        row[middle - 1 : middle + 2] = [next(iter(costs))] * 3
    return list(map("".join, rows)), (middle, middle)


def peers(rows, costs, point, cutoff=None):
    """Return functions that run the search in the other libraries, on data prepared in advance."""
    array = numpy.array([[costs.get(tile, 0) for tile in row] for row in rows], dtype=numpy.int32)
    side, weights = len(rows), array.ravel().tolist()
    graph = networkx.DiGraph()
    graph.add_weighted_edges_from(
        (cell, near, weights[near])
        for cell, cost in enumerate(weights)
        for near in (
            cell - side,
            cell + side,
            *range(cell - bool(cell % side), cell + 1 + bool((cell + 1) % side)),
        )
        if cost and near != cell and 0 <= near < side * side and weights[near]
    )
    x, y = point
    # No step costs less than 1, so tcod is given only the square within `cutoff` of the start.
    reach = side if cutoff is None else cutoff
    top, left = max(0, y - reach), max(0, x - reach)

    def by_tcod():
        window = array[top : y + reach + 1, left : x + reach + 1]
        distance = tcod.path.maxarray(window.shape, dtype=numpy.int32)
        distance[y - top, x - left] = 0
        tcod.path.dijkstra2d(distance, window, 1, 0, out=distance)

    is_plain = set(costs.values()) == {1}
    search = (
        networkx.single_source_shortest_path_length
        if is_plain
        else networkx.single_source_dijkstra_path_length
    )
    return by_tcod, lambda: search(graph, y * side + x, cutoff)


def row(name, ours, others):
    mine, tcod_time, networkx_time = best_times([ours, *others])
    return name, mine, tcod_time / mine, networkx_time / mine


def with_diagonals(name, rows, costs, point):
    """Return the table's row for a field with diagonal steps. tcod's may cut corners, and take the
    square root of 2 to be 99 / 70.
    """
    array = numpy.array([[costs.get(tile, 0) for tile in row] for row in rows], dtype=numpy.int32)

    def by_tcod():
        distance = tcod.path.maxarray(array.shape, dtype=numpy.int32)
        distance[point[::-1]] = 0
        tcod.path.dijkstra2d(distance, array, 70, 99, out=distance)

    runs = [lambda: masume.flow_field(rows, [point], costs, diagonal=True).distance, by_tcod]
    mine, tcod_time = best_times(runs, rounds=sized(5, 1))
    return name, mine, tcod_time / mine, "not run"


def rows_of(name, side):
    costs = COSTS[name]
    rows, point = scattered(side, costs)
    name = f"{name}, {side} x {side}"
    yield row(
        f"flow_field: {name}",
        lambda: masume.flow_field(rows, [point], costs).distance,
        peers(rows, costs, point),
    )
    if side == SIDES[-1] and max(costs.values()) < 10:
        yield with_diagonals(f"flow_field with diagonals: {name}", rows, costs, point)
        for points in (6, 60):
            yield row(
                f"movement_range of {points}: {name}",
                lambda points=points: masume.movement_range(rows, point, points, costs=costs),
                peers(rows, costs, point, points),
            )


def measure():
    found = [each for name in COSTS for side in SIDES for each in rows_of(name, side)]
    show("The library (ms)", ["", "Ours", "tcod / ours", "networkx / ours"], sorted(found))


if __name__ == "__main__":
    measure()
