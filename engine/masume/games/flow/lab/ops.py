"""What the lab's screen can ask. Arrays cross as bytes, in the machine's own order."""

from collections.abc import Callable, Generator, Sequence
from typing import Any

from masume.core.dice import Dice
from masume.core.limits import LAB_GOALS, LAB_SEARCHED, MAP_BYTES
from masume.core.messages import Refusal
from masume.core.tasks import Task, showing
from masume.games.flow.lab.astar import AStar
from masume.games.flow.lab.bench import Bench
from masume.games.flow.lab.layouts import LAYOUTS
from masume.games.flow.lab.maps import read_map, write_map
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

    def read(self, _: object, file: bytes, walkers: int, goals: Sequence[Cell] = ()) -> Task[Json]:
        """A map that the page stored has its goals beside it, and those on floor are kept."""
        grid = read_map(file)
        cells = range(len(grid.tiles))
        kept = [goal for goal in dict.fromkeys(goals) if goal in cells and grid.cost(goal)]
        return self._set_up(grid._replace(goals=tuple(kept[:LAB_GOALS]) or grid.goals), walkers)

    def restore(
        self, _: object, width: int, tiles: bytes, goals: list[Cell], kind: str, walkers: int
    ) -> Task[Json]:
        """Bring back a map that the page kept, for Undo or for a new worker."""
        return self._set_up(TileMap(width, tiles, tuple(goals), kind), walkers)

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


_lab = Lab()
OPS: dict[str, Callable[..., Task[Any]]] = {
    name: getattr(_lab, name) for name in vars(Lab) if not name.startswith("_")
}
