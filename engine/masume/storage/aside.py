"""What could not be read or merged is kept as it was, under `aside/<its key>/<its hash>`."""

import json
import re
from hashlib import sha256

from masume.core.records import Entries, Entry, RecordKind
from masume.storage import keys
from masume.storage.labels import Label, put_label

ASIDE: RecordKind[Entry] = RecordKind(
    name="aside",
    keys=r"(aside|damaged)/.+/[^/]+",
    read=lambda entry: entry,
    write=lambda entry: entry,
    section=lambda _: "aside",
)
UNKNOWN: RecordKind[Entry] = RecordKind(
    name="other", keys=r".*", read=ASIDE.read, write=ASIDE.write, section=lambda _: "other"
)
"""A later release's record is carried, and never looked into."""


def set_aside(entries: Entries, key: str, entry: Entry, now: int) -> bool:
    """Gives False if it is there already."""
    place = f"{keys.ASIDE}{key}/{sha256(json.dumps(entry).encode()).hexdigest()[:12]}"
    if entries[place] is not None:
        return False
    entries[place] = entry
    put_label(entries, place, Label(edited=now))
    return True


def origin(place: str) -> str:
    """The key that an entry was set aside from.

    >>> origin("aside/draft/a/0123"), origin("damaged/game/level/1798761600000")
    ('draft/a', 'save/game/level')
    """
    folder, _, key = place.rpartition("/")[0].partition("/")
    return f"{keys.SAVE}{key}" if folder == "damaged" else key


def time_in_key(place: str) -> int:
    """Some keys end in the time, in milliseconds, where others have a hash. 0 for those."""
    last = place.rpartition("/")[2]
    return int(last) if re.fullmatch("[0-9]{13}", last) else 0
