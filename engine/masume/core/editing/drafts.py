"""These edits of a draft are the same in every game: using a tool, resizing or shifting the board,
and changing the title, lesson and clue.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from masume.core.files.text_input import to_ascii
from masume.core.game import Game, Puzzle
from masume.core.kit import Kit, Setting, Tool, with_notes
from masume.core.level import LANGUAGES, Level, is_tables
from masume.core.limits import BOARD_SIDE
from masume.core.messages import BadLevel, Refusal, say
from masume.grid.board import OUTSIDE, Cell, Grid

WALL = "#"
"""Only walls and floor may be cut off when the board shrinks. Anything else must be moved or erased
first.
"""
WORDS = ("title", "lesson", "clue")


def kit_of(game: Game[Any]) -> Kit:
    if game.kit is None:
        raise Refusal("workshop.no_kit", game=game.id)
    return game.kit


def normalised(puzzle: Puzzle) -> Level:
    """Return the level with its keys spelt in the one way that tools expect. It plays the same."""
    level = puzzle.level
    return kit_of(puzzle.game).tidy(replace(level, options=_lowered(dict(level.options))))


def copied(level: Level) -> Level:
    """Return a copy of someone else's level to edit. Its chapter heading is removed, and its title,
    lesson and clue are noted as copied.
    """
    borrowed = {f"copied_{key}": bool(getattr(level, key)) for key in WORDS}
    return with_notes(replace(level, chapter={}), **borrowed)


def _lowered(value: Any) -> Any:
    if isinstance(value, dict):
        return {key.strip().lower(): _lowered(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_lowered, value))
    return " ".join(value.lower().split()) if isinstance(value, str) else value


def validated(game: Game[Any], before: Level, after: Level) -> Level:
    """Return the edited level after checking that it loads, or raise `BadLevel`. If its board
    changed, its solution and par are removed.
    """
    after = kit_of(game).tidy(after)
    # Put the keys in the order that the level reader uses, so that reopening the draft does not
    # change its text.
    after = replace(after, options={k: after.options[k] for k in game.keys if k in after.options})
    if (after.grid, after.options) == (before.grid, before.options):
        return after
    game.start(after)
    return replace(after, solution=None, par=None, best_known=False)


def stroked(game: Game[Any], level: Level, tool: Tool, cells: Sequence[Cell]) -> Level:
    """Return the level after using a tool on the dragged cells. A painting tool skips any cells on
    which its edit is refused.
    """
    try:
        return validated(game, level, tool.use(level, cells))
    except BadLevel:
        if not tool.paints or len(set(cells)) == 1:
            raise
    for cell in dict.fromkeys(cells):
        try:
            level = validated(game, level, tool.use(level, [cell]))
        except BadLevel:
            continue
    return level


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
    return _reframed(game, level, (width, height), across, down)


def _places(game: Game[Any], level: Level) -> list[str]:
    """Return the names of the cells on which the level's own keys put something."""
    tables = [table for v in level.options.values() if is_tables(v) for table in v]
    cell_keys = kit_of(game).cell_keys
    return [keys[key] for keys in (level.options, *tables) for key in cell_keys if key in keys]


def _reframed(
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


def settings(game: Game[Any], level: Level) -> list[Setting]:
    kit = kit_of(game)
    width, height, _ = level.grid

    def resize(across: int, down: int) -> Level:
        return _reframed(game, level, (across, down), [0] * height, 0)

    def set_tutorial(tutorial: bool) -> Level:
        return replace(level, tutorial=tutorial)

    sides, board = (1, BOARD_SIDE), say("setting.board")
    size = [
        Setting(
            "width", say("setting.width"), width, lambda n: resize(n, height), sides, group=board
        ),
        Setting(
            "height", say("setting.height"), height, partial(resize, width), sides, group=board
        ),
    ]
    own = kit.settings(level)
    return [
        *(setting for setting in own if not setting.group),
        Setting("tutorial", say("setting.tutorial"), level.tutorial, set_tutorial),
        *(size if kit.resizes else []),
        *(setting for setting in own if setting.group),
        *_word_settings(level),
    ]


def _word_settings(level: Level) -> list[Setting]:
    def reword(key: str, language: str, text: str) -> Level:
        if text.strip() == getattr(level, key).get(language, ""):
            return level
        # When a copied title, lesson or clue is first edited, drop its other languages, since they
        # would no longer say the same thing.
        note = f"copied_{key}"
        words = {**({} if note in level.notes else getattr(level, key)), language: text.strip()}
        changed: Any = {key: {each: words[each] for each in LANGUAGES if words.get(each)}}
        return with_notes(replace(level, **changed), **{note: None})

    def teach(devices: str) -> Level:
        names = to_ascii(devices).lower().replace(",", " ").split()
        return replace(level, teaches=tuple(names))

    group = say("setting.words")
    worded = [
        Setting(
            f"{key} {language}",
            say(f"setting.{key}.{language}"),
            getattr(level, key).get(language, ""),
            partial(reword, key, language),
            group=group,
            as_typed=True,
        )
        for language in LANGUAGES
        for key in WORDS
    ]
    taught = Setting("teaches", say("setting.teaches"), " ".join(level.teaches), teach, group=group)
    return [*worded, taught]
