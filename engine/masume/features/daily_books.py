"""The daily puzzles are read from files made in advance (*books*), so that no change to a
generator, a check or a solver can alter a day's puzzle.

A book is a folder of numbered parts, so that the page downloads only the part that it needs. Each
part is gzipped JSON, and holds some whole weeks. `masume.games.books` lists the books.
"""

import json
import zlib
from contextlib import suppress
from datetime import date
from functools import cache
from typing import TypedDict

from masume.core.data import data_path
from masume.core.messages import Refusal, quote
from masume.games.books import BOOKS, Book

FORMAT = 1
_GZIP = 16 + zlib.MAX_WBITS


class DailyPuzzle(TypedDict):
    source: str
    """This is the text of the puzzle's level file."""
    theme: str | None
    """The sentence `theme.<theme>` names the puzzle's theme. The first books have no themes."""


Page = dict[str, DailyPuzzle]
"""A page is one day of a book. It maps each game's id to its puzzle."""


@cache
def read_part(name: str) -> list[Page]:
    try:
        packed = data_path(name).read_bytes()
        days: list[Page] = json.loads(zlib.decompress(packed, _GZIP))["days"]
    except (OSError, zlib.error):
        raise Refusal("daily.unreadable", needs=name) from None
    return days


def page_of(book: Book, day: date) -> Page:
    index = (day - book.first_day).days % (7 * book.weeks)
    part, place = divmod(index, 7 * book.weeks_per_part)
    return read_part(book.part_name(part))[place]


def book_on(day: date) -> Book:
    """Return the latest book that has begun by a date. It sets the date's edition and its lead."""
    return next(book for book in reversed(BOOKS) if book.since <= day)


def books_on(day: date, edition: int) -> dict[str, Book]:
    """Return the book that each game's puzzle comes from, in one edition of a date."""
    begun = (book for book in BOOKS if book.since <= day and book.edition == edition)
    return {game: book for book in begun for game in book.games}


def puzzles_on(day: date) -> Page:
    """Return each game's puzzle for a date, beginning with the one that leads."""
    latest = book_on(day)
    books = books_on(day, latest.edition)
    games = sorted(books, key=lambda game: game != latest.leads[day.weekday()])
    return {game: page_of(books[game], day)[game] for game in games}


def first_dates() -> dict[str, str]:
    """Return the first date on which each game has a daily puzzle."""
    return {game: book.since.isoformat() for book in reversed(BOOKS) for game in book.games}


def read_date(text: str) -> date:
    """Return the date that is written as YYYY-MM-DD, and refuse any other text."""
    with suppress(ValueError):
        if (day := date.fromisoformat(text)).isoformat() == text:
            return day
    raise Refusal("daily.bad_date", date=quote(text))
