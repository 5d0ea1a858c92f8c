"""Time `masume.find_path` against the `pathfinding` package and tcod, on benchmark maps.

`python -m tests.benchmarks.paths FOLDER` takes each `.map` that has a `.scen` file (with diagonal
steps) or a `.dist4.tsv` file (without).
"""

import csv
import sys
from functools import partial
from math import isclose, sqrt
from pathlib import Path

import numpy
import tcod.path
from pathfinding.core.diagonal_movement import DiagonalMovement
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder

import masume
from masume.games.flow.lab.maps import read_map
from masume.games.flow.lab.tiles import OPEN_COSTS
from tests.benchmarks.fields import best_times
from tests.benchmarks.size import sized
from tests.benchmarks.tables import show


def scenarios(path):
    """Return a scenario file's (start, goal, length) triples. The length is -1 with no path."""
    with path.open() as table:
        lines = [line[-5:] for line in list(csv.reader(table, delimiter="\t"))[1:]]
    return [((int(x), int(y)), (int(u), int(v)), float(length)) for x, y, u, v, length in lines]


def compare(path):
    """Time the three libraries on the scenarios in `path`.

    Ours is given rows of text, an array and nested lists in turn, and reads them in every call.
    The other two get their grids prepared in advance. tcod's diagonal steps may cut corners.
    """
    diagonal = path.suffix == ".scen"
    grid = read_map(path.with_name(path.name.partition(".map")[0] + ".map").read_bytes())
    rows, wanted = grid.rows, scenarios(path)
    array = numpy.frombuffer(grid.terrain().costs, numpy.int8).reshape(grid.height, grid.width)
    nodes = Grid(matrix=array.tolist())
    steps = DiagonalMovement.only_when_no_obstacle if diagonal else DiagonalMovement.never
    finder, native = (
        AStarFinder(diagonal_movement=steps),
        tcod.path.AStar(array.T.copy(), sqrt(2) * diagonal),
    )

    def ours(given=rows, costs=OPEN_COSTS):
        return [masume.find_path(given, a, b, diagonal, costs=costs) for a, b, _ in wanted]

    def by_pathfinding():
        for a, b, _ in wanted:
            finder.find_path(nodes.node(*a), nodes.node(*b), nodes)

    def by_tcod():
        for a, b, _ in wanted:
            native.get_path(*a, *b)

    forms = [ours, partial(ours, array, None), partial(ours, array.tolist(), None)]
    for run in forms:
        for found, (*_, length) in zip(run(), wanted, strict=True):
            assert isclose(found.length if found else -1, length, rel_tol=1e-5), path
    is_large = array.size > 100_000
    c, *mine = best_times([by_tcod, *forms], sized(5 if is_large else 25, 1))
    [python] = best_times([by_pathfinding], sized(1 if is_large else 3, 1))
    name, each = path.name.partition(".")[0], mine[0] / len(wanted)
    return name, len(wanted), each, python / mine[0], *(c / time for time in mine)


def measure(folder):
    paths = sorted([*folder.glob("*.map.scen"), *folder.glob("*.map.dist4.tsv")])
    columns = ["", "Scenarios", "Ours, each (ms)", "pathfinding / ours", "tcod / ours"]
    columns += ["The same, from an array", "from lists"]
    show("One path", columns, list(map(compare, paths)))


if __name__ == "__main__":
    measure(Path(sys.argv[1]))
