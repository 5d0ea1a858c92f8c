"""Light's tiles, and what each does to light."""

from masume.core.messages import WAYS, say
from masume.core.symbols import ARROWS, BARE, BLOCK, DIAMOND, DISC, Symbol
from masume.core.tiles import Tile
from masume.grid.board import EAST, HEADINGS, NORTH, SOUTH, WEST, Heading, right_of

EMPTY, BEACON, SPLITTER, WALL = ".*+#"
RISING, FALLING = MIRRORS = "/\\"
SOURCES = "^>v<"
"""In the order of the headings."""

Leaves = list[tuple[Heading, ...]]
"""For light that arrives heading north, east, south and west: the ways that it leaves."""
STRAIGHT: Leaves = [(heading,) for heading in HEADINGS]
STOPS: Leaves = [() for _ in HEADINGS]

TILES: dict[str, Tile[Leaves]] = {
    EMPTY: Tile("empty", say("light.tile.empty"), STRAIGHT),
    RISING: Tile("mirror", say("light.tile.rising"), [(EAST,), (NORTH,), (WEST,), (SOUTH,)]),
    FALLING: Tile("mirror", say("light.tile.falling"), [(WEST,), (SOUTH,), (EAST,), (NORTH,)]),
    SPLITTER: Tile("splitter", say("light.tile.splitter"), [(h, right_of(h)) for h in HEADINGS]),
    BEACON: Tile("beacon", say("light.tile.beacon_dark"), STRAIGHT),
    **{
        SOURCES[heading]: Tile("source", say("light.tile.source", way=WAYS[heading]), STOPS)
        for heading in (EAST, SOUTH, WEST, NORTH)
    },
    WALL: Tile("wall", say("light.tile.wall"), STOPS),
}
LEAVES = {character: tile.rule for character, tile in TILES.items()}

_AMBER, _ACROSS, _DOWN = "#ffc857", "M-5-.5H5v1H-5z", "M-.5-5h1V5h-1z"
SYMBOLS = {
    EMPTY: BARE,
    WALL: BLOCK,
    RISING: Symbol("#a9c8f7", "M-4 3 3-4l1 1-7 7z"),
    FALLING: Symbol("#a9c8f7", "M-3-4 4 3 3 4l-7-7z"),
    SPLITTER: Symbol("#b48cff", DIAMOND, "+"),
    BEACON: Symbol("#64739e", DISC, "☆"),
    "O": Symbol(_AMBER, DISC, "★"),
    "─": Symbol(_AMBER, _ACROSS),
    "│": Symbol(_AMBER, _DOWN),
    "┼": Symbol(_AMBER, _ACROSS + _DOWN),
    **{source: Symbol(_AMBER, arrow) for source, arrow in zip(SOURCES, ARROWS, strict=True)},
}
