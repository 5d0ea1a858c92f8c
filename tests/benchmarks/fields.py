"""Time flow fields against networkx and tcod, and the wave lab's two busiest calls in the page.

`python -m tests.benchmarks.fields [FOLDER]` also times each `.map` in a folder, and checks those
that have a `.map.dist4.tsv` against its distances.
"""

import csv
import gc
import sys
import tracemalloc
from itertools import chain
from pathlib import Path
from statistics import median
from time import process_time

import networkx
import numpy
import tcod.path

import masume
from masume.core.rng import Rng
from masume.core.tasks import finish
from masume.games.flow.lab.lab_map import LabMap
from masume.games.flow.lab.layouts import LAYOUTS
from masume.games.flow.lab.maps import read_map
from masume.games.flow.lab.tiles import OPEN_COSTS
from masume.grid.field import flow_field
from masume.grid.terrain import MUD
from tests.benchmarks.size import sized
from tests.benchmarks.tables import show

ROUNDS = sized(9, 1)
SIDE = sized(256, 16)
LARGEST_SIDE = sized(2048, 32)
MAPS = [
    ("22% walls", "scatter", 22, (16, 128, 256, 512)),
    ("open", "scatter", 0, (256,)),
    ("rooms", "rooms", 0, (256,)),
    ("maze", "maze", 0, (128, 256, 512)),
]
LARGEST = [("22% walls", "scatter", 22), ("maze", "maze", 0)]

IN_PAGE = """async ([first, ...requests]) => {
  async function ask(request) {
    const answer = await askEngine(request);
    if (!("result" in answer)) throw new Error(JSON.stringify(answer));
  }
  await ask(first);
  const times = [];
  for (const request of requests) {
    const began = performance.now();
    await ask(request);
    times.push(performance.now() - began);
  }
  return times;
}"""


def made(layout, side, walls, mud=0):
    """Return the bytes of a generated map file in which `mud` percent of the floor is mud."""
    rng = Rng("bench")
    costs = finish(LAYOUTS[layout](rng, side, walls))
    tiles = "".join("@" if not cost else "~" if rng.below(100) < mud else "." for cost in costs)
    return "\n".join(tiles[at : at + side] for at in range(0, len(tiles), side)).encode()


def middle_goal(file):
    return finish(LabMap.of(read_map(file))).goals[0]


def best_times(runs, rounds=ROUNDS):
    """Return the best CPU time of each function in `runs`, in milliseconds.

    The functions take turns, so that a busy moment slows them all. As in `timeit`, garbage
    collection is off, since with a large graph in memory it would cost more than the search.
    """
    times = [[] for _ in runs]
    gc.disable()
    for _ in range(rounds):
        for run, taken in zip(runs, times, strict=True):
            began = process_time()
            run()
            taken.append(1000 * (process_time() - began))
    gc.enable()
    return [min(taken) for taken in times]


def by_masume(file, goal):
    """Return a function that computes the field with Masume's public API, from rows of text."""
    grid = read_map(file)
    rows, points = grid.rows, [divmod(goal, grid.width)[::-1]]
    return lambda: masume.flow_field(rows, points, OPEN_COSTS).distance


def by_tcod(terrain, goal):
    """Return a function that computes the field with tcod's `dijkstra2d`.

    That is a quarter faster than tcod's `Pathfinder`, whatever the array's type.
    """
    costs = numpy.frombuffer(terrain.costs, numpy.uint8).reshape(terrain.height, terrain.width)

    def run():
        distance = tcod.path.maxarray(costs.shape, dtype=numpy.int32)
        distance.flat[goal] = 0
        return tcod.path.dijkstra2d(distance, costs, 1, None, out=distance)

    return run


def by_networkx(terrain, goal):
    """Return a function that computes the field with networkx.

    The nodes are integers, which hash several times as fast as the usual (x, y) pairs.
    """
    width, _, costs = terrain
    # Reuse one int object for each node, so that dict lookups match by identity.
    nodes = {cell: cell for cell, cost in enumerate(costs) if cost}
    graph = networkx.Graph()
    graph.add_nodes_from(nodes)
    for cell in nodes:
        onward = (cell + 1, cell + width) if (cell + 1) % width else (cell + width,)
        graph.add_edges_from((cell, nodes[near]) for near in onward if near in nodes)
    if MUD not in costs:
        return lambda: networkx.single_source_shortest_path_length(graph, goal)
    return lambda: networkx.single_source_dijkstra_path_length(
        graph, goal, weight=lambda near, _, __: costs[near]
    )


