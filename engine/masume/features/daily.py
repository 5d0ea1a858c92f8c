"""The daily puzzles are read from files made in advance (*books*), so that no change to a
generator, a check or a solver can alter a day's puzzle.

A book is one gzip stream of level files in order of date, with a form feed between them.
`docs/daily.md` says how to add one.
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
    """This is the date of the book's first puzzles. After its last day, the book starts again."""
    since: date = date.min
    """The book gives no puzzles for dates before this one."""


BOOKS = (
    Book("masume/features/daily.bin", 3, date(2026, 1, 5)),
    Book("masume/features/daily-nightfall.bin", 1, date(2027, 1, 1), date(2027, 1, 1)),
)
WEEK: tuple[Tier, ...] = ("easy", "easy", "medium", "medium", "medium", "hard", "medium")
"""These are the difficulty tiers from Monday to Sunday. A book must hold whole weeks to stay in
step with them.
"""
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
    """This maps each game's id to the level file of its puzzle for the day."""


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
    """Return the entry to store for a daily puzzle that has just been won.

    The times are in milliseconds, and `day_ends` is the midnight that ends the puzzle's date in the
    player's time zone, `zone`.
    """
    is_in_time = now < day_ends + (GRACE_MS if opened < day_ends else 0)
    return write_win(Win(True, frozenset([zone])) if is_in_time else Win(False))


OPS = (puzzles, win_entry)
