"""The daily puzzles. They are read from files made in advance (*books*), so no change to a
generator, a check or a solver can alter a day. `docs/daily.md` says how a book is added.

A book is one gzip stream of level files with a form feed between them: each day's in turn.
"""

import zlib
from contextlib import suppress
from datetime import date
from functools import cache
from typing import NamedTuple, TypedDict

from masume.core.data import data_path
from masume.core.game import Tier
from masume.core.messages import Refusal, quote
from masume.storage.daily import GRACE_MS, Win, write_win


class Book(NamedTuple):
    name: str
    per_day: int
    first_day: date
    """The day of its first files. Past its last it comes round."""
    since: date = date.min
    """Earlier dates have none of its puzzles."""


BOOKS = (
    Book("masume/features/daily.bin", 3, date(2026, 1, 5)),
    Book("masume/features/daily-nightfall.bin", 1, date(2027, 1, 1), date(2027, 1, 1)),
)
WEEK: tuple[Tier, ...] = ("easy", "easy", "medium", "medium", "medium", "hard", "medium")
"""The tiers from Monday to Sunday. A book holds whole weeks."""
BETWEEN = "\f"
_GZIP = 16 + zlib.MAX_WBITS


@cache
def read_book(name: str) -> list[str]:
    try:
        return zlib.decompress(data_path(name).read_bytes(), _GZIP).decode().split(BETWEEN)
    except (OSError, zlib.error):
        raise Refusal("daily.unreadable", needs=name) from None


class Day(TypedDict):
    tier: Tier
    sources: dict[str, str]
    """A level file for each game."""


def _day_of(book: Book, when: date) -> dict[str, str]:
    files = read_book(book.name)
    first = (when - book.first_day).days * book.per_day % len(files)
    chosen = files[first : first + book.per_day]
    return {file.split('game = "')[1].partition('"')[0]: file for file in chosen}


def first_dates() -> dict[str, str]:
    return {game: book.since.isoformat() for book in BOOKS for game in _day_of(book, book.since)}


def puzzles(day: str) -> Day:
    when = _read_date(day)
    sources: dict[str, str] = {}
    for book in (each for each in BOOKS if each.since <= when):
        sources |= _day_of(book, when)
    return {"tier": WEEK[when.weekday()], "sources": sources}


def _read_date(day: str) -> date:
    with suppress(ValueError):
        if (when := date.fromisoformat(day)).isoformat() == day:
            return when
    raise Refusal("daily.bad_date", date=quote(day))


def win_entry(opened: int, now: int, day_ends: int, zone: int) -> str:
    """Return the entry for a puzzle that has just been won. The times are in milliseconds, and
    `day_ends` is the end of the puzzle's date in the player's `zone`.
    """
    is_in_time = now < day_ends + (GRACE_MS if opened < day_ends else 0)
    return write_win(Win(True, frozenset([zone])) if is_in_time else Win(False))


OPS = (puzzles, win_entry)
