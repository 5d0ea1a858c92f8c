"""This module traces beams of light over a board."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from masume.games.light.colours import BY_LETTER, WHITE, Colour
from masume.games.light.tiles import LEAVES
from masume.grid.board import OUTSIDE, Cell, Grid, Heading

Ray = tuple[Cell, Heading]
"""A ray is a cell and a heading. It stands for light that is about to leave that cell, or that has
just arrived on it.
"""

Fate = Literal["arrives", "repeats", "escapes"]
Step = tuple[Cell, Heading, Cell, Fate, Colour]
"""A step records one ray taken from the queue: (from cell, heading, to cell, outcome, colour).

If the ray arrives, the colour holds only the primaries that had not already arrived on that cell
with that heading.
"""


class Light(NamedTuple):
    arrivals: dict[Ray, Colour]
    """This maps each (cell, heading) at which light arrives to its colour, in order of first
    arrival.
    """
    steps: list[Step]

    @property
    def cells(self) -> dict[Cell, Colour]:
        """Return the colour of the light on each lit cell, with the beams from all sides
        combined.
        """
        cells: dict[Cell, Colour] = {}
        for (cell, _), colour in self.arrivals.items():
            cells[cell] = cells.get(cell, 0) | colour
        return cells


def passing(tile: str, colour: Colour) -> Colour:
    """Return the part of this colour that gets through the tile. Only a filter removes any."""
    return colour & BY_LETTER.get(tile, WHITE)


def trace(grid: Grid, rays: Iterable[Ray], colours: Mapping[Cell, Colour] | None = None) -> Light:
    """Trace light from these starting rays, by breadth-first search over (cell, heading, primary).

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