def compare(name, file, goal=None):
    """Check that the three libraries agree on a map, and return a table row of their times.

    Only Masume's time includes parsing the map. The others get theirs prepared in advance.
    """
    terrain = read_map(file).terrain()
    goal = middle_goal(file) if goal is None else goal
    runs = [by_masume(file, goal), by_networkx(terrain, goal), by_tcod(terrain, goal)]
    reached = {cell: steps for cell, steps in enumerate(chain(*runs[0]())) if steps >= 0}
    assert reached == runs[1]()
    # tcod measures from the goal and not to it, so correct for the costs of the two end cells.
    native = runs[2]().ravel()
    costs = terrain.costs
    assert all(native[c] == steps + costs[c] - costs[goal] for c, steps in reached.items())
    ours, graph, native = best_times(runs)
    size = f"{terrain.width} x {terrain.height}"
    return f"{name}, {size}", ours, graph, native, graph / ours, native / ours


def largest(name, file):
    goal = middle_goal(file)
    runs = [by_masume(file, goal), by_tcod(read_map(file).terrain(), goal)]
    ours, native = best_times(runs, rounds=3)
    tracemalloc.start()
    runs[0]()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return name, ours, native, native / ours, peak / 1e6


def checked(known):
    path = known.with_name(known.name.removesuffix(".dist4.tsv"))
    terrain = read_map(path.read_bytes()).terrain()
    with known.open() as table:
        pairs = [list(map(int, row)) for row in list(csv.reader(table, delimiter="\t"))[1:]]
    width = terrain.width
    right = sum(
        finish(flow_field(terrain, [gy * width + gx])).distance[sy * width + sx] == distance
        for sx, sy, gx, gy, distance in pairs
    )
    return path.stem, right, len(pairs)


def natively(folder=None):
    paths = sorted(folder.glob("*.map")) if folder else []
    if folder and not paths:
        raise SystemExit(f"There is no .map file in {folder}.")
    rows = [
        compare(name, made(layout, side, walls))
        for name, layout, walls, sides in MAPS
        for side in sized(sides, [16])
    ]
    rows.append(compare("22% walls and 15% mud", made("scatter", SIDE, 22, mud=15)))
    sealed = b"..@" + b"." * (SIDE - 3) + b"\n@@" + made("scatter", SIDE, 0)[SIDE + 3 :]
    rows.append(compare("a goal sealed in two cells", sealed, goal=0))
    rows += [compare(path.stem, path.read_bytes()) for path in paths]
    columns = ["", "Ours", "networkx", "tcod", "networkx / ours", "tcod / ours"]
    show("Flow fields, natively (ms)", columns, sorted(rows, key=lambda row: -row[-1]))
    rows = [largest(name, made(layout, LARGEST_SIDE, walls)) for name, layout, walls in LARGEST]
    show("2048 x 2048 (ms)", ["", "Ours", "tcod", "tcod / ours", "Our peak (MB)"], rows)
    if folder and (rows := list(map(checked, sorted(folder.glob("*.map.dist4.tsv"))))):
        show("Known distances", ["", "Right", "Of"], rows)
        if any(right != total for _, right, total in rows):
            raise SystemExit("Some distances are wrong.")


def in_page(player):
    """Time the wave lab's paint and crowd calls as round trips from the page to the worker."""

    def row(name, walkers, calls):
        recipe = {"layout": "scatter", "side": SIDE, "walls": 22, "seed": 1, "walkers": walkers}
        requests = [
            {"op": f"flow.{op}", "args": arguments} for op, arguments in [("make", recipe), *calls]
        ]
        times = player.page.evaluate(IN_PAGE, requests)
        return name, float(median(times)), float(min(times))

    paints = [("paint", {"paint": paint, "trail": [0, 3]}) for paint in ("wall", "erase")]
    rows = [
        row("a stroke and its field, 256 x 256, 22% walls", 0, paints * sized(50, 1)),
        row("a beat of 10,000 walkers", 10_000, [("step_crowd", {"beats": 1})] * sized(100, 1)),
    ]
    show("The wave lab, in the page (ms)", ["", "Median", "Best"], rows)


if __name__ == "__main__":
    natively(*map(Path, sys.argv[1:]))
