"""This lesson teaches how to trace a beam with a queue and a visited set of (cell, heading)."""

from collections.abc import Sequence
from typing import Any

from masume.core.messages import say
from masume.core.rng import Rng
from masume.core.scene import Scene
from masume.games.light import rules, scene
from masume.games.light.board import Board
from masume.games.light.tiles import SOURCES, TILES
from masume.grid.reach import Point
from masume.learn import answers
from masume.learn.case import Case, scattered
from masume.learn.lesson import Difference, GridLesson, Sketch

GIVEN = r"""
from collections import deque

# A heading is a step (dx, dy), and y grows downwards.
SOURCES = {"^": (0, -1), ">": (1, 0), "v": (0, 1), "<": (-1, 0)}
"""
FIRST_LINES = r"""
def lit_beacons(rows):
    queue = deque(
        (x, y, SOURCES[tile])
        for y, row in enumerate(rows)
        for x, tile in enumerate(row)
        if tile in SOURCES
    )
    seen, lit = set(), set()
    while queue:
        x, y, heading = queue.popleft()
        x, y = x + heading[0], y + heading[1]
"""
START = (
    r"""
def leaves(tile, dx, dy):
    # The headings by which light leaves this tile.
    return [(dx, dy)]

"""
    + FIRST_LINES
    + r"""        # Stop at the edge, and at light seen before.
        # Note a beacon, and queue what leaves the tile.
    return lit
"""
)
LEAVES = r"""
def leaves(tile, dx, dy):
    if tile == "/":
        return [(-dy, -dx)]
    if tile == "\\":
        return [(dy, dx)]
    if tile == "+":
        return [(dx, dy), (-dy, dx)]
    if tile == "#" or tile in SOURCES:
        return []
    return [(dx, dy)]

"""
SOLUTION = (
    LEAVES
    + FIRST_LINES
    + r"""        if not (0 <= x < len(rows[0]) and 0 <= y < len(rows)):
            continue
        visit = (x, y, heading)
        if visit in seen:
            continue
        seen.add(visit)
        if rows[y][x] == "*":
            lit.add((x, y))
        for onward in leaves(rows[y][x], *heading):
            queue.append((x, y, onward))
    return lit
"""
)


def board_of(case: Case) -> Board:
    return Board(case.grid, (), ())


def with_source(rng: Rng, case: Case) -> Case:
    """Return the board with a light source on a random cell, pointing away from a nearer edge."""
    x, y = point = case.point(rng.below(case.size))
    across, down = ">" if 2 * x < len(case.rows[0]) else "<", "v" if 2 * y < len(case.rows) else "^"
    return case.with_tile(point, rng.pick(across + down))


class Beam(GridLesson[set[Point]]):
    function = "lit_beacons"
    given, start, solution = GIVEN, START, SOLUTION
    mistake = "visit = (x, y, heading)", "visit = (x, y)"
    example = Case.of(r"..*...# ....... >.+.*.\ ....... #.\.../")
    tiles = ".*/\\+#" + SOURCES
    cycle = "./\\+*#"
    draws_visits = True
    designed = tuple(
        map(
            Case.of,
            (
                *(r".*. >.\ .\/", r">+\ .\/", r"./\ >+/ .*.", r">\/ /+\ \./", r"./*\ >+./ .\*."),
                *(r".v. >.* .*.", r"><*", r">v*", r"*.<*", r">#*", r"*>", r">**", r"*/< ../"),
                *(r"./+\ >+./ .\/* ..*.", r"v.. +*\ \./ ...", r"/.\ +.+ \+/ .^.", r"./\ >++ .\/"),
                *(r"/+.\ .^.. \../", r"/+*\ \+./ .^..", r"/.\. +*+< \./.", r"v* \/ *."),
                *(r"./\ +++ ++^", r"./\. +/\+ ++^*", r"v+** \++/ /+** \++*"),
                # Light takes 56 steps to reach this beacon, which fails code that uses a small
                # limit on steps in place of a visited set.
                r"v/.\* \+/\+ /\\\/ .\/.\ \+++/",
            ),
        )
    )

    def arguments(self, case: Case) -> list[object]:
        return [list(case.rows)]

    def random_case(self, rng: Rng, width: int, height: int) -> Case:
        case = scattered(rng, width, height, rng.pick([".****//\\\\++#", "..**/\\++"]))
        for _ in range(1 + rng.below(3)):
            case = with_source(rng, case)
        return case

    def right(self, case: Case) -> set[Point]:
        return set(map(case.point, rules.lighting(board_of(case)).lit))

    def read(self, case: Case, result: object) -> set[Point]:
        return set(answers.read_points(case, result))

    def judge(self, case: Case, answer: set[Point]) -> Difference | None:
        if not (wrong := sorted(answer ^ self.right(case))):
            return None
        how = "extra" if wrong[0] in answer else "lacks"
        return Difference(say(f"lesson.beam.{how}", cell=str(wrong[0])), wrong)

    def sketch(self, case: Case, answer: set[Point]) -> Sketch:
        strays = [point for point in sorted(answer) if case.tile(point) != "*"]
        return Sketch(tinted=strays, summary=say("lesson.beam.summary", count=len(answer)))

    def scene(self, case: Case, answer: set[Point] | None, visited: Sequence[Point]) -> Scene[Any]:
        """Return the board's scene. For a wrong answer, the true beam is drawn only on the cells
        that the learner's code visited.
        """
        drawn = scene.scene(board_of(case))
        if answer == self.right(case):
            return drawn
        grid, picture = case.grid, drawn["picture"]
        reached = set(map(case.cell, visited))
        picture["lit"] = sorted(map(case.cell, answer or ()))
        picture["beams"] = [b for b in picture["beams"] if grid.neighbours[b[0]][b[1]] in reached]
        drawn["labels"] = [[TILES[tile].label] for tile in grid.tiles]
        for cell in picture["lit"]:
            drawn["labels"][cell] = [scene.LIT_BEACON]
        return drawn


LESSON = Beam()
