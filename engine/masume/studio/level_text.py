"""This module reads the text of `LEVELS`, which may be a Sokoban collection in XSB."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from textwrap import dedent

from masume.core.limits import BOARD_SIDE, PACK_LEVELS
from masume.core.messages import quote, say
from masume.studio.mistakes import Mistake
from masume.studio.position import Tiles

TEACHES = re.compile(r"teaches\s*[:：](.*)", re.IGNORECASE)
_HEADER = re.compile(r"\s*([^\W\d_]+(?:-[^\W\d_]+)?):(.*)")

LineFinder = Callable[[int, str], int | None]
"""Given the index and text of a line of `LEVELS`, this returns its line number in the file."""


@dataclass
class LevelText:
    """This is one level as its author wrote it."""

    rows: list[str] = field(default_factory=list)
    title: str = ""
    caption: str = ""
    teaches: tuple[str, ...] = ()
    line: int | None = field(default=None, compare=False)
    """This is the line of the file on which the first row stands."""

    def __str__(self) -> str:
        """Return the level as it would be written in `LEVELS`."""
        notes = [f"teaches: {note}" for note in self.teaches]
        comments = [f"; {words}" for words in (self.title, *notes, self.caption) if words]
        return "\n".join([*comments, *self.rows])


def read_levels(text: str, tiles: Tiles, line_of: LineFinder = lambda *_: None) -> list[LevelText]:
    """Return the levels in the text of `LEVELS`, or raise `Mistake`."""
    levels: list[LevelText] = []
    comments: list[str] = []
    for block in _blocks(text):
        level, title = LevelText(), ""
        for index, line in block:
            if is_comment(line):
                comments.append(line.lstrip().lstrip(";").strip())
            elif header := header_of(line, tiles):
                title = header[2].strip() if header[1].lower() == "title" else title
            else:
                _add_row(level, line, tiles, line_of(index, line))
        if level.rows:
            if len(levels) == PACK_LEVELS:
                raise Mistake(say("studio.many_levels", limit=PACK_LEVELS), level.line)
            _describe(level, comments, title)
            levels.append(level)
            comments = []
    if not levels:
        raise Mistake(say("studio.no_levels"), line_of(0, ""))
    if stray := next(filter(TEACHES.match, comments), None):
        index = max(at for at, line in enumerate(text.split("\n")) if stray in line)
        raise Mistake(say("studio.stray_teaches"), line_of(index, stray))
    return levels


def is_comment(line: str) -> bool:
    return line.lstrip().startswith(";")


def _blocks(text: str) -> Iterator[list[tuple[int, str]]]:
    """Yield each run of lines that touch, with their indexes. A `;` line under a board begins a new
    run, since it belongs to the next level.
    """
    block: list[tuple[int, str]] = []
    has_rows = False
    for index, line in enumerate(dedent(text.replace("\r\n", "\n")).split("\n")):
        if not line.strip() or (has_rows and is_comment(line)):
            yield block
            block, has_rows = [], False
        if line.strip():
            block.append((index, line))
            has_rows |= not (is_comment(line) or _HEADER.match(line))
    yield block


def header_of(line: str, tiles: Tiles) -> re.Match[str] | None:
    """Match a line such as `Author: Ann`, but not a row of tiles that has a stray colon in it."""
    header = _HEADER.match(line)
    if not header or set(f"{header[1]}:") <= tiles.keys():
        return None
    is_mistyped_row = set(line.strip()) - {":"} <= tiles.keys()
    return None if is_mistyped_row else header


def _add_row(level: LevelText, line: str, tiles: Tiles, number: int | None) -> None:
    # Editors add and strip trailing spaces unseen, so they count only if a space holds something.
    row = line if tiles.get(" ") else line.rstrip()
    if (stray := next((each for each in row if each not in tiles), None)) is not None:
        raise Mistake(say("studio.unknown_tile", tile=quote(stray), row=quote(row)), number)
    level.rows.append(row)
    level.line = level.line or number
    if max(len(row), len(level.rows)) > BOARD_SIDE:
        raise Mistake(say("studio.large_board", limit=BOARD_SIDE), number)


def _describe(level: LevelText, comments: list[str], title: str) -> None:
    """Set a level's words from its `;` lines. The `title` from a `Title:` line comes first."""
    notes = [match[1].strip() for match in map(TEACHES.match, comments) if match]
    words = [comment for comment in comments if comment and not TEACHES.match(comment)]
    level.title = title or next(iter(words), "")
    level.caption = " ".join(words[1:])
    level.teaches = tuple(dict.fromkeys(filter(None, notes)))
