"""This table lists the terrain of a battle. Raise `kinds.VERSION` after any change to a cost."""

from typing import NamedTuple

from masume.core.messages import say
from masume.core.symbols import DIAMOND, DISC, Symbol
from masume.core.tiles import Tile

PLAIN, FOREST, ROCK, WATER, ICE, SPRING = ".f#~_+"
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
    **{pad: Tile("warp", say("tactics.label.pad", pad=pad), Costs(1, 1, 1)) for pad in PADS},
}
ON_FOOT, MOUNTED, FLYING = (
    {each: cost for each, tile in TILES.items() if (cost := tile.rule[way]) is not None}
    for way in range(len(Costs._fields))
)

_GRASS = "#273c31"
SYMBOLS = {
    PLAIN: Symbol(ground=_GRASS),
    FOREST: Symbol("#4bae73", "M0-4 3 3h-6z", ground=_GRASS),
    ROCK: Symbol("#7d86a8", "M0-3.5 4 3h-8z", ground=_GRASS),
    WATER: Symbol("#5aa0e6", text="≈", ground="#153c66"),
    ICE: Symbol(ground="#7fa9c4"),
    SPRING: Symbol("#b9fff2", text="+", ground="#1f8f93"),
    "*": Symbol("#ffd479", "M-2-4h6L2.5-2 4 0h-5v4h-1z", ground=_GRASS),
    **{pad: Symbol("#c9a4ff", text=pad, ground="#33295c") for pad in PADS},
    **{unit: Symbol("#62adff", DISC, unit, _GRASS) for unit in "SRAW"},
    **{unit.lower(): Symbol("#ff9a76", DIAMOND, unit, _GRASS) for unit in "SRAW"},
}
