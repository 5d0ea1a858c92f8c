"""Reads and writes the JSON of stored entries. One that is read may hold anything."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from math import isfinite
from typing import Any

from masume.core.messages import BadSave, NewerSave, Refusal

_STRINGS = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_BRACKETS = re.compile(r"[\[\]{}]")
_DEEPEST = 50
_LATEST_TIME = 8 * 10**15
"""A browser's dates end a little after this many milliseconds."""


def read_fields(entry: Any, version: int) -> dict[str, Any]:
    """The fields of an entry of this version or an earlier one. It may be an object or its text."""
    match read_json(entry) if isinstance(entry, str) else entry:
        case {"version": int(found)} if found > version:
            raise NewerSave("save.newer")
        case {"version": int(found)} as fields if found >= 1:
            return dict(fields)
    raise BadSave("save.damaged")


@contextmanager
def reading_stored_file() -> Iterator[None]:
    """A level or a pack that this block refuses makes its entry a newer or a damaged one."""
    try:
        yield
    except Refusal as refusal:
        cause = refusal.message.get("cause", refusal.message)
        is_newer = cause["key"] == "level.format"
        raise NewerSave("save.newer") if is_newer else BadSave("save.damaged") from None


def write_fields(version: int, fields: Mapping[str, object]) -> str:
    """As the page's `JSON.stringify` would write them."""
    return json.dumps({"version": version, **fields}, separators=(",", ":"), ensure_ascii=False)


def time_in(fields: Mapping[str, Any], name: str = "edited") -> int:
    """A time in milliseconds, or 0 for an entry that has none."""
    time = fields.get(name)
    return int(time) if isinstance(time, int | float) and 0 < time < _LATEST_TIME else 0


def read_json(text: str) -> Any:
    """Raises `BadSave` for anything but JSON of modest depth, with finite numbers."""
    try:
        # Deep nesting would overflow the stack, which in the page is the end of the interpreter.
        if text.count("[") + text.count("{") > _DEEPEST:
            _refuse_deep(text)
        return _DECODER.decode(text)
    except ValueError:
        raise BadSave("save.damaged") from None


def _refuse_deep(text: str) -> None:
    depth = 0
    for bracket in _BRACKETS.findall(_STRINGS.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if not 0 <= depth <= _DEEPEST:
            raise ValueError("nesting")


def _finite(written: str) -> float:
    if not isfinite(number := float(written)):
        raise ValueError(written)
    return number


_DECODER = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)
