"""Generates a puzzle from a seed: the end of a plausible game, where exactly one move wins."""

from collections.abc import Generator

from masume.core.game import Tier
from masume.core.level import Level
from masume.core.rng import Rng
from masume.core.tasks import Task, first_found
from masume.games.reversi.puzzles.checks import winning_cells, winning_line
from masume.games.reversi.puzzles.ideas import IDEAS
from masume.games.reversi.rivals import theory
from masume.games.reversi.rules.bitboard import NAMES
from masume.games.reversi.rules.gameplay import DEFENDER, HUMAN, State
from masume.games.reversi.rules.position import BLACK, OPENING, Position
from masume.games.reversi.search.endgame import Endgame

EMPTIES: dict[Tier, tuple[int, ...]] = {"easy": (5, 6), "medium": (8, 9), "hard": (11, 12)}
_LEAST_CHOICES = 3
_RANDOM_ONE_IN = 4


def generate(seed: int, tier: Tier) -> Generator[int, None, Level]:
    """Return a new puzzle. Master is not used, so training it again changes no seed's puzzle."""
    rng = Rng(f"reversi {tier} {seed}")

    def attempt() -> Task[Level | None]:
        position, endgame = OPENING, Endgame()
        while position.to_move and position.empties >= min(EMPTIES[tier]):
            yield
            legal, by_theory = position.legal, theory.choose(*position.discs)
            # A puzzle that rules of thumb solve is only fit for the easy tier.
            if (
                position.empties in EMPTIES[tier]
                and len(legal) >= _LEAST_CHOICES
                and (
                    tier == "easy"
                    or not (yield from endgame.reaches(*position.discs, by_theory, 1))
                )
                and (level := (yield from as_puzzle(position, endgame)))
            ):
                return level
            position = position.after(by_theory if rng.below(_RANDOM_ONE_IN) else rng.pick(legal))
        return None

    return first_found(attempt)


def as_puzzle(position: Position, endgame: Endgame) -> Task[Level | None]:
    """Return the position as a level that lists its ideas, or None unless exactly one move wins."""
    if len((yield from winning_cells(position, endgame))) != 1:
        return None
    players = (HUMAN, DEFENDER) if position.to_move == BLACK else (DEFENDER, HUMAN)
    line = yield from winning_line(State(position, *players), endgame)
    solution = tuple(NAMES[cell] for _, _, cell in line.own_moves())
    return Level(
        "reversi",
        position.grid,
        {"to_move": position.to_move},
        solution=solution,
        par=len(solution),
        teaches=tuple(idea for idea, is_shown in IDEAS.items() if is_shown(line)),
    )
