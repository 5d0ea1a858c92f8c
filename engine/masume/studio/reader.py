"""This module reads a game's file, and checks all that can be checked without playing."""

import ast
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from masume.core.files.decoding import decode_text
from masume.core.files.text_input import with_line_feeds
from masume.core.limits import GAME_BYTES, GAME_KILOBYTES, GAME_KINDS
from masume.core.looks import floor_for
from masume.core.messages import Refusal, quote, say
from masume.studio.level_text import LevelText, LineFinder, read_levels
from masume.studio.mistakes import Mistake
from masume.studio.pen import LONGEST_NAME
from masume.studio.position import Position, Tiles, position_of
from masume.studio.program import Program, to_standard_error
from masume.studio.rules import Rules

_JOINED_LINES = re.compile(r"(?<![\\\"'])(?:\\\\)*\\\n")


@dataclass(frozen=True, eq=False)
class GameFile:
    """This is a game's file that has been read and run."""

    title: str
    about: str
    """This is the rest of the docstring, which gives the goal and the rules."""
    tiles: Tiles
    looks: Mapping[str, str]
    kinds: tuple[str, ...]
    """These are the kinds in `TILES` and `LOOKS`, and `wall`, which lies beyond every edge."""
    levels: list[LevelText]
    rules: Rules

    @property
    def floor(self) -> str:
        return floor_for(self.looks_of(self.kinds))

    def looks_of(self, kinds: Iterable[str]) -> list[str]:
        """Return how the kinds are drawn, leaving out any whose look is empty."""
        return [look for kind in kinds if (look := self.looks.get(kind, kind))]

    def written(self, rows: Sequence[str]) -> Position:
        """Return the position that the rows show, before the author's `start` has run."""
        return position_of(rows, self.tiles, self.kinds)

    def start(self, rows: Sequence[str]) -> Position:
        return self.rules.begin(self.written(rows))


def read_game(
    file: str | bytes, name: str = "Game", output: Callable[[str], None] = to_standard_error
) -> GameFile:
    """Run a game's file and return it, or raise `Mistake`. `name` is the title if the file has no
    docstring, and the callback `output` gets what the file prints.
    """
    size = len(file.encode(errors="replace") if isinstance(file, str) else file)
    if size > GAME_BYTES:
        raise Mistake(say("studio.large_file", limit=GAME_KILOBYTES))
    try:
        text = file if isinstance(file, str) else decode_text(file)
    except Refusal as refusal:
        raise Mistake(refusal.message) from None
    program = Program(with_line_feeds(text), output)
    rules = Rules(program)
    tiles = rules.tiles = _tiles(_table(rules, "TILES"), program.line_of("TILES"))
    looks = _looks(_table(rules, "LOOKS", {}), program.line_of("LOOKS"))
    kinds = dict.fromkeys([*(kind for each in tiles.values() for kind in each), *looks])
    if len(kinds) > GAME_KINDS:
        raise Mistake(say("studio.many_kinds", limit=GAME_KINDS), program.line_of("TILES"))
    _check_functions(rules)
    title, _, about = (ast.get_docstring(program.tree) or name).strip().partition("\n")
    every_kind = tuple(kinds | {"wall": None})
    return GameFile(title.strip(), about.strip(), tiles, looks, every_kind, _levels(rules), rules)


def _table(rules: Rules, name: str, default: object = None) -> dict[str, str]:
    table: Any = rules.namespace.get(name, default)
    if table is None:
        raise Mistake(say("studio.missing", name=name))
    if not isinstance(table, dict) or {type(x) for x in (*table, *table.values())} - {str}:
        raise Mistake(say("studio.bad_table", name=name), rules.program.line_of(name))
    return table


def _tiles(table: dict[str, str], line: int | None) -> Tiles:
    for character in table:
        if len(character) != 1:
            raise Mistake(say("studio.bad_tile", tile=quote(character)), line)
    return {character: tuple(dict.fromkeys(kinds.split())) for character, kinds in table.items()}


def _looks(table: dict[str, str], line: int | None) -> dict[str, str]:
    for kind, look in table.items():
        if kind.split() != [kind] or len(look) > LONGEST_NAME:
            raise Mistake(say("studio.bad_look", kind=quote(kind), limit=LONGEST_NAME), line)
    return dict(table)


def _check_functions(rules: Rules) -> None:
    for name, function in rules.functions.items():
        if not callable(function):
            raise Mistake(say("studio.not_a_function", name=name), rules.program.line_of(name))
    if "won" not in rules.functions:
        raise Mistake(say("studio.no_won"))
    if not rules.functions.keys() & {"step", "tap"}:
        raise Mistake(say("studio.no_moves"))


def _levels(rules: Rules) -> list[LevelText]:
    program, text = rules.program, rules.namespace.get("LEVELS")
    if text is None:
        raise Mistake(say("studio.missing", name="LEVELS"))
    if not isinstance(text, str):
        raise Mistake(say("studio.bad_levels"), program.line_of("LEVELS"))
    literal = getattr(program.definition("LEVELS"), "value", None)
    if "\\" in rules.tiles and isinstance(literal, ast.Constant):
        _refuse_joined_rows(ast.get_source_segment(program.source, literal) or "", literal.lineno)
    return read_levels(text, rules.tiles, _line_finder(program, literal, text))


def _refuse_joined_rows(written: str, first_line: int) -> None:
    """Raise if a row ends in a backslash that Python has read as joining it to the next row."""
    if written[:1].lower() != "r" and (joined := _JOINED_LINES.search(written)):
        raise Mistake(say("studio.not_raw"), first_line + written.count("\n", 0, joined.start()))


def _line_finder(program: Program, literal: ast.expr | None, text: str) -> LineFinder:
    """Return a function that finds a line of `LEVELS` in the file. It counts back from the end of
    the string, and if the string was computed it looks for the line's text instead.
    """
    lines = program.source.split("\n")
    top = (getattr(literal, "end_lineno", 0) or 0) - text.count("\n")

    def line_of(index: int, line: str) -> int | None:
        if 0 < top + index <= len(lines) and line in lines[top + index - 1]:
            return top + index
        found = (number for number, each in enumerate(lines, 1) if each.strip() == line.strip())
        return next(found, None) or program.line_of("LEVELS")

    return line_of
