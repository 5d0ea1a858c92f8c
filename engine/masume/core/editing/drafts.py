"""This module begins a draft, uses a tool on it, and checks that an edited draft still loads."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from masume.core.game import Game, Puzzle
from masume.core.kit import Kit, Tool, with_notes
from masume.core.level import Level
from masume.core.messages import BadLevel, Refusal
from masume.grid.board import Cell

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
    notes = {f"copied_{key}": bool(getattr(level, key)) for key in WORDS}
    return with_notes(replace(level, chapter={}), **notes)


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
