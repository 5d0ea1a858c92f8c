"""The address of a match, and how a list of saves describes the match at one."""

import re

from masume.core.game import MatchDescription
from masume.core.level import Level, write_level
from masume.core.messages import say
from masume.core.records import Entries
from masume.games.reversi.own import record as own
from masume.games.reversi.records import learning, players, results
from masume.games.reversi.rules import gameplay
from masume.games.reversi.rules.position import BLACK, OPENING

_ANYONE = "|".join([*players.PLAYERS, gameplay.OWN])
_MATCH = rf"(game|from)/({_ANYONE})/({_ANYONE})/([0-9]{{1,6}})"
"""A game's address: whether it began at the opening or `from` a position, the sides and a seed."""


def describe_match(name: str, entries: Entries) -> MatchDescription | None:
    """A game from the opening has no level file of its own: its address says it all."""
    if not (match := re.fullmatch(_MATCH, name)):
        return None
    kind, black, white, seed = match.groups()
    named = players.title(black, white)
    for side, player in (("black", black), ("white", white)):
        if gameplay.is_own(player):
            named[side] = own.name_of(entries, player) or named[side]
    if kind == "from":
        return MatchDescription(named, [say("yours.loaded")], None)
    keys = {"to_move": BLACK, "black": black, "white": white, "seed": int(seed)}
    return MatchDescription(named, [], write_level(Level("reversi", OPENING.grid, keys)))


def constants() -> dict[str, object]:
    return {
        "HUMAN": gameplay.HUMAN,
        "FAMILY": {rival: players.family(rival) for rival in gameplay.RIVALS},
        "NAMES": {player: players.name_of(player) for player in players.PLAYERS},
        "TWO_PLAYERS": players.title(gameplay.HUMAN, gameplay.HUMAN),
        "MATCH_PATTERN": _MATCH,
        "LEARNER_KEY": learning.KEY,
        "RESULT_PREFIX": results.PREFIX,
    }
