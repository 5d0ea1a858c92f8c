"""This table lists Light's tiles, and what each does to a beam."""

from masume.core.looks import AMBER, STOCK
from masume.core.messages import WAYS, say
from masume.core.symbols import ARROWS, BARE, DISC, Symbol
from masume.core.tiles import Tile
from masume.games.light.colours import BY_LETTER, colour_words
from masume.grid.board import EAST, HEADINGS, NORTH, SOUTH, WEST, Heading, right_of

EMPTY, BEACON, SPLITTER, WALL, SLEEPER = ".*+#o"
FILTERS = "".join(BY_LETTER)
RISING, FALLING = MIRRORS = "/\\"
SOURCES = "^>v<"
"""These are the sources that shine north, east, south and west, so a heading indexes this
string.
"""

Leaves = list[tuple[Heading, ...]]
"""This is a tile's rule. For each heading of arriving light (north, east, south, west), it lists
the headings in which the light leaves.
"""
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
    SLEEPER: Tile("sleeper", say("light.tile.sleeper"), STRAIGHT),
    **{
        letter: Tile("filter", say("light.tile.filter", colour=colour_words(primary)), STRAIGHT)
        for letter, primary in BY_LETTER.items()
    },
}

# These two tiles never appear in a level. The reasoner uses them to trace light both ways from an
# undecided mirror, and backwards through a splitter.
UNSETTLED, SPLITTER_BACKWARDS = "?-"
LEAVES: dict[str, Leaves] = {
    **{character: tile.rule for character, tile in TILES.items()},
    UNSETTLED: [(right_of(h), (h - 1) % 4) for h in HEADINGS],
    SPLITTER_BACKWARDS: [(h, (h - 1) % 4) for h in HEADINGS],
}

_ACROSS, _DOWN = "M-5-.5H5v1H-5z", "M-.5-5h1V5h-1z"
SYMBOLS = {
    EMPTY: BARE,
    WALL: STOCK["wall"],
    RISING: STOCK["slash"],
    FALLING: STOCK["backslash"],
    SPLITTER: STOCK["splitter"],
    BEACON: STOCK["beacon"],
    "O": STOCK["lit_beacon"],
    SLEEPER: STOCK["bird"],
    "!": Symbol("#ff6b6b", DISC, "!"),
    "r": STOCK["red_filter"],
    "g": STOCK["green_filter"],
    "b": STOCK["blue_filter"],
    "─": Symbol(AMBER, _ACROSS),
    "│": Symbol(AMBER, _DOWN),
    "┼": Symbol(AMBER, _ACROSS + _DOWN),
    **{source: Symbol(AMBER, arrow) for source, arrow in zip(SOURCES, ARROWS, strict=True)},
}
