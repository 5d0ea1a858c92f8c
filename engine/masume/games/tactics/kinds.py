"""These are the stats of each kind of unit, and the rule for damage. Raise `VERSION` after any
change to them, or to how the enemy chooses its moves.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from masume.games.tactics.tiles import FLYING, FOREST, MOUNTED, ON_FOOT

VERSION = 1

SPRING_REFUND = 3
COVER = 1
"""A unit in a forest takes this much less damage, though an attack always deals at least 1."""
ARROW_BONUS = 2
"""An archer deals this much extra damage to a flyer."""
BUMP = 1
"""A shoved unit that is blocked takes this much damage, and so does what blocks it."""


class Kind(NamedTuple):
    name: str
    hp: int
    move: int
    blow: int
    counterblow: int
    reach: int
    """A soldier strikes at exactly this distance, whatever lies in between."""
    costs: Mapping[str, int]
    """This maps each tile that the unit can enter to the move points that entering it costs."""
    flies: bool = False
    does: Literal["strike", "push", "pull", "swap", "charge", "fire"] = "strike"
    """A soldier strikes. A shover pushes, pulls or swaps, and a beast charges or fires."""
    span: range = range(0)
    """A shover acts on the first unit in a line, if that is this many cells away."""

    @property
    def is_beast(self) -> bool:
        return self.does in ("charge", "fire")

    @property
    def sides(self) -> tuple[str, ...]:
        """Return the sides that may have a unit of this kind."""
        return ("enemy",) if self.is_beast else ("player",) if self.span else ("player", "enemy")


KINDS = {
    kind.name: kind
    for kind in (
        Kind("sword", 6, 3, 3, 2, 1, ON_FOOT),
        Kind("rider", 5, 5, 3, 1, 1, MOUNTED),
        Kind("archer", 3, 3, 2, 1, 2, ON_FOOT),
        Kind("flyer", 4, 4, 3, 1, 1, FLYING, flies=True),
        Kind("wrestler", 4, 3, 0, 0, 1, ON_FOOT, does="push", span=range(1, 2)),
        Kind("fisher", 3, 3, 0, 0, 1, ON_FOOT, does="pull", span=range(2, 99)),
        Kind("fox", 3, 3, 0, 0, 1, ON_FOOT, does="swap", span=range(1, 4)),
        Kind("boar", 3, 0, 3, 0, 1, ON_FOOT, does="charge"),
        Kind("cannon", 3, 0, 3, 0, 1, ON_FOOT, does="fire"),
    )
}


def cover(kind: Kind, tile: str) -> int:
    return COVER if tile == FOREST and not kind.flies else 0


def damage(force: int, striker: Kind, defender: Kind, tile: str) -> int:
    """Return the damage that an attack or counterattack of strength `force` deals to a defender who
    stands on `tile`. A kind that has no such attack has a `force` of 0.
    """
    bonus = ARROW_BONUS if defender.flies and striker.reach > 1 else 0
    return max(1, force + bonus - cover(defender, tile)) if force else 0
