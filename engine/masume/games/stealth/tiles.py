"""This table lists Stealth's tiles. A tile's `rule` is True if it can be walked on."""

from masume.core.messages import say
from masume.core.symbols import ARROWS, BARE, BLOCK, DISC, Symbol
from masume.core.tiles import Tile

PLAIN, WALL, START, EXIT, RECORD = ".#@ER"
_FLOOR_LABEL = say("stealth.tile.floor")

TILES: dict[str, Tile[bool]] = {
    PLAIN: Tile("floor", _FLOOR_LABEL, True),
    WALL: Tile("wall", say("stealth.tile.wall"), False),
    START: Tile("start", _FLOOR_LABEL, True, unique=True),
    EXIT: Tile("exit", say("stealth.tile.exit"), True, unique=True),
    RECORD: Tile("record", say("stealth.tile.record"), True, unique=True),
}
FLOOR = "".join(character for character, tile in TILES.items() if tile.rule)

SYMBOLS = {
    PLAIN: BARE,
    WALL: BLOCK,
    START: Symbol("#6fe3d2", DISC, "@"),
    EXIT: Symbol("#cfeaff", "M-3 4v-5a3 3 0 0 1 6 0v5z", "E"),
    RECORD: Symbol("#ffd27a", "M-2.5-3.5h5v7h-5z", "R"),
    "!": Symbol("#ff7d70", text="!", ground="#4a2433"),
    "X": Symbol("#ff6b6b", DISC, "X"),
    **{guard: Symbol("#ff7d70", arrow) for guard, arrow in zip("^>v<", ARROWS, strict=True)},
}
