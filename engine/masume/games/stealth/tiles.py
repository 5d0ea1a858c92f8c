"""This table lists Stealth's tiles. A tile's `rule` is True if a guard can walk on it."""

from masume.core.looks import STOCK
from masume.core.messages import say
from masume.core.symbols import ARROWS, BARE, DISC, Symbol
from masume.core.tiles import Tile

PLAIN, WALL, START, EXIT, RECORD = ".#@ER"
GRAVEL, PLATE, GATE = ":_G"
OPEN_GATE, SLEEPER = "=z"
"""These two characters appear only in a sketch of a state, and never in a level."""
_FLOOR_LABEL = say("stealth.tile.floor")

TILES: dict[str, Tile[bool]] = {
    PLAIN: Tile("floor", _FLOOR_LABEL, True),
    WALL: Tile("wall", say("stealth.tile.wall"), False),
    START: Tile("start", _FLOOR_LABEL, True, unique=True),
    EXIT: Tile("exit", say("stealth.tile.exit"), True, unique=True),
    RECORD: Tile("record", say("stealth.tile.record"), True, unique=True),
    GRAVEL: Tile("gravel", say("stealth.tile.gravel"), True),
    PLATE: Tile("plate", say("stealth.tile.plate"), True),
    GATE: Tile("gate", say("stealth.tile.gate"), True),
}
FLOOR = "".join(character for character, tile in TILES.items() if tile.rule)

SYMBOLS = {
    PLAIN: BARE,
    WALL: STOCK["wall"],
    START: STOCK["hero"],
    EXIT: STOCK["exit"],
    RECORD: STOCK["scroll"],
    GRAVEL: STOCK["gravel"],
    PLATE: STOCK["plate"],
    GATE: STOCK["gate"],
    OPEN_GATE: STOCK["open_gate"],
    SLEEPER: STOCK["sleeper"],
    "!": Symbol("#ff7d70", text="!", ground="#4a2433"),
    "X": Symbol("#ff6b6b", DISC, "X"),
    **{c: STOCK["guard"]._replace(shape=arrow) for c, arrow in zip("^>v<", ARROWS, strict=True)},
}
