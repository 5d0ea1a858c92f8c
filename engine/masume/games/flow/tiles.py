"""Flow's tiles, and what each costs to enter."""

from masume.core import looks
from masume.core.looks import STOCK
from masume.core.messages import WAYS, say
from masume.core.symbols import BARE, DISC, Symbol
from masume.core.tiles import Tile
from masume.grid import terrain

PLAIN, WALL, MUD = ".#~"
HOMES = "123456789"
GATES = "ABCD"
CURRENTS = "^>v<"
"""The currents are in the order of the headings. Each can be left only the way that it points."""

TILES: dict[str, Tile[int]] = {
    PLAIN: Tile("floor", say("flow.tile.floor"), terrain.FLOOR),
    WALL: Tile("wall", say("flow.tile.wall"), terrain.WALL),
    MUD: Tile("mud", say("flow.tile.mud"), terrain.MUD),
    **{
        gate: Tile(f"gate_{gate.lower()}", say("flow.tile.gate", gate=gate), terrain.FLOOR, True)
        for gate in GATES
    },
    **{home: Tile("home", say("flow.tile.home", count=int(home)), terrain.FLOOR) for home in HOMES},
    **{
        current: Tile("current", say("flow.tile.current", way=way), terrain.FLOOR)
        for current, way in zip(CURRENTS, WAYS, strict=True)
    },
}
COSTS = {character: tile.rule for character, tile in TILES.items()}
WALKABLE = "".join(character for character, cost in COSTS.items() if cost)

_GATE_COLOURS = dict(zip(GATES, ("#5fd0f5", "#ff9ec4", "#a3e27c", "#cfa0ff"), strict=True))
SYMBOLS = {
    PLAIN: BARE,
    WALL: STOCK["wall"],
    MUD: STOCK["mud"],
    **{each: STOCK[look] for each, look in zip(CURRENTS, looks.CURRENTS, strict=True)},
    "X": STOCK["fence"],
    **{home: STOCK["hut"]._replace(text=home) for home in HOMES},
    **{gate: Symbol(colour, DISC, gate) for gate, colour in _GATE_COLOURS.items()},
    **{gate.lower(): Symbol(ground=f"{colour}44") for gate, colour in _GATE_COLOURS.items()},
}
