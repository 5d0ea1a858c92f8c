"""These are the default first state of a level, and the default ways to draw and describe
a state.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from masume.core.drawing import Drawing
from masume.core.level import Level
from masume.core.looks import floor_for
from masume.core.messages import BadLevel, plain, say
from masume.core.scene import Scene
from masume.core.tiles import HERO, hero_tiles, looks_of
from masume.grid.board import Cell, Grid

if TYPE_CHECKING:
    from masume.core.game import Game


def start(game: Game[Any], level: Level) -> Grid:
    """Return the level's grid as the state. If the game has a hero, the level must have one."""
    heroes = hero_tiles(game.tiles)
    if heroes and len(level.grid.find(heroes)) != 1:
        raise BadLevel("level.one_hero", tiles=list(heroes))
    return level.grid


def sketch(_: Game[Any], state: Any) -> list[str]:
    """Return the rows of a state that is a `Grid`, or that has one as its attribute `grid`."""
    grid: Grid = getattr(state, "grid", state)
    return grid.rows


def summary(game: Game[Any], state: Any) -> dict[str, Any]:
    return {"grid": game.sketch(state)}


def scene(game: Game[Any], state: Any) -> Scene[Drawing]:
    """Return a scene for the shared view, with the looks and the label of each cell's tile."""
    grid, tiles = grid_of(game, state), game.tiles
    floor = floor_for(look for tile in tiles.values() for look in looks_of(tile))
    shown = Scene(
        width=grid.width,
        height=grid.height,
        picture=Drawing(looks=looks_on(game, grid), floor=floor),
        labels=[[tiles[c].label if c in tiles else plain(c)] for c in grid.tiles],
        stats=[],
    )
    if game.moved_by == "arrows":
        shown["cursor"] = cursor_on(game, grid)
    if (status := game.status(state)) in ("lost", "drawn"):
        shown["note"] = say(f"event.{status}")
    return shown


def grid_of(game: Game[Any], state: Any) -> Grid:
    return Grid.of(game.sketch(state))


def looks_on(game: Game[Any], grid: Grid) -> list[list[str]]:
    """Return the looks on each cell. A character that is no tile is drawn as itself."""
    looks = {character: looks_of(tile) for character, tile in game.tiles.items()}
    return [list(looks.get(character, [character])) for character in grid.tiles]


def cursor_on(game: Game[Any], grid: Grid) -> Cell:
    """Return the cell beside which a tap is a step: the hero's, or else the middle of the board."""
    middle = grid.height // 2 * grid.width + grid.width // 2
    return next(iter(grid.find(hero_tiles(game.tiles))), middle)


def changed_cells(game: Game[Any], before: Grid, after: Grid, but_hero: bool = False) -> list[Cell]:
    """Return the cells whose tiles differ. With `but_hero`, leave out those that differ only
    because the hero has come or gone.
    """
    pairs = enumerate(zip(before.tiles, after.tiles, strict=False))
    cells = [cell for cell, (old, new) in pairs if old != new]
    if not but_hero:
        return cells
    old, new = looks_on(game, before), looks_on(game, after)
    return [cell for cell in cells if {*old[cell]} ^ {*new[cell]} != {HERO}]
