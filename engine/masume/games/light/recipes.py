"""These recipes say what a generated Light board holds, for each weekday and each endless tier."""

from typing import NamedTuple

from masume.core.game import Tier
from masume.games.light.conditions import Kind
from masume.games.light.reasoner import Needs


class Pieces(NamedTuple):
    """These are the pieces that a board has besides its mirrors. Each of them must be needed."""

    added: tuple[Kind, ...]
    """These beacons, sleepers and links are added once the beam is known."""
    splitters: int = 1
    filters: int = 0
    lamps: int = 0
    """The board has this many sources of one primary each. With none, it has one white source."""


class Recipe(NamedTuple):
    width: int
    height: int
    switches: int
    par: int
    needs: Needs
    difficulty: tuple[float, float]
    pieces: Pieces


_BEACONS: tuple[Kind, ...] = ("beacon", "beacon", "beacon")
SPLITTERS = Pieces((*_BEACONS, "beacon"), splitters=2)
SLEEPERS = Pieces((*_BEACONS, "sleeper", "sleeper"))
ONE_SLEEPER = Pieces((*_BEACONS, "sleeper"))
FILTERS = Pieces((*_BEACONS, "colour", "colour"), splitters=2, filters=2)
ONE_FILTER = Pieces((*_BEACONS, "colour"), splitters=2, filters=1)
ROPES = Pieces((*_BEACONS, "link", "link"))
ROPE_AND_SLEEPER = Pieces((*_BEACONS, "beacon", "link", "sleeper"), splitters=2)
EVERYTHING = Pieces((*_BEACONS, "colour", "link", "sleeper"), splitters=2, filters=1)
TWO_LAMPS = Pieces(("mix", "beacon", "beacon", "beacon"), lamps=2)
LAMPS_AND_MORE = Pieces(("mix", *_BEACONS, "link", "sleeper"), lamps=2)
THREE_LAMPS = Pieces(("mix", "colour", "beacon", "beacon", "beacon"), lamps=3)

# The chance of winning by random turns depends only on the number of switches and the par. Eight
# switches are the fewest that pass the audit, and twelve bring the chance under 1%.
WEEK = {
    "splitters": Recipe(5, 6, 8, 5, "glance", (1, 1.8), SPLITTERS),
    "sleepers": Recipe(5, 7, 9, 5, "glance", (1.9, 2.5), SLEEPERS),
    "filters": Recipe(6, 7, 12, 6, "glance", (2.2, 3.4), FILTERS),
    "ropes": Recipe(6, 7, 12, 6, "glance", (3, 4.2), ROPES),
    "suppositions": Recipe(6, 8, 12, 7, "suppose", (3.6, 5), ROPE_AND_SLEEPER),
    "everything": Recipe(6, 8, 13, 7, "suppose", (5.1, 8), EVERYTHING),
    "mixed_colours": Recipe(6, 7, 10, 6, "glance", (1.8, 3), THREE_LAMPS),
}
"""This maps each weekday's theme to its recipe, from Monday to Sunday.

Without any one of a board's splitters, sleepers, filters, colours or ropes (links), its solution
loses or is not the only one. "suppositions" and "everything" cannot be solved by glances alone, and
"mixed_colours" has three lamps and a beacon that needs two of them.
"""

TIERS: dict[Tier, list[Recipe]] = {
    "easy": [
        Recipe(5, 7, 8, 5, "glance", (1, 2), pieces) for pieces in (ONE_SLEEPER, ROPES, TWO_LAMPS)
    ],
    "medium": [
        Recipe(6, 8, 12, 6, "glance", (2.2, 4), pieces)
        for pieces in (ONE_FILTER, ROPE_AND_SLEEPER, TWO_LAMPS)
    ],
    "hard": [
        Recipe(6, 8, 13, 7, "suppose", (4.1, 8), pieces)
        for pieces in (ROPE_AND_SLEEPER, EVERYTHING, LAMPS_AND_MORE)
    ],
}
