"""This module reads and writes the JSON of stored entries. Reading trusts nothing, since an entry
may be damaged or come from an imported file.
"""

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
"""No time is accepted past this many milliseconds, since JavaScript's dates end a little later."""


def read_fields(entry: Any, version: int) -> dict[str, Any]:
    """Return the fields of a stored entry, which may be JSON text or a parsed object. Raise
    `NewerSave` if its version is above `version`, and `BadSave` if it is malformed.
    """
    match read_json(entry) if isinstance(entry, str) else entry:
        case {"version": int(found)} if found > version:
            raise NewerSave("save.newer")
        case {"version": int(found)} as fields if found >= 1:
            return dict(fields)
    raise BadSave("save.damaged")


@contextmanager
def reading_stored_file() -> Iterator[None]:
    """Wrap the loading of a stored level or pack. A refusal in the block becomes `NewerSave` if the
    file's format is unknown, and `BadSave` otherwise.
    """
    try:
        yield
    except Refusal as refusal:
        cause = refusal.message.get("cause", refusal.message)
        is_newer = cause["key"] == "level.format"
        raise NewerSave("save.newer") if is_newer else BadSave("save.damaged") from None


def write_fields(version: int, fields: Mapping[str, object]) -> str:
    """Return the version and the fields as JSON, written just as `JSON.stringify` would
    write them.
    """
    return json.dumps({"version": version, **fields}, separators=(",", ":"), ensure_ascii=False)


def time_in(fields: Mapping[str, Any], name: str = "edited") -> int:
    """Return the time in milliseconds that is in this field, or 0 if it is missing or invalid."""
    time = fields.get(name)
    return int(time) if isinstance(time, int | float) and 0 < time < _LATEST_TIME else 0


def read_json(text: str) -> Any:
    """Parse JSON, raising `BadSave` if it is invalid, too deeply nested, or has a number that is
    not finite.
    """
    try:
        # Deep nesting would overflow the stack, which permanently crashes Python in the page.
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
