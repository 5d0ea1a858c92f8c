"""This lists the books of daily puzzles, with the games and dates of each.

`docs/daily.md` says how to add a book.
"""

from datetime import date
from typing import NamedTuple

FOLDER = "masume/features/books"


class Book(NamedTuple):
    name: str
    games: tuple[str, ...]
    first_day: date
    """This is the date of the book's first puzzles. After its last day, the book starts again."""
    weeks: int
    weeks_per_part: int
    since: date
    """The book is in use from this date on."""
    edition: int
    """A book that replaces puzzles has the next edition. Each edition's saves are stored apart, so
    a player who opened a date before its book was replaced keeps both puzzles.
    """
    leads: tuple[str, ...]
    """These are the games that lead each day, from Monday to Sunday."""

    def part_name(self, index: int) -> str:
        return f"{FOLDER}/{self.name}/{index:02}.bin"


BOOKS = (
    Book(
        name="first",
        games=("light", "stealth", "flow"),
        first_day=date(2026, 1, 5),
        weeks=208,
        weeks_per_part=26,
        since=date.min,
        edition=1,
        leads=("light", "stealth", "flow", "light", "stealth", "flow", "light"),
    ),
    Book(
        name="nightfall",
        games=("nightfall",),
        first_day=date(2027, 1, 1),
        weeks=208,
        weeks_per_part=52,
        since=date(2027, 1, 1),
        edition=1,
        leads=("light", "stealth", "flow", "nightfall", "stealth", "nightfall", "light"),
    ),
    Book(
        name="themed",
        games=("light", "stealth", "flow", "nightfall", "tactics"),
        first_day=date(2027, 1, 11),
        weeks=104,
        weeks_per_part=13,
        since=date(2027, 1, 11),
        edition=2,
        leads=("light", "stealth", "flow", "nightfall", "tactics", "nightfall", "light"),
    ),
)
