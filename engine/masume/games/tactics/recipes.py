"""These recipes say what a generated battle holds, for each weekday and each endless tier."""

from typing import NamedTuple

from masume.core.game import Tier
from masume.grid.layout import Layout

Squad = tuple[str, ...]
"""A squad names the kinds of the player's units."""


class Recipe(NamedTuple):
    side: int
    beasts: int
    squads: tuple[Squad, ...]
    """The player gets one of these squads."""
    terrain: tuple[str, ...]
    """The battle has each of these kinds of terrain, and its answer depends on each."""
    raiders: tuple[str, ...] = ()
    """If there are any, one of these kinds that is not in the squad comes for the player's flag."""
    layout: Layout = "square"
    rounds: int = 1
    ice_path: bool = False
    """If this is True, one unit must also cross ice to play its part."""

    @property
    def helping(self) -> list[str]:
        """Return the kinds of terrain that the answer uses. Forest only hinders other answers."""
        return [each for each in self.terrain if each != "forest"] + ["ice"] * self.ice_path


def _with_a_shover(*kinds: str) -> tuple[Squad, ...]:
    return tuple((kind, shover) for kind in kinds for shover in ("wrestler", "fisher", "fox"))


_PAIRS = (("wrestler", "fisher"), ("wrestler", "fox"), ("fisher", "fox"))

WEEK = {
    "water": Recipe(5, 3, _PAIRS[:1], ("water",)),
    "ice": Recipe(5, 3, _PAIRS, ("ice",)),
    "hexes": Recipe(5, 3, _with_a_shover("flyer"), ("water",), layout="hex"),
    "soldiers": Recipe(6, 3, _with_a_shover("sword", "archer"), (), ("sword", "archer")),
    "warp_pads": Recipe(6, 4, _PAIRS, ("warp",)),
    "everything": Recipe(6, 5, (("wrestler", "fisher", "fox"),), ("warp", "water"), ice_path=True),
    "springs": Recipe(6, 3, _with_a_shover("rider"), ("spring", "forest")),
}
"""This maps each weekday's theme to its recipe, from Monday to Sunday.

Each battle lasts one round and has one answer, which no turn reaches without the theme's terrain.
In "hexes" a shove goes aslant, and in "soldiers" a soldier of each side joins in over a flag.
"""

TIERS: dict[Tier, list[Recipe]] = {
    "easy": [Recipe(5, 3, _PAIRS, (terrain,)) for terrain in ("water", "ice")],
    "medium": [WEEK[theme] for theme in ("hexes", "soldiers", "warp_pads", "springs")],
    "hard": [
        Recipe(6, 4, _PAIRS, ("warp",), rounds=2),
        Recipe(6, 4, _PAIRS, ("ice",), rounds=2),
        Recipe(6, 4, _PAIRS, ("warp",), layout="hex", rounds=2),
    ],
}
