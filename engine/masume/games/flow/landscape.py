"""This module lays out a random Flow board for the generator, with its mud in ponds and its
currents in straight channels.
"""

from masume.core.rng import Rng
from masume.games.flow.bit_flood import BitFlood
from masume.games.flow.board import FlowBoard, Gate
from masume.games.flow.recipes import Recipe
from masume.games.flow.tiles import CURRENTS, GATES, HOMES, MUD, PLAIN, WALL
from masume.grid.board import HEADINGS, OUTSIDE, Cell, Grid


def lay_out(rng: Rng, recipe: Recipe) -> tuple[FlowBoard, list[list[Cell]]] | None:
    """Return a random board whose quotas are 0, and the cells of each of its ponds and channels.
    Return None if the pieces did not fit, or if some floor is cut off.

    Gates stand apart and homes do not touch them, so that there is room for fences between.
    """
    land = _Land(rng, recipe)
    try:
        features = [*map(land.add_channel, recipe.channels), *map(land.add_pond, recipe.ponds)]
        land.shuffle()
        land.add_gates()
        land.shuffle()
        land.add_walls()
        land.shuffle()
        land.add_homes()
    except _NoRoom:
        return None
    return land.board(land.grid), features


class _NoRoom(Exception):
    """This is raised when a piece fits nowhere on the board."""


class _Land:
    """This is a board that is being filled, one piece at a time."""

    def __init__(self, rng: Rng, recipe: Recipe) -> None:
        self._rng, self._recipe = rng, recipe
        self.grid = Grid(recipe.width, recipe.height, PLAIN * (recipe.width * recipe.height))
        self.gates: list[Cell] = []
        self._free = rng.shuffled(range(len(self.grid.tiles)))

    def shuffle(self) -> None:
        """Reorder the free cells, so that those passed over so far are not the next ones taken."""
        self._free = self._rng.shuffled(self._free)

    def put(self, tile: str, cell: Cell) -> None:
        if cell not in self._free:
            raise _NoRoom
        self._free.remove(cell)
        self.grid = self.grid.with_tile(cell, tile)

    def free_cell(self, clear_of_gates: int = 0, among: list[Cell] | None = None) -> Cell:
        """Return a random free cell that is at least this many steps from every gate."""
        for cell in self._free:
            if (among is None or cell in among) and self._is_clear(cell, clear_of_gates):
                return cell
        raise _NoRoom

    def add_channel(self, length: int) -> list[Cell]:
        """Add a straight run of currents and return its cells. The cell at each end stays floor."""
        heading = self._rng.pick(HEADINGS)
        for first in self._free:
            line = [first]
            while len(line) < length + 2 and line[-1] != OUTSIDE:
                line.append(self.grid.neighbours[line[-1]][heading])
            if all(cell in self._free for cell in line):
                inlet, *channel, outlet = line
                self.put(PLAIN, inlet)
                self.put(PLAIN, outlet)
                for cell in channel:
                    self.put(CURRENTS[heading], cell)
                return channel
        raise _NoRoom

    def add_pond(self, size: int) -> list[Cell]:
        """Add a connected patch of mud, and return its cells."""
        pond: list[Cell] = []
        shore = [self.free_cell()]
        while len(pond) < size:
            if not shore:
                raise _NoRoom
            pond.append(self._rng.pick(shore))
            self.put(MUD, pond[-1])
            shore = [near for c in pond for near in self.grid.neighbours[c] if near in self._free]
        return pond

    def add_gates(self) -> None:
        while len(self.gates) < self._recipe.gates:
            for cell in self._images(self.free_cell(clear_of_gates=3)):
                if not self._is_clear(cell, 3):
                    raise _NoRoom
                self.put(GATES[len(self.gates)], cell)
                self.gates.append(cell)

    def add_walls(self) -> None:
        while self.grid.tiles.count(WALL) < self._recipe.walls:
            for cell in self._images(self.free_cell()):
                self.put(WALL, cell)

    def add_homes(self) -> None:
        """Add a home near each gate, an undecided one if the recipe has a tie, and then more."""
        # With a home on every free cell, one flood tells which gate each cell belongs to.
        tiles = (HOMES[0] if c in self._free else tile for c, tile in enumerate(self.grid.tiles))
        flood = BitFlood(self.board(self.grid._replace(tiles="".join(tiles))))
        outcome = flood.run(0)
        if outcome.cut_off:
            raise _NoRoom
        places = [*outcome.won, *[outcome.tied] * ("tie" in self._recipe.teaches)]
        places += [sum(outcome.won)] * (self._recipe.homes - len(places))
        for home, bits in zip(self._rng.shuffled(HOMES), places, strict=False):
            self.put(home, self.free_cell(clear_of_gates=2, among=flood.cells(bits)))

    def board(self, grid: Grid) -> FlowBoard:
        unset = (Gate(letter, cell, 0) for letter, cell in zip(GATES, self.gates, strict=False))
        return FlowBoard(grid, tuple(unset), self._recipe.fences)

    def _is_clear(self, cell: Cell, steps: int) -> bool:
        """Return whether the cell is at least this many steps from every gate."""
        width = self.grid.width
        return all(
            abs(cell % width - gate % width) + abs(cell // width - gate // width) >= steps
            for gate in self.gates
        )

    def _images(self, cell: Cell) -> list[Cell]:
        """Return the cell, and on a symmetric board also those that quarter turns carry it to."""
        side, cells = self.grid.width, [cell]
        for _ in range(3 * self._recipe.symmetric):
            row, column = divmod(cells[-1], side)
            cells.append(column * side + side - 1 - row)
        return cells
