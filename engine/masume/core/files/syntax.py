"""This module parses a level file's text as TOML 1.1, and explains common typing mistakes."""

import re
from typing import Any

# The standard library's tomllib is not used, since it reads TOML 1.0 or 1.1 depending on the
# version of Python.
from masume.core.files import toml
from masume.core.files.decoding import decode_text
from masume.core.files.text_input import to_ascii, with_line_feeds
from masume.core.limits import LEVEL_BYTES, LEVEL_KILOBYTES
from masume.core.messages import BadLevel, quote

# This matches a key with very many dots, on which the parser would take quadratic time and memory.
_ENDLESS_KEY = re.compile(
    r"""(?:^|[{,])[ \t\[]{0,80}(?:(?:[\w-]++|"[^"\n]{0,80}"|'[^'\n]{0,80}')[ \t]*+\.[ \t]*+){64}""",
    re.MULTILINE,
)
_DEEPEST = 8
_STRAIGHT = str.maketrans("“”„＂‘’‚＇", "\"\"\"\"''''")


def decode(file: bytes | str) -> str:
    """Return the text of a level file or a `pack.toml`, with a line feed at each line's end."""
    try:
        size = len(file.encode() if isinstance(file, str) else file)
    except UnicodeEncodeError:
        raise BadLevel("file.not_text") from None
    if size > LEVEL_BYTES:
        raise BadLevel("level.too_long", limit=LEVEL_KILOBYTES)
    if isinstance(file, bytes):
        # Text is stored as UTF-8, so it must be within the limit in that form too.
        return decode(decode_text(file, BadLevel))
    return with_line_feeds(file)


def parse(text: str) -> dict[str, Any]:
    if _ENDLESS_KEY.search(text):
        raise BadLevel("level.too_deep")
    try:
        keys = toml.loads(text)
    except RecursionError:
        raise BadLevel("level.too_deep") from None
    except ValueError as error:
        raise _explained(text, error) from None
    _refuse_deeper(keys, _DEEPEST)
    return keys


def _refuse_deeper(value: object, levels: int) -> None:
    if not levels:
        raise BadLevel("level.too_deep")
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            _refuse_deeper(each, levels - 1)


def _explained(text: str, error: ValueError) -> BadLevel:
    # An error from `int`, for a number with thousands of digits, has no position.
    at = error.pos if isinstance(error, toml.TOMLDecodeError) else len(text)
    lines = text.split("\n")
    row = text.count("\n", 0, min(at, len(text.rstrip("\n"))))
    if (curly := _curly_row(text, at)) is not None:
        return BadLevel("level.curly_quotes", line=curly + 1, text=quote(lines[curly]))
    found = text[at : at + 1]
    if found >= "\N{IDEOGRAPHIC SPACE}" and (to_ascii(found) != found or found in "「」『』"):
        place = {"line": row + 1, "column": at - text.rfind("\n", 0, at)}
        return BadLevel("level.full_width", **place, found=quote(found), text=quote(lines[row]))
    # The line is quoted because the cause is often invisible, such as a no-break space.
    return BadLevel("level.not_toml", detail=str(error)[:160], text=quote(lines[row]))


def _curly_row(text: str, at: int) -> int | None:
    """Return the index of the line whose curly quotes caused the parse error at `at`, or None.

    They are the cause if the parser gets further with straight ones. Only the last such line up to
    the error is tried, which may be an earlier line since an unclosed string runs on.
    """
    lines = text.split("\n")
    rows = range(text.count("\n", 0, at), -1, -1)
    row = next((row for row in rows if lines[row].translate(_STRAIGHT) != lines[row]), None)
    if row is None or text[at : at + 1].translate(_STRAIGHT) != text[at : at + 1]:
        return row
    lines[row] = lines[row].translate(_STRAIGHT)
    try:
        toml.loads("\n".join(lines))
    except (ValueError, RecursionError) as error:
        return row if getattr(error, "pos", 0) > at else None
    return row
