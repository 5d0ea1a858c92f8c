"""This module compiles a game's file, and runs it from the top to make its globals."""

import ast
import sys
import warnings
from collections.abc import Callable
from io import StringIO
from types import ModuleType
from typing import Any

from masume.core.limits import OUTPUT_BYTES
from masume.core.messages import quote, say
from masume.core.programs.mending import lookalike_on
from masume.core.programs.tracing import FILE
from masume.studio import purity
from masume.studio.board import Board
from masume.studio.geometry import Cell, Way
from masume.studio.mistakes import Mistake, mistake_from
from masume.studio.pen import Pen
from masume.studio.watchdog import TICK, Watchdog, add_ticks


def to_standard_error(text: str) -> None:
    sys.stderr.write(text)


class Program:
    """A program is a compiled file. Nothing here protects the machine from the file's code."""

    def __init__(self, source: str, output: Callable[[str], None] = to_standard_error) -> None:
        """Compile the source. What it prints goes to the callback `output`, up to a limit."""
        self.source, self._output, self._printed = source, output, 0
        try:
            with warnings.catch_warnings():
                # A row of mirrors such as `.\.` makes Python warn of an unknown escape.
                warnings.simplefilter("ignore")
                self.tree, ticking = ast.parse(source, FILE), ast.parse(source, FILE)
                add_ticks(ticking)
                self._code = compile(ticking, FILE, "exec", dont_inherit=True, optimize=0)
        except SyntaxError as error:
            raise _syntax_mistake(error, source) from None
        except (ValueError, RecursionError, MemoryError) as error:
            raise mistake_from(error, None, ()) from None
        self.may_use_chance_or_clock = purity.imports_chance_or_clock(self.tree)
        self.used = purity.uses_in_functions(self.tree)

    def run(self, watchdog: Watchdog) -> dict[str, Any]:
        """Run the file as a new module, and return its globals."""
        # The module is registered because `dataclass` looks it up in `sys.modules`.
        module = sys.modules[purity.MODULE] = ModuleType(purity.MODULE)
        namespace = vars(module)
        # The four types are given, so that a file can annotate its functions with no import.
        namespace.update({each.__name__: each for each in (Board, Cell, Way, Pen)})
        namespace.update({TICK: watchdog.tick, "print": self._print})
        watchdog.reset()
        try:
            exec(self._code, namespace)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise mistake_from(error, None, namespace) from None
        return namespace

    def definition(self, name: str) -> ast.stmt | None:
        """Return the last statement at the top of the file that defines or assigns a name."""
        for node in reversed(self.tree.body):
            targets = getattr(node, "targets", [getattr(node, "target", node)])
            if any(
                name in (getattr(each, "id", ""), getattr(each, "name", "")) for each in targets
            ):
                return node
        return None

    def line_of(self, name: str) -> int | None:
        return node.lineno if (node := self.definition(name)) else None

    def _print(self, *values: object, **options: Any) -> None:
        """Stand in for `print`, so that an author's output never mixes with a command's JSON."""
        if self._printed < OUTPUT_BYTES:
            text = options["file"] = StringIO()
            print(*values, **options)
            self._output(text.getvalue()[: OUTPUT_BYTES - self._printed])
            self._printed += text.tell()


def _syntax_mistake(error: SyntaxError, source: str) -> Mistake:
    if character := lookalike_on(source, error.lineno or 1):
        return Mistake(say("studio.lookalike", character=quote(character)), error.lineno)
    return Mistake(say("studio.raised", error=f"{type(error).__name__}: {error.msg}"), error.lineno)


def written_notes(tree: ast.Module) -> list[str]:
    """Return each text that a call such as `board.note("text")` spells out, in the file's order."""
    texts = [
        (node.lineno, node.args[0].value)
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "note" and node.args
        if isinstance(node.args[0], ast.Constant) and isinstance(node.args[0].value, str)
    ]
    return list(dict.fromkeys(text for _, text in sorted(texts)))
