"""Train Master's weights from nothing by TD(lambda) on games against itself.

python -m tools.reversi.train [--seed N] [--rounds N] [--output FILE]
"""

import zlib
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from rich.progress import track

from masume.core.tasks import finish
from masume.games.reversi import weights
from masume.grid.bits import bits_of
from tools.reversi import batch
from tools.reversi.batch import Boards, Numbers, Values

GAMES_A_ROUND = 512
FIRST_RATE, LAST_RATE = 0.025, 0.005
LAMBDA = 0.7
MOST_RANDOM_OPENING_PLIES = 12
EXPLORATION = 0.04
"""The share of later moves made at random, since a search must judge bad positions too."""


class Model:
    """The value of a position in discs, for the side whose turn it is, even if it must pass."""

    def __init__(self) -> None:
        patterns = weights.master_patterns()
        self._slots = np.array(finish(patterns.slots()), np.intp)
        place_values = [
            [group.get(cell, 0) for group in patterns.place_values] for cell in range(64)
        ]
        # Whole numbers this small are exact in float32, whose matrix product is the fast one.
        self._place_values = np.array(place_values, np.float32)
        self._empty_indexes = np.array(patterns.empty_indexes, np.float32)
        self._weights = np.zeros((weights.STAGES, self._slots[-1] + 1), np.float32)
        self._tables = self._weights.take(self._slots, axis=1)
        self._tempo = np.zeros(len(weights.DISC_COUNTS), np.float32)

    def indexes(self, own: Boards, other: Boards) -> Numbers:
        signs = (batch.cells_of(own) - batch.cells_of(other)).astype(np.float32)
        indexes = signs @ self._place_values
        indexes += self._empty_indexes
        return indexes.astype(np.intp)

    def values(self, indexes: Numbers, discs: int) -> Values:
        terms = self._tables[weights.stage_of(discs)].take(indexes, mode="wrap")
        values: Values = np.einsum("ij->i", terms) + self._tempo[discs]
        return values

    def learn(self, lessons: dict[int, tuple[Numbers, Values]], rate: float) -> None:
        """Move each weight by the mean error of the positions in which it was met."""
        for stage, row in enumerate(self._weights):
            of_stage = [each for discs, each in lessons.items() if weights.stage_of(discs) == stage]
            indexes, errors = (np.concatenate(parts) for parts in zip(*of_stage, strict=True))
            slots = self._slots[indexes].ravel()
            totals = np.bincount(slots, errors.repeat(indexes.shape[1]), len(row))
            row += rate * totals / np.bincount(slots, minlength=len(row)).clip(1)
            self._tables[stage] = row[self._slots]
        for discs, (_, errors) in lessons.items():
            self._tempo[discs] += rate * errors.mean()

    def file(self) -> bytes:
        values = np.concatenate([self._tempo, self._weights.ravel()])
        stored = (np.rint(values * weights.DISC) + weights.ZERO).clip(0, 255).astype(np.uint8)
        return zlib.compress(stored.tobytes(), 9)


class Ply(NamedTuple):
    """One move in each game that was still going."""

    indexes: Numbers
    values: Values
    goes_on: Numbers
    """Which of the games had a move left. The fields below are for those alone."""
    signs: Values
    """-1 where the side whose turn it was had to pass."""
    best: Values
    """The value of the best move, for the side that moved."""
    explored: Numbers
    margins: Values
    """For every game, the result if it ended here."""


def self_play(model: Model, rng: np.random.Generator) -> dict[int, Ply]:
    """A round of games in step with each other, by the number of discs on the board."""
    own = np.full(GAMES_A_ROUND, bits_of([28, 35]), np.uint64)
    other = np.full(GAMES_A_ROUND, bits_of([27, 36]), np.uint64)
    random_until = 4 + rng.integers(2, MOST_RANDOM_OPENING_PLIES + 1, GAMES_A_ROUND)
    plies = {}
    for discs in range(4, 64):
        indexes, margins = model.indexes(own, other), batch.final_margins(own, other)
        legal = batch.legal_cells(own, other)
        passes = legal == 0
        if passes.any():
            own, other = np.where(passes, other, own), np.where(passes, own, other)
            legal = batch.legal_cells(own, other)
        goes_on = np.flatnonzero(legal)
        own, other, random_until = own[goes_on], other[goes_on], random_until[goes_on]

        games, cells = np.divmod(np.flatnonzero(batch.cells_of(legal[goes_on]).view(bool)), 64)
        placed = np.uint64(1) << cells.astype(np.uint64)
        own, other = batch.after_moves(own[games], other[games], placed)
        if discs == 63:
            scores = -batch.final_margins(own, other)
        else:
            scores = -model.values(model.indexes(own, other), discs + 1)
        firsts = np.flatnonzero(np.diff(games, prepend=-1))
        best = np.maximum.reduceat(scores, firsts)
        explores = (discs < random_until) | (rng.random(len(firsts)) < EXPLORATION)
        tickets = rng.random(len(games)) + (explores[games] | (scores == best[games]))
        winners = np.flatnonzero(tickets == np.maximum.reduceat(tickets, firsts)[games])
        chosen = winners[np.diff(games[winners], prepend=-1) > 0]
        own, other = own[chosen], other[chosen]

        signs = np.where(passes[goes_on], -1, 1).astype(np.float32)
        explored = np.flatnonzero(scores[chosen] < best)
        values = model.values(indexes, discs)
        plies[discs] = Ply(indexes, values, goes_on, signs, best, explored, margins)
    return plies


def lessons_from(plies: dict[int, Ply]) -> dict[int, tuple[Numbers, Values]]:
    """Each position's error against its lambda-return, which is cut short at a random move."""
    lessons = {}
    later = -plies[63].best
    for discs, ply in reversed(plies.items()):
        returns = (1 - LAMBDA) * ply.best - LAMBDA * later
        returns[ply.explored] = ply.best[ply.explored]
        later = ply.margins.copy()
        later[ply.goes_on] = ply.signs * returns
        lessons[discs] = ply.indexes, later - ply.values
    return lessons


@click.command()
@click.option("--seed", type=click.IntRange(min=0), default=1, show_default=True)
@click.option("--rounds", type=click.IntRange(min=1), default=3600, show_default=True)
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), default=weights.FILE)
def train(seed: int, rounds: int, output: Path) -> None:
    """Train Master's weights from nothing. A round is 512 games."""
    model, rng = Model(), np.random.default_rng(seed)
    for rate in track(np.geomspace(FIRST_RATE, LAST_RATE, rounds).tolist(), "Training"):
        model.learn(lessons_from(self_play(model, rng)), rate)
    size = output.write_bytes(model.file())
    click.echo(f"{output}: {rounds * GAMES_A_ROUND:,} games, {size:,} bytes")


if __name__ == "__main__":
    train()
