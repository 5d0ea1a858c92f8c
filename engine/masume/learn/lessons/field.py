"""This lesson teaches flow fields, made by running Dijkstra's algorithm from all goals at once."""

from collections.abc import Sequence
from typing import Any

from masume.core.rng import Rng
from masume.core.scene import Scene
from masume.core.tasks import finish
from masume.grid.board import HEADING_NAMES, OUTSIDE
from masume.grid.field import FlowField, flow_field
from masume.grid.reach import Point
from masume.grid.terrain import Terrain
from masume.learn import answers, boards
from masume.learn.case import Case, scattered
from masume.learn.lesson import Difference, GridLesson, Sketch, compare

GIVEN = (
    """
from heapq import heappop, heappush

COSTS = {".": 1, "~": 3}
NAMES = {(0, -1): "n", (1, 0): "e", (0, 1): "s", (-1, 0): "w"}"""
    + boards.NEIGHBOURS
)
START = """
def arrows(rows, goals):
    distance = {}
    heap = [(0, goal) for goal in sorted(goals)]
    while heap:
        cost, (x, y) = heappop(heap)
        # Settle this cell, and push its neighbours.

    result = [["."] * len(row) for row in rows]
    # Point each cell at its best neighbour.
    return result
"""
SOLUTION = """
def arrows(rows, goals):
    distance = {}
    heap = [(0, goal) for goal in sorted(goals)]
    while heap:
        cost, (x, y) = heappop(heap)
        if (x, y) in distance:
            continue
        distance[x, y] = cost
        for near in neighbours(rows, x, y):
            heappush(heap, (cost + COSTS[rows[y][x]], near))

    def by_way_of(near):
        u, v = near
        return distance[near] + COSTS[rows[v][u]]

    result = [["."] * len(row) for row in rows]
    for x, y in distance:
        if (x, y) not in goals:
            u, v = min(neighbours(rows, x, y), key=by_way_of)
            result[y][x] = NAMES[u - x, v - y]
    return result
"""

Arrows = dict[Point, str]
_LETTERS = f"{HEADING_NAMES}."
_DRAWN = dict(zip(HEADING_NAMES, "↑→↓←", strict=True))


def _field(case: Case) -> tuple[Terrain, FlowField]:
    terrain = boards.meadow_terrain(case)
    return terrain, finish(flow_field(terrain, list(map(case.cell, case.points))))


class Field(GridLesson[Arrows]):
    function = "arrows"
    given, start, solution = GIVEN, START, SOLUTION
    mistake = "return distance[near] + COSTS[rows[v][u]]", "return distance[near]"
    example = Case.of("....... .~~~#.. .~.~#.. ...~~~. ##.....", (2, 2), (6, 0))
    tiles = cycle = ".~#"
    designed = (Case.of(".~. .~. ...", (0, 0)), Case.of("..~~.. ......", (0, 0)))
    ends = "gggg"

    def arguments(self, case: Case) -> list[object]:
        return [list(case.rows), list(case.points)]

    def takes_points(self, count: int) -> bool:
        return 1 <= count <= len(self.ends)

    def is_valid(self, case: Case) -> bool:
        return super().is_valid(case) and len(set(case.points)) == len(case.points)

    def random_case(self, rng: Rng, width: int, height: int) -> Case:
        case = scattered(
            rng, width, height, ".....~~~#" + "#" * rng.below(3), rng.pick([1, 1, 2, 3])
        )
        return case._replace(points=tuple(dict.fromkeys(case.points)))

    def right(self, case: Case) -> Arrows:
        return {case.point(cell): _LETTERS[way] for cell, way in enumerate(_field(case)[1].arrows)}

    def read(self, case: Case, result: object) -> Arrows:
        return answers.read_rows(case, result, lambda each: answers.read_word(each, _LETTERS))

    def judge(self, case: Case, answer: Arrows) -> Difference | None:
        """Return what is wrong with the arrows, or None. Any arrow along a cheapest path is
        accepted.
        """
        (_, _, costs), (distance, _) = _field(case)
        right = self.right(case)
        for cell, around in enumerate(case.grid.neighbours):
            if (letter := answer[point := case.point(cell)]) != "." != right[point]:
                near = around[HEADING_NAMES.index(letter)]
                is_open = near != OUTSIDE and costs[near]
                if is_open and distance[near] + costs[near] == distance[cell]:
                    right[point] = letter
        return compare(*({at: f'"{way}"' for at, way in each.items()} for each in (answer, right)))

    def sketch(self, case: Case, answer: Arrows) -> Sketch:
        return Sketch({point: _DRAWN[way] for point, way in answer.items() if way in _DRAWN})

    def scene(self, case: Case, answer: object, visited: Sequence[Point]) -> Scene[Any]:
        return boards.meadow(case)


LESSON = Field()
