"""Learner's training by self-play, and its progress as the page shows it."""

from collections.abc import Generator
from typing import TypedDict

from masume.core.messages import Refusal
from masume.games.reversi.rivals import learner_save
from masume.games.reversi.rivals.learner import Learner

MOST_TRAINING_GAMES = 100_000
GAMES_A_SAVE = 5


class LearnerState(TypedDict):
    saved: str
    games: int
    curve: list[tuple[int, int]]


def describe_learner(saved: str | None) -> LearnerState:
    """Return what the page shows of a saved Learner, or of a new one if `saved` is None."""
    return described(learner_save.read_or_new(saved))


def train(saved: str | None, games: int) -> Generator[LearnerState | None, None, LearnerState]:
    """Have a saved Learner play against itself. Its state is yielded every few games."""
    if type(games) is not int or not 1 <= games <= MOST_TRAINING_GAMES:
        raise Refusal("reversi.learner.games", limit=MOST_TRAINING_GAMES)
    learner = learner_save.read_or_new(saved)
    described_at, shown = learner.games, None
    for _step in learner.train(games):
        # Learner is not saved after every game, since that takes longer than a game does.
        if learner.games != described_at and learner.games % GAMES_A_SAVE == 0:
            described_at, shown = learner.games, described(learner)
        yield shown
    return described(learner)


def described(learner: Learner) -> LearnerState:
    return LearnerState(saved=learner_save.write(learner), games=learner.games, curve=learner.curve)
