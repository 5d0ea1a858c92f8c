"""The lab's searches, each recorded so that the page can show any of its steps."""

from array import array
from collections.abc import Iterable
from operator import add
from typing import Literal, TypedDict

from masume.core.limits import LAB_STEPS
from masume.core.messages import Message, say
from masume.core.tasks import Task
from masume.games.flow.lab.scenarios import matches
from masume.games.flow.lab.tiles import TileMap
from masume.grid.board import Cell
from masume.grid.paths import BATCH, Method, PathFinder, Searched
from masume.grid.terrain import FLOOR, WALL, Ints, Terrain

FIGURE_PARTS = 20
"""A trace's figures are in twentieths, rounded down. The page can round that to the same tenth, or
the same whole number, as it would the exact figure.
"""
Figure = Literal["g", "h", "f"]
_ORDERED_BY: dict[Method, Figure] = {"dijkstra": "g", "greedy": "h", "astar": "f", "jps": "f"}
_WITHOUT_MUD = bytes([WALL] + [FLOOR] * 255)


class Trace(TypedDict):
    """The record of one search, in which step n takes the nth entry of `taken` from the queue.

    An entry is one queueing of a cell, as in `grid/paths.py`. The other arrays have one item for
    each entry.
    """

    method: Method
    orderedBy: Figure | None
    """The figure whose least is taken next. Breadth-first search has none: it takes the oldest."""
    ignoresMud: bool
    """The map has mud, and this search took it for floor. So did its g, but not its `result`."""
    taken: Ints
    cells: Ints
    parents: Ints
    g: Ints
    """The cost from the start, in `FIGURE_PARTS`, as are the estimate `h` and the sum `f`."""
    h: Ints
    f: Ints
    queuedAt: Ints
    leftAt: Ints
    """The step at which the entry is taken, or is replaced by a cheaper one for the same cell.

    If neither happens, it is one more than the last step.
    """
    rank: Ints
    """The entry's place in the queue's order. Of the entries queued, the least is taken first."""
    path: list[Cell]
    result: Message


def traces(grid: TileMap) -> Task[list[Trace]]:
    """Run and record the map's searches.

    Jump point search needs cells that all cost the same, so it is run on the map without its mud.
    The path that it finds is then priced on the real map, which shows what ignoring the mud costs.
    """
    methods, diagonal, start, _, published = grid.setup
    if not methods:
        return []
    terrain, goals = grid.terrain(), list(grid.goals)
    even = terrain._replace(costs=terrain.costs.translate(_WITHOUT_MUD))
    real, finders, found = PathFinder(terrain, goals, diagonal), {}, {}
    for method in methods:
        finders[method] = PathFinder(even, goals, diagonal) if method == "jps" else real
        searched = yield from finders[method].search(start, method, LAB_STEPS)
        found[method] = searched._replace(length=real.length_of(searched.path))
    exact = ["astar", "dijkstra", *["jps"] * (even == terrain)]
    cheapest = next((found[method] for method in exact if method in found), None)
    cheapest = cheapest or (yield from real.search(start, "astar", LAB_STEPS))
    made = []
    for method in methods:
        result = _result(found[method], cheapest, published)
        made.append((yield from _trace(terrain, finders[method], method, found[method], result)))
    return made


def _result(found: Searched, cheapest: Searched, published: str) -> Message:
    if not found.path:
        has_stopped = len(found.taken) >= LAB_STEPS
        return say("flow.search.stopped" if has_stopped else "flow.search.no_way")
    cost = round(found.length, 2)
    if published:
        key = "published" if matches(published, found.length) else "not_published"
        return say(f"flow.search.{key}", cost=cost, published=published)
    if not cheapest.path:
        return say("flow.search.found", cost=cost)
    key = "cheapest" if found.length == cheapest.length else "dearer"
    return say(f"flow.search.{key}", cost=cost, least=round(cheapest.length, 2))


def _trace(
    terrain: Terrain, finder: PathFinder, method: Method, found: Searched, result: Message
) -> Task[Trace]:
    indexes, parents, taken, path, _ = found
    count = len(indexes)
    cells = array("i", map(terrain.cell_at, indexes))
    left_at, queued_at = array("i", [len(taken) + 1]) * count, array("i", [0]) * count
    for step, entry in enumerate(taken, 1):
        left_at[entry] = step
    g, latest = [0] * count, dict[Cell, int]()
    for entry, parent in enumerate(parents):
        if parent >= 0:
            g[entry] = g[parent] + finder.cost_between(indexes[parent], indexes[entry])
            queued_at[entry] = left_at[parent]
        if (older := latest.get(cells[entry])) is not None:
            left_at[older] = queued_at[entry]
        latest[cells[entry]] = entry
        if not entry % BATCH:
            yield
    h = list(map(finder.guess, indexes))
    yield
    of_g, of_h, of_index = finder.weights(method)
    order = sorted(range(count), key=lambda e: g[e] * of_g + h[e] * of_h + indexes[e] * of_index)
    rank = array("i", [0]) * count
    for place, entry in enumerate(order):
        rank[entry] = place
    yield

    def in_parts(costs: Iterable[int]) -> Ints:
        return array("i", (FIGURE_PARTS * cost // finder.unit for cost in costs))

    return Trace(
        method=method,
        orderedBy=_ORDERED_BY.get(method),
        ignoresMud=method == "jps" and terrain.costs != terrain.costs.translate(_WITHOUT_MUD),
        taken=taken,
        cells=cells,
        parents=parents,
        g=in_parts(g),
        h=in_parts(h),
        f=in_parts(map(add, g, h)),
        queuedAt=queued_at,
        leftAt=left_at,
        rank=rank,
        path=list(map(terrain.cell_at, path)),
        result=result,
    )
