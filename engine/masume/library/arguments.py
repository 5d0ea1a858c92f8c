"""These functions validate the library's arguments, and raise `Error` with a clear sentence."""

import math
import os
import sys
from collections.abc import Collection, Sized
from contextlib import suppress
from operator import index
from pathlib import Path
from reprlib import repr as brief
from typing import Any, TypeVar

from masume.core.messages import Error

Kind = TypeVar("Kind")


def wrong(name: str, wanted: str, found: object) -> Error:
    return Error(f"`{name}` must be {wanted}, and not {brief(found)}.")


def instance(name: str, value: object, kind: type[Kind], wanted: str) -> Kind:
    if not isinstance(value, kind):
        raise wrong(name, wanted, value)
    return value


def whole(name: str, value: Any, least: float = -math.inf, most: float = math.inf) -> int:
    """Return the value as an int, or raise `Error` if it is not a whole number within the bounds.
    NumPy's integers are accepted, but floats, True and False are not.
    """
    with suppress(TypeError):
        if not isinstance(value, bool) and least <= index(value) <= most:
            return index(value)
    span = f" from {least} to {most}" if most < math.inf else f", {least} or more"
    raise wrong(name, "a whole number" + span * (least > -math.inf), value)


def flag(name: str, value: object) -> bool:
    """Return the value as a bool, or raise `Error`. 0, 1 and NumPy's booleans are accepted, but a
    dict or string passed in the wrong position must not count as True.
    """
    if isinstance(value, bool):
        return value
    if isinstance(value, Sized) or value not in (True, False):
        raise wrong(name, "True or False", value)
    return bool(value)


def one_of(name: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise wrong(name, f"one of {', '.join(choices)}", value)


def as_path(value: Any, wanted: str) -> Path:
    """Return the value as a `Path`, or raise `Error` if it cannot be one, as when it contains a NUL
    or a character that the file system cannot encode.
    """
    with suppress(TypeError, UnicodeError):
        if b"\0" not in os.fsencode(path := Path(value)):
            return path
    raise wrong("path", wanted, value)


def duration(seconds: object) -> float:
    if isinstance(seconds, int | float) and not isinstance(seconds, bool) and seconds > 0:
        return min(seconds, sys.float_info.max)
    raise wrong("seconds", "a number above 0", seconds)
