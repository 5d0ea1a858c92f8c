"""The part of a Flow level that never changes, and how it is read from a file."""

from typing import NamedTuple

from masume.core.files.reader import lower_keys, whole_number
from masume.core.level import Level
from masume.core.messages import BadLevel, quote
from masume.games.flow.tiles import GATES, HOMES, PLAIN
from masume.grid.board import Cell, Grid


class Gate(NamedTuple):
    letter: str
    cell: Cell
    quota: int


class FlowBoard(NamedTuple):
    grid: Grid
    gates: tuple[Gate, ...]
    most_fences: int

    @property
    def homes(self) -> dict[Cell, int]:
        """How many fireflies live on each home's cell."""
        return {cell: int(self.grid.tiles[cell]) for cell in self.grid.find(HOMES)}

    def without(self, tiles: str) -> "FlowBoard":
        """Return this board with plain floor in the place of these tiles."""
        floored = self.grid.tiles.translate(dict.fromkeys(map(ord, tiles), PLAIN))
        return self._replace(grid=self.grid._replace(tiles=floored))


def read_board(level: Level) -> FlowBoard:
    grid = level.grid
    for name in ("fences", "quota"):
        if name not in level.options:
            raise BadLevel("level.missing_key", name=name)
    if not isinstance(level.options["quota"], dict):
        raise BadLevel("flow.level.wants_quota")
    quotas = {key.upper(): value for key, value in lower_keys(level.options["quota"]).items()}
    letters = [letter for letter in GATES if letter in grid.tiles]
    if not letters:
        raise BadLevel("flow.level.no_gate")
    for letter in quotas:
        if letter not in letters:
            raise BadLevel("flow.level.no_such_gate", gate=quote(letter), known=letters)
    gates = []
    for letter in letters:
        cell, *others = grid.find(letter)
        if others:
            cells = [grid.name(cell), grid.name(others[0])]
            raise BadLevel("flow.level.twice", gate=letter, cells=cells)
        name = f"quota.{letter}"
        if (quota := whole_number({name: quotas.get(letter)}, name)) is None:
            raise BadLevel("level.missing_key", name=name)
        gates.append(Gate(letter, cell, quota))
    return FlowBoard(grid, tuple(gates), whole_number(level.options, "fences") or 0)
