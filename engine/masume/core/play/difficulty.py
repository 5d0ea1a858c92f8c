"""A figure for ordering levels. It counts choices, and knows nothing of what people find hard."""

from collections.abc import Sequence
from math import factorial, log2

from masume.core.game import Check, Puzzle
from masume.core.level import Move
from masume.core.play.replay import replay
from masume.core.tasks import Task


def difficulty(puzzle: Puzzle, win: Sequence[Move], checks: Sequence[Check]) -> Task[float | None]:
    """The bits that it takes to pick out a shortest win, scaled so that a campaign ends near 10."""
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
