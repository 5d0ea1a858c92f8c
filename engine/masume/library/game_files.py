"""`load_game` reads a game that is written as one Python file."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from os import PathLike
from typing import Any

from masume.core.files.text_input import to_ascii
from masume.core.game import Puzzle
from masume.core.limits import GAME_BYTES
from masume.core.tasks import finish
from masume.library.arguments import as_path, wrong
from masume.library.levels import Level, read_file
from masume.studio import reader
from masume.studio.game import as_game, as_level
from masume.studio.level_text import LevelText
from masume.studio.variations import vary


class GameLevel(Level):
    """This is a level of a game from `load_game`. Only a variation has `par` and `solution`."""

    def __init__(self, file: reader.GameFile, text: LevelText, win: Sequence[str] = ()) -> None:
        self._file, self._text, self._win = file, text, tuple(win)

    @cached_property
    def _puzzle(self) -> Puzzle:  # type: ignore[override]
        """Run the author's `start` only when the level is used, so that a mistake which shows on
        one level does not hide the others.
        """
        game, level = as_game(self._file), as_level(self._text, win=self._win)
        return Puzzle(game, level, game.start(level))

    @property
    def game(self) -> str:
        return self._file.title

    @property
    def title(self) -> str:
        return self._text.title

    @property
    def rows(self) -> list[str]:
        return list(self._text.rows)

    @property
    def teaches(self) -> list[str]:
        return list(self._text.teaches)

    @property
    def text(self) -> str:
        """Return the level as it is written in `LEVELS`, with its `;` lines."""
        return str(self._text)

    def _variation(self, seed: int, locked: Iterable[str]) -> Level:
        if isinstance(locked, str) or not isinstance(locked, Iterable):
            raise wrong("locked", 'a list of cells such as ["a1", "c2"]', locked)
        names = [to_ascii(str(cell)).strip().lower() for cell in locked]
        return GameLevel(self._file, *finish(vary(self._file, self._text, seed, names)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GameLevel) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[Callable[..., Level], tuple[Any, ...]]:
        """Pickle the level with its game's source, which is run again when it is unpickled."""
        return _unpickled, (self._file.rules.program.source, self.game, self._text, self._win)


def _unpickled(source: str, title: str, text: LevelText, win: Sequence[str]) -> Level:
    return GameLevel(reader.read_game(source, title), text, win)


class GameFile:
    """This is a game from `load_game`, with its `title`, its `rules` in words and its `levels`."""

    def __init__(self, file: reader.GameFile) -> None:
        self.title, self.rules = file.title, file.about
        self.levels = [GameLevel(file, text) for text in file.levels]

    def __repr__(self) -> str:
        count = len(self.levels)
        return f"<GameFile {self.title!r}: {count} level{'s' * (count != 1)}>"

    def _repr_svg_(self) -> str:
        return self.levels[0]._repr_svg_()


def load_game(path: str | PathLike[str]) -> GameFile:
    """Read a game that is written as one Python file. This runs the file, with your rights."""
    file = as_path(path, "the path of a game's .py file")
    return GameFile(read_file(file, lambda text: reader.read_game(text, file.stem), GAME_BYTES))


def source_of(level: GameLevel) -> tuple[reader.GameFile, LevelText]:
    return level._file, level._text
