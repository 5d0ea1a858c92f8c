"""A Light board holds the tiles, the colours of sources and beacons, and the linked mirrors."""

from collections.abc import Iterable
from typing import NamedTuple

from masume.core.level import Level
from masume.core.messages import BadLevel, quote
from masume.games.light.beams import Light, Ray, trace
from masume.games.light.colours import BY_LETTER, Colour, letters
from masume.games.light.tiles import BEACON, FALLING, MIRRORS, RISING, SOURCES
from masume.grid.board import OUTSIDE, Cell, Grid

KEYS = ("colours", "linked")

Switch = tuple[Cell, ...]
"""A switch is the set of mirrors that one move turns: a linked group, or a single mirror."""


class Board(NamedTuple):
    grid: Grid
    colours: tuple[tuple[Cell, Colour], ...] = ()
    """Each pair gives the colour that a source shines, or the colour that a beacon needs."""
    linked: tuple[Switch, ...] = ()

    @property
    def switches(self) -> list[Switch]:
        """Return the switches in the reading order of their first mirrors."""
        grouped = {cell for group in self.linked for cell in group}
        lone = [(cell,) for cell in self.grid.find(MIRRORS) if cell not in grouped]
        return sorted([*self.linked, *lone])

    @property
    def source_rays(self) -> list[Ray]:
        return [(cell, SOURCES.index(self.grid.tiles[cell])) for cell in self.grid.find(SOURCES)]

    @property
    def options(self) -> dict[str, object]:
        """Return the board's colours and links as the keys of a level file."""
        name = self.grid.name
        colours = {name(cell): letters(colour) for cell, colour in self.colours}
        linked = [" ".join(map(name, group)) for group in self.linked]
        return {key: value for key, value in zip(KEYS, (colours, linked), strict=True) if value}

    def light(self) -> Light:
        return trace(self.grid, self.source_rays, dict(self.colours))

    def switch_at(self, mirror: Cell) -> Switch:
        return next((group for group in self.linked if mirror in group), (mirror,))

    def with_tile(self, cell: Cell, tile: str) -> "Board":
        return self._replace(grid=self.grid.with_tile(cell, tile))

    def with_turns(self, switches: Iterable[Switch]) -> "Board":
        grid = self.grid
        for switch in switches:
            for mirror in switch:
                grid = turned(grid, mirror)
        return self._replace(grid=grid)


def turned(grid: Grid, mirror: Cell) -> Grid:
    return grid.with_tile(mirror, FALLING if grid.tiles[mirror] == RISING else RISING)


def read_board(level: Level) -> Board:
    grid, options = level.grid, level.options
    colours = _read_colours(grid, options.get("colours", {}))
    return Board(grid, colours, _read_linked(grid, options.get("linked", [])))


def _read_colours(grid: Grid, table: object) -> tuple[tuple[Cell, Colour], ...]:
    if not isinstance(table, dict) or not all(isinstance(each, str) for each in table.values()):
        raise BadLevel("light.level.wants_colours")
    colours: dict[Cell, Colour] = {}
    for name, typed in table.items():
        cell = _cell_with(grid, name, SOURCES + BEACON, "colours")
        primaries = set("".join(_words(typed)))
        if not primaries or not primaries <= BY_LETTER.keys():
            raise BadLevel("light.level.bad_colour", cell=grid.name(cell), colour=quote(typed))
        if cell in colours:
            raise BadLevel("light.level.colours.twice", cell=grid.name(cell))
        colours[cell] = sum(BY_LETTER[letter] for letter in primaries)
    return tuple(sorted(colours.items()))


def _read_linked(grid: Grid, lines: object) -> tuple[Switch, ...]:
    if not isinstance(lines, list) or not all(isinstance(each, str) for each in lines):
        raise BadLevel("light.level.wants_linked")
    groups, seen = [], set()
    for line in lines:
        group = [_cell_with(grid, name, MIRRORS, "linked") for name in _words(line)]
        if len(group) < 2:
            raise BadLevel("light.level.short_group", group=quote(line))
        for cell in group:
            if cell in seen:
                raise BadLevel("light.level.linked.twice", cell=grid.name(cell))
            seen.add(cell)
        groups.append(tuple(sorted(group)))
    return tuple(sorted(groups))


def _words(typed: str) -> list[str]:
    return typed.lower().replace(",", " ").split()


def _cell_with(grid: Grid, name: str, tiles: str, key: str) -> Cell:
    cell = grid.cell(name.strip().lower())
    if cell is None or cell == OUTSIDE:
        last = grid.name(len(grid.tiles) - 1)
        raise BadLevel("light.level.no_cell", name=key, cell=quote(name), last=last)
    if grid.tiles[cell] not in tiles:
        raise BadLevel(f"light.level.{key}.wrong_tile", cell=grid.name(cell))
    return cell
