"""A match between two rivals: its openings, and its score with a margin of error."""

from collections.abc import Sequence
from math import sqrt
from typing import TypedDict

from masume.core.rng import Rng
from masume.games.reversi.rules.position import BLACK, OPENING, WHITE, Position, Side

OPENING_PLIES = 6
"""The number of random moves that open each game. Without them, two rivals that use no chance would
play the same game every time.
"""
_Z = 1.96


class Standing(TypedDict):
    wins: int
    draws: int
    losses: int
    score: float
    """The mean result, where a win is 1, a draw is a half and a loss is 0."""
    low: float
    high: float
    """`low` and `high` are the ends of Wilson's 95% confidence interval for the score."""


def opening(number: int, seed: int) -> tuple[Position, Side]:
    """Return the position in which game `number` begins, and the side that the first rival plays.

    Each opening is used for two games, with the sides swapped.
    """
    position, rng = OPENING, Rng(f"{seed} {number // 2}")
    for _ in range(OPENING_PLIES):
        position = position.after(rng.pick(position.legal))
    return position, WHITE if number % 2 else BLACK


def standing(margins: Sequence[int]) -> Standing:
    """Return the wins, draws, losses and score of the games with these final leads.

    >>> [round(standing([2] * 8 + [-2] * 2)[name], 2) for name in ("score", "low", "high")]
    [0.8, 0.49, 0.94]
    """
    games, wins, draws = len(margins), sum(each > 0 for each in margins), margins.count(0)
    score = (wins + draws / 2) / games
    weight = _Z**2 / games
    middle = (score + weight / 2) / (1 + weight)
    half = sqrt(weight * score * (1 - score) + weight**2 / 4) / (1 + weight)
    return Standing(
        wins=wins,
        draws=draws,
        losses=games - wins - draws,
        score=score,
        low=max(0.0, middle - half),
        high=min(1.0, middle + half),
    )
