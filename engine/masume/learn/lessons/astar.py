"""This lesson teaches A*, which is Dijkstra's algorithm guided by an estimate of the remaining cost
that is never too high.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from masume.core.messages import say
from masume.core.rng import Rng
from masume.core.scene import Scene
from masume.core.tasks import finish
from masume.grid.paths import PathFinder
from masume.grid.reach import Point
from masume.learn import answers, boards
from masume.learn.case import Case, scattered
from masume.learn.lesson import Difference, GridLesson, Sketch, judge_walk, walk_cost

GIVEN = (
    """
from heapq import heappop, heappush

COSTS = {".": 1, "~": 3}"""
    + boards.NEIGHBOURS
)
FIRST_LINES = """
def find_path(rows, start, goal):
    heap = [(0, 0, [start])]
    taken = set()
    while heap:
        _, cost, path = heappop(heap)
        x, y = path[-1]
        if (x, y) in taken:
            continue
        taken.add((x, y))
        if (x, y) == goal:
            return path, taken
        for u, v in neighbours(rows, x, y):
            paid = cost + COSTS[rows[v][u]]
"""
LAST_LINES = """            heappush(heap, (rank, paid, path + [(u, v)]))
    return [], taken
"""
START = f"""{FIRST_LINES}            # This is Dijkstra. Steer it to the goal.
            rank = paid
{LAST_LINES}"""
SOLUTION = f"""{FIRST_LINES}            guess = abs(u - goal[0]) + abs(v - goal[1])
            rank = paid + guess
{LAST_LINES}"""

Search = tuple[list[Point], list[Point]]
"""An answer is the path, and the cells that the search took from its heap."""
_COSTS = boards.MEADOW_COSTS


class AStar(GridLesson[Search]):
    function = "find_path"
    given, start, solution = GIVEN, START, SOLUTION
    mistake = "rank = paid + guess", "rank = guess"
    example = Case.of(".#...... ........ ...~~~.. ...~~#.. .#.~.... ......#.", (2, 2), (7, 2))
    tiles = cycle = ".~#"
    designed = (Case.of(".~~. ....", (0, 0), (3, 0)), Case.of(".~~~. .###. .....", (0, 0), (4, 0)))
    ends = "sg"

    def arguments(self, case: Case) -> list[object]:
        return [list(case.rows), *case.points]

    def random_case(self, rng: Rng, width: int, height: int) -> Case:
        return scattered(rng, width, height, "......~~~#" + "#" * rng.below(3), points=2)

    def right(self, case: Case) -> Search:
        terrain, (start, goal) = boards.meadow_terrain(case), map(case.cell, case.points)
        found = finish(PathFinder(terrain, [goal]).search(start, "astar"))

        def points(indexes: Iterable[int]) -> list[Point]:
            return [case.point(terrain.cell_at(index)) for index in indexes]

        return points(found.path), points(found.cells[entry] for entry in found.taken)

    def read(self, case: Case, result: object) -> Search:
        path, taken = answers.read_list(result, 2)
        return answers.read_points(case, path or []), answers.read_points(case, taken)

    def judge(self, case: Case, answer: Search) -> Difference | None:
        """Return what is wrong with the answer, or None. Any cheapest path is accepted, with any
        way of breaking ties, but the search must take no cell that A* would skip.
        """
        (path, taken), (start, goal), (best, _) = answer, case.points, self.right(case)
        if best and not path:
            return Difference(say("lesson.astar.no_path"), [goal])
        if path and (wrong := judge_walk(case, path, (start, goal), _COSTS)):
            return wrong
        if not best:
            return None
        if (cost := walk_cost(case, path, _COSTS)) > (least := walk_cost(case, best, _COSTS)):
            off = [point for point in path if point not in best]
            return Difference(say("lesson.astar.dear", yours=cost, right=least), off)
        if untaken := [point for point in path[1:-1] if point not in taken]:
            return Difference(say("lesson.astar.untaken", cell=str(untaken[0])), untaken)
        paid = boards.costs_from(case, start, _COSTS)

        def is_wasted(point: Point) -> bool:
            guess = abs(point[0] - goal[0]) + abs(point[1] - goal[1])
            return paid[point] < 0 or paid[point] + guess > least

        wasted = sorted(filter(is_wasted, taken))
        told = say("lesson.astar.wasted", cell=str(wasted[0]), right=least) if wasted else None
        return Difference(told, wasted) if told else None

    def sketch(self, case: Case, answer: Search) -> Sketch:
        path, taken = answer
        key = "lesson.astar.summary" if path else "lesson.astar.cut_off"
        summary = say(key, cost=walk_cost(case, path, _COSTS), taken=len(set(taken)))
        return Sketch(trails=[path], tinted=taken, summary=summary)

    def scene(self, case: Case, answer: object, visited: Sequence[Point]) -> Scene[Any]:
        return boards.meadow(case)


LESSON = AStar()
