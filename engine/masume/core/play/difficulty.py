"""This module estimates a level's difficulty, for putting levels in order. It only counts choices,
and does not model what people find hard.
"""

from collections.abc import Sequence
from math import factorial, log2

from masume.core.game import Check, Puzzle
from masume.core.level import Move
from masume.core.play.replay import replay
from masume.core.tasks import Task


def difficulty(puzzle: Puzzle, win: Sequence[Move], checks: Sequence[Check]) -> Task[float | None]:
    """Return the bits of information needed to pick out this win from the legal moves, scaled so
    that a campaign's last levels score about 10.

    A game whose `finale_bits` is None gives its own figure in one of the `checks`.
    """
    game, _, start = puzzle
    if game.finale_bits is None:
        return next((check.difficulty for check in checks if check.difficulty), None)
    if not win:
        return 0.0
    states = (yield from replay(game, start, win)).states
    bits = sum(log2(len(game.moves(state))) for state in states[: len(win)])
    if game.any_order:
        bits -= log2(factorial(len(win)))
    return round(10 * max(bits, 0) / game.finale_bits, 1)
