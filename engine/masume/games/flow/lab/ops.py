"""What the lab's screen can ask. Arrays cross as bytes, in the machine's own order."""

from collections.abc import Callable, Generator
from typing import Any

from masume.core.dice import Dice
from masume.core.limits import LAB_SEARCHED, MAP_BYTES
from masume.core.messages import BadSave, NewerSave, Refusal
from masume.core.records import Entry
from masume.core.tasks import Task, showing
from masume.games.flow.lab.astar import AStar
from masume.games.flow.lab.bench import Bench
from masume.games.flow.lab.layouts import LAYOUTS
from masume.games.flow.lab.maps import read_map, write_map
from masume.games.flow.lab.record import StoredMap, read_stored, write_stored
from masume.games.flow.lab.tiles import PAINTED_MUD, TileMap
from masume.grid.board import Cell
from masume.grid.terrain import WALL

Json = dict[str, Any]


class Lab:
    """Each public method is an op. It is handed the open level's session, and has no use for it."""

    def __init__(self) -> None:
        self._open: Bench | None = None

    def make(
        self, _: object, layout: str, side: int, walls: int, seed: int, walkers: int
    ) -> Task[Json]:
        costs = yield from LAYOUTS[layout](Dice(f"flow lab {seed}"), side, walls)
        return (yield from self._set_up(TileMap.of(side, bytes(costs)), walkers))

    def read(self, _: object, file: bytes, walkers: int) -> Task[Json]:
        return self._set_up(read_map(file), walkers)

    def restore(self, _: object, plan: Json, walkers: int) -> Task[Json]:
        """Bring back a map that the page kept, for Undo or for a new worker."""
        return self._set_up(_grid(plan), walkers)

    def load(self, _: object, entry: Entry) -> Task[Json]:
        try:
            stored = read_stored(entry)
        except BadSave:
            raise Refusal("flow.lab.damaged") from None
        except NewerSave:
            raise Refusal("flow.lab.newer") from None
        view = yield from self._set_up(stored.grid, stored.walkers)
        about = {"name": stored.name, "own": stored.own, "layout": stored.layout}
        return {**view, "about": about, "walkers": stored.walkers}

    def store(
        self, _: object, plan: Json, over: Entry, sitting: str, now: int, **about: Any
    ) -> Task[str]:
        """The entry to write in place of `over`. The map on the bench may have moved on."""
        yield
        stored = StoredMap(_grid(plan), **about, edited=now, renamed=0, sittings={})
        return write_stored(stored.after(over and read_stored(over), sitting))

    def holds(self, _: object, entry: Entry, plan: Json | None = None) -> Task[bool]:
        """Whether an entry holds this map, or with no plan any map that can be read."""
        yield
        try:
            grid = read_stored(entry).grid
        except Refusal:
            return False
        return plan is None or grid == _grid(plan)

    def write(self, _: object) -> Task[str]:
        """A goal that opening would put back is not listed, so that the file is plain if it can."""
        grid = self._bench.grid
        plain = grid._replace(goals=())
        if PAINTED_MUD not in grid.tiles and (yield from Bench.of(plain)).grid == grid:
            return write_map(plain)
        return write_map(grid)

    def paint(self, _: object, paint: str, trail: list[Cell]) -> Task[Json]:
        yield from self._bench.paint(paint, trail)
        return self._view()

    def drag_goal(self, _: object, goal: int, trail: list[Cell]) -> Task[Json]:
        yield from self._bench.drag_goal(goal, trail)
        return self._view()

    def resize_crowd(self, _: object, walkers: int) -> Task[Json]:
        self._bench.resize_crowd(walkers)
        yield
        return self._view()

    def step_crowd(self, _: object, beats: int) -> Task[Json]:
        for _beat in range(beats):
            self._bench.crowd.step()
            yield
        return self._crowd()

    def compare(self, _: object) -> Generator[Json, None, Json]:
        """Run A* from where each walker stands, until all are done or the limit is passed."""
        bench = self._bench
        astar, starts = AStar(bench.terrain, bench.goals), list(bench.crowd.cells)
        tally = {"walkers": len(starts), "searched": 0, "visited": 0}
        for start in starts:
            found = yield from showing(tally, astar.search(start))
            tally["searched"] += 1
            tally["visited"] += found.visited
            if tally["visited"] > LAB_SEARCHED:
                break
            yield tally
        return tally

    @property
    def _bench(self) -> Bench:
        if self._open is None:
            raise Refusal("flow.lab.closed")
        return self._open

    def _set_up(self, grid: TileMap, walkers: int) -> Task[Json]:
        bench = yield from Bench.of(grid)
        bench.resize_crowd(walkers)
        self._open = bench
        return self._view()

    def _view(self) -> Json:
        bench = self._bench
        return {
            **bench.grid._asdict(),
            **bench.terrain._asdict(),
            **bench.field._asdict(),
            "reached": bench.reached,
            "walls": bench.terrain.costs.count(WALL),
            "obstacle": bench.obstacle,
            "crowd": self._crowd(),
            "mostBytes": MAP_BYTES,
        }

    def _crowd(self) -> Json:
        crowd = self._bench.crowd
        return {"origins": crowd.origins, "cells": crowd.cells, "lags": crowd.lags}


def _grid(plan: Json) -> TileMap:
    return TileMap(plan["width"], plan["tiles"], tuple(plan["goals"]), plan["kind"])


_lab = Lab()
OPS: dict[str, Callable[..., Task[Any]]] = {
    name: getattr(_lab, name) for name in vars(Lab) if not name.startswith("_")
}
