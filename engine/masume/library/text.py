"""Boards as text."""

from collections.abc import Sequence
from typing import Any

from masume.core.game import Puzzle
from masume.grid.board import cell_name
from masume.locales import in_english


def printable(text: str) -> str:
    """Keep a level's own words from steering a terminal."""
    return "".join(character if character.isprintable() else " " for character in text)


def board_text(puzzle: Puzzle, state: Any) -> str:
    """Under the level's title, if it has one."""
    board = rows_text(puzzle.game.sketch(state), puzzle.game.scene(state).get("hex", False))
    board = "\n".join([board, *puzzle.game.legend(state)])
    title = in_english(puzzle.level.title)
    return f"{printable(title)}\n{board}" if title else board


def rows_text(rows: Sequence[Sequence[str]], hexes: bool) -> str:
    """Cells under their letters and beside their numbers. Every second row of hexes is shifted."""
    size = max(len(cell) for row in rows for cell in row)
    letters = [cell_name(x, 0)[0] for x in range(len(rows[0]))]
    lines = []
    for number, row in enumerate([letters, *rows]):
        shift = " " * ((size + 1) // 2) if hexes and number and number % 2 == 0 else ""
        cells = " ".join(cell.center(size) for cell in row)
        lines.append(f"{number or '':>2} {shift}{cells}".rstrip())
    return "\n".join(lines)


def table_text(rows: Sequence[Sequence[str]], hexes: bool = False) -> str:
    """Cells aligned to the right, with no names."""
    size = max(len(cell) for row in rows for cell in row)
    shift = " " * ((size + 1) // 2 * hexes)
    return "\n".join(
        shift * (y % 2) + " ".join(cell.rjust(size) for cell in row) for y, row in enumerate(rows)
    )
