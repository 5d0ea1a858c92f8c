"""The daily puzzles. They are read from a file made in advance (the *book*), so no change to a
generator, a check or a solver can alter a day. `docs/daily.md` says how a later book may take over.

The book is one gzip stream of level files with a form feed between them: each day's in turn.
"""

import zlib
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path
from typing import TypedDict

from masume.core.data import data_path
from masume.core.game import Tier
from masume.core.messages import Refusal, quote

BOOK_NAME = "masume/features/daily.bin"
BOOK = data_path(BOOK_NAME)
FIRST_DAY = date(2026, 1, 5)
WEEK: tuple[Tier, ...] = ("easy", "easy", "medium", "medium", "medium", "hard", "medium")
"""The tiers from Monday to Sunday. The book holds whole weeks."""
BETWEEN = "\f"
_GZIP = 16 + zlib.MAX_WBITS


@cache
def read_book(path: Path) -> list[str]:
    try:
        return zlib.decompress(path.read_bytes(), _GZIP).decode().split(BETWEEN)
    except (OSError, zlib.error):
        raise Refusal("daily.unreadable", needs=BOOK_NAME) from None


class Day(TypedDict):
    tier: Tier
    sources: dict[str, str]
    """A level file for each game."""


def games() -> list[str]:
    """Those that the book holds, in their order. Each comes once a day."""
    found: list[str] = []
    for file in read_book(BOOK):
        if (game := file.split('game = "')[1].partition('"')[0]) in found:
            break
        found.append(game)
    return found


def puzzles(day: str) -> Day:
    """Dates past either end of the book wrap around."""
    when, files, ids = _read_date(day), read_book(BOOK), games()
    first = (when - FIRST_DAY).days * len(ids) % len(files)
    sources = {game: files[first + index] for index, game in enumerate(ids)}
    return {"tier": WEEK[when.weekday()], "sources": sources}


def _read_date(day: str) -> date:
    with suppress(ValueError):
        if (when := date.fromisoformat(day)).isoformat() == day:
            return when
    raise Refusal("daily.bad_date", date=quote(day))


OPS = (puzzles,)
