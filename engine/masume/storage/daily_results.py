"""The record `kept/daily-result/<game>/<level>` adds up the time, undos and hints that a daily
puzzle has taken. After the first win it holds that win's result, which no later play changes.
"""

from collections.abc import Iterable
from typing import NamedTuple, TypeGuard

from masume.core.files.stored import read_fields, write_fields
from masume.core.messages import BadSave
from masume.core.records import Entry, RecordKind
from masume.storage import keys

VERSION = 1
Pair = tuple[int, int]


class Result(NamedTuple):
    won: int
    """This is the time of the win, in milliseconds. It is first so that results sort by it."""
    seconds: int
    undone: int
    hints: int


class Effort(NamedTuple):
    """An effort is what the page has measured of the play on a puzzle."""

    spans: list[Pair]
    """These are the periods in which the board was in view, each as its start and end in
    milliseconds. They are in order and do not overlap, so two tabs cannot count a moment twice.
    """
    visits: dict[str, Pair]
    """This maps the id of each visit to the puzzle to its counts of moves undone and of hints."""
    won: int | None = None
    """The page sets this to the time of the win, in the last effort that it stores."""


def settled(value: Effort | Result) -> Effort | Result:
    """Turn an effort that has ended in a win into its result, which takes at least a second."""
    if isinstance(value, Result) or value.won is None:
        return value
    milliseconds = sum(end - start for start, end in value.spans)
    return Result(
        won=value.won,
        seconds=max(1, (milliseconds + 500) // 1000),
        undone=sum(undone for undone, _ in value.visits.values()),
        hints=sum(hints for _, hints in value.visits.values()),
    )


def _union(spans: Iterable[Pair]) -> list[Pair]:
    joined: list[Pair] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(joined[-1][1], end)
        elif start < end:
            joined.append((start, end))
    return joined


def _are_counts(values: object, length: int) -> TypeGuard[list[int]]:
    if not isinstance(values, list) or len(values) != length:
        return False
    return all(type(each) is int and 0 <= each < 2**53 for each in values)


def _read(entry: Entry) -> Effort | Result:
    fields = read_fields(entry, VERSION)
    if _are_counts(figures := [fields.get(name) for name in Result._fields], 4):
        return Result(*figures)
    won = fields.get("won")
    match fields:
        case {"spans": list(spans), "visits": dict(visits)} if all(
            _are_counts(pair, 2) for pair in (*spans, *visits.values())
        ) and (won is None or _are_counts([won], 1)):
            counts = {visit: (undone, hints) for visit, (undone, hints) in visits.items()}
            return Effort(_union(map(tuple, spans)), counts, won)
    raise BadSave("save.damaged")


def _join(ours: Effort | Result, theirs: Effort | Result) -> tuple[Effort | Result, bool]:
    """Keep the earlier of two wins, or else add the two efforts together."""
    if isinstance(ours, Result) or isinstance(theirs, Result) or (ours.won and theirs.won):
        return min(each for each in map(settled, (ours, theirs)) if isinstance(each, Result)), True
    visits = {}
    for visit in sorted({*ours.visits, *theirs.visits}):
        one, other = ours.visits.get(visit, (0, 0)), theirs.visits.get(visit, (0, 0))
        visits[visit] = max(one[0], other[0]), max(one[1], other[1])
    spans = _union([*ours.spans, *theirs.spans])
    return settled(Effort(spans, visits, ours.won or theirs.won)), True


RESULT: RecordKind[Effort | Result] = RecordKind(
    name="daily_result",
    keys=f"{keys.DAILY_RESULT}[^/]+/daily/.+",
    read=_read,
    write=lambda value: write_fields(VERSION, value._asdict()),
    join=_join,
)
