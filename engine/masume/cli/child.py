"""This module runs a user's Python file in a child process, with limits on time and memory.

It is not a sandbox: the file can do anything that the user can.
"""

import _thread
import faulthandler
import json
import os
import signal
import sys
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path
from threading import Event, Timer
from time import monotonic
from typing import Any, Self

from masume.cli.terminal import BadInput
from masume.core.files.decoding import decode_text
from masume.core.files.text_input import with_line_feeds
from masume.core.limits import CODE_BYTES, CODE_KILOBYTES, CODE_MEMORY_MEGABYTES, RUN_SECONDS
from masume.core.messages import Refusal
from masume.core.programs.report import Problem
from masume.library.text import printable

_START_SECONDS = 60
_GRACE_SECONDS = 2
"""Once its time is up, the child has this many more seconds to report which loop it is stuck in.
Then it is killed.
"""


def read_code(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(CODE_BYTES + 1)
        if len(content) > CODE_BYTES:
            raise Refusal("code.too_long", limit=CODE_KILOBYTES)
        return with_line_feeds(decode_text(content))
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}.") from None
    except (Refusal, ValueError) as error:
        raise BadInput(f"{printable(str(path))}: {error}") from None


def source_line(lines: list[str], number: int) -> str:
    return "".join(lines[number - 1 : number]).strip()


def traceback_text(problem: Problem, file: Path, source: str) -> str:
    lines = source.split("\n")
    return "".join(
        f'  File "{file}", line {line}, in {printable(name)}\n'
        f"    {printable(source_line(lines, line))}\n"
        for line, name in problem["frames"]
    )


class Stopped(Refusal):
    """This is raised when the child process takes too long or dies."""


class Child:
    def __init__(self, lesson: str | None = None) -> None:
        self.early: str | None = None
        """This is the last provisional report for the latest request. It is shown if no answer
        comes.
        """
        self._stopped = Stopped("code.crashed")
        context = get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=[far_end], daemon=True)
        self._process.start()
        far_end.close()
        self.ask(_START_SECONDS, job="prepare", lesson=lesson)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.join()

    def ask(self, seconds: float, **request: object) -> str:
        deadline = monotonic() + seconds + _GRACE_SECONDS
        self.early = None
        try:
            self._pipe.send((json.dumps(request), seconds))
            while self._pipe.poll(max(0, deadline - monotonic())):
                is_answer, report, is_overdue = self._pipe.recv()
                if is_answer and not is_overdue:
                    return str(report)
                self.early = self.early if is_answer else report
                if is_overdue:
                    break
        except (EOFError, OSError):
            raise self._stopped from None
        self._process.kill()
        # Keep the exception, so that a later request to the dead child fails with the same reason.
        self._stopped = Stopped("code.time", seconds=seconds)
        raise self._stopped


def _serve(pipe: Any) -> None:
    # This is imported here because only the child process needs the lessons and the grader.
    from masume.learn.jobs import Jobs

    # Redirect file descriptor 1 to standard error, so that output which bypasses `sys.stdout`
    # cannot corrupt the JSON or GTP that the parent prints.
    os.dup2(2, 1)
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):  # macOS does not support this memory limit.
            resource.setrlimit(resource.RLIMIT_DATA, (CODE_MEMORY_MEGABYTES << 20,) * 2)
    overdue = Event()
    jobs = Jobs(lambda report: pipe.send((False, report, overdue.is_set())))
    alarm_signal = signal.Signals(jobs.heed_alarm())

    def ring() -> None:
        overdue.set()
        _thread.interrupt_main(alarm_signal)

    with suppress(EOFError), open(os.devnull, "w") as nowhere:  # noqa: PTH123
        while True:
            request, seconds = pipe.recv()
            # This watchdog ends the child if it loops forever after its parent has been killed.
            faulthandler.dump_traceback_later(seconds + RUN_SECONDS, exit=True, file=nowhere)
            (alarm := Timer(seconds, ring)).start()
            answer = jobs.answer(request)
            alarm.cancel()
            faulthandler.cancel_dump_traceback_later()
            pipe.send((True, answer, overdue.is_set()))
