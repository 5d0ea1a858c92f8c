"""Learner: small patterns whose weights start at nothing and are learnt by TD(lambda)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from operator import itemgetter

from masume.core.rng import Rng
from masume.core.tasks import Task
from masume.games.reversi.rivals import theory
from masume.games.reversi.rules.bitboard import LINES, final_margin, legal_cells
from masume.games.reversi.rules.position import BLACK, OPENING, OPPONENT, WHITE, Position
from masume.games.reversi.search.analysis import Analysis, ScoredMove
from masume.games.reversi.search.patterns import Patterns
from masume.grid.bits import Bits, members
from masume.grid.board import Cell

DISC = 512
"""The value of one disc. Weights are whole numbers, so that a save holds them exactly."""
LARGEST_WEIGHT = 32_767
STAGES = 3
LAMBDA = 0.8
RATE = 0.004
HUMAN_GAME_RATE = 0.012
"""The learning rate for a game against a person. It is high because such games are few."""
EXPLORE_ONE_IN = 12

EXAM_EVERY = 100
EARLY_EXAMS = (5, 10, 20, 35, 50, 75)
"""The numbers of games after which there are extra exams, as Learner improves fastest at first."""
EXAM_GAMES = 50
EXAM_OPENING_PLIES = 4
MOST_CURVE_POINTS = 200


@cache
def patterns() -> Patterns:
    """Return Learner's patterns. Changing them, or `STAGES`, needs a new version of the save."""
    return Patterns(
        "a1 b1 c1 a2 b2 c2",
        "b1 c1 d1 e1 f1 g1",
        "a1 b1 c1 d1 e1",
        "c1 d1 c2 d2 d3",
        "a1 b2 c3 d4",
        "c3 d3 c4 d4",
    )


def _blank_tables() -> list[list[int]]:
    return [[0] * patterns().size for _ in range(STAGES)]


@dataclass
class Learner:
    tables: list[list[int]] = field(default_factory=_blank_tables)
    """For each stage, what each configuration is worth to the side whose turn it is."""
    games: int = 0
    curve: list[tuple[int, int]] = field(default_factory=list)
    """For each exam, the number of games learnt from by then, and the percentage scored."""

    def analyse(self, own: Bits, other: Bits) -> Analysis:
        values = self._move_values(own, other)
        return Analysis(
            [ScoredMove(value / DISC, (cell,)) for cell, value in values.items()], depth=1
        )

    def choose(self, own: Bits, other: Bits, rng: Rng) -> Cell:
        """Return the move of highest value. Ties go by chance, so a new Learner plays at random."""
        values = self._move_values(own, other)
        best = max(values.values())
        return rng.pick([cell for cell, value in values.items() if value == best])

    def learn(self, game: Sequence[Position], rate: float) -> Task[None]:
        """Learn from a finished game by TD(lambda): going back from its end, move the value of each
        position towards its lambda-return.
        """
        outcome: float = DISC * final_margin(game[-1].black, game[-1].white)
        for position in reversed(game[:-1]):
            # Moves are valued with the opponent to move, even if it must pass, so learn that value.
            side = position.passed or position.to_move
            sign, (own, other) = (1 if side == BLACK else -1), position.seen_by(side)
            table = self._table((own | other).bit_count())
            indexes = patterns().indexes(patterns().code(own, other))
            value = sum(itemgetter(*indexes)(table))
            step = round(rate * (sign * outcome - value))
            # Update each weight once, or those shared by several groups would overshoot.
            for index in set(indexes):
                if abs(weight := table[index] + step) <= LARGEST_WEIGHT:
                    table[index] = weight
            outcome = LAMBDA * outcome + (1 - LAMBDA) * sign * value
            yield
        self.games += 1

    def train(self, games: int) -> Task[None]:
        """Learn from games against itself, with an exam before, after and every so often."""
        yield from self._note_exam()
        for _ in range(games):
            yield from self.learn((yield from self._practice_game()), RATE)
            if self.games % EXAM_EVERY == 0 or self.games in EARLY_EXAMS:
                yield from self._note_exam()
        yield from self._note_exam()

    def exam(self, games: int = EXAM_GAMES, seed: str = "exam") -> Task[int]:
        """Play test games against Theory without learning, and return the percentage scored."""
        half_points = 0
        for number in range(games):
            half_points += yield from self._exam_game(number, Rng(f"{seed} {number // 2}"))
        return round(50 * half_points / games)

    def _exam_game(self, number: int, rng: Rng) -> Task[int]:
        side = WHITE if number % 2 else BLACK

        def choose(position: Position) -> Cell:
            if OPENING.empties - position.empties < EXAM_OPENING_PLIES:
                return rng.pick(position.legal)
            if position.to_move == OPPONENT[side]:
                return theory.choose(*position.discs)
            return self.choose(*position.discs, rng)

        lead = final_margin(*(yield from _play_out(choose))[-1].seen_by(side))
        return (lead > 0) + (lead >= 0)

    def _practice_game(self) -> Task[list[Position]]:
        rng = Rng(f"practice {self.games}")

        def choose(position: Position) -> Cell:
            if rng.below(EXPLORE_ONE_IN) == 0:
                return rng.pick(position.legal)
            return self.choose(*position.discs, rng)

        return _play_out(choose)

    def _note_exam(self) -> Task[None]:
        if self.curve and self.curve[-1][0] == self.games:
            return
        score = yield from self.exam()
        kept = self.curve if len(self.curve) < MOST_CURVE_POINTS else self.curve[::2]
        self.curve = [*kept, (self.games, score)]

    def _table(self, discs: int) -> list[int]:
        return self.tables[max(0, discs - 5) * STAGES // 60]

    def _move_values(self, own: Bits, other: Bits) -> dict[Cell, int]:
        shapes, table = patterns(), self._table((own | other).bit_count() + 1)
        code, values = shapes.code(own, other), {}
        for cell in members(legal_cells(own, other)):
            _, plus_mask, straight, x_mask, diagonal, _ = LINES[cell]
            ends = (straight[other & plus_mask] | diagonal[other & x_mask]) & own
            following = shapes.indexes(shapes.moving[cell][ends] - code)
            values[cell] = -sum(itemgetter(*following)(table))
        return values


def _play_out(choose: Callable[[Position], Cell]) -> Task[list[Position]]:
    game = [OPENING]
    while game[-1].to_move:
        game.append(game[-1].after(choose(game[-1])))
        yield
    return game
