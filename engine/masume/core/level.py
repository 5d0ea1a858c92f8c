"""A level as plain data, and the text of its file."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from masume.grid.board import Grid

FORMAT = 1
LANGUAGES = ("en", "ja")

Move = str
Text = Mapping[str, str]
"""Words by language. A plain string in a file counts as English."""


@dataclass(frozen=True)
class Level:
    game: str
    grid: Grid
    options: Mapping[str, Any] = field(default_factory=dict)
    """The keys that belong to the game, which its `start` checks."""
    title: Text = field(default_factory=dict)
    lesson: Text = field(default_factory=dict)
    chapter: Text = field(default_factory=dict)
    """The name of the chapter that this level opens."""
    solution: tuple[Move, ...] | None = None
    par: int | None = None
    tutorial: bool = False
    teaches: tuple[str, ...] = ()


def fingerprint(level: Level, rules_version: int) -> str:
    """Name the board that a save was earned on. New words or a new par leave it unchanged."""
    board = [level.game, rules_version, level.grid.rows, level.options]
    return sha256(json.dumps(board, sort_keys=True).encode()).hexdigest()[:16]


def write_level(level: Level) -> str:
    """The file that reads back as this level."""
    keys = {
        "format": FORMAT,
        "game": level.game,
        "chapter": level.chapter or None,
        "title": level.title or None,
        "lesson": level.lesson or None,
        "tutorial": level.tutorial or None,
        "teaches": level.teaches or None,
        "par": level.par,
        "solution": None if level.solution is None else " ".join(level.solution),
        **level.options,
    }
    lines = [f"{key} = {_toml(value)}" for key, value in keys.items() if value is not None]
    return "\n".join([*lines, "grid = '''", *level.grid.rows, "'''", ""])


def _toml(value: object) -> str:
    if isinstance(value, Mapping):
        return "{ " + ", ".join(f"{key} = {_toml(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_toml, value)) + "]"
    # JSON's strings, numbers and booleans are TOML's, except that TOML bars a bare DEL.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
