"""Write a book of daily puzzles that is listed in `BOOKS`, with today's generators.

    python -m tools.daily NAME [--made FOLDER]

Each puzzle is kept as `<game>/<date>.toml` in the folder as soon as it is made, and one that is
there already is used as it is. So a run that was stopped goes on from where it was.

A book that has been released is never written again, so this refuses a book that exists.
"""

import argparse
import gzip
import json
from collections.abc import Iterable
from datetime import date, timedelta
from hashlib import sha256
from importlib import import_module
from pathlib import Path

from rich.progress import track

from masume.core.data import data_path
from masume.core.level import write_level
from masume.core.messages import Refusal
from masume.core.tasks import finish
from masume.features.daily_books import FORMAT, DailyPuzzle, Page, page_of
from masume.games import load_level
from masume.games.books import BOOKS, Book
from tools.paths import CACHE


def make_puzzle(game: str, day: date, made: Path) -> DailyPuzzle:
    """Return a game's puzzle for a day from the folder `made`, generating it there if need be."""
    week = import_module(f"masume.games.{game}.week")
    file = made / game / f"{day}.toml"
    if not file.exists():
        level = finish(week.generate_day(int(f"{day:%Y%m%d}"), day.weekday()))
        file.parent.mkdir(parents=True, exist_ok=True)
        unfinished = file.with_suffix(".tmp")
        unfinished.write_text(write_level(level), "utf-8")
        unfinished.replace(file)
    source = file.read_text("utf-8")
    if not _is_won_by_its_solution(source, game):
        raise SystemExit(f"{file} is not a level of {game} with a solution that wins.")
    return DailyPuzzle(source=source, theme=week.THEMES[day.weekday()])


def _is_won_by_its_solution(source: str, game_id: str) -> bool:
    try:
        game, level, start = load_level(source)
        return game.id == game_id and game.status(game.after(start, level.solution or ())) == "won"
    except Refusal:
        return False


def digest(book: Book, days: Iterable[date]) -> str:
    """Return a short hash of a book's puzzles on these dates, for the test that none changes."""
    text = json.dumps([page_of(book, day) for day in days], sort_keys=True)
    return sha256(text.encode()).hexdigest()[:16]


def dates_of(book: Book) -> list[date]:
    return [book.first_day + timedelta(days) for days in range(7 * book.weeks)]


def write_book(book: Book, pages: list[Page]) -> None:
    seen: dict[str, date] = {}
    for day, page in zip(dates_of(book), pages, strict=True):
        for game, puzzle in page.items():
            if (first_day := seen.setdefault(load_level(puzzle["source"]).board, day)) != day:
                raise SystemExit(f"{game} has the same board on {first_day} and {day}.")
    size = 7 * book.weeks_per_part
    for index, first in enumerate(range(0, len(pages), size)):
        text = json.dumps({"format": FORMAT, "days": pages[first : first + size]})
        file = data_path(book.part_name(index))
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(gzip.compress(text.encode(), mtime=0))


def main(arguments: list[str] | None = None) -> None:
    books = {book.name: book for book in BOOKS}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("name", choices=books)
    parser.add_argument("--made", type=Path, help="the folder of puzzles that are already made")
    given = parser.parse_args(arguments)
    book, made = books[given.name], given.made or CACHE / "daily" / given.name
    if (folder := data_path(book.part_name(0)).parent).exists():
        parser.error(f"{folder} exists, and a book is never written again")
    days = dates_of(book)
    write_book(
        book, [{game: make_puzzle(game, day, made) for game in book.games} for day in track(days)]
    )
    print(f"Wrote {folder}. Its digest is {digest(book, days)}.")


if __name__ == "__main__":
    main()
