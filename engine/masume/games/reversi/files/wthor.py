"""Reads the games of a WTHOR file (`.wtb`), the French federation's binary format.

A game's players and event are numbers that point into other files, so only its year is kept.
"""

from collections.abc import Iterator
from struct import Struct

from masume.core.messages import Refusal
from masume.games.reversi.files.written import Written, written
from masume.games.reversi.rules.bitboard import NAMES

_HEADER = Struct("<BxBBIxxHBxxx")
"""The century, month and day of writing, the number of games, their year, and the board's size."""
_GAME = Struct("<8x60s")
_CELLS = {10 * (cell // 8 + 1) + cell % 8 + 1: name for cell, name in enumerate(NAMES)}


def is_wthor(content: bytes) -> bool:
    """Tell by the date that opens the header, whose bytes are control characters in any text."""
    if len(content) < _HEADER.size:
        return False
    century, month, day, *_ = _HEADER.unpack_from(content)
    return century in (19, 20) and month <= 12 and day <= 31


def read_games(content: bytes) -> Iterator[Written]:
    *_, count, year, size = _HEADER.unpack_from(content)
    if size not in (0, 8) or len(content) != _HEADER.size + count * _GAME.size:
        raise Refusal("reversi.file.wthor")
    for number, (codes,) in enumerate(_GAME.iter_unpack(content[_HEADER.size :]), 1):
        moves = "".join(_CELLS.get(code, "?") for code in codes.rstrip(b"\0"))
        yield written(number, "", moves, date=str(year or ""))
