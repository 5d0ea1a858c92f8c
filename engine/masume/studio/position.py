"""A position is all that the rules can see: where each kind is, and the counters."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from masume.studio.geometry import Area, Cell, Way, area_of

Tiles = Mapping[str, tuple[str, ...]]
"""This maps each character of `TILES` to the kinds in its cell."""


class Position(NamedTuple):
    area: Area
    kinds: tuple[str, ...]
    """These are all the game's kinds, whether or not they are on the board."""
    layers: tuple[int, ...]
    """For each of `kinds`, this is the set of its cells, as `Area` describes."""
    counters: tuple[tuple[str, Any], ...] = ()
    """These are the counters that are not 0, sorted by name."""

    def pieces(self) -> list[tuple[str, Cell]]:
        """Return each kind on the board with each of its cells."""
        layers = zip(self.kinds, self.layers, strict=True)
        return [(kind, cell) for kind, layer in layers for cell in self.area.cells_in(layer)]

    def contents(self) -> list[list[str]]:
        """Return the kinds in each cell, by rows."""
        contents: list[list[str]] = [[] for _ in self.area.cells]
        for kind, cell in self.pieces():
            contents[self.area.index(cell)].append(kind)
        return contents

    def without(self, kind: str, cell: Cell) -> "Position":
        layers = list(self.layers)
        layers[self.kinds.index(kind)] &= ~self.area.bits[cell.key]
        return self._replace(layers=tuple(layers))


def position_of(rows: Sequence[str], tiles: Tiles, kinds: tuple[str, ...]) -> Position:
    """Return the position that some rows of tiles show. Short rows end in empty cells."""
    area, layers = area_of(max(map(len, rows)), len(rows)), dict.fromkeys(kinds, 0)
    for y, row in enumerate(rows):
        for x, character in enumerate(row):
            for kind in tiles[character]:
                layers[kind] |= 1 << (y * area.width + x)
    return Position(area, kinds, tuple(layers.values()))


def characters_of(tiles: Tiles) -> dict[frozenset[str], str]:
    """Return the first character for each set of kinds, and a space only if no other will do."""
    ordered = sorted(tiles, key=str.isspace)
    return {frozenset(tiles[character]): character for character in reversed(ordered)}


def rows_of(position: Position, tiles: Tiles) -> list[str]:
    """Return a position as rows of tiles, for a terminal or a message.

    A cell that no tile describes shows one of its kinds: the hero, or else the rarest on the board.
    """
    cells = "".join(character for character, _ in _characters_shown(position, tiles))
    width = position.area.width
    return [cells[at : at + width] for at in range(0, len(cells), width)]


def initials_of(position: Position, tiles: Tiles) -> dict[str, Cell]:
    """Return each kind that `rows_of` shows by its initial, with the first cell where it does."""
    initials: dict[str, Cell] = {}
    for cell, (_, kind) in zip(
        position.area.cells, _characters_shown(position, tiles), strict=True
    ):
        if kind:
            initials.setdefault(kind, cell)
    return initials


def _characters_shown(position: Position, tiles: Tiles) -> list[tuple[str, str | None]]:
    """Return each cell's character, and if that is no tile, the kind whose initial it is."""
    characters = {frozenset[str](): " ", **characters_of(tiles)}
    counts = dict(zip(position.kinds, map(int.bit_count, position.layers), strict=True))

    def character(kinds: list[str]) -> tuple[str, str | None]:
        if exact := characters.get(frozenset(kinds)):
            return exact, None
        shown = min(kinds, key=lambda kind: (kind != "hero", counts[kind]))
        tile = characters.get(frozenset([shown]))
        return (tile, None) if tile else (shown[0], shown)

    return list(map(character, position.contents()))


def summary_of(position: Position) -> dict[str, Any]:
    """Return the `state` that `masume play --json` prints."""
    cells: dict[str, list[str]] = {}
    for kind, cell in sorted(position.pieces()):
        cells.setdefault(kind, []).append(str(cell))
    return {"cells": cells, "counters": {name: _as_json(each) for name, each in position.counters}}


def _as_json(value: object) -> object:
    if isinstance(value, tuple):
        return list(map(_as_json, value))
    return str(value) if isinstance(value, Cell | Way) else value
