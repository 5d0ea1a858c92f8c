"""Looking back over a game: what each position was worth, and which moves cost most."""

from collections.abc import Generator, Sequence
from typing import NamedTuple, TypedDict

from masume.core.game import Scene
from masume.core.messages import Message, say
from masume.core.tasks import Task, with_progress, within
from masume.games.reversi.bitboard import NAMES, after_move, final_margin
from masume.games.reversi.endgame import Endgame
from masume.games.reversi.lookahead import Lookahead
from masume.games.reversi.master import EXACT_EMPTIES
from masume.games.reversi.position import BLACK, SIDE_WORDS, Position, Side
from masume.games.reversi.rules import State
from masume.games.reversi.scene import Picture, scene
from masume.games.reversi.weights import DISC, master_weights
from masume.grid.board import Cell

ESTIMATE_SECONDS, EXACT_SECONDS = 0.12, 1.2
"""For each position. After one exact search has run out of time, no other is tried."""
LEAST_MISTAKE = 2
MISTAKES_A_SIDE = 3


class Ply(TypedDict):
    scene: Scene[Picture]
    move: str | None
    side: Side | None
    evaluation: float
    """In discs, for Black."""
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
    plies: list[Ply]
    mistakes: list[Mistake]


class Progress(TypedDict):
    done: int
    total: int


class Evaluation(NamedTuple):
    """In discs, for the side to move."""

    best_cell: Cell | None
    best: float
    played: float
    exact: bool


def review(states: Sequence[State]) -> Generator[Progress, None, Review]:
    positions = [state.position for state in states]
    played = [position.last for position in positions[1:]] + [None]
    endgame, solving = Endgame(), True
    plies: list[Ply] = []
    mistakes: list[Mistake] = []
    # From the end back, since each exact search reuses what the later ones proved.
    for index, position in reversed(list(enumerate(positions))):
        progress = Progress(done=len(plies), total=len(positions))
        cell, evaluation = played[index], None
        if solving and (position.empties <= EXACT_EMPTIES or not position.to_move):
            exactly = within(EXACT_SECONDS, _solve(position, cell, endgame))
            evaluation = yield from with_progress(progress, exactly)
            solving = evaluation is not None
        if evaluation is None:
            evaluation = yield from with_progress(
                progress, estimate(position, cell, ESTIMATE_SECONDS)
            )
        for_black = evaluation.best if position.to_move in (BLACK, None) else -evaluation.best
        plies.append(
            {
                "scene": scene(states[index]),
                "move": None if position.last is None else NAMES[position.last],
                "side": positions[index - 1].to_move if index else None,
                "evaluation": round(for_black, 1) or 0,
                "exact": evaluation.exact,
            }
        )
        if cell is not None and evaluation.best - evaluation.played >= LEAST_MISTAKE:
            mistakes.append(_mistake(index + 1, position, cell, evaluation))
        yield progress
    return {"plies": plies[::-1], "mistakes": _worst(mistakes)}


def _solve(position: Position, played: Cell | None, endgame: Endgame) -> Task[Evaluation]:
    own, other = position.discs
    if not position.to_move:
        return Evaluation(None, final_margin(own, other), 0, exact=True)
    cell, best = yield from endgame.best_move(own, other)
    if played is None:
        return Evaluation(cell, best, best, exact=True)
    reply = yield from endgame.score(*after_move(own, other, played))
    return Evaluation(cell, best, -reply, exact=True)


def estimate(position: Position, played: Cell | None, seconds: float) -> Task[Evaluation]:
    """The played move and the best one are compared at the same depth."""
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


def _mistake(ply: int, position: Position, cell: Cell, evaluation: Evaluation) -> Mistake:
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


def _worst(mistakes: list[Mistake]) -> list[Mistake]:
    """A few of each side's, so that a careless rival does not crowd out the player's."""
    kept: list[Mistake] = []
    for mistake in sorted(mistakes, key=lambda each: (-each["lost"], each["ply"])):
        if sum(each["side"] == mistake["side"] for each in kept) < MISTAKES_A_SIDE:
            kept.append(mistake)
    return kept
