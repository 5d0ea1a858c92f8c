"""This module runs a learner's code on request, inside the page's sandbox or the command line's
child process.

A request is the JSON of one of the methods of `Jobs`, as `{"job": name, ...its arguments}`. The
answer is a report as JSON, which whoever asked must check, since a learner's code ran beside it.
"""

import json
import random
import signal
from collections.abc import Callable
from types import FrameType

from masume.games.reversi.own.player import Player
from masume.games.reversi.rules.notation import read_one_position
from masume.learn import find_lesson
from masume.learn.grading import Grader
from masume.learn.results import read_case


class Jobs:
    def __init__(self, tell: Callable[[str], None]) -> None:
        """Set up the jobs. The callback `tell` sends a provisional report ahead of the answer, in
        case the learner's code never returns.
        """
        self._tell = tell
        self._player: Player
        self._watch: Callable[[FrameType], None] = lambda _: None

    def heed_alarm(self) -> int:
        """Install a signal handler that reports where the running code is stuck, and return the
        number of the signal. The caller raises that signal when a job's time is up.
        """
        signal.signal(signal.SIGINT, lambda _, frame: frame and self._watch(frame))
        return int(signal.SIGINT)

    def answer(self, request: str) -> str:
        arguments = json.loads(request)
        return json.dumps(getattr(self, arguments.pop("job"))(**arguments))

    def prepare(self, lesson: str | None) -> object:
        """Import the lesson and make its boards in advance, so that this work does not count
        against the learner's time limit.
        """
        return len(find_lesson(lesson).cases) if lesson else None

    def grade(self, lesson: str, source: str, case: str | None = None) -> object:
        found = find_lesson(lesson)
        grader = Grader(found, source, self._tell_report)
        self._watch = grader.watch
        return grader.grade(read_case(found, json.loads(case)) if case else None)

    def load(self, source: str) -> object:
        self._player = Player(source)
        self._watch = lambda frame: self._player.watch(frame, self._tell_report)
        return self._player.load()

    def move(self, position: str, seed: str) -> object:
        # Seed by the position, so that code which uses `random` plays the same move that the X-ray
        # showed.
        random.seed(f"{seed} {position}")
        return self._player.move(read_one_position(position), seed)

    def _tell_report(self, report: object) -> None:
        self._tell(json.dumps(report))
