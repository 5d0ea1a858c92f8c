"""This module reads a level file, tolerating the ways in which people type one. If the file is
invalid, it raises one message that says where and why.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from masume.core.files.syntax import decode, parse
from masume.core.files.text_input import to_ascii
from masume.core.game import Game, Puzzle
from masume.core.level import FORMAT, LANGUAGES, Level, Text
from masume.core.limits import BOARD_SIDE
from masume.core.messages import BadLevel, quote
from masume.grid.board import Grid, cell_name

COMMON_KEYS = (
    *("format", "game", "grid", "title", "lesson", "clue", "chapter"),
    *("solution", "par", "best_known", "tutorial", "teaches"),
)

_GRID_KEY = r"""^[ \t]*["']?grid["']?[ \t]*=[ \t]*"""
_DOUBLE_QUOTED_GRID = re.compile(_GRID_KEY + r'("""|")([^"]*)', re.IGNORECASE | re.MULTILINE)
_SWALLOWED_LINE_END = re.compile(r"(?<!\\)(?:\\\\)*\\[ \t]*\n")


def read_level(file: bytes | str, find_game: Callable[[str], Game[Any]]) -> Puzzle:
    text = decode(file)
    quoted = _DOUBLE_QUOTED_GRID.search(text)
    keys = lower_keys(_parse(text, quoted))
    if (version := whole_number(keys, "format")) not in (None, FORMAT):
        raise BadLevel("level.format", found=version, known=FORMAT)
    game = find_game(to_ascii(required_string(keys, "game")).strip().lower())
    refuse_unknown(keys, COMMON_KEYS + game.keys)
    refuse_misplaced(keys, COMMON_KEYS + game.keys)
    tiles = "".join(game.tiles)
    if quoted and quoted[1] == '"""':
        _refuse_eaten_backslashes(quoted, tiles)
    level = Level(
        game=game.id,
        grid=_grid(required_string(keys, "grid"), tiles),
        options={key: _plain(keys[key]) for key in game.keys if key in keys},
        title=text_in(keys, "title"),
        lesson=text_in(keys, "lesson"),
        clue=text_in(keys, "clue"),
        chapter=text_in(keys, "chapter"),
        solution=_solution(keys),
        par=whole_number(keys, "par"),
        best_known=flag(keys, "best_known"),
        tutorial=flag(keys, "tutorial"),
        teaches=tuple(to_ascii(word).strip().lower() for word in strings_in(keys, "teaches")),
    )
    return Puzzle(game, level, game.start(level))


def lower_keys(table: dict[str, Any]) -> dict[str, Any]:
    lowered: dict[str, Any] = {}
    for key, value in table.items():
        if key.lower() in lowered:
            raise BadLevel("level.key_twice", name=quote(key))
        lowered[key.lower()] = value
    return lowered


def refuse_unknown(keys: dict[str, Any], known: tuple[str, ...]) -> None:
    for key in keys:
        if key not in known:
            raise BadLevel("level.unknown_key", name=quote(key), known=list(known))


def required_string(keys: dict[str, Any], name: str) -> str:
    if name not in keys:
        raise BadLevel("level.missing_key", name=name)
    if not isinstance(value := keys[name], str):
        raise BadLevel("level.wants_string", name=name)
    return value


def whole_number(keys: Mapping[str, Any], name: str) -> int | None:
    value = keys.get(name)
    if value is not None and (type(value) is not int or not 0 <= value < 1_000_000):
        raise BadLevel("level.wants_number", name=name)
    return value


def refuse_misplaced(keys: dict[str, Any], level_keys: tuple[str, ...]) -> None:
    """Raise `BadLevel` if a top-level key is found inside a table. That is an easy mistake, since
    TOML puts everything below a table's heading into that table.
    """
    for name, value in keys.items():
        for table in value if isinstance(value, list) else [value]:
            for key in table if isinstance(table, dict) else ():
                if key.lower() in level_keys:
                    raise BadLevel("level.misplaced", name=key, table=name)


def _parse(text: str, quoted: re.Match[str] | None) -> dict[str, Any]:
    try:
        return parse(text)
    except BadLevel as refusal:
        stray = quoted and "\\" in quoted[2].replace("\\\\", "").replace("\\n", "")
        if quoted and stray and refusal.message["key"] == "level.not_toml":
            raise _double_quotes(quoted) from None
        raise


def _plain(value: Any) -> Any:
    """Return a value of one of the game's own keys with lookalike characters changed to ASCII. That
    is safe since these keys hold cells, routes and names, and never prose.
    """
    if isinstance(value, dict):
        plain = {to_ascii(key): _plain(each) for key, each in value.items()}
        # If two keys become the same, keep the original so that the game reports the duplicate.
        return plain if len(plain) == len(value) else value
    if isinstance(value, list):
        return list(map(_plain, value))
    # Leave a string alone if only its spaces are not ASCII. Any space separates words, and changing
    # one would change the hash under which the level's save is kept.
    if isinstance(value, str) and not "".join(value.split()).isascii():
        return to_ascii(value)
    return value


def _refuse_eaten_backslashes(quoted: re.Match[str], tiles: str) -> None:
    """Raise `BadLevel` if the grid is in double quotes and TOML reads its backslashes as escapes,
    so that the board differs from the one that the author sees.
    """
    typed = quoted[2]
    # If the raw text is not a valid board, assume that its backslashes were meant as escapes.
    if "\\" in typed and (_SWALLOWED_LINE_END.search(typed) or _is_grid(typed, tiles)):
        raise _double_quotes(quoted)


def _is_grid(text: str, tiles: str) -> bool:
    try:
        _grid(text, tiles)
    except BadLevel:
        return False
    return True


def _double_quotes(quoted: re.Match[str]) -> BadLevel:
    line = quoted.string.count("\n", 0, quoted.start()) + 1
    return BadLevel("level.double_quotes", line=line, quotes=quoted[1])


def _grid(text: str, tiles: str) -> Grid:
    rows = ["".join(line.split()) for line in to_ascii(text).strip().split("\n")]
    if rows == [""]:
        raise BadLevel("level.empty_grid")
    if "" in rows:
        raise BadLevel("level.blank_row", row=rows.index("") + 1)
    width, height = max(map(len, rows)), len(rows)
    if max(width, height) > BOARD_SIDE:
        raise BadLevel("level.too_large", width=width, height=height, limit=BOARD_SIDE)
    spelling = {case(tile): tile for tile in tiles for case in (str.lower, str.upper)}
    for y, row in enumerate(rows):
        for x, tile in enumerate(row):
            if tile not in spelling:
                known = " ".join(tiles)
                place = {"row": y + 1, "cell": cell_name(x, y)}
                raise BadLevel("level.unknown_tile", **place, tile=quote(tile), known=known)
    lengths = [len(row) for row in rows]
    usual = max(lengths, key=lengths.count)
    for y, length in enumerate(lengths):
        if length != usual:
            model = lengths.index(usual) + 1
            raise BadLevel("level.ragged", row=y + 1, count=length, model=model, usual=usual)
    return Grid.of(["".join(spelling[tile] for tile in row) for row in rows])


def text_in(keys: dict[str, Any], name: str) -> Text:
    value = keys.get(name, {})
    if isinstance(value, str):
        return {"en": value}
    if isinstance(value, dict):
        words = lower_keys(value)
        refuse_unknown(words, LANGUAGES)
        if all(isinstance(text, str) for text in words.values()):
            return words
    raise BadLevel("level.wants_text", name=name)


def _solution(keys: dict[str, Any]) -> tuple[str, ...] | None:
    if "solution" not in keys:
        return None
    return tuple(to_ascii(required_string(keys, "solution")).lower().split())


def flag(keys: dict[str, Any], name: str) -> bool:
    if not isinstance(value := keys.get(name, False), bool):
        raise BadLevel("level.wants_flag", name=name)
    return value


def strings_in(keys: dict[str, Any], name: str) -> list[str]:
    value = keys.get(name, [])
    if not isinstance(value, list) or not all(isinstance(word, str) for word in value):
        raise BadLevel("level.wants_list", name=name)
    return value
