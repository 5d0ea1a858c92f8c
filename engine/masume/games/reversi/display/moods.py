"""How each side feels about the game, for a rival's face and words. No move depends on it."""

from typing import Literal

from masume.games.reversi.rules.bitboard import CORNERS
from masume.games.reversi.rules.gameplay import outcome_of
from masume.games.reversi.rules.position import Position, Side

Mood = Literal["calm", "pleased", "stung", "ahead", "behind", "won", "lost", "drawn"]

CLEAR_LEAD = 8
"""The lead in discs at which a side feels ahead, if both sides have as many corners."""


def mood(position: Position, side: Side) -> Mood:
    own, other = position.seen_by(side)
    lead = own.bit_count() - other.bit_count()
    if position.to_move is None:
        return outcome_of(lead)
    if position.passed:
        return "stung" if position.passed == side else "pleased"
    if position.last is not None and (corner := CORNERS & 1 << position.last):
        return "pleased" if own & corner else "stung"
    corners = (own & CORNERS).bit_count() - (other & CORNERS).bit_count()
    if not corners and abs(lead) < CLEAR_LEAD:
        return "calm"
    return "ahead" if (corners or lead) > 0 else "behind"
