"""Write a book of daily puzzles with today's generators.

    python -m tools.daily FILE FIRST_DAY WEEKS GAME...

A book that has been released is never written again, so this refuses a file that exists.
"""

import argparse
import gzip
from datetime import date, timedelta
from pathlib import Path

from rich.progress import track

from masume.core.tasks import finish
from masume.features.daily import BETWEEN, WEEK
from masume.games import generate_file


def day_files(day: date, games: list[str]) -> list[str]:
    """Return each game's level file for a day, as `masume generate` makes it with seed YYYYMMDD."""
    seed, tier = int(f"{day:%Y%m%d}"), WEEK[day.weekday()]
    return [finish(generate_file(game, tier, seed)) for game in games]


def pack_book(files: list[str]) -> bytes:
    return gzip.compress(BETWEEN.join(files).encode(), mtime=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path)
    parser.add_argument("first_day", type=date.fromisoformat)
    parser.add_argument("weeks", type=int)
    parser.add_argument("games", nargs="+")
    given = parser.parse_args()
    if given.file.exists():
        parser.error(f"{given.file} exists, and a book is never written again")
    days = [given.first_day + timedelta(days) for days in range(7 * given.weeks)]
    given.file.write_bytes(
        pack_book([file for day in track(days) for file in day_files(day, given.games)])
    )


if __name__ == "__main__":
    main()
