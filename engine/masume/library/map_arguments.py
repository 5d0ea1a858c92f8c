"""These functions validate the rows, tile costs and points of a map that a caller passes in."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any

from masume.core.limits import MAP_SIDE
from masume.core.messages import Error, quote
from masume.grid.reach import Point
from masume.grid.terrain import WALL, Terrain
from masume.library.arguments import instance, whole, wrong

DEFAULT_COSTS: Mapping[str, int] = {".": 1, "~": 3}
HIGHEST_COST = 255

Rows = str | Iterable[Sequence[str]]
"""A map is given as a list of strings, a list of lists of characters, or one string of several
lines.
"""


def read_rows(rows: Rows) -> list[str]:
    try:
        _refuse_false_list(rows)
        given = rows.strip("\r\n").splitlines() if isinstance(rows, str) else list(rows)
        # The rows may be lines read from a file, which still have their line endings.
        found = [row.rstrip("\r\n") if isinstance(row, str) else _joined(row) for row in given]
    except TypeError:
        raise wrong("rows", 'a list of strings, such as ["..#", ".~."]', rows) from None
    if not any(found):
        raise Error("The map has no cells.")
    width = len(found[0])
    if len(set(map(len, found))) > 1:
        y, row = next((y, row) for y, row in enumerate(found) if len(row) != width)
        raise Error(f"Row {y} is {len(row)} wide, but row 0 is {width}. All must be as wide.")
    if width * len(found) > MAP_SIDE**2:
        limit = f"{MAP_SIDE**2:,} cells ({MAP_SIDE} x {MAP_SIDE})"
        raise Error(f"The map is {width} x {len(found)}, over the limit of {limit}.")
    return found


def _refuse_false_list(values: object) -> None:
    """Raise `TypeError` for a dict, a set or bytes. They can be iterated like a list, but no caller
    means one as rows or as a point.
    """
    if isinstance(values, Mapping | Set | bytes):
        raise TypeError


def _joined(cells: Sequence[str]) -> str:
    _refuse_false_list(cells)
    if set(map(len, cells)) - {1}:
        raise TypeError
    return "".join(cells)


def read_costs(costs: Mapping[str, int] | None, least: int) -> dict[str, int]:
    if costs is None:
        return dict(DEFAULT_COSTS)
    table: object = costs
    if not isinstance(table, Mapping):
        raise wrong("costs", 'a dict such as {".": 1, "~": 3}', table)
    for tile in table:
        if len(instance("costs", tile, str, "keyed by single characters")) != 1:
            raise wrong("costs", "keyed by single characters", tile)
    return {t: whole(f"costs[{t!r}]", cost, least, HIGHEST_COST) for t, cost in table.items()}


def terrain_of(rows: Sequence[str], costs: Mapping[str, int]) -> Terrain:
    to_cost = defaultdict(lambda: WALL, str.maketrans(dict[str, int](costs)))
    return Terrain(len(rows[0]), len(rows), "".join(rows).translate(to_cost).encode("latin-1"))


def read_point(name: str, point: Any, rows: Sequence[str]) -> Point:
    try:
        _refuse_false_list(point)
        x, y = (whole(name, each) for each in point)
    except (TypeError, ValueError):
        raise wrong(name, "two whole numbers, (x, y)", point) from None
    if not (0 <= x < len(rows[0]) and 0 <= y < len(rows)):
        last = f"{len(rows[0]) - 1},{len(rows) - 1}"
        raise Error(f"The {name} {x},{y} is off the map, which runs from 0,0 to {last}.")
    return x, y


def read_open_point(name: str, point: Any, rows: Sequence[str], costs: Mapping[str, int]) -> Point:
    x, y = read_point(name, point, rows)
    if rows[y][x] not in costs:
        raise Error(
            f'The {name} {x},{y} is a wall: its "{quote(rows[y][x])}" has no cost.'
            " X counts across and Y down, from 0,0 at the top left."
        )
    return x, y
