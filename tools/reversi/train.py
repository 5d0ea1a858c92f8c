"""Train Master's weights from nothing by TD(lambda) on games against itself.

python -m tools.reversi.train [--seed N] [--share N] [--output FILE]
"""

import zlib
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from numba import njit
from rich.progress import track

from masume.core.tasks import finish
from masume.games.reversi.rules.position import OPENING
from masume.games.reversi.search import weights
from tools.reversi import compiled
from tools.reversi.compiled import ONE, UNBOUNDED, ZERO, Board, Indexes, Model, Values


class Phase(NamedTuple):
    games: int
    depth: int
    exact_from: int
    """With this many empty cells or fewer, the search goes to the end of the game."""
    first_rate: float
    last_rate: float


PHASES = (
    Phase(600_000, 1, 1, 0.004, 0.002),
    Phase(700_000, 2, 6, 0.002, 0.001),
    Phase(450_000, 3, 9, 0.001, 0.0002),
)
GAMES_A_ROUND = 1000
LAMBDA = 0.6
MOST_RANDOM_OPENING_PLIES = 12
EXPLORATION = 0.05
"""The share of later moves made at random, since a search must judge bad positions too."""
NEW_RATE = 0.012
"""What is added to the learning rate of a new weight. It shrinks as the weight is trained."""
MOST_PLIES = 130


class Learning(NamedTuple):
    twins: Indexes
    """For each configuration's index, the index of its mirror image, which has the same weight."""
    met: Values
    """How many times each weight has been trained, by stage and index."""


@njit
def learn(
    model: Model, learning: Learning, groups: Indexes, discs: int, error: float, rate: float
) -> None:
    """Adjust the weights of a position's configurations to lessen the error in its value.

    The stages on either side learn a little too, since a rare configuration is worth much the same
    in them.
    """
    own = model.stages[discs]
    for stage in range(max(0, own - 1), min(len(model.tables), own + 2)):
        share = error if stage == own else 0.15 * error
        for index in groups:
            twin = learning.twins[index]
            met = learning.met[stage, index] + (stage == own)
            value = model.tables[stage, index] + share * (rate + NEW_RATE / (1 + met / 30))
            model.tables[stage, index] = model.tables[stage, twin] = value
            learning.met[stage, index] = learning.met[stage, twin] = met
    model.tempo[discs] += error * rate / 4


@njit
def play_and_learn(
    model: Model,
    learning: Learning,
    opening: Indexes,
    phase: Phase,
    rate: float,
    rng: np.random.Generator,
) -> None:
    """Play `GAMES_A_ROUND` games, and move each position's value towards its lambda-return.

    The return is cut off at a random move, whose outcome says nothing of the position before it.
    """
    indexes = np.zeros((MOST_PLIES, len(opening)), np.int32)
    statics = np.zeros((MOST_PLIES, compiled.BEST + 1), np.float32)
    discs, values = np.zeros(MOST_PLIES, np.int64), np.zeros(MOST_PLIES)
    trusts = np.zeros(MOST_PLIES)
    for _ in range(GAMES_A_ROUND):
        own, other, ply = FIRST_OWN, FIRST_OTHER, 0
        indexes[0] = opening
        random_plies = rng.integers(2, MOST_RANDOM_OPENING_PLIES + 1)
        while compiled.legal_cells(own, other) | compiled.legal_cells(other, own):
            legal = compiled.legal_cells(own, other)
            discs[ply], trusts[ply], bit = compiled.count(own | other), 1, ZERO
            if legal:
                empties = 64 - discs[ply]
                is_exact = empties <= phase.exact_from
                values[ply] = compiled.search(
                    model,
                    indexes[ply:],
                    statics,
                    0,
                    own,
                    other,
                    empties if is_exact else phase.depth,
                    -UNBOUNDED,
                    UNBOUNDED,
                )
                bit = ONE << Board(statics[0, compiled.BEST])
                trusts[ply] = 0 if is_exact else LAMBDA
                if ply < random_plies or rng.random() < EXPLORATION:
                    for _ in range(rng.integers(0, compiled.count(legal))):
                        legal &= legal - ONE
                    bit, trusts[ply] = legal & ~(legal - ONE), 0
            flipped = compiled.flips(own, other, bit)
            compiled.follow(model, indexes, ply, bit, flipped)
            own, other, ply = other ^ flipped, own | flipped | bit, ply + 1
        target = compiled.final_margin(own, other)
        discs[ply] = compiled.count(own | other)
        for earlier in range(ply, -1, -1):
            if earlier < ply:
                target = (1 - trusts[earlier]) * values[earlier] - trusts[earlier] * target
            error = target - compiled.evaluate(model, indexes, earlier, discs[earlier])
            learn(model, learning, indexes[earlier], discs[earlier], error, rate)


FIRST_OWN, FIRST_OTHER = map(Board, OPENING.discs)


def untrained() -> tuple[Model, Learning, Indexes]:
    """Return a model of zeros, its training state, and an index for each weight in the file."""
    patterns = weights.master_patterns()
    slots = np.array(finish(patterns.slots()))
    firsts = np.unique(slots, return_index=True)[1]
    lasts = len(slots) - 1 - np.unique(slots[::-1], return_index=True)[1]
    twins = (firsts + lasts)[slots] - np.arange(len(slots))
    steps = [[group.get(cell, 0) for group in patterns.place_values] for cell in range(64)]
    model = Model(
        tables=np.zeros((weights.STAGES, len(slots)), np.float32),
        stages=np.array(list(map(weights.stage_of, weights.DISC_COUNTS)), np.int32),
        tempo=np.zeros(len(weights.DISC_COUNTS), np.float32),
        steps=np.array(steps, np.int32),
        empty=np.array(patterns.empty_indexes, np.int32),
    )
    return (
        model,
        Learning(twins.astype(np.int32), np.zeros_like(model.tables)),
        firsts.astype(np.int32),
    )


def as_file(model: Model, firsts: Indexes) -> bytes:
    values = np.concatenate([model.tempo, model.tables[:, firsts].ravel()])
    stored = (np.rint(values * weights.DISC) + weights.ZERO).clip(0, 255).astype(np.uint8)
    return zlib.compress(stored.tobytes(), 9)


@click.command()
@click.option("--seed", type=click.IntRange(min=0), default=1, show_default=True)
@click.option("--share", type=click.FloatRange(min=0), default=1.0, help="Of the usual games.")
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), default=weights.FILE)
def train(seed: int, share: float, output: Path) -> None:
    """Train Master's weights from nothing. The file is written after each phase."""
    (model, learning, firsts), rng = untrained(), np.random.default_rng(seed)
    patterns = weights.master_patterns()
    opening = np.array(patterns.indexes(patterns.code(*OPENING.discs)), np.int32)
    for phase in PHASES:
        rounds = max(1, round(share * phase.games / GAMES_A_ROUND))
        for rate in track(np.geomspace(phase.first_rate, phase.last_rate, rounds), "Training"):
            play_and_learn(model, learning, opening, phase, rate, rng)
        size = output.write_bytes(as_file(model, firsts))
        click.echo(
            f"{output}: {rounds * GAMES_A_ROUND:,} games at depth {phase.depth}, {size:,} bytes"
        )


if __name__ == "__main__":
    train()
