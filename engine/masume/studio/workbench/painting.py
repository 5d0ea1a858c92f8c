"""This module paints and resizes the rows of a level."""

from collections import Counter
from collections.abc import Sequence

from masume.core.limits import BOARD_SIDE
from masume.core.messages import Refusal
from masume.core.tiles import HERO
from masume.studio.position import Tiles, characters_of
from masume.studio.reader import GameFile

Kinds = frozenset[str]
_EMPTY: Kinds = frozenset()


def brushes_of(tiles: Tiles) -> list[str]:
    """Return the character of each tile that cannot be made by painting others over one another.
    The empty tile, which erases, is last.
    """
    characters = characters_of(tiles)
    brushes = [
        character
        for character, kinds in tiles.items()
        if characters[whole := frozenset(kinds)] == character
        and kinds
        and not any(part < whole and part and whole - part in characters for part in characters)
    ]
    return [*brushes, characters[_EMPTY]] if _EMPTY in characters else brushes


def painted(file: GameFile, rows: Sequence[str], brush: str, cells: Sequence[str]) -> list[str]:
    """Return the rows after a stroke of the tile `brush` over the named cells.

    A cell keeps what it had if `TILES` has a character for both. In a game whose levels have one
    hero each, painting the hero moves it.
    """
    tiles, characters, written = file.tiles, characters_of(file.tiles), file.written(rows)
    paint, area = frozenset(tiles[brush]), written.area
    old = list(map(frozenset, written.contents()))
    new, stroke = list(old), [area.index(area.named[name]) for name in cells if name in area.named]
    if HERO in paint and stroke and _has_lone_hero(file):
        stroke = stroke[-1:]
        for at, kinds in enumerate(old):
            if HERO in kinds:
                new[at] = kinds - {HERO} if kinds - {HERO} in characters else _EMPTY
    for at in stroke:
        both = new[at] | paint
        new[at] = both if paint and both in characters else paint
    grid = [list(row) for row in rows]
    for at, kinds in enumerate(new):
        if kinds != old[at]:
            y, x = divmod(at, area.width)
            grid[y] += [_character(characters, _EMPTY) for _ in range(x - len(grid[y]))]
            grid[y][x : x + 1] = _character(characters, kinds)
    return _trimmed(["".join(row) for row in grid], tiles, area.width)


def resized(tiles: Tiles, rows: Sequence[str], width: int, height: int) -> list[str]:
    """Return the rows cut or extended at the right and at the bottom. New cells are empty, or have
    the level's commonest tile if `TILES` has no empty one.
    """
    if not (0 < width <= BOARD_SIDE and 0 < height <= BOARD_SIDE):
        raise Refusal("studio.large_board", limit=BOARD_SIDE)
    filler = characters_of(tiles).get(_EMPTY) or Counter("".join(rows)).most_common(1)[0][0]
    old_width = max(map(len, rows))
    kept = [row[:width] for row in rows[:height]]
    kept = [row.ljust(width, filler) if len(row) >= old_width else row for row in kept]
    kept = [row if row.strip() else filler * len(row) for row in kept]
    if max(map(len, kept)) < width:
        kept[0] = kept[0].ljust(width, filler)
    return _trimmed(kept + [filler * width] * (height - len(kept)), tiles, width)


def _has_lone_hero(file: GameFile) -> bool:
    heroes = [character for character, kinds in file.tiles.items() if HERO in kinds]
    return all(sum(map("".join(level.rows).count, heroes)) <= 1 for level in file.levels)


def _character(characters: dict[Kinds, str], kinds: Kinds) -> str:
    if kinds not in characters:
        raise Refusal("studio_page.cannot_hold")
    return characters[kinds]


def _trimmed(rows: list[str], tiles: Tiles, width: int) -> list[str]:
    """Drop the spaces that end the rows, as the reader does, but keep the board's width."""
    if tiles.get(" "):
        return rows
    rows, empty = [row.rstrip() for row in rows], characters_of(tiles).get(_EMPTY, " ")
    if max(map(len, rows)) < width:
        rows[0] = rows[0].ljust(width, empty)
    return rows
