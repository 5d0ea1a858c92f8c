"""Flow fields beside networkx and tcod, and the lab's two hot calls in the page.

python -m tests.benchmarks.fields [FOLDER] also times each `.map` in a folder, and checks it against
the distances in its `.map.dist4.tsv`.
"""

import csv
import sys
import tracemalloc
from pathlib import Path
from statistics import median
from time import process_time

import networkx
import numpy
import tcod.path

from masume.core.dice import Dice
from masume.core.tasks import finish
from masume.games.flow.lab.bench import Bench
from masume.games.flow.lab.layouts import LAYOUTS
from masume.games.flow.lab.maps import read_map
from masume.grid.field import flow_field
from masume.grid.terrain import FLOOR, MUD, Terrain
from tests.benchmarks.tables import show

ROUNDS = 5
MAPS = [
    ("22% walls", "scatter", 22, (128, 256, 512)),
    ("open", "scatter", 0, (256,)),
    ("rooms", "rooms", 0, (256,)),
    ("maze", "maze", 0, (128, 256, 512)),
]

IN_PAGE = """async ([first, ...requests]) => {
  await askEngine(first);
  const times = [];
  for (const request of requests) {
    const began = performance.now();
    await askEngine(request);
    times.push(performance.now() - began);
  }
  return times;
}"""


def made(layout, side, walls):
    return Terrain(side, side, bytes(finish(LAYOUTS[layout](Dice("bench"), side, walls))))


def middle_goal(terrain):
    return finish(Bench.with_any_goal(terrain)).goals[0]


def best_times(runs, rounds=ROUNDS):
    """The runs take turns, so that a busy moment slows them all."""
    times = [[] for _ in runs]
    for _ in range(rounds):
        for run, taken in zip(runs, times, strict=True):
            began = process_time()
            run()
            taken.append(1000 * (process_time() - began))
    return [min(taken) for taken in times]


def by_tcod(terrain, goal):
    costs = numpy.frombuffer(terrain.costs, numpy.uint8).reshape(terrain.height, terrain.width)

    def run():
        distance = tcod.path.maxarray(costs.shape, dtype=numpy.int32)
        distance.flat[goal] = 0
        return tcod.path.dijkstra2d(distance, costs, 1, None, out=distance)

    return run


def by_networkx(terrain, goal):
    width, height, costs = terrain
    graph = networkx.grid_2d_graph(height, width)
    graph.remove_nodes_from(divmod(cell, width) for cell, cost in enumerate(costs) if not cost)
    if MUD not in costs:
        return lambda: networkx.single_source_shortest_path_length(graph, divmod(goal, width))
    return lambda: networkx.single_source_dijkstra_path_length(
        graph, divmod(goal, width), weight=lambda near, _, __: costs[near[0] * width + near[1]]
    )


def race(name, terrain):
    """Ours makes distances and arrows. The others make distances alone, from a map made ready."""
    goal = middle_goal(terrain)
    runs = [
        lambda: finish(flow_field(terrain, [goal])),
        by_networkx(terrain, goal),
        by_tcod(terrain, goal),
    ]
    reached = {divmod(c, terrain.width): d for c, d in enumerate(runs[0]().distance) if d >= 0}
    assert reached == runs[1]()
    ours, graph, native = best_times(runs)
    size = f"{terrain.width} x {terrain.height}"
    return f"{name}, {size}", ours, graph, native, graph / ours, native / ours


def largest(name, terrain):
    goal = middle_goal(terrain)
    runs = [lambda: finish(flow_field(terrain, [goal])), by_tcod(terrain, goal)]
    ours, native = best_times(runs, rounds=3)
    tracemalloc.start()
    runs[0]()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return name, ours, native, native / ours, peak / 1e6


def checked(path):
    terrain = read_map(path.read_bytes())
    with path.with_name(f"{path.name}.dist4.tsv").open() as table:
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
        race(name, made(layout, side, walls))
        for name, layout, walls, sides in MAPS
        for side in sides
    ]
    dry, dice = made("scatter", 256, 22), Dice("mud")
    muddy = bytes(MUD if cost == FLOOR and not dice.below(10) else cost for cost in dry.costs)
    rows.append(race("22% walls and mud", dry._replace(costs=muddy)))
    rows += [race(path.stem, read_map(path.read_bytes())) for path in paths]
    columns = ["", "Ours", "networkx", "tcod", "networkx / ours", "tcod / ours"]
    show("Flow fields, natively (ms)", columns, rows)
    rows = [largest(name, made(layout, 2048, walls)) for name, layout, walls, _ in MAPS[::3]]
    show("2048 x 2048 (ms)", ["", "Ours", "tcod", "tcod / ours", "Our peak (MB)"], rows)
    if paths:
        rows = list(map(checked, paths))
        show("Known distances", ["", "Right", "Of"], rows)
        if any(right != total for _, right, total in rows):
            raise SystemExit("Some distances are wrong.")


def in_page(player):
    """Whole round trips from the page, with the arrays handed over."""

    def row(name, walkers, calls):
        recipe = {"layout": "scatter", "side": 256, "walls": 22, "seed": 1, "walkers": walkers}
        requests = [
            {"op": "direct", "game": "flow", "name": op, "arguments": arguments}
            for op, arguments in [("make", recipe), *calls]
        ]
        times = player.page.evaluate(IN_PAGE, requests)
        return name, float(median(times)), float(min(times))

    paints = [("paint", {"paint": paint, "trail": [0, 3]}) for paint in ("wall", "erase")]
    rows = [
        row("a stroke and its field, 256 x 256, 22% walls", 0, paints * 50),
        row("a beat of 10,000 walkers", 10_000, [("step_crowd", {"beats": 1})] * 100),
    ]
    show("The wave lab, in the page (ms)", ["", "Median", "Best"], rows)


if __name__ == "__main__":
    natively(*map(Path, sys.argv[1:]))
