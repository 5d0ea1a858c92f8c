"""Time `masume.find_path` against the `pathfinding` package and tcod, on benchmark maps.

`python -m tests.benchmarks.paths FOLDER` takes each `.map` that has a `.scen` file (with diagonal
steps) or a `.dist4.tsv` file (without).
"""

import csv
import sys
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
from tests.benchmarks.tables import show


def scenarios(path):
    """Return a scenario file's (start, goal, length) triples. The length is -1 with no path."""
    with path.open() as table:
        lines = [line[-5:] for line in list(csv.reader(table, delimiter="\t"))[1:]]
    return [((int(x), int(y)), (int(u), int(v)), float(length)) for x, y, u, v, length in lines]


def compare(path):
    """Time the three libraries on the scenarios in `path`.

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

    def ours():
        return [masume.find_path(rows, a, b, diagonal, costs=OPEN_COSTS) for a, b, _ in wanted]

    def by_pathfinding():
        for a, b, _ in wanted:
            finder.find_path(nodes.node(*a), nodes.node(*b), nodes)

    def by_tcod():
        for a, b, _ in wanted:
            native.get_path(*a, *b)

    for found, (*_, length) in zip(ours(), wanted, strict=True):
        assert isclose(found.length if found else -1, length, rel_tol=1e-5), path
    rounds = 3 if array.size < 100_000 else 1
    mine, python, c = best_times([ours, by_pathfinding, by_tcod], rounds)
    return path.name.partition(".")[0], len(wanted), mine / len(wanted), python / mine, c / mine


def measure(folder):
    paths = sorted([*folder.glob("*.map.scen"), *folder.glob("*.map.dist4.tsv")])
    columns = ["", "Scenarios", "Ours, each (ms)", "pathfinding / ours", "tcod / ours"]
    show("One path", columns, list(map(compare, paths)))


if __name__ == "__main__":
    measure(Path(sys.argv[1]))
