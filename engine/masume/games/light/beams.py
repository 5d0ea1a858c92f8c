"""How light travels over a board."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from masume.games.light.tiles import LEAVES, SOURCES
from masume.grid.board import OUTSIDE, Cell, Grid, Heading

Ray = tuple[Cell, Heading]
"""A cell and a heading: light about to leave that cell, or light that has arrived on it."""

Fate = Literal["arrives", "repeats", "escapes"]
Step = tuple[Cell, Heading, Cell, Fate]
"""One ray taken from the queue: where from, which way, where to, and what became of it."""


class Light(NamedTuple):
    arrivals: dict[Ray, Cell]
    """Each arrival in the order that it happened, with the cell that it came from."""
    steps: list[Step]

    @property
    def cells(self) -> set[Cell]:
        return {cell for cell, _ in self.arrivals}


def source_rays(grid: Grid) -> list[Ray]:
    return [(cell, SOURCES.index(grid.tiles[cell])) for cell in grid.find(SOURCES)]


def trace(grid: Grid, rays: Iterable[Ray]) -> Light:
    """Follow light a cell at a time, by breadth-first search over (cell, heading) pairs.

    >>> grid = Grid.of([">+*", ".#."])
    >>> [grid.name(cell) for cell, _ in trace(grid, source_rays(grid)).arrivals]
    ['b1', 'c1', 'b2']
    """
    tiles, neighbours = grid.tiles, grid.neighbours
    arrivals: dict[Ray, Cell] = {}
    steps: list[Step] = []
    queue = list(rays)
    for origin, heading in queue:
        cell = neighbours[origin][heading]
        if cell == OUTSIDE:
            steps.append((origin, heading, cell, "escapes"))
        elif (cell, heading) in arrivals:
            steps.append((origin, heading, cell, "repeats"))
        else:
            steps.append((origin, heading, cell, "arrives"))
            arrivals[cell, heading] = origin
            for onward in LEAVES[tiles[cell]][heading]:
                queue.append((cell, onward))
    return Light(arrivals, steps)
