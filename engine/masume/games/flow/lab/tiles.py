"""A lab map as plain data: a character for each cell, its goals, and the searches to run on it."""

from typing import NamedTuple

from masume.grid.board import Cell, Grid
from masume.grid.paths import Method
from masume.grid.terrain import FLOOR, MUD, WALL, Terrain

COSTS = {
    **dict.fromkeys(".GS", FLOOR),
    **dict.fromkeys("@OTW#", WALL),
    "~": MUD,
    **{str(cost): cost for cost in range(2, 10)},
}
PAINTED_MUD = {MUD: "s", 2: "l", 5: "m", 9: "n"}
"""The tile for painted mud of each cost. Files are read in upper case, so these clash with no tile
of theirs. A saved file has swamp, `S`, in their place, and lists the mud after its rows.
"""
_ALL_COSTS = COSTS | {tile: cost for cost, tile in PAINTED_MUD.items()}
ALL_TILES = "".join(_ALL_COSTS).encode()
OPEN_COSTS = {tile: cost for tile, cost in _ALL_COSTS.items() if cost}
NEW_TILES = {cost: ord(tile) for cost, tile in {FLOOR: ".", WALL: "@", **PAINTED_MUD}.items()}
"""The tile, as a byte, that a painted or generated cell of each cost is given."""

_TO_COSTS = bytes.maketrans(ALL_TILES, bytes(_ALL_COSTS.values()))
_TO_TILES = bytes.maketrans(bytes(NEW_TILES), bytes(NEW_TILES.values()))

NO_START = -1


class Setup(NamedTuple):
    """The searches that are run on a map."""

    methods: tuple[Method, ...] = ()
    """One search method, or two for a race. With none, the lab shows the flow field's wave."""
    diagonal: bool = False
    start: Cell = NO_START
    example: str = ""
    """The name of the example that this map is, until the map is edited."""
    published: str = ""
    """The path length that a scenario file gives, until the map is edited."""

    def edited(self) -> "Setup":
        return self._replace(example="", published="")

    def choosing(self, methods: tuple[Method, ...], diagonal: bool) -> "Setup":
        """Return this setup with other searches. A published length holds for any method, but
        only with diagonal steps.
        """
        if (methods, diagonal) == (self.methods, self.diagonal):
            return self
        return Setup(methods, diagonal, self.start, published=self.published * diagonal)


class TileMap(NamedTuple):
    width: int
    tiles: bytes
    goals: tuple[Cell, ...] = ()
    kind: str = "octile"
    """The header's `type`, which is only kept to be written again."""
    setup: Setup = Setup()

    @classmethod
    def of(cls, width: int, costs: bytes) -> "TileMap":
        return cls(width, costs.translate(_TO_TILES))

    @property
    def height(self) -> int:
        return len(self.tiles) // self.width

    @property
    def rows(self) -> list[str]:
        return Grid(self.width, self.height, self.tiles.decode()).rows

    def cost(self, cell: Cell) -> int:
        return _TO_COSTS[self.tiles[cell]]

    def terrain(self) -> Terrain:
        return Terrain(self.width, self.height, self.tiles.translate(_TO_COSTS))
