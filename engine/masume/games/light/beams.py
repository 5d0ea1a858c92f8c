"""How light travels over a board."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from masume.games.light.colours import BY_LETTER, WHITE, Colour
from masume.games.light.tiles import LEAVES
from masume.grid.board import OUTSIDE, Cell, Grid, Heading

Ray = tuple[Cell, Heading]
"""A cell and a heading: light about to leave that cell, or light that has arrived on it."""

Fate = Literal["arrives", "repeats", "escapes"]
Step = tuple[Cell, Heading, Cell, Fate, Colour]
"""One ray taken from the queue: where from, which way, where to, and what became of it.
The colour of one that arrives is only its primaries that had not arrived so before."""


class Light(NamedTuple):
    arrivals: dict[Ray, Colour]
    """The colour of each arrival, in the order in which the arrivals first happened."""
    steps: list[Step]

    @property
    def cells(self) -> dict[Cell, Colour]:
        """What reaches each cell, from all sides together."""
        cells: dict[Cell, Colour] = {}
        for (cell, _), colour in self.arrivals.items():
            cells[cell] = cells.get(cell, 0) | colour
        return cells


def passing(tile: str, colour: Colour) -> Colour:
    """The primaries that a tile does not filter out."""
    return colour & BY_LETTER.get(tile, WHITE)


def trace(grid: Grid, rays: Iterable[Ray], colours: Mapping[Cell, Colour] | None = None) -> Light:
    """Follow light a cell at a time, by breadth-first search over (cell, heading, primary).
    The primaries of one ray are followed together. It starts white, or as `colours` has its cell.

    >>> grid = Grid.of([">+*", ".#."])
    >>> [grid.name(cell) for cell, _ in trace(grid, [(0, 1)]).arrivals]
    ['b1', 'c1', 'b2']
    """
    tiles, neighbours = grid.tiles, grid.neighbours
    arrivals: dict[Ray, Colour] = {}
    steps: list[Step] = []
    queue = [(cell, heading, (colours or {}).get(cell, WHITE)) for cell, heading in rays]
    for origin, heading, colour in queue:
        cell = neighbours[origin][heading]
        if cell == OUTSIDE:
            steps.append((origin, heading, cell, "escapes", colour))
        elif new := colour & ~(before := arrivals.get((cell, heading), 0)):
            steps.append((origin, heading, cell, "arrives", new))
            arrivals[cell, heading] = before | new
            if new := passing(tiles[cell], new):
                for onward in LEAVES[tiles[cell]][heading]:
                    queue.append((cell, onward, new))
        else:
            steps.append((origin, heading, cell, "repeats", colour))
    return Light(arrivals, steps)
