"""This lesson teaches movement ranges and routes, using a search that revisits a cell when it finds
a cheaper way to it.
"""

from collections.abc import Sequence
from typing import Any

from masume.core.messages import say
from masume.core.rng import Rng
from masume.core.scene import Scene
from masume.games.tactics.battle import entry_costs
from masume.games.tactics.tiles import MOUNTED
from masume.grid.board import OUTSIDE
from masume.grid.movement import Reachable, find_reachable, steps_over
from masume.grid.reach import Point
from masume.learn import answers, boards
from masume.learn.case import Case, scattered
from masume.learn.lesson import Difference, GridLesson, Sketch, judge_walk, walk_cost

GIVEN = (
    """
from collections import deque

COSTS = {".": 1, "f": 3}"""
    + boards.NEIGHBOURS
)
START = """
def routes(rows, start, points):
    left = {start: points}
    route = {start: [start]}
    queue = deque([start])
    while queue:
        x, y = queue.popleft()
        # Step to each neighbour that can be paid for.
    return route
"""
SOLUTION = """
def routes(rows, start, points):
    left = {start: points}
    route = {start: [start]}
    queue = deque([start])
    while queue:
        x, y = queue.popleft()
        for u, v in neighbours(rows, x, y):
            then = left[x, y] - COSTS[rows[v][u]]
            if then >= 0 and then > left.get((u, v), -1):
                left[u, v] = then
                route[u, v] = route[x, y] + [(u, v)]
                queue.append((u, v))
    return route
"""

Routes = dict[Point, list[Point]]


def reach_of_rider(case: Case) -> Reachable:
    touching = [[near for near in around if near != OUTSIDE] for around in case.grid.neighbours]
    steps = steps_over(touching, entry_costs(case.grid, MOUNTED), {})
    return find_reachable(steps, case.cell(case.points[0]), case.number)


class Range(GridLesson[Routes]):
    function = "routes"
    given, start, solution = GIVEN, START, SOLUTION
    mistake = (
        "if then >= 0 and then > left.get((u, v), -1):",
        "if then >= 0 and (u, v) not in left:",
    )
    example = Case.of("..#.... .f..f.. .f..#.. ....... #..ff..", (0, 2), number=6)
    tiles = cycle = ".f#"
    ends = "f"

    def arguments(self, case: Case) -> list[object]:
        return [list(case.rows), case.points[0], case.number]

    def random_case(self, rng: Rng, width: int, height: int) -> Case:
        return scattered(rng, width, height, "......fff#", 1)._replace(number=1 + rng.below(8))

    def right(self, case: Case) -> Routes:
        reach = reach_of_rider(case)
        return {case.point(cell): list(map(case.point, reach.route(cell))) for cell in reach.best}

    def read(self, case: Case, result: object) -> Routes:
        return answers.read_table(case, result, lambda each: answers.read_points(case, each))

    def judge(self, case: Case, answer: Routes) -> Difference | None:
        """Return what is wrong with the routes, or None. Any route that leaves the most move points
        is accepted.
        """
        for end, route in answer.items():
            if wrong := judge_walk(case, route, (case.points[0], end), MOUNTED):
                return wrong
        if not (wrong := super().judge(case, answer)):
            return None
        return wrong._replace(say=say("lesson.range.left", difference=wrong.say))

    def sketch(self, case: Case, answer: Routes) -> Sketch:
        left = {end: case.number - walk_cost(case, route, MOUNTED) for end, route in answer.items()}
        return Sketch(left, list(answer.values()), list(answer))

    def scene(self, case: Case, answer: object, visited: Sequence[Point]) -> Scene[Any]:
        return boards.battlefield(case)


LESSON = Range()
