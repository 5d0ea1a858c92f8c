"""This module traces a learner's code line by line, to record its steps and to find
endless loops.
"""

import ast
import reprlib
from collections import deque
from collections.abc import Callable, Collection
from traceback import walk_stack
from types import FrameType
from typing import Any, TypedDict

FILE = "<your code>"
"""A learner's code is compiled under this file name, which tells its stack frames from the
engine's.
"""
MOST_VARIABLES = 30
_LOOPS = (ast.While, ast.For, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)

Place = tuple[int, str]
"""A place is a line number, and the name of the function that the line is in."""


class CodeStep(TypedDict):
    """A step records a line of the learner's code that is about to run, with its local
    variables.
    """

    line: int
    function: str
    variables: list[tuple[str, str]]
    changed: list[str]
    """These variables are new or have changed since the previous step of the same call."""
    point: tuple[int, int] | None
    """This is the cell that the code is working on, guessed from variables named `x` and `y`, or
    `cell`.
    """


class Stop(BaseException):
    """This is raised to end a run. It is not an `Exception`, so that `except Exception` in the
    learner's code does not catch it.
    """


class _Brief(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlevel, self.maxstring, self.maxother = 3, 80, 80
        self.maxlist = self.maxtuple = self.maxset = self.maxdict = self.maxdeque = 12


def brief(value: object) -> str:
    """Return a `repr` that is short and quick, however large the value."""
    try:
        return _Brief().repr(value)[:400]
    except ValueError:
        return "…"


def own_frames(frame: FrameType) -> list[FrameType]:
    """Return the stack frames of the learner's code that lead to this frame, outermost first."""
    return [each for each, _ in walk_stack(frame) if each.f_code.co_filename == FILE][::-1]


class LoopFinder:
    """This finds the loop that the running code has not left since this object was made.

    The line that happens to be running when code is stopped is usually in an inner loop or a
    helper, and those end each time. So this notes which lines each unfinished call goes on to run.
    """

    def __init__(self, frame: FrameType) -> None:
        self._lines = {each: {each.f_lineno} for each in own_frames(frame)}

    def note(self, frame: FrameType) -> None:
        if frame in self._lines and frame.f_lineno:
            self._lines[frame].add(frame.f_lineno)

    def traceback(self, frame: FrameType, source: str) -> list[Place]:
        """Return the traceback of the loop that the code is stuck in, ending at the loop's first
        line.

        Where no loop holds the code, as in a long recursion, this is the stack as it stands.
        """
        loops = [
            range(node.lineno, (node.end_lineno or node.lineno) + 1)
            for node in ast.walk(ast.parse(source))
            if isinstance(node, _LOOPS)
        ]
        frames = own_frames(frame)
        places = [(each.f_lineno or 0, each.f_code.co_name) for each in frames]
        for depth in reversed(range(len(frames))):
            lines = self._lines.get(frames[depth])
            if holding := [loop for loop in loops if lines and lines <= set(loop)]:
                return [*places[:depth], (min(holding, key=len).start, places[depth][1])]
        return places


class Tracer:
    """This trace function counts the lines of the learner's code as they run, records the first
    `most_steps` of them, and stops the code after `most_lines`.
    """

    def __init__(self, most_lines: int, most_steps: int = 0, skipped: Collection[str] = ()) -> None:
        self.lines = 0
        self.steps: list[CodeStep] = []
        self.source = ""
        """This is the source of the code being traced. `Program` sets it before each run."""
        self.loop: list[Place] = []
        """Once the code has been stopped, this is the traceback of the loop that it was in."""
        self._most_lines, self._most_steps, self._skipped = most_lines, most_steps, skipped
        self._finder: LoopFinder | None = None
        self._last_seen: dict[FrameType, dict[str, object]] = {}

    @property
    def has_stopped(self) -> bool:
        return self.lines > self._most_lines

    def __call__(self, frame: FrameType, _: str, __: object) -> Callable[..., Any] | None:
        return self._on_line if frame.f_code.co_filename == FILE else None

    def _on_line(self, frame: FrameType, event: str, _: object) -> Callable[..., Any]:
        if event != "line":
            return self._on_line
        self.lines += 1
        if self._finder:
            self._finder.note(frame)
            if self.has_stopped:
                self.loop = self.loop or self._finder.traceback(frame, self.source)
                raise Stop("endless", "")
        elif 2 * self.lines >= self._most_lines:
            self._finder = LoopFinder(frame)
        if len(self.steps) < self._most_steps:
            name = frame.f_code.co_name
            if name.isidentifier() and name not in self._skipped:
                self.steps.append(self._step_at(frame))
        return self._on_line

    def _step_at(self, frame: FrameType) -> CodeStep:
        values = {name: value for name, value in frame.f_locals.items() if not callable(value)}
        point = None
        match (values["x"], values.get("y")) if "x" in values else values.get("cell"):
            case (int(x), int(y)) if max(abs(x), abs(y)) < 100:
                point = x, y
        shown = [(name, brief(value)) for name, value in list(values.items())[:MOST_VARIABLES]]
        # Compare lengths as well as text, since the shortened text of a long collection may not
        # change when it grows.
        seen: dict[str, object] = {name: (text, _length(values[name])) for name, text in shown}
        before, self._last_seen[frame] = self._last_seen.get(frame, {}), seen
        return CodeStep(
            line=frame.f_lineno,
            function=frame.f_code.co_name,
            variables=shown,
            changed=[name for name in seen if seen[name] != before.get(name)],
            point=point,
        )


def _length(value: Any) -> int:
    return len(value) if type(value) in (list, set, dict, deque) else 0
