"""What a lesson declares. Its words are the sentences `lesson.<id>.*`."""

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
    """An answer as it is drawn over the board."""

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
    """The top of the learner's file. Step passes over the functions in it."""
    start: str
    solution: str
    mistake: tuple[str, str]
    """Some lines of the solution, and what the classic mistake has in their place."""
    example: Case
    """The live board, which shows that mistake."""
    tiles: str
    cycle: str
    """A tap on the live board turns each of these tiles into the next."""
    designed: tuple[Case, ...] = ()
    """Boards that chance would seldom make."""
    draws_visits = False
    """Its scene needs the steps of the run."""
    ends: str = ""
    """What each of a case's points is: `s` a start, `g` a goal, `f` the scene's figure."""

    @abstractmethod
    def arguments(self, case: Case) -> list[object]:
        """New objects each time, since the learner's code may change them."""

    @abstractmethod
    def random_cases(self, rng: Rng) -> Iterator[Case]: ...

    @abstractmethod
    def right(self, case: Case) -> Answer:
        """The engine's answer."""

    @abstractmethod
    def read(self, case: Case, result: object) -> Answer:
        """From `answers.plain`. Raises `WrongShape`, or a `Refusal` that says more."""

    @abstractmethod
    def sketch(self, case: Case, answer: Answer) -> Sketch: ...

    @abstractmethod
    def scene(self, case: Case, answer: Answer | None, visited: Sequence[Point]) -> Scene[Any]:
        """`visited` are the cells that the code was seen to work on."""

    def queues(self, case: Case, source: str) -> list[list[Point]]:
        """Return each state of the queue in the lesson's own code, if the live board shows it."""
        return []

    def judge(self, case: Case, answer: Answer) -> Difference | None:
        theirs, right = (self.sketch(case, each).labels for each in (answer, self.right(case)))
        return compare(theirs, right)

    @cached_property
    def cases(self) -> list[Case]:
        """The same on every machine, and the smallest first."""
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
    """A lesson whose boards can be of any size."""

    @abstractmethod
    def random_case(self, rng: Rng, width: int, height: int) -> Case: ...

    def random_cases(self, rng: Rng) -> Iterator[Case]:
        return (self.random_case(rng, width, height) for width, height in SIZES)


def compare(theirs: Mapping[Point, object], right: Mapping[Point, object]) -> Difference | None:
    """It speaks of the first cell by rows that differs."""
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
    """Whether it leads from one end to the other, by steps that can be taken."""
    if not walk or (walk[0], walk[-1]) != ends:
        return Difference(say("learn.walk.ends", start=str(ends[0]), end=str(ends[1])), ends)
    for (x, y), (u, v) in pairwise(walk):
        if abs(x - u) + abs(y - v) != 1 or case.tile((u, v)) not in costs:
            return Difference(say("learn.walk.step", start=str((x, y)), end=str((u, v))), [(u, v)])
    return None


def walk_cost(case: Case, walk: Sequence[Point], costs: Mapping[str, int]) -> int:
    return sum(costs.get(case.tile(point), 0) for point in walk[1:])
