"""The lab's crowd: walkers that all follow the arrows of one flow field, and never search."""

import re
from array import array
from collections.abc import Iterator
from random import Random

from masume.grid.board import Cell
from masume.grid.field import NO_ARROW, FlowField
from masume.grid.terrain import FLOOR, WALL, Terrain

SPARSE = 8
"""If fewer than one cell in this many can reach a goal, new walkers are placed from a list of those
cells, because trying random cells would take too long.
"""


class Crowd:
    """A crowd in which each walker is moving from its place in `origins` to its place in `cells`.

    That takes as many beats (simulation ticks) as the cell costs.
    """

    def __init__(self, seed: str) -> None:
        self.origins = array("i")
        self.cells = array("i")
        self.lags = bytearray()
        """For each walker, how many more beats it needs to finish entering its cell."""
        self._random = Random(seed).random
        self._terrain = Terrain(0, 0, b"")
        self._arrows = bytearray()
        self._goals: list[Cell] = []
        self._muddy = False
        self._starts: range | list[Cell] = []

    def follow(self, terrain: Terrain, goals: list[Cell], field: FlowField, size: int) -> None:
        """Switch to a new field, and add or remove walkers until there are `size`.

        A walker that is now in a wall or cut off starts again on a random cell.
        """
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
        """Advance by one beat: move every walker along its arrow, unless it is still in mud.

        A walker that has reached a goal starts again on a random cell.
        """
        arrows, costs, steps = self._arrows, self._terrain.costs, (*self._terrain.steps, 0)
        origins = self.cells[:]
        # This is an array and not a list. Pyodide allocates each int with `malloc`, and holding
        # thousands at once is twice as slow after searches have fragmented its heap.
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
        """Return a random cell that has an arrow, so that a goal can be reached from it."""
        while True:
            cell = self._starts[int(self._random() * len(self._starts))]
            if self._arrows[cell] != NO_ARROW:
                return cell


def _places(pattern: bytes, data: bytearray) -> list[int]:
    return [found.start() for found in re.finditer(pattern, data)]


def _indexes_of(cells: "array[int]", cell: Cell) -> Iterator[int]:
    """Yield each index at which `cells` holds `cell`. A byte search is faster than `index`."""
    raw, wanted = cells.tobytes(), array("i", [cell]).tobytes()
    at = -1
    while (at := raw.find(wanted, at + 1)) >= 0:
        if not at % cells.itemsize:
            yield at // cells.itemsize
