"""This module defines a level as plain data, and writes it as the text of a level file."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeGuard

from masume.core.digest import digest
from masume.grid.board import Grid
from masume.locales import in_english

FORMAT = 1
LANGUAGES = ("en", "ja")

Move = str
Text = Mapping[str, str]
"""A text maps language codes to the words in each language. A plain string in a file counts as
English.
"""
KeyPath = tuple[str | int, ...]
"""A key path names a value in a level file, such as `("par",)` or `("units", 2, "hp")`."""


@dataclass(frozen=True)
class Level:
    game: str
    grid: Grid
    options: Mapping[str, Any] = field(default_factory=dict)
    """These are the file's keys that only this game has. The game's `start` validates them."""
    title: Text = field(default_factory=dict)
    lesson: Text = field(default_factory=dict)
    clue: Text = field(default_factory=dict)
    """These words would give the answer away, so they are the first hint and follow the win."""
    chapter: Text = field(default_factory=dict)
    """If this level is the first of a chapter, this is the chapter's title."""
    solution: tuple[Move, ...] | None = None
    par: int | None = None
    best_known: bool = False
    """This is True if the par is only the best win found so far, and is not proved to be the
    shortest.
    """
    tutorial: bool = False
    teaches: tuple[str, ...] = ()
    notes: Mapping[str, str | bool] = field(default_factory=dict, compare=False)
    """The editor keeps private notes about a draft here, such as where a flag stood before a change
    of goal removed it. They do not affect play.
    """

    @property
    def file_stem(self) -> str:
        """Return a file name for the level, without a suffix, made from its title."""
        words = re.findall(r"[^\W_]+", in_english(self.title).lower())
        return "-".join(words)[:60] or self.game


def fingerprint(level: Level, rules_version: int) -> str:
    """Return a hash of everything that affects play. A new title, lesson, clue or par leaves it
    unchanged.
    """
    board = [level.game, rules_version, level.grid.rows, level.options]
    return digest(json.dumps(board, sort_keys=True))


def write_level(level: Level) -> str:
    """Return the text of a level file that reads back as this level."""
    lines = filter(None, level_lines(level).values())
    return "".join("\n" * line.startswith("[[") + line + "\n" for line in lines)


def level_lines(level: Level) -> dict[KeyPath, str]:
    """Return the lines of the level's file in order, by the path of each key or heading. An
    optional key that the level does not use has an empty line.
    """
    keys = {
        "format": FORMAT,
        "game": level.game,
        "chapter": level.chapter or None,
        "title": level.title or None,
        "lesson": level.lesson or None,
        "clue": level.clue or None,
        "tutorial": level.tutorial or None,
        "teaches": level.teaches or None,
        "par": level.par,
        "best_known": level.best_known or None,
        "solution": None if level.solution is None else " ".join(level.solution),
        **level.options,
    }
    tables = {key: value for key, value in keys.items() if is_tables(value)}
    lines: dict[KeyPath, str] = {
        (key,): assignment(key, value) for key, value in keys.items() if key not in tables
    }
    lines["grid",] = "\n".join(["grid = '''", *level.grid.rows, "'''"])
    for key, rows in tables.items():
        for index, table in enumerate(rows):
            lines[key, index] = f"[[{key}]]"
            lines |= {(key, index, name): assignment(name, each) for name, each in table.items()}
    return lines


def is_tables(value: object) -> TypeGuard[list[dict[str, Any]]]:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


def assignment(key: str, value: object) -> str:
    return "" if value is None else f"{key} = {_toml(value)}"


def _toml(value: object) -> str:
    if isinstance(value, Mapping):
        return "{ " + ", ".join(map(assignment, value, value.values())) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_toml, value)) + "]"
    # JSON's strings, numbers and booleans are also valid TOML, except that TOML needs the DEL
    # character to be escaped.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
