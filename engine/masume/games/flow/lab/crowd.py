"""Walkers that all read one field. None of them searches."""

import re
from array import array
from collections.abc import Iterator
from random import Random

from masume.grid.board import Cell
from masume.grid.field import NO_ARROW, FlowField
from masume.grid.terrain import FLOOR, WALL, Terrain

SPARSE = 8
"""If fewer than one cell in so many can be a start, list those instead of sampling at random."""


class Crowd:
    """Each walker is moving from an origin to a cell. That takes as many beats (simulation ticks)
    as the cell costs.
    """

    def __init__(self, seed: str) -> None:
        self.origins = array("i")
        self.cells = array("i")
        self.lags = bytearray()
        """The beats that each still needs after this one."""
        self._random = Random(seed).random
        self._terrain = Terrain(0, 0, b"")
        self._arrows = bytearray()
        self._goals: list[Cell] = []
        self._muddy = False
        self._starts: range | list[Cell] = []

    def follow(self, terrain: Terrain, goals: list[Cell], field: FlowField, size: int) -> None:
        """Take up a new field. Walkers that it leaves in a wall or cut off start afresh."""
        arrows, distance = field.arrows, field.distance
        self._terrain, self._goals, self._arrows = terrain, goals, arrows
        self._muddy = bool(terrain.costs.translate(None, bytes([WALL, FLOOR])))
        self._starts = range(len(arrows))
        if (len(arrows) - arrows.count(NO_ARROW)) * SPARSE < len(arrows):
            self._starts = _places(b"[^%c]" % NO_ARROW, arrows)
        size = size if self._starts else 0
        origins, cells, lags = self.origins, self.cells, self.lags
        del origins[size:], cells[size:], lags[size:]
        for walker, cell in enumerate(cells):
            if distance[cell] < 0 or distance[origins[walker]] < 0:
                origins[walker] = cells[walker] = self._spawn()
                lags[walker] = 0
            elif lags[walker] >= terrain.costs[cell]:
                lags[walker] = 0
        newcomers = [self._spawn() for _ in range(size - len(cells))]
        origins.extend(newcomers)
        cells.extend(newcomers)
        lags += bytes(len(newcomers))

    def step(self) -> None:
        """One beat. Move every walker along its arrow, then correct those in mud or on a goal."""
        arrows, costs, steps = self._arrows, self._terrain.costs, (*self._terrain.steps, 0)
        origins = self.cells[:]
        # Not a list: Pyodide takes each number from `malloc`, and to hold thousands at once is
        # twice as slow once searches have left its heap in pieces.
        cells = array("i", (cell + steps[arrows[cell]] for cell in origins))
        lags = bytearray([costs[cell] - 1 for cell in cells] if self._muddy else len(cells))
        for walker in _places(b"[^\0]", self.lags):
            origins[walker], cells[walker] = self.origins[walker], self.cells[walker]
            lags[walker] = self.lags[walker] - 1
        for goal in self._goals:
            for walker in _indexes_of(self.cells, goal):
                if not self.lags[walker]:
                    origins[walker] = cells[walker] = self._spawn()
                    lags[walker] = 0
        self.origins, self.cells, self.lags = origins, cells, lags

    def _spawn(self) -> Cell:
        """A cell with an arrow, which is one from which a goal can be reached."""
        while True:
            cell = self._starts[int(self._random() * len(self._starts))]
            if self._arrows[cell] != NO_ARROW:
                return cell


def _places(pattern: bytes, data: bytearray) -> list[int]:
    return [found.start() for found in re.finditer(pattern, data)]


def _indexes_of(cells: "array[int]", cell: Cell) -> Iterator[int]:
    """The indexes of a cell. Searching the raw bytes is many times as fast as `index`."""
    raw, wanted = cells.tobytes(), array("i", [cell]).tobytes()
    at = -1
    while (at := raw.find(wanted, at + 1)) >= 0:
        if not at % cells.itemsize:
            yield at // cells.itemsize
