"""These functions validate the rows, tile costs and points of a map that a caller passes in."""

from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import suppress
from itertools import repeat
from math import inf
from typing import Any

from masume.core.limits import MAP_COST, MAP_SIDE
from masume.core.messages import Error, quote
from masume.grid.cost_map import LARGEST_BYTE, CostMap, Point, Tile
from masume.library.arguments import whole, wrong
from masume.library.number_maps import array_rows, as_number, list_rows
from masume.library.units import whole_units

DEFAULT_COSTS: Mapping[str, float] = {".": 1, "~": 3}

Rows = str | Iterable[Sequence[str]] | Iterable[Sequence[float]] | Iterable[Any]
"""A map of text is a list of strings, a list of lists of characters, or one string of several
lines. A map of costs is nested lists or an array of numbers, as `[y][x]`.
"""
Costs = Mapping[str, float]

_ROWS = 'a list of strings such as ["..#", ".~."], or a grid of costs such as [[1, 0], [1, 2.5]]'
_FILE_SUFFIXES = (".csv", ".tsv", ".map", ".txt", ".npy")


def read_map(rows: Rows, costs: Costs | None) -> CostMap:
    lines, table = read_tiles(rows, costs, may_be_free=False)
    if type(sum(table.values())) is int:
        return CostMap(lines, table)
    units, per = whole_units(set(table.values()))
    return CostMap(lines, {tile: units[cost] for tile, cost in table.items()}, per)


def read_tiles(
    rows: Any, costs: Costs | None, may_be_free: bool
) -> tuple[list[Any], dict[Tile, Any]]:
    """Return a map's rows in a form for `CostMap`, and the cost of each open tile as a number."""
    # A masked array is read as lists, so that a masked cell is refused and not taken as a cost.
    if hasattr(rows, "__array__") and not hasattr(rows, "filled"):
        rows = rows.__array__()
        if rows.ndim != 2 and rows.dtype.kind in "biuf":
            raise Error(f"The array has the shape {rows.shape}, but a map has two axes, [y][x].")
        if rows.dtype.kind in "biuf":
            _check_size(*rows.shape[::-1])
            _refuse_costs(costs)
            return array_rows(rows)
    if isinstance(rows, str) and "\n" not in rows and rows.lower().endswith(_FILE_SUFFIXES):
        raise wrong("rows", "the map itself, read from its file", rows)
    lines = _even_lines(rows)
    _check_size(len(lines[0]) if lines else 0, len(lines))
    if isinstance(lines[0], str):
        return lines, _read_costs(costs, may_be_free)
    _refuse_costs(costs)
    return list_rows(lines)


def _even_lines(rows: Any) -> list[Any]:
    try:
        lines = _lines(rows)
    except TypeError:
        raise wrong("rows", _ROWS, rows) from None
    if len(set(map(len, lines))) > 1:
        width = len(lines[0])
        y, row = next((y, row) for y, row in enumerate(lines) if len(row) != width)
        raise Error(f"Row {y} is {len(row)} wide, but row 0 is {width}. All must be as wide.")
    return lines


def _lines(rows: Any) -> list[Any]:
    """Return the rows as strings if the map's first cell is text, and otherwise as lists."""
    if type(rows) is not list:
        _refuse_false_list(rows)
        rows = rows.strip("\r\n").splitlines() if isinstance(rows, str) else list(rows)
    with suppress(TypeError):
        # The rows may be lines read from a file, which still have their line endings.
        return list(map(str.rstrip, rows, repeat("\r\n")))
    lines = [row if type(row) is list else _cells(row) for row in rows]
    if not (lines[0] and isinstance(lines[0][0], str)):
        return lines
    if any(set(map(len, cells)) - {1} for cells in lines):
        raise TypeError
    return list(map("".join, lines))


def _cells(row: Any) -> list[Any]:
    _refuse_false_list(row)
    return list(row.rstrip("\r\n") if isinstance(row, str) else row)


def _refuse_false_list(values: object) -> None:
    """Raise `TypeError` for a dict, a set or bytes. They can be iterated like a list, but no caller
    means one as rows or as a point.
    """
    if isinstance(values, Mapping | Set | bytes):
        raise TypeError


def _check_size(width: int, height: int) -> None:
    if not width * height:
        raise Error("The map has no cells.")
    if width * height > MAP_SIDE**2:
        limit = f"{MAP_SIDE**2:,} cells ({MAP_SIDE} x {MAP_SIDE})"
        raise Error(f"The map is {width} x {height}, over the limit of {limit}.")


def _refuse_costs(costs: object) -> None:
    if costs is not None:
        raise wrong("costs", "left out for a map of numbers, which are its costs", costs)


def _read_costs(costs: object, may_be_free: bool) -> dict[str, float]:
    if costs is None:
        return dict(DEFAULT_COSTS)
    if not isinstance(costs, dict | Mapping):
        raise wrong("costs", 'a dict such as {".": 1, "~": 3}', costs)
    table: dict[str, float] = {}
    for tile, cost in costs.items():
        if not isinstance(tile, str) or len(tile) != 1:
            raise wrong("costs", "keyed by single characters", tile)
        if type(cost) is int and 0 < cost <= LARGEST_BYTE:
            table[tile] = cost
        elif as_number(cost) == 0 and not may_be_free:
            raise Error(
                f"`costs[{tile!r}]` must be a number above 0. For a wall, leave the character out."
            )
        elif as_number(cost) != inf:
            table[tile] = read_amount(f"costs[{tile!r}]", cost, may_be_free)
    return table


def read_amount(name: str, value: object, may_be_zero: bool = True) -> float:
    """Return a cost or a number of points as an int or a float."""
    number = None if isinstance(value, bool) else as_number(value)
    if number is None or not (0 <= number <= MAP_COST and (number or may_be_zero)):
        least = "from 0" if may_be_zero else "above 0, up"
        raise wrong(name, f"a number {least} to 1e300", value)
    return number


def read_point(name: str, point: Any, grid: CostMap) -> Point:
    if type(point) is tuple and len(point) == 2 and type(point[0]) is type(point[1]) is int:
        x, y = point
    else:
        try:
            _refuse_false_list(point)
            x, y = (whole(name, each) for each in point)
        except (TypeError, ValueError):
            raise wrong(name, "two whole numbers, (x, y)", point) from None
    if not (0 <= x < grid.width and 0 <= y < grid.height):
        last = f"{grid.width - 1},{grid.height - 1}"
        is_swapped = 0 <= y < grid.width and 0 <= x < grid.height
        advice = f" X, the column, comes first: did you mean {y},{x}?" if is_swapped else ""
        raise Error(f"The {name} {x},{y} is off the map, which runs from 0,0 to {last}.{advice}")
    return x, y


def _why_a_wall(tile: Tile, grid: CostMap) -> str:
    if not isinstance(tile, str):
        return "a cell holds the cost of entering it, and 0, false or infinity is a wall"
    others = f', unlike "{quote("".join(grid.costs))}"' if grid.costs else ""
    return f'its "{quote(tile)}" has no cost{others}'


def read_open_point(name: str, point: Any, grid: CostMap) -> Point:
    x, y = read_point(name, point, grid)
    if not grid.is_open(x, y):
        raise Error(
            f"The {name} {x},{y} is a wall: {_why_a_wall(grid.rows[y][x], grid)}."
            " X counts across and Y down, from 0,0 at the top left."
        )
    return x, y
