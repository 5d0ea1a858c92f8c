"""`kept/flow/lab`: the lab's map."""

from typing import Any

from masume.core.messages import BadSave, say
from masume.core.records import Card, Entries, Entry, RecordKind
from masume.core.stored import read_fields, write_fields
from masume.core.tasks import Task

VERSION = 1
PICTURE_SIDE = 48

Map = dict[str, Any]


def _read(entry: Entry) -> Map:
    match read_fields(entry, VERSION):
        case {"rows": [str(), *_] as rows, "goals": list(), "fileName": str()} as fields if all(
            isinstance(row, str) for row in rows
        ):
            return dict(fields)
    raise BadSave("save.damaged")


def _card(_: str, stored: Map | None, __: Entries) -> Task[Card]:
    yield
    card = Card(name=say("flow.lab.title"), address="#/flow/lab", game="flow")
    if stored:
        step = max(len(stored["rows"]), len(stored["rows"][0])) // PICTURE_SIDE + 1
        card["rows"] = [row[::step] for row in stored["rows"][::step]]
    return card


MAP: RecordKind[Map] = RecordKind(
    name="map",
    keys=r"kept/flow/lab",
    read=_read,
    write=lambda stored: write_fields(VERSION, stored),
    section=lambda _: "maps",
    card=_card,
)
