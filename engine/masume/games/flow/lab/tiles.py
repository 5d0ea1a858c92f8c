"""A map as its file has it: a character for each cell, and the goals."""

from typing import NamedTuple

from masume.grid.board import Cell
from masume.grid.terrain import FLOOR, MUD, WALL, Terrain

COSTS = {**dict.fromkeys(".GS", FLOOR), **dict.fromkeys("@OTW#", WALL), "~": MUD}
PAINTED_MUD = b"s"
"""Mud that a file gives as swamp, `S`, and lists after its rows. Files are read in upper case."""
ALL_TILES = "".join(COSTS).encode() + PAINTED_MUD
OPEN_COSTS = {tile: cost for tile, cost in COSTS.items() if cost} | {PAINTED_MUD.decode(): MUD}
NEW_TILES = {FLOOR: ord("."), WALL: ord("@"), MUD: ord(PAINTED_MUD)}
"""What a cell of each cost is given, when it is painted or generated."""

_TO_COSTS = bytes.maketrans(ALL_TILES, bytes([*COSTS.values(), MUD]))
_TO_TILES = bytes.maketrans(bytes(NEW_TILES), bytes(NEW_TILES.values()))


class TileMap(NamedTuple):
    width: int
    tiles: bytes
    goals: tuple[Cell, ...] = ()
    kind: str = "octile"
    """The header's `type`, which is only kept to be written again."""

    @classmethod
    def of(cls, width: int, costs: bytes) -> "TileMap":
        return cls(width, costs.translate(_TO_TILES))

    @property
    def height(self) -> int:
        return len(self.tiles) // self.width

    def cost(self, cell: Cell) -> int:
        return _TO_COSTS[self.tiles[cell]]

    def terrain(self) -> Terrain:
        return Terrain(self.width, self.height, self.tiles.translate(_TO_COSTS))
