"""These functions validate a map that is a grid of numbers: nested lists, or an array.

NumPy is never imported. An array is read through its own methods.
"""

from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from itertools import chain
from math import inf
from numbers import Real
from operator import index
from reprlib import repr as brief
from struct import Struct
from typing import Any

from masume.core.limits import MAP_COST
from masume.core.messages import Error
from masume.grid.cost_map import LARGEST_BYTE

NumberRows = list[bytes] | list[list[float]]
"""Rows are bytes if every cost fits in one, which makes all later work on them much faster."""

_NARROW_FLOATS = {2: (Struct("e"), 3), 4: (Struct("f"), 6)}
"""For the floats of each size in bytes, this has their format and the decimal digits they keep."""


def as_number(value: Any) -> float | None:
    """Return a number of any type as an int or a float, or None if the value is not a number."""
    if type(value) in (int, float):
        return value  # type: ignore[no-any-return]
    with suppress(TypeError):
        return index(value)
    with suppress(OverflowError, ValueError):
        is_scalar = getattr(value, "shape", None) == () and not hasattr(value, "filled")
        if is_scalar and value.dtype.kind in "bf":
            return _as_typed(float(value), value.itemsize)
        if isinstance(value, Real | Decimal):
            return float(value)
    return None


def _as_typed(value: float, size: int) -> float:
    """Return the short decimal that a float of `size` bytes was rounded from, if there is one.

    >>> _as_typed(0.10000000149011612, size=4)
    0.1
    """
    if size in _NARROW_FLOATS and value % 1 > 0:
        narrow, digits = _NARROW_FLOATS[size]
        if narrow.pack(short := float(f"{value:.{digits}g}")) == narrow.pack(value):
            return short
    return value


def array_rows(array: Any) -> tuple[NumberRows, dict[Any, float]]:
    """Return the rows of a 2-D array of real numbers, and the cost of each of its open tiles."""
    height, width = array.shape
    whole = array
    if array.dtype.kind == "f":
        whole = array.copy()
        whole[whole == inf] = 0
    # A NaN fails these comparisons too, and is reported with its place by `_checked_costs`.
    if whole.min() >= 0 and (most := whole.max()) <= LARGEST_BYTE:
        small = whole.astype("uint8", copy=False)
        if array.dtype.kind != "f" or (small == whole).all():
            cells = small.tobytes()
            rows = [cells[top : top + width] for top in range(0, width * height, width)]
            return rows, {cost: cost for cost in range(1, int(most) + 1) if cost in cells}
    lists = array.tolist()
    costs = _checked_costs(lists)
    if array.dtype.kind == "f" and array.itemsize in _NARROW_FLOATS:
        costs = {tile: _as_typed(cost, array.itemsize) for tile, cost in costs.items()}
    return lists, costs


def list_rows(rows: list[Any]) -> tuple[NumberRows, dict[Any, float]]:
    """Return rows that are lists or tuples of numbers, and the cost of each of their open tiles."""
    with suppress(TypeError, ValueError):
        distinct, packed, previous = [], [], None
        for row in rows:
            # A row is compared with the last in a fraction of the time that converting it takes.
            if row != previous:
                distinct.append(bytes(bytearray(previous := row)))
            packed.append(distinct[-1])
        cells = b"".join(distinct)
        # Deleting the costs seen in a sample leaves few cells for `set`, which is slow.
        sample = bytes({0, *cells[:: len(cells) // 61 + 1]})
        return packed, {cost: cost for cost in {*sample, *cells.translate(None, sample)} if cost}
    lists = list(map(list, rows))
    return lists, _checked_costs(lists)


def _checked_costs(rows: list[list[Any]]) -> dict[Any, float]:
    """Return the cost of each distinct open tile, or raise `Error` for the first bad cell."""
    with suppress(TypeError):
        tiles = set(chain.from_iterable(rows)) - {0, inf}
        costs: Iterable[Any] = tiles
        if not {int, float}.issuperset(map(type, tiles)):
            costs = list(map(as_number, tiles))
        if all(0 < cost <= MAP_COST for cost in costs):
            return dict(zip(tiles, costs, strict=True))
    x, y, cell, fault = next(
        (x, y, cell, fault)
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
        if (fault := _fault(cell))
    )
    raise Error(
        f"The cell {x},{y} holds {brief(cell)}, which is {fault}."
        " A cost is a positive number, and a wall is 0 or infinity."
    )


def _fault(cell: Any) -> str | None:
    if (cost := as_number(cell)) is None or cost != cost or not cell.__hash__:
        return "not a number"
    if cost < 0:
        return "negative"
    if cost in (0, inf):
        return None if cost == cell else "outside the range of a float"
    return "over the limit of 1e300" if cost > MAP_COST else None
