"""These edits resize a draft's board, or shift all that is on it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from masume.core.editing.drafts import kit_of, validated
from masume.core.game import Game
from masume.core.kit import with_notes
from masume.core.level import Level, is_tables
from masume.core.limits import BOARD_SIDE
from masume.core.messages import BadLevel
from masume.grid.board import OUTSIDE, Cell, Grid

WALL = "#"
"""Only walls and floor may be cut off when the board shrinks. Anything else must be moved or erased
first.
"""


def resized(game: Game[Any], level: Level, width: int, height: int) -> Level:
    """Return the level with columns added or cut off at the right, and rows at the bottom."""
    return _redrawn(game, level, (width, height), [0] * level.grid.height, 0)


def shifted(game: Game[Any], level: Level, right: int, down: int) -> Level:
    """Return the level with everything moved by so many columns and rows.

    Rows of hexes lie half a cell apart, so a move by one row also goes half a cell to one side.
    """
    width, height, tiles = level.grid
    across, floor = [right] * height, next(iter(game.tiles))
    if down % 2 and game.scene(game.start(level)).get("hex"):
        # Prefer to go right when moving down and left when moving up, so that the two moves undo
        # each other.
        rightwards = [right + row % 2 for row in range(height)]
        leftwards = [each - 1 for each in rightwards]
        places = _places(game, level)
        for across in (rightwards, leftwards) if down > 0 else (leftwards, rightwards):
            edge = [c for c in range(len(tiles)) if not 0 <= c % width + across[c // width] < width]
            if all(tiles[c] == floor and level.grid.name(c) not in places for c in edge):
                break
        else:
            raise BadLevel("workshop.hex_room")
    return _redrawn(game, level, (width, height), across, down)


def _places(game: Game[Any], level: Level) -> list[str]:
    """Return the names of the cells on which the level's own keys put something."""
    tables = [table for v in level.options.values() if is_tables(v) for table in v]
    cell_keys = kit_of(game).cell_keys
    return [keys[key] for keys in (level.options, *tables) for key in cell_keys if key in keys]


def _redrawn(
    game: Game[Any], level: Level, size: tuple[int, int], across: Sequence[int], down: int
) -> Level:
    """Return the level on a board of this size, with row `y` moved right by `across[y]`."""
    old, (width, height), floor = level.grid, size, next(iter(game.tiles))
    if not (1 <= width <= BOARD_SIDE and 1 <= height <= BOARD_SIDE):
        raise BadLevel("level.too_large", width=width, height=height, limit=BOARD_SIDE)

    def moved(cell: Cell) -> Cell:
        row, column = divmod(cell, old.width)
        x, y = column + across[row], row + down
        return y * width + x if 0 <= x < width and 0 <= y < height else OUTSIDE

    tiles = {moved(cell): tile for cell, tile in enumerate(old.tiles)}
    grid = Grid(width, height, "".join(tiles.get(cell, floor) for cell in range(width * height)))
    kept = [cell for cell in range(len(old.tiles)) if moved(cell) != OUTSIDE]
    names = {old.name(cell): grid.name(moved(cell)) for cell in kept}
    pieces = [old.name(cell) for cell, tile in enumerate(old.tiles) if tile not in floor + WALL]
    if any(place not in names for place in pieces + _places(game, level)):
        raise BadLevel("workshop.cut_off")

    def relocated(key: str, value: Any) -> Any:
        if isinstance(value, dict):
            return {names.get(name, name): relocated(name, each) for name, each in value.items()}
        if isinstance(value, list):
            return [relocated(key, each) for each in value]
        if key in kit_of(game).group_keys:
            return " ".join(names[name] for name in value.replace(",", " ").split())
        return names.get(value) if key in kit_of(game).cell_keys else value

    keys = {key: relocated(key, value) for key, value in level.options.items()}
    notes = {key: relocated(key, value) for key, value in level.notes.items()}
    try:
        return validated(game, level, with_notes(replace(level, grid=grid, options=keys), **notes))
    except BadLevel:
        raise BadLevel("workshop.cut_off") from None
