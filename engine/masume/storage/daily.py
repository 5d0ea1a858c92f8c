"""The record `kept/daily/<date>/<game>` says that a daily puzzle was won, and whether it was won on
its own day.
"""

from typing import NamedTuple

from masume.core.files.stored import read_fields, write_fields
from masume.core.messages import BadSave
from masume.core.records import Entry, RecordKind
from masume.storage import keys

VERSION = 1
GRACE_MS = 60 * 60 * 1000
"""A puzzle that was begun before midnight still counts as won on its day if it is won within this
many milliseconds after midnight.
"""


class Win(NamedTuple):
    on_the_day: bool
    zones: frozenset[int] = frozenset()
    """These are the time zones in which the puzzle was won on its day, in minutes east of UTC. They
    let a streak skip a date that the player lost by crossing the date line.
    """
    editions: frozenset[int] = frozenset()
    """These are the editions of the date, after the first, whose puzzle was won."""


def _read(entry: Entry) -> Win:
    match {"zones": [], "editions": [], **read_fields(entry, VERSION)}:
        case {"onTheDay": bool(on_the_day), "zones": list(zones), "editions": list(editions)} if (
            all(type(number) is int for number in zones + editions)
        ):
            return Win(on_the_day, frozenset(zones), frozenset(editions))
    raise BadSave("save.damaged")


def write_win(win: Win) -> str:
    lists = {"zones": sorted(win.zones), "editions": sorted(win.editions)}
    filled = {name: numbers for name, numbers in lists.items() if numbers}
    return write_fields(VERSION, {"onTheDay": win.on_the_day, **filled})


def _join(ours: Win, theirs: Win) -> tuple[Win, bool]:
    on_the_day = ours.on_the_day or theirs.on_the_day
    return Win(on_the_day, ours.zones | theirs.zones, ours.editions | theirs.editions), True


WIN: RecordKind[Win] = RecordKind(
    name="daily", keys=f"{keys.DAILY_WIN}[^/]+/[^/]+", read=_read, write=write_win, join=_join
)
