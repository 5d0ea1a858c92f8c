"""This module keeps the files that the Studio has lately run, and the moves played on each."""

import ast
from collections.abc import Sequence
from contextlib import suppress

from masume.core.digest import digest
from masume.core.game import Event
from masume.core.level import Move
from masume.core.messages import IllegalMove, MalformedMove
from masume.studio.game import State, as_game, as_level
from masume.studio.program import written_notes
from masume.studio.reader import GameFile, read_game

_MOST_FILES = 3


class OpenedFile:
    """This is one version of a game's file that has been run."""

    def __init__(self, source: str) -> None:
        self.file = read_game(source, output=lambda _: None)
        self.game = as_game(self.file)
        self.rules_key = _rules_key(self.file)
        self.notes = written_notes(self.file.rules.program.tree)
        self.moves: list[Move] = []
        self.line: list[tuple[State, Sequence[Event]]] = []
        """This has the start of the level in play, and then the result of each of `moves`."""
        self._level = -1

    def replay(self, level: int, moves: Sequence[Move]) -> None:
        """Set `moves` and `line` to as many of the moves as are legal. Moves that were played last
        time are not played again. If this raises `Mistake`, they end just before the mistake.
        """
        if level != self._level:
            self._level, self.moves, self.line = level, [], []
        if not self.line:
            self.line.append((self.game.start(as_level(self.file.levels[level])), []))
        while self.moves != list(moves[: len(self.moves)]):
            del self.moves[-1], self.line[-1]
        with suppress(IllegalMove, MalformedMove):
            for move in moves[len(self.moves) :]:
                if (state := self.line[-1][0]).status != "playing":
                    break
                self.line.append(self.game.play(state, move))
                self.moves.append(move)


class OpenedFiles:
    def __init__(self) -> None:
        self._files: dict[str, OpenedFile] = {}

    def get(self, source: str) -> OpenedFile:
        """Return the file, and run it first unless it was used lately. This may raise `Mistake`."""
        opened = self._files.pop(source) if source in self._files else OpenedFile(source)
        self._files[source] = opened
        if len(self._files) > _MOST_FILES:
            del self._files[next(iter(self._files))]
        return opened


def _rules_key(file: GameFile) -> str:
    """Return a key that is the same for files that differ only in comments, layout, the docstring
    and `LEVELS`, so that a level's proof holds for all of them.
    """
    program = file.rules.program
    body = program.tree.body[bool(ast.get_docstring(program.tree)) :]
    levels = program.definition("LEVELS")
    rules = [ast.dump(node) for node in body if node is not levels]
    reads_levels = any("id='LEVELS'" in statement for statement in rules)
    return digest(ascii(program.source if reads_levels else rules))
