"""A game's tile table has one row for each character that its grids may hold.

The level reader, the spoken labels, the workshop's tools and the page's list of what to draw all
come from this table.
"""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, TypeVar, cast

from masume.core.messages import Message, Refusal, plain, say

Rule = TypeVar("Rule")

FLOOR = "floor"
"""This is the name of a tile on which nothing is drawn."""
HERO = "hero"
"""This is the look of the piece that the arrows move."""


class Tile(NamedTuple, Generic[Rule]):
    name: str
    """This is what the view draws, and the name of the tool that lays it. If several rows share a
    name, one tool cycles through them. The shared view reads it as looks separated by spaces.
    """
    label: Message
    """This is what a screen reader says of the tile."""
    rule: Rule = cast(Any, None)
    """This is what the game's rules need to know of the tile, such as its cost."""
    unique: bool = False
    """This is True if a board has at most one such tile, so its tool moves it."""


Tiles = Mapping[str, Tile[Any]]
"""A tile table maps each character to its tile. The first is the bare floor, which the editor's
eraser puts down.
"""


def tile_table(tiles: Mapping[str, Tile[Any] | str]) -> Tiles:
    """Return a table in which each row that only names its looks has become a `Tile`.

    >>> tile_table({"*": "mark old_crate"})["*"].label["text"]
    {'en': 'mark, old crate'}
    """
    if set(map(len, tiles)) != {1}:
        raise Refusal("game.bad_tiles")
    return {c: _tile_of(tile) if isinstance(tile, str) else tile for c, tile in tiles.items()}


def _tile_of(looks: str) -> Tile[None]:
    names = [name for name in looks.split() if name != FLOOR]
    if not names:
        return Tile(FLOOR, say("game.floor"))
    return Tile(" ".join(names), plain(", ".join(names).replace("_", " ")), unique=HERO in names)


def looks_of(tile: Tile[Any]) -> tuple[str, ...]:
    return tuple(name for name in tile.name.split() if name != FLOOR)


def hero_tiles(tiles: Tiles) -> str:
    """Return the characters of the tiles that show the hero."""
    return "".join(character for character, tile in tiles.items() if HERO in looks_of(tile))


def characters(tiles: Tiles, name: str) -> str:
    """Return the characters of the tiles that have this name."""
    return "".join(character for character, tile in tiles.items() if tile.name == name)
