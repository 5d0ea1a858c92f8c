"""The two Reversi lessons share this code. Their boards are 8 x 8, and X is always to move."""

from collections.abc import Sequence
from typing import Any

from masume.core.rng import Rng
from masume.core.scene import Scene
from masume.games.reversi.display import scene
from masume.games.reversi.rules import gameplay
from masume.games.reversi.rules.position import BLACK, OPENING, WHITE, Position
from masume.grid.bits import bits_of
from masume.grid.reach import Point
from masume.learn.case import Case
from masume.learn.lesson import Answer, Lesson

WAYS = """
WAYS = [
    (-1, -1), (0, -1), (1, -1), (-1, 0),
    (1, 0), (-1, 1), (0, 1), (1, 1),
]
"""


def position_of(case: Case) -> Position:
    return Position(bits_of(case.grid.find(BLACK)), bits_of(case.grid.find(WHITE)), BLACK)


def random_game(rng: Rng) -> list[Case]:
    """Return every position of one game of random moves, with the side to move shown as X."""
    cases, position = [], OPENING
    while position.to_move:
        cases.append(Case(tuple(Position(*position.discs, BLACK).grid.rows)))
        position = position.after(rng.pick(position.legal))
    return cases


class ReversiLesson(Lesson[Answer]):
    tiles = ".XO"

    def arguments(self, case: Case) -> list[object]:
        return [list(case.rows)]

    def is_valid(self, case: Case) -> bool:
        return super().is_valid(case) and len(case.rows) == len(case.rows[0]) == 8

    def scene(self, case: Case, answer: object, visited: Sequence[Point]) -> Scene[Any]:
        return scene.scene(gameplay.State(position_of(case), gameplay.HUMAN, gameplay.HUMAN))
