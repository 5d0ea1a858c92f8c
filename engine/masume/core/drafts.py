"""Edits that are the same in every game: strokes, the board's size, and a level's words."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from masume.core.game import Game, Puzzle
from masume.core.kit import Dial, Kit, Tool
from masume.core.level import LANGUAGES, Level
from masume.core.limits import BOARD_SIDE
from masume.core.messages import BadLevel, Refusal, say
from masume.grid.board import OUTSIDE, Cell, Grid

FLOOR = "."
BARE = ".#"
"""The tiles that a smaller board may drop. Anything else has to be moved or erased first."""
PLACES = ("at", "flag")
"""The keys, in any game, whose value is a cell."""


def kit_of(game: Game[Any]) -> Kit:
    if game.kit is None:
        raise Refusal("workshop.no_kit", game=game.id)
    return game.kit


def neat(puzzle: Puzzle) -> Level:
    """The level with its keys spelt in the one way that tools expect. It plays the same."""
    level = puzzle.level
    return kit_of(puzzle.game).tidy(replace(level, options=_lowered(dict(level.options))))


def _lowered(value: Any) -> Any:
    if isinstance(value, dict):
        return {key.lower(): _lowered(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_lowered, value))
    return " ".join(value.lower().split()) if isinstance(value, str) else value


def settled(game: Game[Any], before: Level, after: Level) -> Level:
    """An edit's result, if it loads. What was proved of another board no longer holds."""
    after = kit_of(game).tidy(after)
    if (after.grid, after.options) == (before.grid, before.options):
        return after
    game.start(after)
    return replace(after, solution=None, par=None, best_known=False)


def stroked(game: Game[Any], level: Level, tool: Tool, cells: Sequence[Cell]) -> Level:
    try:
        return settled(game, level, tool.use(level, cells))
    except BadLevel:
        if not tool.paints or len(set(cells)) == 1:
            raise
    for cell in dict.fromkeys(cells):
        try:
            level = settled(game, level, tool.use(level, [cell]))
        except BadLevel:
            continue
    return level


def reframed(game: Game[Any], level: Level, size: tuple[int, int], by: tuple[int, int]) -> Level:
    """On a board of another size, with everything moved by so many columns and rows."""
    old, (width, height), (right, down) = level.grid, size, by
    if not (1 <= width <= BOARD_SIDE and 1 <= height <= BOARD_SIDE):
        raise BadLevel("level.too_large", width=width, height=height, limit=BOARD_SIDE)

    def moved(cell: Cell) -> Cell:
        x, y = cell % old.width + right, cell // old.width + down
        return y * width + x if 0 <= x < width and 0 <= y < height else OUTSIDE

    if any(moved(cell) == OUTSIDE for cell, tile in enumerate(old.tiles) if tile not in BARE):
        raise BadLevel("workshop.cut_off")
    tiles = {moved(cell): tile for cell, tile in enumerate(old.tiles)}
    grid = Grid(width, height, "".join(tiles.get(cell, FLOOR) for cell in range(width * height)))
    places = {old.name(cell): moved(cell) for cell in range(len(old.tiles))}

    def relocated(key: str, value: Any) -> Any:
        if isinstance(value, list):
            return [{name: relocated(name, each) for name, each in row.items()} for row in value]
        if key in PLACES and places[value] == OUTSIDE:
            raise BadLevel("workshop.cut_off")
        return grid.name(places[value]) if key in PLACES else value

    keys = {key: relocated(key, value) for key, value in level.options.items()}
    try:
        return settled(game, level, replace(level, grid=grid, options=keys))
    except BadLevel:
        raise BadLevel("workshop.cut_off") from None


def dials(game: Game[Any], level: Level) -> list[Dial]:
    kit = kit_of(game)
    width, height, _ = level.grid

    def resize(across: int, down: int) -> Level:
        return reframed(game, level, (across, down), (0, 0))

    def excuse(tutorial: bool) -> Level:
        return replace(level, tutorial=tutorial)

    sides, board = (1, BOARD_SIDE), say("dial.board")
    size = [
        Dial("width", say("dial.width"), width, lambda n: resize(n, height), sides, group=board),
        Dial("height", say("dial.height"), height, partial(resize, width), sides, group=board),
    ]
    own = kit.dials(level)
    return [
        *(dial for dial in own if not dial.group),
        Dial("tutorial", say("dial.tutorial"), level.tutorial, excuse),
        *(size if kit.resizes else []),
        *(dial for dial in own if dial.group),
        *_word_dials(level),
    ]


def _word_dials(level: Level) -> list[Dial]:
    def reword(key: str, language: str, text: str) -> Level:
        words = {**getattr(level, key), language: text.strip()}
        changed: Any = {key: {each: words[each] for each in LANGUAGES if words.get(each)}}
        return replace(level, **changed)

    def teach(devices: str) -> Level:
        return replace(level, teaches=tuple(devices.lower().replace(",", " ").split()))

    group = say("dial.words")
    worded = [
        Dial(
            f"{key} {language}",
            say(f"dial.{key}.{language}"),
            getattr(level, key).get(language, ""),
            partial(reword, key, language),
            group=group,
        )
        for language in LANGUAGES
        for key in ("title", "lesson")
    ]
    taught = Dial("teaches", say("dial.teaches"), " ".join(level.teaches), teach, group=group)
    return [*worded, taught] if level.teaches else worded
