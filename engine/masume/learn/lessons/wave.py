"""This lesson teaches breadth-first search, pictured as a wave that spreads from the goal."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from masume.core.rng import Rng
from masume.core.scene import Scene
from masume.grid.reach import Point
from masume.learn import answers, boards
from masume.learn.case import Case, scattered
from masume.learn.lesson import Difference, GridLesson, Sketch, compare

GIVEN = """
from collections import deque

STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # n, e, s, w
"""
START = """
def distances(rows, goal):
    width, height = len(rows[0]), len(rows)
    distance = [[-1] * width for _ in rows]
    distance[goal[1]][goal[0]] = 0
    queue = deque([goal])
    while queue:
        x, y = queue.popleft()
        # Number each neighbour, and queue it.
    return distance
"""
SOLUTION = """
def distances(rows, goal):
    width, height = len(rows[0]), len(rows)
    distance = [[-1] * width for _ in rows]
    distance[goal[1]][goal[0]] = 0
    queue = deque([goal])
    while queue:
        x, y = queue.popleft()
        for dx, dy in STEPS:
            u, v = x + dx, y + dy
            if not (0 <= u < width and 0 <= v < height):
                continue
            if rows[v][u] != "#" and distance[v][u] == -1:
                distance[v][u] = distance[y][x] + 1
                queue.append((u, v))
    return distance
"""

Distances = dict[Point, int]
_WINDING = "..... ####. ..... .#### ....."


class Wave(GridLesson[Distances]):
    function = "distances"
    given, start, solution = GIVEN, START, SOLUTION
    mistake = "x, y = queue.popleft()", "x, y = queue.pop()"
    example = Case.of("....... .##.#.. ....#.# .#.##.. .....#.", (0, 2))
    tiles = cycle = ".#"
    designed = (Case.of(".", (0, 0)), Case.of(_WINDING, (0, 0)), Case.of(_WINDING, (4, 4)))
    ends = "g"

    def arguments(self, case: Case) -> list[object]:
        return [list(case.rows), case.points[0]]

    def random_case(self, rng: Rng, width: int, height: int) -> Case:
        return scattered(rng, width, height, rng.pick(["..#", ".....#"]), points=1)

    def right(self, case: Case) -> Distances:
        return boards.costs_from(case, case.points[0], {".": 1})

    def read(self, case: Case, result: object) -> Distances:
        return answers.read_rows(case, result, answers.read_number)

    def judge(self, case: Case, answer: Distances) -> Difference | None:
        return compare(answer, self.right(case))

    def queues(self, case: Case, source: str) -> list[list[Point]]:
        states: list[list[Point]] = []

        class NotedQueue(deque[Point]):
            def __bool__(self) -> bool:
                """Record the queue's contents each time that `while queue` tests it."""
                states.append(list(self))
                return len(self) > 0

        names: dict[str, Any] = {}
        exec(source, names)
        names["deque"] = NotedQueue
        names[self.function](*self.arguments(case))
        return states

    def sketch(self, case: Case, answer: Distances) -> Sketch:
        return Sketch({at: n for at, n in answer.items() if n != -1 or case.tile(at) != "#"})

    def scene(self, case: Case, answer: object, visited: Sequence[Point]) -> Scene[Any]:
        return boards.meadow(case)


LESSON = Wave()
