"""This lesson teaches Bellman-Ford, for movement over tiles that are free or refund points."""

from collections.abc import Sequence
from typing import Any

from masume.core.rng import Rng
from masume.core.scene import Scene
from masume.grid.reach import Point
from masume.learn import answers, boards
from masume.learn.case import Case, scattered
from masume.learn.lesson import GridLesson, Sketch
from masume.learn.lessons.range import reach_of_rider

GIVEN = (
    """
from collections import deque

COSTS = {".": 1, "f": 3, "_": 0, "+": 1}
REFUND = 3  # what a spring, "+", gives back"""
    + boards.NEIGHBOURS
)
START = """
def points_left(rows, start, points):
    left = {start: points}
    queue = deque([start])
    while queue:
        x, y = queue.popleft()
        for u, v in neighbours(rows, x, y):
            then = left[x, y] - COSTS[rows[v][u]]
            # Springs and ice break this. Mend it.
            if then > 0 and (u, v) not in left:
                left[u, v] = then
                queue.append((u, v))
    return left
"""
SOLUTION = """
def points_left(rows, start, points):
    left = {start: points}
    queue = deque([start])
    while queue:
        x, y = queue.popleft()
        for u, v in neighbours(rows, x, y):
            then = left[x, y] - COSTS[rows[v][u]]
            if then < 0:
                continue
            if rows[v][u] == "+":
                then = min(then + REFUND, points)
            if then > left.get((u, v), -1):
                left[u, v] = then
                queue.append((u, v))
    return left
"""

Left = dict[Point, int]


class Refunds(GridLesson[Left]):
    function = "points_left"
    given, start, solution = GIVEN, START, SOLUTION
    mistake = "if then < 0:", "if then < 0 or left[x, y] == 0:"
    tiles = cycle = "._+f#"
    example = Case.of("....__. .f.#.#. ..#.... +#..f.. ...#...", (0, 0), number=3)
    ends = "f"
    designed = (Case.of("..f. #+##", (0, 0), number=3), Case.of(".._+", (0, 0), number=1))

    def arguments(self, case: Case) -> list[object]:
        return [list(case.rows), case.points[0], case.number]

    def random_case(self, rng: Rng, width: int, height: int) -> Case:
        case = scattered(rng, width, height, ".......ff##__+", points=1)
        return case._replace(number=2 + rng.below(5))

    def right(self, case: Case) -> Left:
        return {case.point(cell): left for cell, left in reach_of_rider(case).left.items()}

    def read(self, case: Case, result: object) -> Left:
        return answers.read_table(case, result, answers.read_number)

    def sketch(self, case: Case, answer: Left) -> Sketch:
        return Sketch(answer, tinted=list(answer))

    def scene(self, case: Case, answer: object, visited: Sequence[Point]) -> Scene[Any]:
        return boards.battlefield(case)


LESSON = Refunds()
