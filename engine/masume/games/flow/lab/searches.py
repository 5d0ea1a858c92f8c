"""The lab's searches, each recorded so that the page can show any of its steps."""

from array import array
from collections.abc import Iterable
from operator import add
from typing import TypedDict

from masume.core.limits import LAB_STEPS
from masume.core.messages import Message, say
from masume.core.tasks import Task
from masume.games.flow.lab.scenarios import matches
from masume.games.flow.lab.tiles import TileMap
from masume.grid.board import Cell
from masume.grid.paths import BATCH, DIAGONAL, Method, PathFinder, Searched
from masume.grid.terrain import Ints

TENTHS = 10


class Trace(TypedDict):
    """The record of one search, in which step n takes the nth entry of `taken` from the queue.

    An entry is one queueing of a cell, as in `grid/paths.py`. The other arrays have one item for
    each entry.
    """

    method: Method
    taken: Ints
    cells: Ints
    parents: Ints
    g: Ints
    """The cost from the start, in tenths. The estimate `h` and the sum `f` are in tenths too."""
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
    methods, diagonal, start, _, published = grid.setup
    if not methods:
        return []
    finder, found = PathFinder(grid.terrain(), list(grid.goals), diagonal), {}
    for method in methods:
        found[method] = yield from finder.search(start, method, LAB_STEPS)
    exact = found.get("astar") or found.get("dijkstra")
    cheapest = exact or (yield from finder.search(start, "astar", LAB_STEPS))
    made = []
    for method in methods:
        result = _result(found[method], cheapest, published)
        made.append((yield from _trace(grid, finder, method, found[method], result)))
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
    grid: TileMap, finder: PathFinder, method: Method, found: Searched, result: Message
) -> Task[Trace]:
    indexes, parents, taken, path, _ = found
    terrain, count = grid.terrain(), len(indexes)
    cells = array("i", map(terrain.cell_at, indexes))
    left_at, queued_at = array("i", [len(taken) + 1]) * count, array("i", [0]) * count
    for step, entry in enumerate(taken, 1):
        left_at[entry] = step
    g, latest = [0] * count, dict[Cell, int]()
    for entry, parent in enumerate(parents):
        if parent >= 0:
            is_straight = abs(indexes[entry] - indexes[parent]) in (1, terrain.stride)
            length = finder.unit if is_straight else DIAGONAL
            g[entry] = g[parent] + terrain.costs[cells[entry]] * length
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

    def in_tenths(costs: Iterable[int]) -> Ints:
        return array("i", (round(TENTHS * cost / finder.unit) for cost in costs))

    return Trace(
        method=method,
        taken=taken,
        cells=cells,
        parents=parents,
        g=in_tenths(g),
        h=in_tenths(h),
        f=in_tenths(map(add, g, h)),
        queuedAt=queued_at,
        leftAt=left_at,
        rank=rank,
        path=list(map(terrain.cell_at, path)),
        result=result,
    )
