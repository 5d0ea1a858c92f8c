"""`kept/daily/<date>/<game>`: a daily puzzle was won, and whether that was on its day."""

from masume.core.messages import BadSave
from masume.core.records import Entry, RecordKind
from masume.core.stored import read_fields, write_fields
from masume.storage import keys

VERSION = 1


def _read(entry: Entry) -> bool:
    if not isinstance(on_the_day := read_fields(entry, VERSION).get("onTheDay"), bool):
        raise BadSave("save.damaged")
    return on_the_day


WIN: RecordKind[bool] = RecordKind(
    name="daily",
    keys=f"{keys.DAILY_WIN}[^/]+/[^/]+",
    read=_read,
    write=lambda on_the_day: write_fields(VERSION, {"onTheDay": on_the_day}),
    join=lambda ours, theirs: (ours or theirs, True),
)
