"""A map as a caller gave it, which is converted for a search only as far as that search needs."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, cast

from masume.grid.terrain import FLOOR, WALL, PaddedIndex, Terrain, stride_of

Point = tuple[int, int]
Tile = Any
"""A tile is a character in a map of text, and a number in a map of costs."""
Row = Sequence[Tile]

LARGEST_BYTE = 255


def from_units(units: int, per: int) -> float:
    """Return the nearest float to a number of units, or an int if all the costs were whole."""
    return units if per == 1 else units / per


class CostMap:
    """The `rows` of a map are all strings, all bytes or all lists, and are not to be changed.

    `costs` has the cost of each open tile as a whole number of units, of which `per` make 1. Any
    other tile is a wall. The methods take each tile in rows of bytes to be its own cost.
    """

    def __init__(self, rows: list[Any], costs: Mapping[Tile, int], per: int = 1) -> None:
        self.rows, self.costs, self.per = rows, costs, per
        self.width, self.height = len(rows[0]), len(rows)
        self.stride = stride_of(self.width)
        self.fits_bytes = max(costs.values(), default=0) <= LARGEST_BYTE

    def with_rows(self, rows: list[Row]) -> "CostMap":
        return CostMap(rows, self.costs, self.per)

    def is_open(self, x: int, y: int) -> bool:
        return self.rows[y][x] in self.costs

    def padded_index(self, point: Point) -> PaddedIndex:
        return (point[1] + 1) * self.stride + point[0]

    def terrain(self) -> Terrain:
        """Return the map as a `Terrain`. Without `fits_bytes`, its open cells all cost 1."""
        costs = self.costs if self.fits_bytes else dict.fromkeys(self.costs, FLOOR)
        return Terrain(self.width, self.height, self._translated(costs, is_padded=False))

    def padded(self) -> bytearray:
        """Return the costs in the padded layout of `Terrain`, for a map where `fits_bytes` is true.

        >>> list(CostMap([".~"], {".": 1, "~": 3}).padded())
        [0, 0, 0, 1, 3, 0, 0, 0, 0]
        """
        return bytearray(self._translated(self.costs, is_padded=True))

    def padded_list(self) -> list[int]:
        """Return the costs in the padded layout of `Terrain`, however large they are."""
        if self.fits_bytes:
            return list(self.padded())
        return self._listed(self.costs, is_padded=True)

    def padded_costs(self) -> bytearray | list[int]:
        """Return the costs in the padded layout, in whichever form is quicker to make."""
        return self.padded() if self.fits_bytes else self.padded_list()

    def _translated(self, values: Mapping[Tile, int], is_padded: bool) -> bytes:
        """Return a byte for each cell, which is its tile's value or else 0."""
        first, table = self.rows[0], bytearray(256)
        if isinstance(first, list):
            return bytes(self._listed(values, is_padded))
        if isinstance(first, bytes):
            return cast(bytes, self._joined(b"\0", is_padded))
        wall = "\0"
        while wall in values:
            wall = chr(ord(wall) + 1)
        text: str = self._joined(wall, is_padded)
        if not text.isascii():
            codes = defaultdict(int, {ord(tile): value for tile, value in values.items()})
            return text.translate(codes).encode("latin-1")
        for tile, value in values.items():
            if tile.isascii():
                table[ord(tile)] = value
        return text.encode().translate(table)

    def _joined(self, wall: Any, is_padded: bool) -> Any:
        if not is_padded:
            return wall[:0].join(self.rows)
        gap = wall * (self.stride - self.width)
        return gap.join([wall * self.width, *self.rows, wall * self.stride])

    def _listed(self, values: Mapping[Tile, int], is_padded: bool) -> list[int]:
        value_of = defaultdict(int, values).__getitem__
        edge, gap = ([WALL] * n * is_padded for n in (self.stride, self.stride - self.width))
        cells = edge.copy()
        for row in self.rows:
            cells += map(value_of, row)
            cells += gap
        cells += edge
        return cells
