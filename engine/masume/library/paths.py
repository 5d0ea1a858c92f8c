"""`find_path` finds one path between two points on any map."""

from dataclasses import dataclass

from masume.core.messages import Error
from masume.core.tasks import finish
from masume.grid.cost_map import CostMap, Point
from masume.grid.one_path import UnevenCosts, one_path
from masume.grid.paths import METHODS, Method
from masume.library.arguments import flag, one_of
from masume.library.map_arguments import Costs, Rows, read_map, read_open_point


@dataclass(frozen=True)
class Path:
    cells: list[Point]
    """These are the cells of the path in order, including the start and the goal."""
    length: float
    """This is the total cost. It is an int if all costs are whole and no step is diagonal."""
    visited: int
    """This is the number of cells that the search took from its queue."""


def find_path(
    rows: Rows,
    start: Point,
    goal: Point,
    diagonal: bool = False,
    method: Method | None = None,
    costs: Costs | None = None,
    hex: bool = False,
) -> Path | None:
    """Return a path from the start to the goal, or None if there is none. `astar`, `dijkstra` and
    `jps` find a cheapest path, `bfs` one with the fewest steps, and `greedy` any path. With no
    method, a cheapest path is found by the fastest search for the map.

    `rows` and `costs` are as for `flow_field`. A diagonal step costs the cell entered times the
    square root of 2, and may not cut past a wall. `hex` is as for `movement_range`.
    """
    found = search(read_map(rows, costs), start, goal, diagonal, method, hex)
    return found if found.cells else None


def search(
    grid: CostMap, start: Point, goal: Point, diagonal: bool, method: Method | None, hexes: bool
) -> Path:
    """Search as `find_path` does, but if there is no path return a `Path` with no cells, so that
    the caller still gets the count of visited cells.
    """
    diagonal, hexes = flag("diagonal", diagonal), flag("hex", hexes)
    if method is not None:
        one_of("method", method, METHODS)
    if hexes and (diagonal or method == "jps"):
        what = "diagonal steps" if diagonal else "jump point search"
        raise Error(f"A map of hexes has no {what}. Ask for one or the other.")
    ends = read_open_point("start", start, grid), read_open_point("goal", goal, grid)
    try:
        return Path(*finish(one_path(grid, *ends, method, diagonal, hexes)))
    except UnevenCosts:
        raise Error(
            "The method `jps` needs a map whose open cells all cost the same, but"
            f" {_unlike_cells(grid)} differ. Leave the method out, or use `astar`."
        ) from None


def _unlike_cells(grid: CostMap) -> str:
    """Name the first open cell of a map with uneven costs, and the first of another cost."""
    cells = (
        (f"{x},{y}", grid.costs[tile])
        for y, row in enumerate(grid.rows)
        for x, tile in enumerate(row)
        if tile in grid.costs
    )
    first, first_cost = next(cells)
    return f"{first} and {next(cell for cell, cost in cells if cost != first_cost)}"
