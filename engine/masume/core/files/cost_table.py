"""Read a map that is a table of costs, as a spreadsheet or a script saves it in a CSV file."""

import csv
import re
from collections import Counter
from itertools import chain
from math import inf

from masume.core.limits import MAP_COST, MAP_SIDE
from masume.core.messages import Refusal, quote

_SUFFIXES = (".csv", ".tsv", ".csv.txt", ".tsv.txt")
_TILE = re.compile(r"[#@~]|(?<![0-9])\.(?![0-9])")
_DELIMITED_TILE = re.compile(r'[#@~.]"?[,;]')
_NUMBER = r"[-+]?(?:(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:e[-+]?[0-9]+)?|inf(?:inity)?|∞)"
_IS_NUMBER = re.compile(_NUMBER, re.IGNORECASE).fullmatch
_BEGINS_WITH_NUMBERS = re.compile(
    rf'[\s,;"]*{_NUMBER}"?(?:\s*[,;]|\s+"?{_NUMBER}(?!\S))', re.IGNORECASE
).match
_MAY_BE_THOUSANDS = re.compile(r"\+?[1-9][0-9]{0,2}([.,])[0-9]{3}").fullmatch
_FEWEST_NUMBERED = 4
"""A first row that counts up from 0 is taken for a heading only if it has this many cells."""

Lines = dict[int, list[str]]
"""The text of each row's cells, by the number of its line in the file."""


def is_cost_table(text: str, name: str = "") -> bool:
    """Return whether a map's text is meant as a table of costs, and not as rows of tiles.

    The digits 2 to 9 are tiles too, so a table is known by a 0, a 1, a comma or a semicolon, or
    else by its file's name, if it has no mark that can only be a tile. Tiles between commas count
    as a table too, whose refusal says what a cell should hold.

    >>> is_cost_table("1,0\\n2,2"), is_cost_table("1 0"), is_cost_table("2 3\\ngoals 1,0")
    (True, True, False)
    """
    if name.lower().endswith(_SUFFIXES) and (
        _DELIMITED_TILE.search(text) or not _TILE.search(text)
    ):
        return True
    return any(
        _BEGINS_WITH_NUMBERS(line[:200]) and re.search("[01,;]|inf|INF", line)
        for line in text.lstrip().splitlines()[:20]
    )


def read_cost_table(text: str) -> list[list[float]]:
    """Return the costs as `[y][x]`. A whole cost is an int, and a wall is 0.

    >>> read_cost_table("1;2,5;;\\r\\ninf;0;;\\r\\n;;;\\r\\n")
    [[1, 2.5], [0, 0]]
    """
    delimiter, lines = _split(text)
    if not lines:
        raise Refusal("costs.empty")
    lines = _without_numbering(lines)
    width, height = Counter(map(len, lines.values())).most_common(1)[0][0], len(lines)
    if max(width, height) > MAP_SIDE:
        raise Refusal("costs.too_large", width=width, height=height, limit=MAP_SIDE)
    words = dict.fromkeys(chain(*lines.values()))
    marks, costs = _decimal_marks(list(words), delimiter), {}
    for word in words:
        if fault := _fault(word, marks):
            line, row = next((line, row) for line, row in lines.items() if word in row)
            raise Refusal(fault, line=line, column=row.index(word) + 1, text=quote(word))
        cost = _number(word)
        costs[word] = 0 if cost == inf else int(cost) if cost.is_integer() else cost
    widest = max(map(len, lines.values()))
    # A spreadsheet writes every line with as many delimiters, so a short row ends in empty cells.
    written = text.splitlines()
    is_sheet = delimiter != " " and len({written[n - 1].count(delimiter) for n in lines}) == 1
    for line, row in lines.items():
        if is_sheet and len(row) < widest:
            raise Refusal("costs.blank", line=line, column=len(row) + 1)
        if not is_sheet and len(row) != width:
            raise Refusal("costs.ragged", line=line, found=len(row), width=width)
    return [list(map(costs.__getitem__, row)) for row in lines.values()]


def _split(text: str) -> tuple[str, Lines]:
    """Return the delimiter and the cells, without blank rows or the blanks that end a row."""
    lines = text.splitlines()
    # Excel reads a first line such as `sep=;` as naming the delimiter.
    if lines and re.fullmatch(r'"?sep=."?\s*', lines[0], re.IGNORECASE):
        lines[0] = ""
    first = next((line.strip() for line in lines if _BEGINS_WITH_NUMBERS(line[:200])), text[:200])
    tabbed = re.search(r"[^,\s] *\t", first)
    delimiter = ";" if ";" in first else "\t" if tabbed else "," if "," in first else " "
    found = {}
    for number, line in enumerate(lines, 1):
        try:
            row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        except csv.Error:
            raise Refusal("costs.not_number", line=number, column=1, text=quote(line)) from None
        row = list(map(str.strip, row))
        while row and not row[-1]:
            row.pop()
        if row:
            found[number] = row
    return delimiter, found


def _without_numbering(lines: Lines) -> Lines:
    """Remove the row and column numbers that pandas adds, if the empty corner shows that they are
    not costs. Column numbers alone could be costs, so they are refused.
    """
    (line, first), *rest = lines.items()
    counting = list(map(str, range(max(len(first), len(rest)))))
    has_corner = first == ["", *counting[: len(first) - 1]]
    if rest and has_corner and [row[0] for _, row in rest] == counting[: len(rest)]:
        return {number: row[1:] for number, row in rest}
    if len(first) >= _FEWEST_NUMBERED and first == counting[: len(first)]:
        raise Refusal("costs.numbered", line=line)
    return lines


def _decimal_marks(words: list[str], delimiter: str) -> set[str]:
    """Return the marks that are known to be decimal in this file, and not to group thousands."""
    certain = "".join(word for word in words if not _MAY_BE_THOUSANDS(word))
    marks = {mark for mark in ".," if mark in certain}
    return marks or (set() if delimiter == ";" else {"."})


def _number(word: str) -> float:
    return float(word.replace(",", ".").replace("∞", "inf"))


def _fault(word: str, marks: set[str]) -> str | None:
    """Return the key of the sentence that says why a cell's text is no cost, or None if it is."""
    if not word:
        return "costs.blank"
    if not _IS_NUMBER(word):
        return "costs.not_number"
    if (grouped := _MAY_BE_THOUSANDS(word)) and grouped[1] not in marks:
        return "costs.thousands"
    if (cost := _number(word)) < 0:
        return "costs.negative"
    return "costs.too_high" if MAP_COST < cost < inf else None
