"""A stored entry that cannot be read or merged is never thrown away. It is "set aside": kept
unchanged under the key `aside/<its key>/<its hash>`.
"""

import json
import re

from masume.core.digest import digest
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
"""This kind matches any key that no other kind does, such as one written by a later release. Its
entries are kept and exported, but never parsed.
"""


def set_aside(entries: Entries, key: str, entry: Entry, now: int) -> bool:
    """Keep a copy of the entry under an `aside/` key. Return False if that copy already exists."""
    place = f"{keys.ASIDE}{key}/{digest(json.dumps(entry), 12)}"
    if entries[place] is not None:
        return False
    entries[place] = entry
    put_label(entries, place, Label(edited=now))
    return True


def origin(place: str) -> str:
    """Return the original key of the entry that was set aside under the key `place`.

    >>> origin("aside/draft/a/0123"), origin("damaged/game/level/1798761600000")
    ('draft/a', 'save/game/level')
    """
    folder, _, key = place.rpartition("/")[0].partition("/")
    return f"{keys.SAVE}{key}" if folder == "damaged" else key


def time_in_key(place: str) -> int:
    """Return the time in milliseconds at the end of a set-aside entry's key, or 0 if the key ends
    in a hash instead.
    """
    last = place.rpartition("/")[2]
    return int(last) if re.fullmatch("[0-9]{13}", last) else 0
