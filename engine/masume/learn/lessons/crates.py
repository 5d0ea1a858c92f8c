"""This lesson teaches breadth-first search over whole positions, with the Studio's Crates."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from masume.core.drawing import Drawing
from masume.core.messages import say
from masume.core.rng import Rng
from masume.core.scene import Scene
from masume.grid.bits import bits_of
from masume.grid.board import HEADINGS, Cell
from masume.grid.reach import Point
from masume.learn import answers
from masume.learn.case import Case, cropped, plainer, scattered
from masume.learn.lesson import Difference, Lesson, Sketch

GIVEN = '''
from collections import deque

STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # n, e, s, w


def cells_with(rows, tiles):
    return frozenset(
        (x, y)
        for y, row in enumerate(rows)
        for x, tile in enumerate(row)
        if tile in tiles
    )


def next_positions(floor, x, y, crates):
    """The rules: each (x, y, crates) that one move leads to."""
    found = []
    for dx, dy in STEPS:
        ahead, beyond = (x + dx, y + dy), (x + 2 * dx, y + 2 * dy)
        if ahead in floor and ahead not in crates:
            found.append((*ahead, crates))
        elif ahead in crates and beyond in floor - crates:
            found.append((*ahead, crates - {ahead} | {beyond}))
    return found
'''
FIRST_LINES = """
def fewest_moves(rows):
    floor = cells_with(rows, "-@+$*.")
    marks = cells_with(rows, ".*+")
    [(x, y)] = cells_with(rows, "@+")
    queue = deque([(x, y, cells_with(rows, "$*"), 0)])
    seen = set()
    while queue:
        x, y, crates, moves = queue.popleft()
"""
START = (
    FIRST_LINES
    + """        # Skip a position that was seen before.
        # See if it wins, or else queue what comes next.
    return -1
"""
)
SOLUTION = (
    FIRST_LINES
    + """        visit = (x, y, crates)
        if visit in seen:
            continue
        seen.add(visit)
        if marks <= crates:
            return moves
        for u, v, after in next_positions(floor, x, y, crates):
            queue.append((u, v, after, moves + 1))
    return -1
"""
)

NO_WIN = -1
_FLOOR, _HEROES, _CRATES, _MARKS = "-", "@+", "$*", ".*+"
_KINDS = {"wall": "#", "mark": _MARKS, "crate": _CRATES, "hero": _HEROES}
_MOST_CRATES, _MOST_CELLS = 2, 25
"""These limits keep a board's positions few enough to search after every tap."""
_RANDOM_SIZES = ((3, 1), (1, 4), (5, 1), (4, 2), (2, 4), (3, 3), (4, 3), (3, 4))
_DESIGNED = (
    *("@$.", "@*", "@$-.", "@$$.", "@$#.", "$@.", "@*$.", ".$@$.", "$-@$.", "+$- ---", "-$+ -#-"),
    *("@$- --- -.-", "@-- -$- .--", "--- -$@ #-.", "-@-- -*$. ----", ".#-- -$-- --@#"),
    "--.- -$$@ #-.-",
)


@lru_cache(maxsize=256)
def shortest_walk(case: Case) -> tuple[Cell, ...] | None:
    """Return the hero's cells in a shortest win, from its start, or None if there is no win.

    The page's engine does not include the Studio's search, so this one stands in for it, and a test
    checks that the two agree.
    """
    grid = case.grid
    floor = {cell for cell, tile in enumerate(grid.tiles) if tile != "#"}
    [start], marks = grid.find(_HEROES), bits_of(grid.find(_MARKS))
    positions = [(start, bits_of(grid.find(_CRATES)))]
    walks: dict[tuple[Cell, int], tuple[Cell, ...]] = {positions[0]: (start,)}
    neighbours = grid.neighbours
    for hero, crates in positions:
        if crates & marks == marks:
            return walks[hero, crates]
        for heading in HEADINGS:
            if (ahead := neighbours[hero][heading]) not in floor:
                continue
            after, beyond = crates, neighbours[ahead][heading]
            if crates >> ahead & 1:
                if beyond not in floor or crates >> beyond & 1:
                    continue
                after ^= 1 << ahead | 1 << beyond
            if (ahead, after) not in walks:
                walks[ahead, after] = (*walks[hero, crates], ahead)
                positions.append((ahead, after))
    return None


class Crates(Lesson[int]):
    function = "fewest_moves"
    given, start, solution = GIVEN, START, SOLUTION
    mistake = "visit = (x, y, crates)", "visit = (x, y)"
    example = Case.of("#---#- -@$--- --#--- #.---#")
    tiles = "-#$.*@+"
    cycle = "-#$.*"
    designed = tuple(case for each in map(Case.of, _DESIGNED) for case in (each, each.transposed()))

    def arguments(self, case: Case) -> list[object]:
        return [list(case.rows)]

    def random_cases(self, rng: Rng) -> Iterator[Case]:
        """Yield random boards. Most have no win, so each is the best of a few, by its par."""

        def board(width: int, height: int) -> Case:
            case = scattered(rng, width, height, "-------#")
            for cell, tile in zip(rng.shuffled(range(case.size)), "@$.", strict=False):
                case = case.with_tile(case.point(cell), tile)
            return case

        for size in _RANDOM_SIZES * 4:
            yield max((board(*size) for _ in range(6)), key=self.right)

    def smaller(self, case: Case) -> Iterator[Case]:
        yield from cropped(case)
        yield from plainer(case, {"#": _FLOOR, "$": _FLOOR, ".": _FLOOR, "*": "-$.", "+": "@"})

    def is_valid(self, case: Case) -> bool:
        return (
            super().is_valid(case)
            and case.size <= _MOST_CELLS
            and len(case.grid.find(_HEROES)) == 1
            and len(case.grid.find(_CRATES)) <= _MOST_CRATES
            and bool(case.grid.find(_MARKS))
        )

    def right(self, case: Case) -> int:
        return len(walk) - 1 if (walk := shortest_walk(case)) else NO_WIN

    def read(self, case: Case, result: object) -> int:
        if (moves := answers.read_number(result)) < NO_WIN:
            raise answers.WrongShape
        return moves

    def judge(self, case: Case, answer: int) -> Difference | None:
        if answer == (right := self.right(case)):
            return None
        how = "lacks" if answer == NO_WIN else "extra" if right == NO_WIN else "differs"
        told = say(f"lesson.crates.{how}", yours=str(answer), right=str(right))
        return Difference(told, list(map(case.point, case.grid.find(_MARKS))))

    def sketch(self, case: Case, answer: int) -> Sketch:
        """Return the answer in words. A right answer also shows the walk of a shortest win."""
        if answer == NO_WIN:
            return Sketch(summary=say("lesson.crates.none"))
        walk = shortest_walk(case) if answer == self.right(case) else None
        trails = [list(map(case.point, walk))] if walk else []
        return Sketch(trails=trails, summary=say("lesson.crates.summary", moves=answer))

    def scene(self, case: Case, answer: int | None, visited: Sequence[Point]) -> Scene[Any]:
        width, height, tiles = case.grid
        looks = [[kind for kind, own in _KINDS.items() if tile in own] for tile in tiles]
        labels = [
            [say(f"lesson.crates.{kind}") for kind in kinds] or [say("game.floor")]
            for kinds in looks
        ]
        picture = Drawing(looks=looks)
        return Scene(width=width, height=height, picture=picture, labels=labels, stats=[])


LESSON = Crates()
