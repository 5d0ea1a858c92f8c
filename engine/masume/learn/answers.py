"""This module converts what a learner's function returns into JSON, and parses that JSON into the
type that a lesson expects.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, TypeVar

from masume.core.messages import Refusal
from masume.grid.reach import Point
from masume.learn.case import Case

Value = TypeVar("Value")

_MOST_VALUES = 20_000
_DEEPEST = 5


class WrongShape(Exception):
    """This is raised when a learner's result is not of the type or size that the exercise
    asks for.
    """


def plain(result: object) -> object:
    """Return a learner's result as JSON data. Every collection becomes a list, a dict becomes a
    list of pairs, and any value that no lesson asks for becomes None.

    >>> plain({(1, 0): 2.0}), plain([True, float("inf")])
    ([[[1, 0], 2]], [None, None])
    """
    allowance = iter(range(_MOST_VALUES))

    def convert(value: object, depth: int) -> object:
        if isinstance(value, str):
            return value[:100]
        if isinstance(value, int | float) and not isinstance(value, bool):
            return int(value) if abs(value) < 10**9 and value == int(value) else None
        if not isinstance(value, Iterable) or depth == _DEEPEST:
            return None
        parts: Iterator[Any] = iter(value.items() if isinstance(value, Mapping) else value)
        return [convert(part, depth + 1) for part, _ in zip(parts, allowance, strict=False)]

    return convert(result, 0)


def read_list(value: object, length: int | None = None) -> list[Any]:
    if not isinstance(value, list) or length not in (None, len(value)):
        raise WrongShape
    return value


def read_number(value: object) -> int:
    if type(value) is not int or abs(value) >= 10**9:
        raise WrongShape
    return value


def read_word(value: object, words: Iterable[str]) -> str:
    if not isinstance(value, str) or value not in list(words):
        raise WrongShape
    return value


def read_point(case: Case, value: object) -> Point:
    x, y = map(read_number, read_list(value, 2))
    if not case.holds((x, y)):
        raise Refusal("learn.off_board", cell=str((x, y)))
    return x, y


def read_points(case: Case, value: object) -> list[Point]:
    return [read_point(case, each) for each in islice(read_list(value), _MOST_VALUES)]


def read_table(case: Case, value: object, read: Callable[[object], Value]) -> dict[Point, Value]:
    """Parse a learner's dict whose keys are cells, using `read` to parse each value."""
    pairs = (read_list(pair, 2) for pair in read_list(value))
    return {read_point(case, key): read(each) for key, each in pairs}


def read_rows(case: Case, value: object, read: Callable[[object], Value]) -> dict[Point, Value]:
    """Parse a learner's grid, which has one list or string for each row of the board. Return a dict
    from each cell to its value as parsed by `read`.
    """
    return {
        (x, y): read(each)
        for y, row in enumerate(read_list(value, len(case.rows)))
        for x, each in enumerate(
            read_list(list(row) if isinstance(row, str) else row, len(case.rows[0]))
        )
    }
