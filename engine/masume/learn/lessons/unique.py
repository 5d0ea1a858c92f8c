"""This lesson teaches backtracking, by proving that a Light level has just one solution."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from masume.core.messages import say
from masume.core.rng import Rng
from masume.core.scene import Scene
from masume.core.tasks import finish
from masume.games.light import scene, solver
from masume.games.light.pictures import Goal, build_graph
from masume.games.light.tiles import MIRRORS, SOURCES
from masume.grid.bits import members
from masume.grid.reach import Point
from masume.learn import answers
from masume.learn.case import Case, scattered
from masume.learn.lesson import Difference, GridLesson, Sketch
from masume.learn.lessons import beam

GIVEN = (
    beam.GIVEN
    + "\n"
    + beam.LEAVES
    + r'''
def cells_with(rows, tiles):
    return [
        (x, y)
        for y, row in enumerate(rows)
        for x, tile in enumerate(row)
        if tile in tiles
    ]


def shine(rows, chosen):
    """Trace the light, with the mirrors in `chosen` set so.

    Gives the lit beacons, and a mirror that the light has met
    and that is not chosen yet, or None.
    """
    sources = cells_with(rows, SOURCES)
    queue = deque((x, y, SOURCES[rows[y][x]]) for x, y in sources)
    seen, lit = set(), set()
    while queue:
        x, y, heading = queue.popleft()
        x, y = x + heading[0], y + heading[1]
        inside = 0 <= x < len(rows[0]) and 0 <= y < len(rows)
        if not inside or (x, y, heading) in seen:
            continue
        seen.add((x, y, heading))
        if rows[y][x] in "/\\" and (x, y) not in chosen:
            return lit, (x, y)
        if rows[y][x] == "*":
            lit.add((x, y))
        for onward in leaves(chosen.get((x, y), rows[y][x]), *heading):
            queue.append((x, y, onward))
    return lit, None
'''
)
START = r"""
def solutions(rows):
    beacons = set(cells_with(rows, "*"))
    found, waiting = [], [{}]
    while waiting:
        chosen = waiting.pop()
        lit, mirror = shine(rows, chosen)
        # Try that mirror both ways, or else see if this wins.
    return found
"""
SOLUTION = r"""
def solutions(rows):
    beacons = set(cells_with(rows, "*"))
    found, waiting = [], [{}]
    while waiting:
        chosen = waiting.pop()
        lit, mirror = shine(rows, chosen)
        if mirror is not None:
            waiting.append({**chosen, mirror: "\\"})
            waiting.append({**chosen, mirror: "/"})
        elif lit == beacons:
            found.append(chosen)
    return found
"""

Setting = tuple[tuple[Point, str], ...]
"""A setting lists each mirror that the light meets, with the way that it stands."""
_MOST_MIRRORS = 8


def _set(case: Case, setting: Setting) -> Case:
    for point, tile in setting:
        case = case.with_tile(point, tile)
    return case


class Unique(GridLesson[list[Setting]]):
    function = "solutions"
    given, start, solution = GIVEN, START, SOLUTION
    mistake = "found.append(chosen)", "return [chosen]"
    example = Case.of(r"../.\.. ....... >.\#/.* ....... ..\./..")
    tiles = beam.Beam.tiles
    cycle = "./*#"
    designed = (Case.of(r">*/"), Case.of(r">* //"), Case.of(r"./\. >//* .\/."), Case.of(r">#* .//"))

    def arguments(self, case: Case) -> list[object]:
        return [list(case.rows)]

    def random_case(self, rng: Rng, width: int, height: int) -> Case:
        """Return a random board. Beacons are put in the beam before the mirrors are scrambled, so
        the board usually has a solution.
        """
        tiles = "." * (2 + width * height // 5) + "//\\\\" + rng.pick("+#.")
        case = beam.with_source(rng, scattered(rng, width, height, tiles))
        lit = [cell for cell in beam.board_of(case).light().cells if case.grid.tiles[cell] == "."]
        for cell in rng.shuffled(lit)[:2] or rng.shuffled(case.grid.find("."))[:1]:
            case = case.with_tile(case.point(cell), "*")
        return _set(
            case, tuple((case.point(c), rng.pick(MIRRORS)) for c in case.grid.find(MIRRORS))
        )

    def is_valid(self, case: Case) -> bool:
        return (
            super().is_valid(case)
            and len(case.grid.find(MIRRORS)) <= _MOST_MIRRORS
            and all(case.grid.find(tiles) for tiles in (SOURCES, "*"))
        )

    def right(self, case: Case) -> list[Setting]:
        board = beam.board_of(case)
        goal, found = Goal.of(board), []
        for picture in finish(build_graph(board)).pictures():
            if goal.is_met(picture.glow):
                tiles = solver.with_turns(board, picture.turned).grid.tiles
                met = (board.switches[number][0] for number in members(picture.touched))
                found.append(tuple(sorted((case.point(cell), tiles[cell]) for cell in met)))
        return sorted(found)

    def read(self, case: Case, result: object) -> list[Setting]:
        def read_tile(tile: object) -> str:
            return answers.read_word(tile, MIRRORS)

        tables = (answers.read_table(case, each, read_tile) for each in answers.read_list(result))
        return sorted(tuple(sorted(table.items())) for table in tables)

    def judge(self, case: Case, answer: list[Setting]) -> Difference | None:
        theirs, right = Counter(answer), Counter(self.right(case))
        if theirs == right:
            return None
        setting = min(theirs - right or right - theirs)
        how = (
            "lacks" if theirs[setting] < right[setting] else "twice" if right[setting] else "extra"
        )
        told = say(f"lesson.unique.{how}", setting=str(dict(setting)))
        return Difference(told, [point for point, _ in setting])

    def sketch(self, case: Case, answer: list[Setting]) -> Sketch:
        how = "many" if len(answer) > 1 else "one" if answer else "none"
        return Sketch(summary=say(f"lesson.unique.{how}", solutions=len(answer)))

    def scene(
        self, case: Case, answer: list[Setting] | None, visited: Sequence[Point]
    ) -> Scene[Any]:
        """Return the board's scene, with the mirrors set as in the answer's last solution."""
        return scene.scene(beam.board_of(_set(case, answer[-1]) if answer else case))


LESSON = Unique()
