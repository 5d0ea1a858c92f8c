"""These functions read, write and generate levels."""

from collections.abc import Callable, Iterable
from os import PathLike
from pathlib import Path
from typing import TypeVar

from masume.core import level as core
from masume.core.game import TIERS, Puzzle, Tier
from masume.core.level import write_level
from masume.core.limits import LEVEL_BYTES
from masume.core.messages import Error
from masume.core.tasks import finish
from masume.games import generate_file, known_ids, load_level
from masume.library.arguments import as_path, instance, one_of, whole, wrong
from masume.library.svg import board_svg
from masume.library.text import board_text
from masume.locales import in_english

Content = TypeVar("Content")


class Level:
    """A level of any game comes from `load`, `loads` or `generate`, and never changes."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle

    @property
    def game(self) -> str:
        return self._puzzle.game.id

    @property
    def title(self) -> str:
        return in_english(self._puzzle.level.title)

    @property
    def lesson(self) -> str:
        return in_english(self._puzzle.level.lesson)

    @property
    def clue(self) -> str:
        return in_english(self._puzzle.level.clue)

    @property
    def rows(self) -> list[str]:
        return self._puzzle.level.grid.rows

    @property
    def par(self) -> int | None:
        return self._puzzle.level.par

    @property
    def solution(self) -> list[str] | None:
        """Return the solution given in the level's file, if any. It is unchecked: `audit` checks
        it.
        """
        moves = self._puzzle.level.solution
        return None if moves is None else list(moves)

    def _variation(self, seed: int, locked: Iterable[str]) -> "Level":
        raise wrong("game", "a game's id, or a level from `load_game`", self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Level) and self._puzzle.level == other._puzzle.level

    def __hash__(self) -> int:
        return hash(self._puzzle.level.grid)

    def __reduce__(self) -> tuple[Callable[..., "Level"], tuple[object, ...]]:
        """Pickle the level as the text of its file, so that it can be sent to another process."""
        return loads, (dumps(self),)

    def __repr__(self) -> str:
        width, height, _ = self._puzzle.level.grid
        title = f" {self.title!r}" if self.title else ""
        par = "" if self.par is None else f", par {self.par}"
        return f"<Level{title}: {self.game}, {width} x {height}{par}>"

    def __str__(self) -> str:
        return board_text(self._puzzle, self._puzzle.start)

    def _repr_svg_(self) -> str:
        return board_svg(self._puzzle, self._puzzle.start)


def puzzle_of(level: Level) -> Puzzle:
    return instance("level", level, Level, "a level from `load`, `loads` or `generate`")._puzzle


def load(path: str | PathLike[str]) -> Level:
    """Read a level file."""
    file = as_path(path, "the path of a level file")
    if "\n" in str(path):
        raise Error("`load` takes a path. For the text of a level, use `loads`.")
    try:
        return read_file(file, loads, LEVEL_BYTES)
    except Error as error:
        if file.suffix.lower() != ".py":
            raise
        raise Error(f"{error} A game's .py file is not a level: `load_game` reads it.") from None


def loads(text: str | bytes) -> Level:
    """Read the text of a level file."""
    if not isinstance(text, str | bytes):
        raise wrong("text", "the text of a level file", text)
    return Level(load_level(text))


def dumps(level: Level) -> str:
    """Return the text of a level file that `loads` reads back as this level."""
    return write_level(portable(level))


def portable(level: Level) -> core.Level:
    """Return a level as data for a file or a link, or raise `Error` if neither could be opened."""
    data = puzzle_of(level).level
    if data.game not in known_ids():
        raise Error("A level from `load_game` has no file or link of its own. Use its `text`.")
    return data


def generate(
    game: str | Level, seed: int, tier: Tier = "medium", *, locked: Iterable[str] = ()
) -> Level:
    """Return a new level that passes the audit. Within one release, the same seed gives the same
    level.

    Given a level from `load_game`, return a variation of it, whose `locked` cells are unchanged.
    """
    if isinstance(game, Level):
        return game._variation(whole("seed", seed), locked)
    if not isinstance(locked, list | tuple) or locked:
        raise Error("`locked` is only for a variation of a level from `load_game`.")
    one_of("game", game, known_ids())
    one_of("tier", tier, TIERS)
    return loads(finish(generate_file(game, tier, whole("seed", seed))))


def read_file(path: Path, read: Callable[[bytes], Content], most_bytes: int) -> Content:
    """Return the result of calling `read` on the file's bytes. Any failure raises an `Error` that
    names the file.
    """
    try:
        with path.open("rb") as file:
            # One byte more than the limit is enough to refuse a file of any size.
            return read(file.read(most_bytes + 1))
    except OSError as error:
        raise Error(f"{path}: {error.strerror}.") from None
    except Error as error:
        raise Error(f"{path}: {error}") from None
