"""This module edits the levels of a game's file. Each edit returns the new text of the file, in
which only the lines of `LEVELS` that the edit concerns have changed.
"""

from collections.abc import Sequence
from dataclasses import replace
from textwrap import dedent
from typing import Any

from masume.core.messages import Refusal
from masume.studio.level_text import TEACHES, LevelText, header_of, is_comment, read_levels
from masume.studio.position import Tiles
from masume.studio.program import Program
from masume.studio.workbench.literal import LevelsLiteral


class LevelEdits:
    """This holds the lines of `LEVELS`, divided among the levels. Levels are counted from 0."""

    def __init__(self, program: Program, tiles: Tiles) -> None:
        """Take a compiled file, which is not run, and the tiles that its rows are written in."""
        self._literal = LevelsLiteral(program.source, program.definition("LEVELS"))
        self._tiles, text = tiles, self._literal.text
        self._lines = text.split("\n")
        row_lines: list[int] = []
        self.levels = read_levels(text, tiles, lambda index, _: row_lines.append(index))
        first = row_lines[0]
        self._indent = self._lines[first].removesuffix(dedent(text).split("\n")[first])
        numbers = iter(row_lines)
        self._row_lines = [[next(numbers) for _ in level.rows] for level in self.levels]
        self._spans: list[range] = []
        """Each span has a level's rows, the `;` lines above, and any lines such as `Title:`."""
        for rows in self._row_lines:
            self._spans.append(self._span_of(rows))

    def with_rows(self, index: int, rows: Sequence[str]) -> str:
        lines, old = list(self._lines), self._row_lines[index]
        indented = [self._indent + row for row in rows]
        lines[old[-1] + 1 : old[-1] + 1] = indented[len(old) :]
        for number in reversed(old[len(rows) :]):
            del lines[number]
        for number, line in zip(old, indented, strict=False):
            lines[number] = line
        return self._source(lines, self._levels_with(index, rows=list(rows)))

    def with_title(self, index: int, title: str) -> str:
        title = " ".join(title.split()).lstrip("; ")
        if not title or TEACHES.match(title):
            raise Refusal("studio_page.bad_title")
        lines, span = list(self._lines), self._spans[index]
        headed = [number for number in span if self._is_title_line(number)]
        named = [at for at, words in self._comments(index) if words and not TEACHES.match(words)]
        if headed:
            lines[headed[-1]] = f"{self._indent}Title: {title}"
        elif named:
            lines[named[0]] = f"{self._indent}; {title}"
        else:
            lines.insert(span.start, f"{self._indent}; {title}")
        return self._source(lines, self._levels_with(index, title=title))

    def with_teaching(self, index: int, note: str, is_taught: bool) -> str:
        """Add or remove the line `; teaches: NOTE`."""
        comments, taught = self._comments(index), self.levels[index].teaches
        lines = list(self._lines)
        if not is_taught:
            matches = [(number, TEACHES.match(words)) for number, words in comments]
            gone = {number for number, match in matches if match and match[1].strip() == note}
            lines = [line for number, line in enumerate(lines) if number not in gone]
            taught = tuple(each for each in taught if each != note)
        elif note not in taught:
            place = comments[-1][0] + 1 if comments else self._spans[index].start
            lines.insert(place, f"{self._indent}; teaches: {note}")
            taught = (*taught, note)
        return self._source(lines, self._levels_with(index, teaches=taught))

    def with_level_after(self, index: int, level: LevelText) -> str:
        lines, levels, end = list(self._lines), list(self.levels), self._spans[index].stop
        lines[end:end] = ["", *(self._indent + line for line in str(level).split("\n"))]
        levels.insert(index + 1, level)
        return self._source(lines, levels)

    def without(self, index: int) -> str:
        if len(self.levels) == 1:
            raise Refusal("studio_page.last_level")
        lines, levels, spans = list(self._lines), list(self.levels), self._spans
        if index + 1 < len(spans):
            lines[spans[index].start : spans[index + 1].start] = self._gap_before(index)
        else:
            del lines[spans[index - 1].stop : spans[index].stop]
        del levels[index]
        return self._source(lines, levels)

    def swapped_with_next(self, index: int) -> str:
        lines, levels = list(self._lines), list(self.levels)
        first, second = self._spans[index : index + 2]
        lines[first.start : second.stop] = [
            *self._gap_before(index),
            *lines[second.start : second.stop],
            *(lines[first.stop : second.start] or [""]),
            *lines[first.start : first.stop],
        ]
        levels[index : index + 2] = levels[index + 1], levels[index]
        return self._source(lines, levels)

    def _span_of(self, rows: list[int]) -> range:
        lines, start, stop = self._lines, self._spans[-1].stop if self._spans else 0, rows[-1] + 1
        while not lines[start].strip():
            start += 1
        while stop < len(lines) and lines[stop].strip() and not is_comment(lines[stop]):
            stop += 1
        return range(start, stop)

    def _gap_before(self, index: int) -> list[str]:
        """Return a blank line if the level touches the one above, since a level that takes its
        place may have no `;` line to divide them.
        """
        return [""] if index and self._spans[index - 1].stop == self._spans[index].start else []

    def _comments(self, index: int) -> list[tuple[int, str]]:
        """Return the number and the words of each of a level's `;` lines."""
        lines = [(number, self._lines[number]) for number in self._spans[index]]
        return [(at, line.lstrip().lstrip(";").strip()) for at, line in lines if is_comment(line)]

    def _is_title_line(self, number: int) -> bool:
        header = header_of(self._lines[number], self._tiles)
        return bool(header and header[1].lower() == "title" and header[2].strip())

    def _levels_with(self, index: int, **changes: Any) -> list[LevelText]:
        levels = list(self.levels)
        levels[index] = replace(levels[index], **changes)
        return levels

    def _source(self, lines: list[str], wanted: list[LevelText]) -> str:
        """Return the file with these lines in `LEVELS`, if they read back as the wanted levels. A
        row of nothing but spaces, for example, would not.
        """
        text = "\n".join(lines)
        if read_levels(text, self._tiles) != wanted:
            raise Refusal("studio_page.cannot_hold")
        return self._literal.source_with(text)
