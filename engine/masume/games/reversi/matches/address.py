"""The address of a match, and how a list of saves describes the match at one."""

import re
from typing import NamedTuple

from masume.core.game import MatchDescription
from masume.core.level import Level, write_level
from masume.core.messages import say
from masume.core.records import Entries
from masume.games.reversi.own import record as own
from masume.games.reversi.records import players
from masume.games.reversi.rules import gameplay
from masume.games.reversi.rules.position import BLACK, OPENING

FROM_OPENING, LOADED = "game", "from"
"""The two kinds of match. One that was loaded, from a position or a transcript, is not counted in
the player's record against a rival.
"""
_ANYONE = "|".join([*players.PLAYERS, gameplay.OWN])
PATTERN = rf"({FROM_OPENING}|{LOADED})/({_ANYONE})/({_ANYONE})/([0-9]{{1,6}})"
"""The regular expression for an address, with a group for each field of `Match`."""


class Match(NamedTuple):
    kind: str
    black: str
    white: str
    seed: int

    @property
    def place(self) -> str:
        """The match's address under `#/reversi/`."""
        return "/".join(map(str, self))


def match_at(place: str) -> Match | None:
    """Return the match at an address under `#/reversi/`, or None if it is not a match's."""
    if not (found := re.fullmatch(PATTERN, place)):
        return None
    kind, black, white, seed = found.groups()
    return Match(kind, black, white, int(seed))


def describe_match(place: str, entries: Entries) -> MatchDescription | None:
    """Return what a list of saves shows for the match at an address, or None if there is none.

    No level file is stored for a match from the opening, so one is written here from its address.
    """
    if not (match := match_at(place)):
        return None
    kind, black, white, seed = match
    named = {**players.title(black, white)}
    for side, player in (("black", black), ("white", white)):
        if gameplay.is_own(player):
            named[side] = own.name_of(entries, player) or named[side]
    if kind == LOADED:
        return MatchDescription(named, [say("yours.loaded")], None)
    keys = {"to_move": BLACK, "black": black, "white": white, "seed": seed}
    return MatchDescription(named, [], write_level(Level("reversi", OPENING.grid, keys)))
