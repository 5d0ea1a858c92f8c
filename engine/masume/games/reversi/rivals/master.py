"""Master: iterative deepening on the trained patterns, and perfect play near the end."""

from collections.abc import Callable, Generator
from math import log
from typing import NamedTuple, TypeVar

from masume.core.rng import Rng
from masume.core.tasks import Task, with_progress, within
from masume.games.reversi.rules.bitboard import count_empties, legal_cells
from masume.games.reversi.search.analysis import Analysis
from masume.games.reversi.search.endgame import Endgame
from masume.games.reversi.search.lookahead import Lookahead
from masume.games.reversi.search.weights import master_weights
from masume.grid.bits import Bits, members
from masume.grid.board import Cell

Shown = TypeVar("Shown")

SECONDS = 1.5
"""The usual time that Master's top strength thinks about a move."""
EXACT_EMPTIES = 14
"""With this many empty cells or fewer, an exact answer is usually quick enough to wait for."""


class Strength(NamedTuple):
    depth: int
    exact_from: int
    """With this many empty cells or fewer, Master searches to the end of the game."""
    noise: float
    """The largest random error, in discs, that is added to a move's score before then."""


STRENGTHS = {
    "master1": Strength(depth=1, exact_from=2, noise=28),
    "master2": Strength(depth=1, exact_from=4, noise=11),
    "master3": Strength(depth=2, exact_from=8, noise=5),
    "master4": Strength(depth=4, exact_from=11, noise=1),
}
"""The strengths below the top one. A depth limits them, so they play the same on any device."""


def analyse_at(strength: Strength, own: Bits, other: Bits, rng: Rng) -> Task[Analysis]:
    if count_empties(own, other) <= strength.exact_from:
        return (yield from Endgame().analyse(own, other))
    lookahead = Lookahead((yield from master_weights()))
    analysis = yield from lookahead.analyse(own, other, strength.depth)
    noisy = [
        scored._replace(score=scored.score + strength.noise * (rng.below(201) - 100) / 100)
        for scored in analysis.moves
    ]
    return analysis._replace(moves=noisy)


def deepest_analysis(
    own: Bits, other: Bits, seconds: float, show: Callable[[Analysis], Shown]
) -> Generator[Shown | None, None, Shown]:
    """Score every move ever more deeply, until the scores are exact or the time is up. The time is
    doubled near the end. What `show` makes of the latest scores is both progress and result.
    """
    empties = count_empties(own, other)
    lookahead = Lookahead((yield from with_progress(None, master_weights())))
    # An estimate that is deeper than these would take longer than the exact answer.
    depths = range(1, min(empties, max(3, empties - 9)))
    first, *deeper = (
        *(lookahead.analyse(own, other, depth) for depth in depths),
        Endgame(lookahead).analyse(own, other),
    )
    latest = show((yield from with_progress(None, first)))

    def deepen() -> Generator[Shown, None, None]:
        nonlocal latest
        for search in deeper:
            latest = show((yield from with_progress(latest, search)))

    yield from within(2 * seconds if empties <= EXACT_EMPTIES else seconds, deepen())
    return latest


def choose(own: Bits, other: Bits, rng: Rng, seconds: float = SECONDS) -> Task[Cell]:
    """Return the move of Master's top strength, found in about `seconds`."""
    cells = rng.shuffled(members(legal_cells(own, other)))
    empties = count_empties(own, other)
    if len(cells) == 1:
        return cells[0]
    lookahead = Lookahead((yield from master_weights()))

    def deepen(deepest: int) -> Task[None]:
        for depth in range(1, deepest + 1):
            yield from lookahead.promote_best(own, other, cells, depth)

    # Each further empty cell takes about three times as long to solve.
    if empties > 17.7 + log(seconds, 3):
        yield from within(seconds, deepen(empties - 1))
    else:
        yield from within(0.3 * seconds, deepen(empties - 6))
        yield from within(0.7 * seconds, _promote_proved(own, other, cells, Endgame(lookahead)))
    return cells[0]


def _promote_proved(own: Bits, other: Bits, cells: list[Cell], endgame: Endgame) -> Task[None]:
    """Put at the front of `cells` a move that is proved to win, or else to draw, and after that the
    move with the best score. In this order, a search that is cut short is still useful.
    """

    def promote(target: int) -> Task[bool]:
        cell = yield from endgame.first_reaching(own, other, cells, target)
        if cell is not None:
            cells.insert(0, cells.pop(cells.index(cell)))
        return cell is not None

    if (yield from promote(1)) or not (yield from promote(0)):
        yield from promote((yield from endgame.score(own, other)))
