"""Reads JSON that came from storage or a file, and so may hold anything."""

import json
import re
from math import isfinite
from typing import Any

from masume.core.tasks import Task

_TOKENS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]')
_NESTING = {"[": 1, "{": 1, "]": -1, "}": -1}
_DEEPEST = 20
_TOKENS_A_STEP = 500


def parse(text: str) -> Task[Any]:
    """Raises `ValueError` for all that is not JSON of a modest depth."""
    depth = 0
    for count, token in enumerate(_TOKENS.finditer(text), 1):
        depth += _NESTING.get(text[token.start()], 0)
        # Deep nesting would overflow the stack, which in the page is the end of the interpreter.
        if not 0 <= depth <= _DEEPEST:
            raise ValueError("nesting")
        if count % _TOKENS_A_STEP == 0:
            yield
    return json.loads(text, parse_float=_finite, parse_constant=_finite)


def _finite(written: str) -> float:
    if not isfinite(number := float(written)):
        raise ValueError(written)
    return number
