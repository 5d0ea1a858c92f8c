"""Walkers that all read one field. None of them searches."""

import re
from random import Random

from masume.grid.board import Cell
from masume.grid.field import NO_ARROW, FlowField
from masume.grid.terrain import Terrain

SPARSE = 8
"""Where fewer than one cell in so many will do for a start, those are listed and not guessed at."""


class Crowd:
    """Each walker is on its way from an origin to a cell, whose cost is the beats it takes."""

    def __init__(self, seed: str) -> None:
        self.origins: list[Cell] = []
        self.cells: list[Cell] = []
        self.lags = bytearray()
        """The beats that each still needs after this one."""
        self._random = Random(seed).random
        self._terrain = Terrain(0, 0, b"")
        self._arrows = bytearray()
        self._starts: range | list[Cell] = []

    def follow(self, terrain: Terrain, field: FlowField, size: int) -> None:
        """Take up a new field. Walkers that it leaves in a wall or cut off start afresh."""
        arrows, distance = field.arrows, field.distance
        self._terrain, self._arrows = terrain, arrows
        self._starts = range(len(arrows))
        if (len(arrows) - arrows.count(NO_ARROW)) * SPARSE < len(arrows):
            self._starts = [found.start() for found in re.finditer(b"[^%c]" % NO_ARROW, arrows)]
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
        origins += newcomers
        cells += newcomers
        lags += bytes(len(newcomers))

    def step(self) -> None:
        """One beat. A walker that has reached a goal starts afresh."""
        arrows, costs, steps = self._arrows, self._terrain.costs, self._terrain.steps
        origins, cells, lags = self.origins, self.cells, self.lags
        for walker, cell in enumerate(cells):
            if lags[walker]:
                lags[walker] -= 1
            elif (heading := arrows[cell]) == NO_ARROW:
                origins[walker] = cells[walker] = self._spawn()
            else:
                origins[walker] = cell
                cells[walker] = cell = cell + steps[heading]
                if (cost := costs[cell]) > 1:
                    lags[walker] = cost - 1

    def _spawn(self) -> Cell:
        """A cell with an arrow, which is one from which a goal can be reached."""
        while True:
            cell = self._starts[int(self._random() * len(self._starts))]
            if self._arrows[cell] != NO_ARROW:
                return cell
