"""This module runs a learner's Python, and captures what it prints and raises.

This protects nothing. Code that the engine did not write runs only in the page's sandbox, or in
the command line's child process, and those set the limits of time and memory.
"""

import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from functools import cached_property
from io import StringIO
from time import perf_counter
from traceback import clear_frames, format_exception_only, walk_tb
from types import CodeType, FrameType, ModuleType
from typing import Any, Literal, NamedTuple, TypedDict

from masume.core.limits import OUTPUT_BYTES
from masume.core.programs.mending import lookalike_on
from masume.core.programs.tracing import FILE, LoopFinder, Place, Stop, Tracer, own_frames

MOST_FRAMES = 8
FLOOD_SHOWN = 2000
_WATCHED_EVENTS, _WATCHED_SECONDS = 500_000, 0.5
"""Once its time is up, code is traced for this many events or seconds, whichever comes first, to
find the loop that it is stuck in.
"""


class Trouble(TypedDict):
    kind: Literal["error", "lookalike", "missing", "output", "memory", "endless"]
    text: str
    frames: list[Place]
    """This is the traceback within the learner's code, as (line, function), with the innermost
    last.
    """


class Outcome(NamedTuple):
    value: Any
    output: str
    trouble: Trouble | None


class _Output(StringIO):
    size = 0

    def write(self, text: str) -> int:
        self.size += len(str.encode(text, errors="replace"))
        if self.size > OUTPUT_BYTES:
            raise Stop("output", "")
        return super().write(text)

    @property
    def text(self) -> str:
        return "" if self.closed else self.getvalue()


class Program:
    def __init__(self, source: str, function: str) -> None:
        self._source, self._function = source, function
        self._globals: dict[str, Any] = {}
        self._output = _Output()

    @cached_property
    def _code(self) -> CodeType:
        return compile(self._source, FILE, "exec", dont_inherit=True, optimize=0)

    def load(self, tracer: Tracer | None = None) -> Outcome:
        """Execute the learner's file from the top with new globals, and return its output and any
        error.
        """
        # Register a real module, because `dataclass` looks up its class's module in `sys.modules`.
        module = sys.modules["your_code"] = ModuleType("your_code")
        self._globals = vars(module)

        def work() -> None:
            exec(self._code, self._globals)
            if not callable(self._globals.get(self._function)):
                raise Stop("missing", self._function)

        return self._run(work, tracer)

    def call(
        self, *arguments: object, convert: Callable[[Any], object], tracer: Tracer | None = None
    ) -> Outcome:
        """Call the learner's function, and return the outcome with `convert` applied to its result.

        The conversion is part of the run, since reading a result such as a generator runs more of
        the learner's code.
        """
        if not self._globals:
            self.load()
        return self._run(lambda: convert(self._globals[self._function](*arguments)), tracer)

    def watch(self, frame: FrameType, tell: Callable[[Outcome], None]) -> None:
        """Find the loop that the running call is stuck in, and pass it to the callback `tell` with
        the output so far.

        Tracing would slow every move of a rival, so a signal handler calls this only once the time
        is up, with the stack frame that it interrupted. If the call ends first, `tell` is not
        called.
        """
        finder, deadline, events = LoopFinder(frame), perf_counter() + _WATCHED_SECONDS, 0

        def trace(running: FrameType, *_: object) -> Callable[..., Any] | None:
            nonlocal events
            if running.f_code.co_filename != FILE:
                return None
            finder.note(running)
            events += 1
            if events > _WATCHED_EVENTS or perf_counter() > deadline:
                tell(self._endless(finder.traceback(running, self._source)))
                raise Stop("endless", "")
            return trace

        for each in own_frames(frame):
            # Trace opcodes too, since in Python 3.11 `while True: pass` on one line makes no line
            # event.
            each.f_trace, each.f_trace_opcodes = trace, True
            sys.settrace(trace)

    def _endless(self, loop: list[Place]) -> Outcome:
        trouble = Trouble(kind="endless", text="", frames=_shortened(loop))
        return Outcome(None, self._output.text, trouble)

    def _run(self, work: Callable[[], object], tracer: Tracer | None) -> Outcome:
        output = self._output = _Output()
        earlier, value, trouble = sys.gettrace(), None, None
        if tracer:
            tracer.source = self._source
        with redirect_stdout(output), redirect_stderr(output):
            try:
                sys.settrace(tracer)
                value = work()
            except BaseException as error:
                sys.settrace(None)
                if isinstance(error, MemoryError):
                    # Free the learner's variables first, or there may be no memory left to make the
                    # report.
                    self._globals.clear()
                    clear_frames(error.__traceback__)
                trouble = _trouble(error, self._source)
            finally:
                sys.settrace(earlier)
        # Check the limits again, since a bare `except` in the learner's code may have swallowed
        # `Stop`.
        if output.size > OUTPUT_BYTES:
            flood = Trouble(kind="output", text="", frames=trouble["frames"] if trouble else [])
            return Outcome(None, output.text[:FLOOD_SHOWN], flood)
        if tracer and tracer.has_stopped:
            return self._endless(tracer.loop)
        return Outcome(value, output.text, trouble)


def _shortened(frames: list[Place]) -> list[Place]:
    """Return the innermost few stack frames, without the repeats that recursion causes."""
    return [*dict.fromkeys(reversed(frames))][:MOST_FRAMES][::-1]


def _trouble(error: BaseException, source: str) -> Trouble:
    frames = [
        (line, frame.f_code.co_name)
        for frame, line in walk_tb(error.__traceback__)
        if frame.f_code.co_filename == FILE
    ]
    frames = _shortened(frames)
    if isinstance(error, Stop):
        return Trouble(kind=error.args[0], text=error.args[1], frames=frames)
    if isinstance(error, MemoryError):
        return Trouble(kind="memory", text="", frames=frames)
    if isinstance(error, SyntaxError) and error.filename == FILE:
        text, frames = f"{type(error).__name__}: {error.msg}", [(error.lineno or 1, "<module>")]
        if character := lookalike_on(source, frames[0][0]):
            return Trouble(kind="lookalike", text=character, frames=frames)
    else:
        text = "".join(format_exception_only(error)).strip()
    return Trouble(kind="error", text=text[:1000], frames=frames)
