"""`find_path` finds one path between two points on any map."""

from collections.abc import Mapping
from dataclasses import dataclass

from masume.core.messages import Error
from masume.core.tasks import finish
from masume.grid.paths import METHODS, Method, PathFinder
from masume.grid.reach import Point
from masume.grid.straight_astar import straight_astar
from masume.library.arguments import flag, one_of
from masume.library.map_arguments import Rows, read_costs, read_open_point, read_rows, terrain_of


@dataclass(frozen=True)
class Path:
    cells: list[Point]
    """These are the cells of the path in order, including the start and the goal."""
    length: float
    """This is the path's total cost. It is a whole number unless the path has a diagonal step."""
    visited: int
    """This is the number of cells that the search took from its queue."""


def find_path(
    rows: Rows,
    start: Point,
    goal: Point,
    diagonal: bool = False,
    method: Method = "astar",
    costs: Mapping[str, int] | None = None,
) -> Path | None:
    """Return a path from the start to the goal, or None if there is none. `astar` and `dijkstra`
    find a cheapest path, `bfs` one with the fewest steps, and `greedy` any path.

    `costs` is as for `flow_field`. A diagonal step costs that times the square root of 2, and may
    not cut past a wall.
    """
    found = search(rows, start, goal, diagonal, method, costs)
    return found if found.cells else None


def search(
    rows: Rows,
    start: Point,
    goal: Point,
    diagonal: bool,
    method: Method,
    costs: Mapping[str, int] | None,
) -> Path:
    """Search as `find_path` does, but if there is no path return a `Path` with no cells, so that
    the caller still gets the count of visited cells.
    """
    lines, table = read_rows(rows), read_costs(costs, least=1)
    diagonal = flag("diagonal", diagonal)
    one_of("method", method, METHODS)
    x, y = read_open_point("start", start, lines, table)
    goal_x, goal_y = read_open_point("goal", goal, lines, table)
    width, _, _ = terrain = terrain_of(lines, table)
    first, last, cheapest = y * width + x, goal_y * width + goal_x, min(table.values())
    stride, length = terrain.stride, None
    if method == "astar" and not diagonal:
        ends = terrain.padded_index(first), terrain.padded_index(last)
        path, visited = straight_astar(terrain.padded(), stride, *ends, cheapest)
    else:
        finder = PathFinder(terrain, [last], diagonal, cheapest)
        if method == "jps" and not finder.can_jump:
            raise Error("The method `jps` needs a map whose open cells all cost the same.")
        _, _, taken, path, length = finish(finder.search(first, method))
        visited = len(taken)
    cells = [(index % stride, index // stride - 1) for index in path]
    return Path(cells, length or sum([table[lines[v][u]] for u, v in cells[1:]]), visited)
