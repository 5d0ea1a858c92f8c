"""This module formats boards as text, for a terminal."""

from collections.abc import Sequence
from typing import Any

from masume.core.game import Puzzle
from masume.grid.board import cell_name
from masume.locales import in_english


def printable(text: str) -> str:
    """Return the text with unprintable characters replaced by spaces, so that text from a level
    file cannot send escape codes to the terminal.
    """
    return "".join(character if character.isprintable() else " " for character in text)


def board_text(puzzle: Puzzle, state: Any) -> str:
    """Return the board as text, headed by the level's title if it has one."""
    board = rows_text(puzzle.game.sketch(state), puzzle.game.scene(state).get("hex", False))
    board = "\n".join([board, *puzzle.game.legend(state)])
    title = in_english(puzzle.level.title)
    return f"{printable(title)}\n{board}" if title else board


def rows_text(rows: Sequence[Sequence[str]], hexes: bool) -> str:
    """Return the rows as text, with column letters above and row numbers at the left. With `hexes`,
    every second row is shifted by half a cell.
    """
    size = max(len(cell) for row in rows for cell in row)
    letters = [cell_name(x, 0)[0] for x in range(len(rows[0]))]
    lines = []
    for number, row in enumerate([letters, *rows]):
        shift = " " * ((size + 1) // 2) if hexes and number and number % 2 == 0 else ""
        cells = " ".join(cell.center(size) for cell in row)
        lines.append(f"{number or '':>2} {shift}{cells}".rstrip())
    return "\n".join(lines)


def table_text(rows: Sequence[Sequence[str]], hexes: bool = False) -> str:
    """Return the rows as text in right-aligned columns, with no column letters or row numbers."""
    size = max(len(cell) for row in rows for cell in row)
    shift = " " * ((size + 1) // 2 * hexes)
    return "\n".join(
        shift * (y % 2) + " ".join(cell.rjust(size) for cell in row) for y, row in enumerate(rows)
    )
