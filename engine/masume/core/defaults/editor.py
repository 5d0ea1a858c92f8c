"""This is the level editor that a game gets by default: a blank board, a brush for each tile, and
an eraser.
"""

from dataclasses import replace
from functools import partial

from masume.core.kit import Kit, eraser, tile_tools, with_tile
from masume.core.level import Level
from masume.core.messages import say
from masume.core.tiles import HERO, Tiles, hero_tiles, looks_of
from masume.grid.board import Cell, Grid


def blank_level(tiles: Tiles) -> str:
    """Return a level file without its `game` key: bare floor, with the hero if there is one."""
    floor, hero = next(iter(tiles)), hero_tiles(tiles)[:1]
    # With no hero any cell may be a move, so the board must be smaller for a search to finish.
    side = 6 if hero else 4
    grid = Grid(side, side, hero.ljust(side * side, floor))
    return "\n".join(["grid = '''", *grid.rows, "'''"])


def paint_kit(tiles: Tiles) -> Kit:
    floor, heroes = next(iter(tiles)), hero_tiles(tiles)
    by_looks = {looks_of(tile): character for character, tile in tiles.items()}
    under_hero = {
        ord(hero): by_looks.get(tuple(x for x in looks_of(tiles[hero]) if x != HERO), floor)
        for hero in heroes
    }

    def put(level: Level, cell: Cell, tile: str) -> Level:
        """Lay a tile. A hero is taken from its old cell, which keeps what it was standing on."""
        if tile in heroes:
            emptied = level.grid._replace(tiles=level.grid.tiles.translate(under_hero))
            level = replace(level, grid=emptied)
        return with_tile(level, cell, tile)

    labels = {tile.name: tile.label for tile in reversed(list(tiles.values()))}
    brushes = [
        tool._replace(label=labels[name], how=say("tool.paint.how"))
        for name, tool in tile_tools(tiles, put).items()
    ]
    return Kit(blank_level(tiles), [*brushes, eraser(partial(with_tile, tile=floor))])
