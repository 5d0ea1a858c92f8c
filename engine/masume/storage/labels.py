"""The record `label/<key>` holds a name and a date for another record, whose own format has no
field for them.
"""

from typing import NamedTuple

from masume.core.files.stored import read_fields, time_in, write_fields
from masume.core.messages import BadSave, Refusal
from masume.core.records import Entries, Entry, RecordKind
from masume.storage import keys

VERSION = 1


class Label(NamedTuple):
    renamed: int = 0
    name: str = ""
    edited: int = 0


def _read(entry: Entry) -> Label:
    fields = read_fields(entry, VERSION)
    if not isinstance(name := fields.get("name"), str):
        raise BadSave("save.damaged")
    return Label(time_in(fields, "renamed"), name, time_in(fields))


LABEL: RecordKind[Label] = RecordKind(
    name="label",
    keys=f"{keys.LABEL}.+",
    read=_read,
    write=lambda label: write_fields(VERSION, label._asdict()),
    # When two labels are merged, the one that was renamed later wins.
    join=lambda ours, theirs: (theirs if theirs.renamed > ours.renamed else ours, True),
    part_of=lambda key: key.removeprefix(keys.LABEL),
)


def label_of(entries: Entries, key: str) -> Label:
    try:
        return _read(entries[f"{keys.LABEL}{key}"])
    except Refusal:
        return Label()


def put_label(entries: Entries, key: str, label: Label) -> None:
    entries[f"{keys.LABEL}{key}"] = LABEL.write(label)
