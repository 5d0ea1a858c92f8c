"""Checks of a caller's arguments, each failing with a sentence."""

import math
from operator import index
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
    """NumPy's integers count as whole numbers, and floats do not."""
    if hasattr(value, "__index__") and least <= index(value) <= most:
        return index(value)
    span = f" from {least} to {most}" if most < math.inf else f", {least} or more"
    raise wrong(name, "a whole number" + span * (least > -math.inf), value)


def duration(seconds: object) -> float:
    if isinstance(seconds, int | float) and seconds > 0:
        return seconds
    raise wrong("seconds", "a number above 0", seconds)
