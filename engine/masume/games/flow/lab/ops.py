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
from masume.grid.board import Cell
from masume.grid.terrain import MUD, WALL, Terrain

Json = dict[str, Any]


class Lab:
    """Each public method is an op. It is handed the open level's session, and has no use for it."""

    def __init__(self) -> None:
        self._open: Bench | None = None

    def make(
        self, _: object, layout: str, side: int, walls: int, seed: int, walkers: int
    ) -> Task[Json]:
        costs = yield from LAYOUTS[layout](Dice(f"flow lab {seed}"), side, walls)
        bench = yield from Bench.with_any_goal(Terrain(side, side, bytes(costs)))
        return self._set_up(bench, walkers)

    def read(self, _: object, file: bytes, walkers: int, goals: Sequence[Cell] = ()) -> Task[Json]:
        """A file has no goals. A map that the page stored does, and those on floor are kept."""
        terrain = read_map(file)
        cells = range(len(terrain.costs))
        kept = [goal for goal in dict.fromkeys(goals) if goal in cells and terrain.costs[goal]]
        making = Bench.of(terrain, kept[:LAB_GOALS]) if kept else Bench.with_any_goal(terrain)
        return self._set_up((yield from making), walkers)

    def restore(
        self, _: object, width: int, costs: bytes, goals: list[Cell], walkers: int
    ) -> Task[Json]:
        """Bring back a map that the page kept, for Undo or for a new worker."""
        bench = yield from Bench.of(Terrain(width, len(costs) // width, costs), goals)
        return self._set_up(bench, walkers)

    def write(self, _: object) -> Task[Json]:
        """The file, and what it cannot hold."""
        terrain, goals = self._bench.terrain, self._bench.goals
        reopened = yield from Bench.with_any_goal(terrain)
        lost = {"muddy": MUD in terrain.costs, "ownGoals": goals != reopened.goals}
        return {"text": write_map(terrain), **lost}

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

    def _set_up(self, bench: Bench, walkers: int) -> Json:
        bench.resize_crowd(walkers)
        self._open = bench
        return self._view()

    def _view(self) -> Json:
        bench = self._bench
        return {
            **bench.terrain._asdict(),
            **bench.field._asdict(),
            "goals": bench.goals,
            "reached": bench.reached,
            "walls": bench.terrain.costs.count(WALL),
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
