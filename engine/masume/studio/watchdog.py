"""This module stops an author's code when it runs for too long.

Pyodide has no signals or threads, and tracing is slow. So the file is compiled with a call to
`Watchdog.tick` at the top of each loop and function, and the tick raises once the time is up.
"""

import ast
import sys
from math import inf
from time import perf_counter

from masume.core.limits import RULE_SECONDS
from masume.core.messages import say
from masume.core.programs.tracing import LoopFinder, own_frames
from masume.studio.mistakes import Interrupted, Mistake

TICK = "__tick__"
"""The compiled file calls the tick by this global name."""
_TICKS_UNTIMED = 64
"""The clock is read only once in this many ticks, so most calls never read it."""
_TICKS_TO_FIND_LOOP = 5000
_SECONDS_TO_FIND_LOOP = 0.2


def add_ticks(tree: ast.Module) -> None:
    """Add the ticks to a file's syntax tree, in place. No line number changes."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.While | ast.For | ast.FunctionDef):
            has_docstring = isinstance(node, ast.FunctionDef) and ast.get_docstring(node)
            node.body.insert(bool(has_docstring), ast.copy_location(ast.Expr(_tick(node)), node))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _tick(node.iter))
    ast.fix_missing_locations(tree)


def _tick(place: ast.AST) -> ast.Call:
    return ast.copy_location(ast.Call(ast.Name(TICK, ast.Load()), [], []), place)


class Watchdog:
    """A watchdog times one call of the author's code at a time."""

    __slots__ = ("_check_at", "_deadline", "_finder", "_give_up_at", "_source", "most", "ticks")

    def __init__(self, source: str) -> None:
        self._source = source
        self.most = inf
        """A call is also stopped after this many ticks, which is the same on every machine."""
        self.reset()

    def reset(self) -> None:
        self.ticks = 0
        self._check_at = _TICKS_UNTIMED
        self._deadline = inf
        self._finder: LoopFinder | None = None

    def tick(self) -> bool:
        """Count one turn of a loop. Return True, so that it can be a comprehension's condition."""
        self.ticks += 1
        if self.ticks >= self._check_at:
            self._check()
        return True

    def _check(self) -> None:
        now, frame = perf_counter(), sys._getframe(2)
        if self.ticks > self.most:
            raise Interrupted(Mistake(say("studio.endless", seconds=RULE_SECONDS), frame.f_lineno))
        if self._deadline == inf:
            self._deadline = now + RULE_SECONDS
        if now < self._deadline:
            self._check_at += _TICKS_UNTIMED
            return
        # The running loop may be an inner one that ends each time, so watch a little longer to
        # find the one that does not. From here on every tick is checked, even after a raise.
        if self._finder is None:
            self._finder, self._give_up_at = LoopFinder(frame), self.ticks + _TICKS_TO_FIND_LOOP
        for each in own_frames(frame):
            self._finder.note(each)
        if self.ticks > self._give_up_at or now > self._deadline + _SECONDS_TO_FIND_LOOP:
            line, _ = self._finder.traceback(frame, self._source)[-1]
            raise Interrupted(Mistake(say("studio.endless", seconds=RULE_SECONDS), line))
