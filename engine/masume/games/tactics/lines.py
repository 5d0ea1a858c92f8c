"""This module traces straight lines over a battle: a line of sight, a shove and a boar's charge.

Its functions change nothing. They take `at`, the cell of every unit, and say where a thing would
go, so the rules, the previews and the hints all share them.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from masume.games.tactics.battle import Battle
from masume.games.tactics.tiles import ICE, WATER
from masume.grid.board import Cell


class Travel(NamedTuple):
    """This is the way that a shoved unit or a beast goes, and what stops it."""

    path: list[Cell]
    """These are the cells that it is on in turn, starting with the one where it stood."""
    hits: Cell | None = None
    """This is the blocking cell that it hits, which is `OUTSIDE` for the edge of the board."""
    sinks: bool = False
    """This is True if water defeats it on the last cell of its path."""


def line_end(battle: Battle, at: Sequence[Cell], cell: Cell, way: int) -> Cell:
    """Return the first cell that blocks, going one way from `cell`."""
    ahead, solid = battle.ahead[way], battle.solid
    cell = ahead[cell]
    while not solid[cell] and cell not in at:
        cell = ahead[cell]
    return cell


def open_cells(battle: Battle, at: Sequence[Cell], cell: Cell, way: int) -> Iterator[Cell]:
    """Yield the cells that a line from `cell` crosses before it is blocked."""
    ahead, end = battle.ahead[way], line_end(battle, at, cell, way)
    while (cell := ahead[cell]) != end:
        yield cell


def slide(battle: Battle, at: Sequence[Cell], unit: int, way: int) -> Travel:
    """Return where the unit goes when it is shoved one way."""
    ahead, tiles, start = battle.ahead[way], battle.grid.tiles, at[unit]
    path = [start]
    while not battle.solid[cell := ahead[path[-1]]] and cell not in at:
        path.append(cell)
        if tiles[cell] != ICE:
            twin = battle.twins.get(cell)
            if twin is not None and (twin == start or twin not in at):
                path.append(twin)
            return Travel(path, None, tiles[cell] == WATER and not battle.units[unit].kind.flies)
    return Travel(path, cell)


def attack(battle: Battle, at: Sequence[Cell], beast: int, way: int) -> Travel:
    """Return where a beast goes and what it hits, when it acts while facing one way."""
    cell = start = at[beast]
    path = [start]
    if battle.units[beast].kind.does == "fire":
        return Travel(path, line_end(battle, at, start, way))
    ahead, solid, tiles, twins = battle.ahead[way], battle.solid, battle.grid.tiles, battle.twins
    while not solid[cell := ahead[cell]] and (cell not in at or cell == start):
        path.append(cell)
        if tiles[cell] == WATER:
            return Travel(path, None, True)
        if cell in twins and (twins[cell] == start or twins[cell] not in at):
            path.append(cell := twins[cell])
            twins = {}
    return Travel(path, cell)
