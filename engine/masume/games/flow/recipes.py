"""These recipes say what a generated Flow board holds, for each weekday and each endless tier."""

from typing import NamedTuple

from masume.core.game import Tier


class Recipe(NamedTuple):
    width: int
    height: int
    gates: int
    homes: int
    walls: int
    fences: int
    teaches: tuple[str, ...]
    """The win must show these devices. A home starts undecided only if "tie" is among them."""
    movers: int = 2
    """At least this many homes change gate between the start and the win."""
    ponds: tuple[int, ...] = ()
    """Each number is the size of one patch of mud."""
    channels: tuple[int, ...] = ()
    """Each number is the length of one straight run of currents."""
    features: int = 0
    """At least this many ponds and channels must be needed. The others are taken away."""
    symmetric: bool = False
    """If this is True, the gates and walls look the same after a quarter turn of the board."""


_MUD, _CURRENT = ("mud", "wade"), ("current", "ride")

WEEK = {
    "undecided_homes": Recipe(5, 6, 2, 4, 4, 2, ("tie",)),
    "mud": Recipe(6, 6, 2, 5, 5, 2, _MUD, ponds=(4, 3), features=1),
    "currents": Recipe(6, 7, 2, 5, 6, 3, _CURRENT, channels=(3, 3), features=2),
    "three_gates": Recipe(7, 7, 3, 6, 7, 3, ("relay", "mud"), 3, ponds=(4, 3), features=1),
    "sluices": Recipe(7, 7, 3, 6, 7, 3, ("current", "dam"), 3, channels=(3, 3, 2), features=2),
    "everything": Recipe(7, 8, 3, 8, 6, 4, ("mud", *_CURRENT), 3, (4, 3), (3, 3), features=2),
    "four_gates": Recipe(7, 7, 4, 6, 8, 3, ("relay",), 3, symmetric=True),
}
"""This maps each weekday's theme to its recipe, from Monday to Sunday.

In "undecided_homes" a home starts tied. Where a recipe has mud or currents, the one winning set of
fences loses without them. In "sluices" a fence must close the mouth of a channel. On every day,
each gate gains or loses a home.
"""

TIERS: dict[Tier, list[Recipe]] = {
    "easy": [
        Recipe(6, 6, 2, 5, 5, 2, ("mud",), 1, ponds=(4, 3), features=1),
        Recipe(6, 6, 2, 5, 5, 2, ("current",), 1, channels=(3, 3), features=1),
    ],
    "medium": [
        WEEK["three_gates"],
        WEEK["four_gates"],
        Recipe(7, 7, 3, 6, 7, 3, ("current",), channels=(3, 3, 2), features=1),
        Recipe(7, 7, 3, 6, 7, 3, _CURRENT, channels=(4, 3), features=1),
    ],
    "hard": [
        Recipe(7, 8, 3, 8, 6, 4, ("mud", "current"), 3, (4, 3), (3, 3), features=2),
        Recipe(7, 8, 4, 7, 6, 4, ("mud",), 3, ponds=(4, 3), features=1),
        Recipe(7, 8, 4, 7, 6, 4, ("current",), 3, channels=(3, 3), features=1),
    ],
}
