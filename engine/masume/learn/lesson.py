"""This is the base class of a lesson. A lesson's text is in the locale files, under the keys
`lesson.<id>.*`.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, Generic, NamedTuple, TypeVar

from masume.core.messages import Message, say
from masume.core.rng import Rng
from masume.core.scene import Scene
from masume.grid.reach import Point
from masume.learn.case import OPEN, SIZES, Case, cropped, plainer

Answer = TypeVar("Answer")

LONGEST_SIDE = 12


class Sketch(NamedTuple):
    """A sketch says how to draw an answer over the board: as labels, trails and tinted cells."""

    labels: Mapping[Point, object] = {}
    trails: Sequence[Sequence[Point]] = ()
    tinted: Sequence[Point] = ()
    summary: Message | None = None


class Difference(NamedTuple):
    say: Message
    points: Sequence[Point] = ()


class Lesson(ABC, Generic[Answer]):
    function: str
    given: str
    """This code is put at the top of the learner's file. The Step button skips over its
    functions.
    """
    start: str
    solution: str
    mistake: tuple[str, str]
    """This pair is a piece of the solution's source, and the text that replaces it to make the
    classic mistake.
    """
    example: Case
    """This is the first state of the lesson's interactive board, on which the classic mistake
    shows.
    """
    tiles: str
    cycle: str
    """A tap on the lesson's interactive board changes a tile to the next one in this string."""
    designed: tuple[Case, ...] = ()
    """These boards test edge cases that random boards would seldom hit."""
    draws_visits = False
    """This is True if `scene` needs to know which cells the code visited, so the run must be
    traced.
    """
    ends: str = ""
    """This has one letter for each of a case's points, which says how to draw it: `s` is a start,
    `g` a goal, and `f` a figure that the scene draws itself.
    """

    @abstractmethod
    def arguments(self, case: Case) -> list[object]:
        """Return the arguments for the learner's function. They must be new objects each time,
        since the learner's code may change them.
        """

    @abstractmethod
    def random_cases(self, rng: Rng) -> Iterator[Case]: ...

    @abstractmethod
    def right(self, case: Case) -> Answer:
        """Return the correct answer for this board, as computed by the game's own engine."""

    @abstractmethod
    def read(self, case: Case, result: object) -> Answer:
        """Parse the learner's result, which `answers.plain` has turned into JSON data. If it is
        malformed, raise `WrongShape`, or a `Refusal` that gives a more exact reason.
        """

    @abstractmethod
    def sketch(self, case: Case, answer: Answer) -> Sketch: ...

    @abstractmethod
    def scene(self, case: Case, answer: Answer | None, visited: Sequence[Point]) -> Scene[Any]:
        """Return the scene on which an answer is drawn. `visited` lists the cells that the code was
        seen to work on.
        """

    def queues(self, case: Case, source: str) -> list[list[Point]]:
        """Run `source` and return each successive state of its queue, for the interactive board to
        show. A lesson that does not show a queue returns an empty list.
        """
        return []

    def judge(self, case: Case, answer: Answer) -> Difference | None:
        theirs, right = (self.sketch(case, each).labels for each in (answer, self.right(case)))
        return compare(theirs, right)

    @cached_property
    def cases(self) -> list[Case]:
        """Return the boards on which code is tested, smallest first. They are the same on every
        machine.
        """
        made = [*self.designed, *self.random_cases(Rng(self.function)), self.example]
        return sorted(dict.fromkeys(filter(self.is_valid, made)), key=lambda case: case.size)

    def smaller(self, case: Case) -> Iterator[Case]:
        yield from cropped(case)
        yield from plainer(case, {tile: OPEN for tile in self.tiles if tile != OPEN})

    def takes_points(self, count: int) -> bool:
        return count == len(self.example.points)

    def is_valid(self, case: Case) -> bool:
        rows, points, number = case
        return (
            0 < len(rows) <= LONGEST_SIDE
            and all(0 < len(row) == len(rows[0]) <= LONGEST_SIDE for row in rows)
            and set("".join(rows)) <= set(self.tiles)
            and self.takes_points(len(points))
            and all(case.holds(point) and case.tile(point) == OPEN for point in points)
            and 0 <= number <= LONGEST_SIDE
        )

    def code(self, body: str) -> str:
        return f"{self.given.strip()}\n\n\n{body.strip()}\n"

    @property
    def helpers(self) -> list[str]:
        return re.findall(r"^def (\w+)", self.given, re.MULTILINE)


class GridLesson(Lesson[Answer]):
    """This is the base class of a lesson whose boards can be of any size."""

    @abstractmethod
    def random_case(self, rng: Rng, width: int, height: int) -> Case: ...

    def random_cases(self, rng: Rng) -> Iterator[Case]:
        return (self.random_case(rng, width, height) for width, height in SIZES)


def compare(theirs: Mapping[Point, object], right: Mapping[Point, object]) -> Difference | None:
    """Compare the learner's values with the right ones, and return None if they agree. Otherwise
    return all the wrong cells, with a sentence about the first in reading order.
    """
    wrong = [point for point in {*theirs, *right} if theirs.get(point) != right.get(point)]
    if not wrong:
        return None
    first = min(wrong, key=lambda point: point[::-1])
    how = "lacks" if first not in theirs else "extra" if first not in right else "differs"
    values = {"yours": str(theirs.get(first)), "right": str(right.get(first))}
    return Difference(say(f"learn.{how}", cell=str(first), **values), wrong)


def judge_walk(
    case: Case, walk: Sequence[Point], ends: tuple[Point, Point], costs: Mapping[str, int]
) -> Difference | None:
    """Return what is wrong with a walk, or None if it goes from `ends[0]` to `ends[1]` by single
    steps over tiles that can be entered.
    """
    if not walk or (walk[0], walk[-1]) != ends:
        return Difference(say("learn.walk.ends", start=str(ends[0]), end=str(ends[1])), ends)
    for (x, y), (u, v) in pairwise(walk):
        if abs(x - u) + abs(y - v) != 1 or case.tile((u, v)) not in costs:
            return Difference(say("learn.walk.step", start=str((x, y)), end=str((u, v))), [(u, v)])
    return None


def walk_cost(case: Case, walk: Sequence[Point], costs: Mapping[str, int]) -> int:
    return sum(costs.get(case.tile(point), 0) for point in walk[1:])
