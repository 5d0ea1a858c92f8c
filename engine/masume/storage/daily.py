"""`kept/daily/<date>/<game>`: a daily puzzle was won, and whether that was on its day."""

from masume.core.messages import BadSave
from masume.core.records import Entry, RecordKind
from masume.core.stored import read_fields, write_fields

VERSION = 1


def _read(entry: Entry) -> bool:
    if not isinstance(on_the_day := read_fields(entry, VERSION).get("onTheDay"), bool):
        raise BadSave("save.damaged")
    return on_the_day


WIN: RecordKind[bool] = RecordKind(
    name="daily",
    keys=r"kept/daily/[^/]+/[^/]+",
    read=_read,
    write=lambda on_the_day: write_fields(VERSION, {"onTheDay": on_the_day}),
    join=lambda ours, theirs: (ours or theirs, True),
)
