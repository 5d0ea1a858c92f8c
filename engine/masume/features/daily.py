"""The daily puzzles. They are read from a book, so no change to a generator, a check or a solver
can alter a day. `docs/daily.md` says how a later book may take over.

The book is one gzip stream of level files with a form feed between them: each day's three in turn.
"""

import zlib
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from masume.core.game import Tier
from masume.core.messages import Refusal, quote

BOOK = Path(__file__).with_name("daily.bin")
FIRST_DAY = date(2026, 1, 5)
GAMES = ("light", "stealth", "flow")
WEEK: tuple[Tier, ...] = ("easy", "easy", "medium", "medium", "medium", "hard", "medium")
"""The tiers from Monday to Sunday. The book holds whole weeks."""
BETWEEN = "\f"
_GZIP = 16 + zlib.MAX_WBITS


@cache
def read_book(path: Path) -> list[str]:
    try:
        return zlib.decompress(path.read_bytes(), _GZIP).decode().split(BETWEEN)
    except (OSError, zlib.error):
        # The page's wheel leaves the file out, and `needs` has the page fetch it.
        raise Refusal("daily.unreadable", needs=f"masume/features/{path.name}") from None


def puzzles(day: str) -> dict[str, Any]:
    """A date's tier, and its level file for each game. Past either end, the book comes round."""
    when, files = _read_date(day), read_book(BOOK)
    first = (when - FIRST_DAY).days * len(GAMES) % len(files)
    sources = {game: files[first + index] for index, game in enumerate(GAMES)}
    return {"tier": WEEK[when.weekday()], "sources": sources}


def _read_date(day: str) -> date:
    with suppress(ValueError):
        if (when := date.fromisoformat(day)).isoformat() == day:
            return when
    raise Refusal("daily.bad_date", date=quote(day))


OPS: dict[str, Callable[..., Any]] = {"puzzles": puzzles}
