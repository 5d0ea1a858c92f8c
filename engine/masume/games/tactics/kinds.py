"""The battle's numbers. Any change here, or in how the enemy chooses, raises `VERSION`."""

from collections.abc import Mapping
from typing import NamedTuple

from masume.games.tactics.tiles import FLYING, FOREST, MOUNTED, ON_FOOT

VERSION = 1

SPRING_REFUND = 3
COVER = 1
"""What a forest takes off a blow to a unit in it. A blow always deals at least 1."""
ARROW_BONUS = 2
"""What an arrow adds against a flyer."""


class Kind(NamedTuple):
    name: str
    hp: int
    move: int
    blow: int
    counterblow: int
    reach: int
    """It strikes at exactly this distance, over anything."""
    costs: Mapping[str, int]
    """The tiles that it can enter."""
    flies: bool = False


KINDS = {
    kind.name: kind
    for kind in (
        Kind("sword", 6, 3, 3, 2, 1, ON_FOOT),
        Kind("rider", 5, 5, 3, 1, 1, MOUNTED),
        Kind("archer", 3, 3, 2, 1, 2, ON_FOOT),
        Kind("flyer", 4, 4, 3, 1, 1, FLYING, flies=True),
    )
}


def cover(kind: Kind, tile: str) -> int:
    return COVER if tile == FOREST and not kind.flies else 0


def damage(force: int, striker: Kind, defender: Kind, tile: str) -> int:
    """What a blow or counterblow of that force deals to a defender on that tile."""
    bonus = ARROW_BONUS if defender.flies and striker.reach > 1 else 0
    return max(1, force + bonus - cover(defender, tile))
