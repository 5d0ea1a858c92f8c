"""Nightfall's tiles are Stealth's, a rug, and Light's wall, mirrors, splitter and beacon."""

from masume.core.looks import STOCK
from masume.core.messages import say
from masume.core.tiles import Tile
from masume.games.light import tiles as light
from masume.games.stealth import tiles as stealth
from masume.games.stealth.tiles import EXIT, GATE, GRAVEL, PLAIN, PLATE, START, WALL

RUG = "~"
_FLOOR_LABEL = stealth.TILES[PLAIN].label

TILES: dict[str, Tile[int | None]] = {
    PLAIN: Tile("floor", _FLOOR_LABEL, 1),
    WALL: Tile("wall", light.TILES[WALL].label, None),
    START: Tile("start", _FLOOR_LABEL, 1, unique=True),
    EXIT: Tile("exit", say("nightfall.tile.shut"), 1, unique=True),
    **{
        each: Tile(light.TILES[each].name, light.TILES[each].label, None)
        for each in light.MIRRORS + light.SPLITTER + light.BEACON
    },
    RUG: Tile("rug", say("nightfall.tile.rug"), 3),
    **{
        each: Tile(stealth.TILES[each].name, stealth.TILES[each].label, 1)
        for each in GRAVEL + PLATE + GATE
    },
}
"""A tile's `rule` is what it costs a guard to leave it. None means that only light can enter it."""
COSTS = {character: tile.rule for character, tile in TILES.items() if tile.rule}
FLOOR = "".join(COSTS)

SYMBOLS = {**light.SYMBOLS, **stealth.SYMBOLS, RUG: STOCK["rug"]}
