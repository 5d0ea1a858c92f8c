"""Looking back over a game: what each position was worth, and which moves cost most."""

from collections.abc import Generator, Sequence
from math import log
from typing import NamedTuple, TypedDict

from masume.core.messages import Message, say
from masume.core.tasks import Task, with_progress, within
from masume.games.reversi.rivals.master import EXACT_EMPTIES
from masume.games.reversi.rules.bitboard import NAMES, after_move, final_margin
from masume.games.reversi.rules.position import BLACK, SIDE_WORDS, Position, Side
from masume.games.reversi.search.endgame import Endgame
from masume.games.reversi.search.lookahead import Lookahead
from masume.games.reversi.search.weights import DISC, master_weights
from masume.grid.board import Cell

ESTIMATE_SECONDS = 0.12
"""The usual time that is spent on estimating each position."""
EXACT_SHARE = 10
"""An exact search gets this many times as long as an estimate, and a second at least. Once one has
run out of time, no earlier position is searched exactly.
"""
LEAST_MISTAKE = 2


class Verdict(TypedDict):
    move: str
    best: str
    loss: float
    """How many discs worse the move is than the best one."""
    exact: bool


class Mistake(TypedDict):
    ply: int
    side: Side
    move: str
    better: str
    lost: int
    exact: bool
    say: Message


class Review(TypedDict):
    evaluations: list[float]
    """Black's expected final lead in each position, in discs."""
    moves: list[Verdict]
    mistakes: list[Mistake]
    """Both sides' mistakes, the one that lost the most discs first."""


class Progress(TypedDict):
    done: int
    total: int


class Evaluation(NamedTuple):
    """The values of the best move and of the move played, in discs for the side to move."""

    best_cell: Cell | None
    best: float
    played: float
    exact: bool

    @property
    def loss(self) -> float:
        return round(self.best - self.played, 1)

    @property
    def is_mistake(self) -> bool:
        return self.loss >= LEAST_MISTAKE


def review(positions: Sequence[Position], seconds: float) -> Generator[Progress, None, Review]:
    return report(positions, (yield from evaluate_all(positions, seconds)))


def evaluate_all(
    positions: Sequence[Position], seconds: float
) -> Generator[Progress, None, list[Evaluation]]:
    played = [position.last for position in positions[1:]] + [None]
    weights = yield from with_progress(Progress(done=0, total=len(positions)), master_weights())
    endgame: Endgame | None = Endgame(Lookahead(weights))
    found: list[Evaluation] = []
    # The positions are taken from the end back, since each exact search reuses what later ones
    # proved.
    for position, cell in zip(reversed(positions), reversed(played), strict=True):
        progress = Progress(done=len(found), total=len(positions))
        search = evaluate(position, cell, seconds, endgame)
        found.append((yield from with_progress(progress, search)))
        if not found[-1].exact:
            endgame = None
        yield progress
    return found[::-1]


def report(positions: Sequence[Position], evaluations: Sequence[Evaluation]) -> Review:
    """Return the graph, each move's verdict and the mistakes, given each position's evaluation."""
    told = Review(evaluations=[], moves=[], mistakes=[])
    for ply, (position, found) in enumerate(zip(positions, evaluations, strict=True), 1):
        for_black = found.best if position.to_move in (BLACK, None) else -found.best
        told["evaluations"].append(round(for_black, 1) or 0)
        cell = positions[ply].last if ply < len(positions) else None
        if cell is None or found.best_cell is None:
            continue
        best = NAMES[found.best_cell if found.loss else cell]
        told["moves"].append(
            Verdict(move=NAMES[cell], best=best, loss=found.loss, exact=found.exact)
        )
        if found.is_mistake:
            told["mistakes"].append(describe_mistake(ply, position, cell, found))
    told["mistakes"].sort(key=lambda each: (-each["lost"], each["ply"]))
    return told


def evaluate(
    position: Position, played: Cell | None, seconds: float, endgame: Endgame | None
) -> Task[Evaluation]:
    """Evaluate a position and the move played in it. The result is exact if an `endgame` is given
    and finishes in time, and is otherwise an estimate.
    """
    if not position.to_move:
        return Evaluation(None, final_margin(*position.discs), 0, exact=True)
    if endgame and position.empties <= EXACT_EMPTIES + max(0, log(seconds * 20, 3)):
        proof = yield from within(max(1, EXACT_SHARE * seconds), _solve(position, played, endgame))
        if proof:
            return proof
    return (yield from estimate(position, played, seconds))


def _solve(position: Position, played: Cell | None, endgame: Endgame) -> Task[Evaluation]:
    own, other = position.discs
    cell, best = yield from endgame.best_move(own, other)
    if played is None:
        return Evaluation(cell, best, best, exact=True)
    reply = yield from endgame.score(*after_move(own, other, played))
    return Evaluation(cell, best, -reply, exact=True)


def estimate(position: Position, played: Cell | None, seconds: float) -> Task[Evaluation]:
    """Estimate the best move and the move played, both at the greatest depth that time allows."""
    own, other = position.discs
    lookahead, cells = Lookahead((yield from master_weights())), position.legal

    def at(depth: int) -> Task[Evaluation]:
        best = actual = yield from lookahead.promote_best(own, other, cells, depth)
        if played is not None and played != cells[0]:
            actual = yield from lookahead.value_of(own, other, played, depth)
        return Evaluation(cells[0], max(best, actual) / DISC, actual / DISC, exact=False)

    evaluations = [(yield from at(1))]

    def deepen() -> Task[None]:
        for depth in range(2, position.empties):
            evaluations.append((yield from at(depth)))

    yield from within(seconds, deepen())
    return evaluations[-1]


def describe_mistake(ply: int, position: Position, cell: Cell, evaluation: Evaluation) -> Mistake:
    assert position.to_move
    assert evaluation.best_cell is not None
    lost = round(evaluation.best - evaluation.played)
    move, better, side = NAMES[cell], NAMES[evaluation.best_cell], position.to_move
    key = "reversi.review.exact" if evaluation.exact else "reversi.review.estimate"
    sentence = say(key, ply=ply, move=move, better=better, lost=lost, side=SIDE_WORDS[side])
    return Mistake(
        ply=ply,
        side=side,
        move=move,
        better=better,
        lost=lost,
        exact=evaluation.exact,
        say=sentence,
    )
