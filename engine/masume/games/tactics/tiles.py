"""This table lists the terrain of a battle. Raise `kinds.VERSION` after any change to a cost."""

from typing import NamedTuple

from masume.core.looks import BEASTS, SHOVERS, SOLDIERS, STOCK, symbol_of
from masume.core.messages import say
from masume.core.tiles import Tile

PLAIN, FOREST, ROCK, WATER, ICE, SPRING, HOUSE = ".f#~_+h"
SOLID = ROCK + HOUSE
"""No unit enters these tiles, and they block a line."""
PADS = "123456789"


class Costs(NamedTuple):
    """These are the move points that it costs to enter a tile, for each way of travelling. None
    means that such a unit cannot enter it.
    """

    on_foot: int | None
    mounted: int | None
    flying: int | None


TILES: dict[str, Tile[Costs]] = {
    PLAIN: Tile("plain", say("tactics.tile.plain"), Costs(1, 1, 1)),
    FOREST: Tile("forest", say("tactics.tile.forest"), Costs(2, 3, 1)),
    ROCK: Tile("rock", say("tactics.tile.rock"), Costs(None, None, None)),
    WATER: Tile("water", say("tactics.tile.water"), Costs(None, None, 1)),
    ICE: Tile("ice", say("tactics.tile.ice"), Costs(0, 0, 0)),
    SPRING: Tile("spring", say("tactics.tile.spring"), Costs(1, 1, 1)),
    HOUSE: Tile("house", say("tactics.tile.house"), Costs(None, None, None)),
    **{pad: Tile("warp", say("tactics.label.pad", pad=pad), Costs(1, 1, 1)) for pad in PADS},
}
ON_FOOT, MOUNTED, FLYING = (
    {each: cost for each, tile in TILES.items() if (cost := tile.rule[way]) is not None}
    for way in range(len(Costs._fields))
)

SYMBOLS = {
    PLAIN: STOCK["grass"],
    FOREST: STOCK["forest"],
    ROCK: STOCK["rock"],
    WATER: STOCK["water"],
    ICE: STOCK["ice"],
    SPRING: STOCK["spring"],
    HOUSE: symbol_of("hut", on="grass"),
    "*": symbol_of("flag", on="grass"),
    **{pad: STOCK["pad"]._replace(text=pad) for pad in PADS},
    **{letter: symbol_of(look, on="grass") for look, letter in SOLDIERS.items()},
    **{letter.lower(): symbol_of(f"enemy_{look}", on="grass") for look, letter in SOLDIERS.items()},
    **{letter: symbol_of(look, on="grass") for look, letter in (SHOVERS | BEASTS).items()},
}
