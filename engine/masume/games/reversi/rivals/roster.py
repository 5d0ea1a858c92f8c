"""How each rival picks its move."""

from masume.core.level import Move
from masume.core.messages import Refusal
from masume.core.rng import Rng
from masume.core.tasks import Task, within_work
from masume.games.reversi.rivals import master, planner, theory
from masume.games.reversi.rivals.learner import Learner
from masume.games.reversi.rules.bitboard import NAMES
from masume.games.reversi.rules.gameplay import (
    DEFENCE_EMPTIES,
    DEFENDER,
    HUMAN,
    MASTERS,
    State,
    is_own,
)
from masume.games.reversi.rules.position import Position
from masume.games.reversi.search.analysis import Analysis
from masume.games.reversi.search.endgame import Endgame
from masume.grid.board import Cell

THEORY_USERS = ("theory", "showoff", "greedy")
SHOWOFF_LEAD = 6
GREEDY_FLIPS = 3
PLANNER_DEPTH = 4
SLOWSTARTER_DEPTH, SLOWSTARTER_EXACT_FROM = 6, 12
_DEFENCE_STEPS = 6_000
"""The most steps that the defender searches, which take a few seconds, when more cells are empty
than `DEFENCE_EMPTIES`.
"""


def reply(state: State, learner: Learner | None = None) -> Task[Move] | None:
    """Return a task that finds the computer's move, or None if no computer player is to move.

    If Learner is playing and `learner` is not given, it plays as if it had learnt nothing.
    """
    if (rival := state.mover) is None or rival == HUMAN:
        return None
    return _named(rival, state, learner)


def _named(rival: str, state: State, learner: Learner | None) -> Task[Move]:
    return NAMES[(yield from choose(rival, state.position, state.seed, learner=learner))]


def choose(
    rival: str,
    position: Position,
    seed: int,
    seconds: float = master.SECONDS,
    learner: Learner | None = None,
) -> Task[Cell]:
    """Return the cell on which a rival plays.

    `seconds` limits only Master's top strength. The other rivals search to a fixed depth.
    """
    own, other = position.discs
    rng = rng_for(position, seed)
    if rival == DEFENDER:
        return (yield from defend(position, Endgame()))
    if is_own(rival):
        raise Refusal("reversi.own.absent")
    if plays_at_random(rival, position):
        return rng.pick(position.legal)
    if rival == "greedy" and (cell := greedy_move(position)) is not None:
        return cell
    if rival in THEORY_USERS:
        return theory.choose(own, other)
    if rival == "learner":
        return (learner or Learner()).choose(own, other, rng)
    if rival == MASTERS[-1]:
        return (yield from master.choose(own, other, rng, seconds))
    return (yield from analyse(rival, position, seed)).best.cell


def analyse(
    rival: str, position: Position, seed: int, learner: Learner | None = None
) -> Task[Analysis]:
    """Return the score that a rival which searches ahead gives to every legal move."""
    own, other = position.discs
    if rival == "planner":
        return (yield from planner.analyse(own, other, PLANNER_DEPTH))
    if rival == "slowstarter":
        if position.empties <= SLOWSTARTER_EXACT_FROM:
            return (yield from Endgame().analyse(own, other))
        return (yield from planner.analyse(own, other, SLOWSTARTER_DEPTH))
    if rival == "learner":
        return (learner or Learner()).analyse(own, other)
    if strength := master.STRENGTHS.get(rival):
        return (yield from master.analyse_at(strength, own, other, rng_for(position, seed)))
    return (yield from master.deepest_analysis(own, other, master.SECONDS, lambda found: found))


def rng_for(position: Position, seed: int) -> Rng:
    """Return a random generator that depends only on the position and the seed, so that Undo cannot
    be used to get another random move.
    """
    return Rng(f"{seed} {position.black} {position.white} {position.to_move}")


def plays_at_random(rival: str, position: Position) -> bool:
    own, other = position.discs
    if rival == "showoff":
        return own.bit_count() - other.bit_count() >= SHOWOFF_LEAD
    if rival == "slowstarter":
        return not theory.is_endgame(own, other)
    return rival == "random"


def greedy_move(position: Position) -> Cell | None:
    """Return the move that flips the most discs, or None if that is too few to tempt Greedy."""
    cell = max(position.legal, key=lambda cell: len(position.flipped_by(cell)))
    return cell if len(position.flipped_by(cell)) >= GREEDY_FLIPS else None


def defend(position: Position, endgame: Endgame) -> Task[Cell]:
    """Return a puzzle's perfect reply, or refuse if finding it would make the game seem to hang."""
    if len(legal := position.legal) == 1:
        return legal[0]
    search = endgame.best_move(*position.discs)
    is_sure = position.empties <= DEFENCE_EMPTIES
    if best := (yield from (search if is_sure else within_work(_DEFENCE_STEPS, search))):
        return best[0]
    raise Refusal("reversi.defence.too_deep", count=position.empties, limit=DEFENCE_EMPTIES)
