"""A game's tile table: one row for each character that its grids may hold.

The level reader, the spoken labels, the workshop's tools and the page's list of what to draw all
come from this table.
"""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from masume.core.messages import Message

Rule = TypeVar("Rule")


class Tile(NamedTuple, Generic[Rule]):
    name: str
    """What the view draws, and the tool that lays it. One tool steps through rows of one name."""
    label: Message
    """What a screen reader says of it."""
    rule: Rule
    """What the game's rules need to know of it, such as its cost."""
    unique: bool = False
    """A board has one at most, so its tool moves it."""


Tiles = Mapping[str, Tile[Any]]
"""By character. The first row is the bare floor, which the eraser lays."""


def characters(tiles: Tiles, name: str) -> str:
    return "".join(character for character, tile in tiles.items() if tile.name == name)
