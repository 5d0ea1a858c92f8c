"""The page calls these functions to learn how the player stands with a date's puzzles, and to
record a win.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import TypedDict, TypeVar

from masume.core.game import Tier
from masume.core.messages import Message, Refusal, say
from masume.core.records import Entry, RecordKind
from masume.features.daily_books import (
    DailyPuzzle,
    book_on,
    books_on,
    page_of,
    puzzles_on,
    read_date,
)
from masume.storage import keys
from masume.storage.daily import GRACE_MS, WIN, Win, write_win
from masume.storage.daily_results import RESULT, Effort, Result, settled
from masume.storage.levels import MADE, SAVE

Value = TypeVar("Value")
WEEK: tuple[Tier, ...] = ("easy", "easy", "medium", "medium", "medium", "hard", "medium")
"""These are the difficulty tiers from Monday to Sunday, in the books that have no themes."""


class PuzzleView(DailyPuzzle):
    game: str
    name: str
    """This is the name of the puzzle's save within its game."""
    link: str
    earlier: list[str]
    """These are the links to the puzzles that the player opened in the date's earlier editions."""
    stars: int
    isWon: bool
    isBegun: bool
    isTimed: bool
    """This is True if the first win is still to come, and all the play so far was measured."""
    result: list[Message]
    """These are the first win's time and its counts. The list is empty if there is no result."""
    comparison: Message | None
    """This sets the result beside earlier ones. The page adds the value `weekday` to it."""


class DayView(TypedDict):
    date: str
    tier: Tier | None
    puzzles: list[PuzzleView]
    """The puzzle that leads the day is the first."""
    shared: list[Message]
    """These are the parts of the line to share, one for each puzzle that has been won."""


def view(day: str, stored: dict[str, Entry]) -> DayView:
    """Return a date's puzzles with the player's progress on them.

    `stored` holds the date's files, saves and wins, and the results of the same weekday.
    """
    when = read_date(day)
    found = [_puzzle_view(when, game, puzzle, stored) for game, puzzle in puzzles_on(when).items()]
    return DayView(
        date=day,
        tier=None if found[0][0]["theme"] else WEEK[when.weekday()],
        puzzles=[puzzle for puzzle, _ in found],
        shared=[_shared(puzzle, result) for puzzle, result in found if puzzle["isWon"]],
    )


def _puzzle_view(
    day: date, game: str, puzzle: DailyPuzzle, stored: Mapping[str, Entry]
) -> tuple[PuzzleView, Result | None]:
    edition = book_on(day).edition
    *earlier, name = (_name(day, each) for each in range(1, edition + 1))
    opened = [
        each
        for each in earlier
        if any(f"{prefix}{game}/{each}" in stored for prefix in (keys.MADE, keys.SAVE))
    ]
    save = _read(SAVE, stored.get(f"{keys.SAVE}{game}/{name}"))
    played = save.boards.values() if save else []
    stars = max((each["stars"] for each in played), default=0)
    is_begun = any(attempt["moves"] for each in played for attempt in each["attempts"])
    record = _read(RESULT, stored.get(f"{keys.DAILY_RESULT}{game}/{name}"))
    result = _result_in(record)
    win = _read(WIN, stored.get(f"{keys.DAILY_WIN}{day}/{game}"))
    is_won = bool(stars or result or (win and edition in {1, *win.editions}))
    shown = PuzzleView(
        **puzzle,
        game=game,
        name=name,
        link=f"#/{game}/{name if opened else _name(day, 1)}",
        earlier=[f"#/{game}/{each}" for each in opened],
        stars=stars,
        isWon=is_won,
        isBegun=is_begun,
        isTimed=not is_won and (record is not None or not is_begun),
        result=_result_words(result) if result else [],
        comparison=result and _compare(result, list(_times_before(result, day, game, stored))),
    )
    return shown, result


def _read(kind: RecordKind[Value], entry: Entry) -> Value | None:
    """Return the value of an entry, or None if it is missing or cannot be read."""
    with suppress(Refusal):
        return kind.read(entry)
    return None


def _name(day: date, edition: int) -> str:
    return f"daily/{day}" if edition == 1 else f"daily/{day}/{edition}"


def _result_in(record: Effort | Result | None) -> Result | None:
    return result if record and isinstance(result := settled(record), Result) else None


def _times_before(
    result: Result, day: date, game: str, stored: Mapping[str, Entry]
) -> Iterator[int]:
    """Yield the seconds of each result for this game and weekday that was won before this one."""
    prefix = f"{keys.DAILY_RESULT}{game}/daily/"
    for key in filter(lambda key: key.startswith(prefix), stored):
        with suppress(Refusal):
            other_day = read_date(key.removeprefix(prefix).partition("/")[0])
            other = other_day.weekday() == day.weekday() and _result_in(RESULT.read(stored[key]))
            if other and (other.won, other_day) < (result.won, day):
                yield other.seconds


def _compare(result: Result, earlier: Sequence[int]) -> Message | None:
    """Say that a result is faster than all the earlier times, or else give their median."""
    if not earlier:
        return None
    times = sorted(earlier)
    if result.seconds < times[0]:
        return say("daily.best_time")
    median = (times[(len(times) - 1) // 2] + times[len(times) // 2]) // 2
    return say("daily.usual_time", time=time_text(median))


def time_text(seconds: int) -> str:
    """Return a duration as a clock shows it.

    >>> time_text(59), time_text(3599), time_text(3600)
    ('0:59', '59:59', '1:00:00')
    """
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def _result_words(result: Result) -> list[Message]:
    counts = [say("daily.undone", count=result.undone)] if result.undone else []
    counts += [say("daily.hints", count=result.hints)] if result.hints else []
    time = say("daily.time", time=time_text(result.seconds))
    return [time, *(counts or [say("daily.first_try")])]


def _shared(puzzle: PuzzleView, result: Result | None) -> Message:
    """Return a won puzzle's part of the shared line, which holds no board, par or move."""
    figures = [("★" * puzzle["stars"]).ljust(3, "☆") if puzzle["stars"] else "✓"]
    if result:
        counts = {"↩": result.undone, "💡": result.hints}
        figures.append(time_text(result.seconds))
        figures += [f"{sign}{count}" for sign, count in counts.items() if count]
    return say("daily.shared", game=say(f"{puzzle['game']}.name"), figures=figures)


def source(day: str, game: str, edition: int, made: Entry = None) -> str:
    """Return the level file to play. One that is stored, as `made`, comes before the book's."""
    if kept := _read(MADE, made):
        return kept.source
    when = read_date(day)
    if book := books_on(when, edition).get(game):
        return page_of(book, when)[game]["source"]
    raise Refusal("daily.no_puzzle")


def win_entry(opened: int, now: int, day_ends: int, zone: int, edition: int = 1) -> str:
    """Return the entry to store for a daily puzzle that has just been won.

    The times are in milliseconds, and `day_ends` is the midnight that ends the puzzle's date in the
    player's time zone, `zone`.
    """
    is_in_time = now < day_ends + (GRACE_MS if opened < day_ends else 0)
    zones = frozenset([zone] if is_in_time else [])
    return write_win(Win(is_in_time, zones, frozenset({edition} - {1})))


OPS = (view, source, win_entry)
