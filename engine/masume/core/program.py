"""Runs a learner's Python, and catches what it prints and raises.

This protects nothing. Code that the engine did not write runs only in the page's sandbox, or in
the command line's child process, and those set the limits of time and memory.
"""

import reprlib
import sys
from collections.abc import Callable, Collection
from contextlib import redirect_stderr, redirect_stdout
from functools import cached_property
from io import StringIO
from traceback import clear_frames, format_exception_only, walk_tb
from types import CodeType, FrameType, ModuleType
from typing import Any, Literal, NamedTuple, TypedDict

from masume.core.limits import OUTPUT_BYTES

FILE = "<your code>"
MOST_FRAMES = 8
MOST_VARIABLES = 30
FLOOD_SHOWN = 2000


class Trouble(TypedDict):
    kind: Literal["error", "missing", "output", "memory", "endless"]
    text: str
    frames: list[tuple[int, str]]
    """The line and the function of each of the learner's own frames, the innermost last."""


class Outcome(NamedTuple):
    value: Any
    output: str
    trouble: Trouble | None


class CodeStep(TypedDict):
    """A line that is about to run."""

    line: int
    function: str
    variables: list[tuple[str, str]]
    point: tuple[int, int] | None
    """The cell in hand, as far as the names of the variables tell."""


class _Stop(BaseException):
    """Not an `Exception`, so that the learner's `except Exception` lets it through."""


class _Output(StringIO):
    size = 0

    def write(self, text: str) -> int:
        self.size += len(str.encode(text, errors="replace"))
        if self.size > OUTPUT_BYTES:
            raise _Stop("output", "")
        return super().write(text)


class _Brief(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlevel, self.maxstring, self.maxother = 3, 80, 80
        self.maxlist = self.maxtuple = self.maxset = self.maxdict = self.maxdeque = 12


def brief(value: object) -> str:
    """A `repr` that is short and quick, however large the value."""
    try:
        return _Brief().repr(value)[:400]
    except ValueError:
        return "…"


class Tracer:
    """Counts the learner's lines as they run, keeps the first few, and stops after `most_lines`."""

    def __init__(self, most_lines: int, most_steps: int = 0, skipped: Collection[str] = ()) -> None:
        self.lines = 0
        self.steps: list[CodeStep] = []
        self._most_lines, self._most_steps, self._skipped = most_lines, most_steps, skipped

    @property
    def has_stopped(self) -> bool:
        return self.lines > self._most_lines

    def __call__(self, frame: FrameType, _: str, __: object) -> Callable[..., Any] | None:
        return self._on_line if frame.f_code.co_filename == FILE else None

    def _on_line(self, frame: FrameType, event: str, _: object) -> Callable[..., Any]:
        if event == "line":
            self.lines += 1
            if self.has_stopped:
                raise _Stop("endless", "")
            if len(self.steps) < self._most_steps:
                name = frame.f_code.co_name
                if name.isidentifier() and name not in self._skipped:
                    self.steps.append(_step_at(frame))
        return self._on_line


def _step_at(frame: FrameType) -> CodeStep:
    names = {name: value for name, value in frame.f_locals.items() if not callable(value)}
    point = None
    match (names["x"], names.get("y")) if "x" in names else names.get("cell"):
        case (int(x), int(y)) if max(abs(x), abs(y)) < 100:
            point = x, y
    variables = [(name, brief(value)) for name, value in list(names.items())[:MOST_VARIABLES]]
    return CodeStep(
        line=frame.f_lineno, function=frame.f_code.co_name, variables=variables, point=point
    )


class Program:
    def __init__(self, source: str, function: str) -> None:
        self._source, self._function = source, function
        self._globals: dict[str, Any] = {}

    @cached_property
    def _code(self) -> CodeType:
        return compile(self._source, FILE, "exec", dont_inherit=True, optimize=0)

    def load(self, tracer: Tracer | None = None) -> Outcome:
        """Run the file from its top, with new globals."""
        # `dataclass` looks up the module of its class.
        module = sys.modules["your_code"] = ModuleType("your_code")
        self._globals = vars(module)

        def work() -> None:
            exec(self._code, self._globals)
            if not callable(self._globals.get(self._function)):
                raise _Stop("missing", self._function)

        return self._run(work, tracer)

    def call(
        self, *arguments: object, convert: Callable[[Any], object], tracer: Tracer | None = None
    ) -> Outcome:
        """`convert` is given the result inside the run, since reading it may run more code."""
        if not self._globals:
            self.load()
        return self._run(lambda: convert(self._globals[self._function](*arguments)), tracer)

    def _run(self, work: Callable[[], object], tracer: Tracer | None) -> Outcome:
        output, earlier = _Output(), sys.gettrace()
        value, trouble = None, None
        with redirect_stdout(output), redirect_stderr(output):
            try:
                sys.settrace(tracer)
                value = work()
            except BaseException as error:
                sys.settrace(None)
                if isinstance(error, MemoryError):
                    # Until its variables go, there is no memory to report with.
                    self._globals.clear()
                    clear_frames(error.__traceback__)
                trouble = _trouble(error)
            finally:
                sys.settrace(earlier)
        # A bare `except` may have swallowed a stop, and then the result means nothing.
        frames = trouble["frames"] if trouble else []
        printed = "" if output.closed else output.getvalue()
        if output.size > OUTPUT_BYTES:
            flood = Trouble(kind="output", text="", frames=frames)
            return Outcome(None, printed[:FLOOD_SHOWN], flood)
        if tracer and tracer.has_stopped:
            return Outcome(None, printed, Trouble(kind="endless", text="", frames=frames))
        return Outcome(value, printed, trouble)


def _trouble(error: BaseException) -> Trouble:
    frames = [
        (line, frame.f_code.co_name)
        for frame, line in walk_tb(error.__traceback__)
        if frame.f_code.co_filename == FILE
    ]
    # A recursion repeats its frames.
    frames = [*dict.fromkeys(reversed(frames))][:MOST_FRAMES][::-1]
    if isinstance(error, _Stop):
        return Trouble(kind=error.args[0], text=error.args[1], frames=frames)
    if isinstance(error, MemoryError):
        return Trouble(kind="memory", text="", frames=frames)
    if isinstance(error, SyntaxError) and error.filename == FILE:
        text, frames = f"{type(error).__name__}: {error.msg}", [(error.lineno or 1, "<module>")]
    else:
        text = "".join(format_exception_only(error)).strip()
    return Trouble(kind="error", text=text[:1000], frames=frames)
