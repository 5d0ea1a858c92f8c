"""This lesson teaches evaluation functions, by scoring a Reversi move."""

from collections.abc import Iterator

from masume.core.rng import Rng
from masume.games.reversi.rivals import theory
from masume.grid.reach import Point
from masume.learn import answers
from masume.learn.case import Case
from masume.learn.lesson import Sketch
from masume.learn.reversi_lesson import WAYS, ReversiLesson, position_of, random_game

GIVEN = (
    WAYS
    + '''CORNERS = [(0, 0), (7, 0), (0, 7), (7, 7)]
X_SQUARES = [(1, 1), (6, 1), (1, 6), (6, 6)]


def tile_at(rows, x, y):
    """Off the board it is "#"."""
    return rows[y][x] if 0 <= x < 8 and 0 <= y < 8 else "#"
'''
)
LAST_LINES = """

def move_scores(rows):
    scores = {}
    for y in range(8):
        for x in range(8):
            if rows[y][x] == "." and (flipped := flips(rows, x, y)):
                scores[x, y] = score(rows, (x, y), flipped)
    return scores
"""
START = f"""
def flips(rows, x, y):
    flipped = []
    # Follow each way over O, and see what closes the run.
    return flipped


def score(rows, cell, flipped):
    discs = 64 - "".join(rows).count(".")
    # Add up the five terms.
    return len(flipped)
{LAST_LINES}"""
SOLUTION = f"""
def flips(rows, x, y):
    flipped = []
    for dx, dy in WAYS:
        run, u, v = [], x + dx, y + dy
        while tile_at(rows, u, v) == "O":
            run.append((u, v))
            u, v = u + dx, v + dy
        if tile_at(rows, u, v) == "X":
            flipped += run
    return flipped


def score(rows, cell, flipped):
    discs = 64 - "".join(rows).count(".")
    points = 50 if cell in CORNERS else 0
    if cell in X_SQUARES and discs < 43:
        points -= 30
    if discs <= 21:
        points -= 10 * len(flipped)
    if discs >= 43:
        points += 5 * len(flipped)
    for u, v in flipped:
        for dx, dy in WAYS:
            near = (u + dx, v + dy)
            if tile_at(rows, *near) == "O" and near not in flipped:
                points += 2
    return points
{LAST_LINES}"""

Scores = dict[Point, int]


class Score(ReversiLesson[Scores]):
    function = "move_scores"
    given, start, solution = GIVEN, START, SOLUTION
    mistake = 'if tile_at(rows, u, v) == "X":', 'if tile_at(rows, u, v) != ".":'
    example = Case.of("........ .O...... ..OX.... .OOXX... OOOOX... ...XO... ....O... ........")
    cycle = ".XO"

    def random_cases(self, rng: Rng) -> Iterator[Case]:
        edges = (theory.OPENING_UNTIL, theory.ENDGAME_FROM - 1)
        yield from random_game(rng)
        # Add positions on both sides of the disc counts in `edges`, where the scoring rules change.
        for _ in range(6):
            for case in random_game(rng):
                discs = case.size - case.grid.tiles.count(".")
                if discs in edges or discs - 1 in edges:
                    yield case

    def right(self, case: Case) -> Scores:
        position = position_of(case)
        return {case.point(cell): theory.points(*position.discs, cell) for cell in position.legal}

    def read(self, case: Case, result: object) -> Scores:
        return answers.read_table(case, result, answers.read_number)

    def sketch(self, case: Case, answer: Scores) -> Sketch:
        return Sketch(answer)


LESSON = Score()
