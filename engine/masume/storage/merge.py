"""This module merges an arriving entry into storage. Changes from other tabs, imports, undone
deletions and restores all go through it.
"""

from itertools import count
from typing import Any, Literal

from masume.core.messages import BadSave, NewerSave
from masume.core.records import Entries, Entry, RecordKind
from masume.core.tasks import Task
from masume.storage.aside import set_aside
from masume.storage.kinds import kind_of

Role = Literal["follow", "lead", "insist", "replace"]
"""A role says which entry takes priority in a merge: the arriving one or the stored one.

- `follow`: the stored one stays current, as in an import.
- `lead`: the arriving one becomes current, as this tab's own work does.
- `insist`: as `lead`, and in a clash it keeps the key whatever its rank.
- `replace`: the stored one is set aside, and not merged.
"""

Fate = Literal["added", "merged", "copied", "clashed", "repaired", "unreadable", "newer"]


def merge(entries: Entries, key: str, arriving: Entry, role: Role, now: int) -> Task[Fate | None]:
    """Store the arriving entry under `key` without losing either it or the entry that is already
    there. Return what became of it, or None if it held nothing new.
    """
    stored, kind = entries[key], kind_of(key)
    if arriving is None or arriving == stored:
        return None
    try:
        new = yield from checked(kind, key, arriving, entries)
    except (BadSave, NewerSave):
        return "unreadable" if set_aside(entries, key, arriving, now) else None
    if stored is None:
        entries[key] = arriving
        return "added"
    try:
        old = yield from checked(kind, key, stored, entries)
    except NewerSave:
        return "newer" if set_aside(entries, key, arriving, now) else None
    except BadSave:
        role = "replace"
    if role == "replace":
        set_aside(entries, key, stored, now)
        entries[key] = arriving
        return "repaired"

    leads = role != "follow"
    if role != "insist" and kind.rank(new) != kind.rank(old):
        leads = kind.rank(new) > kind.rank(old)
    joined, whole = kind.join(new, old) if leads else kind.join(old, new)
    fate: Fate | None = None
    if joined != old:
        entries[key], fate = arriving if joined == new else kind.write(joined), "merged"
    if whole:
        return fate
    if kind.copy:
        return (yield from _keep_copy(entries, key, kind, old if leads else new)) or fate
    return "clashed" if set_aside(entries, key, stored if leads else arriving, now) else fate


def checked(kind: RecordKind[Any], key: str, entry: Entry, entries: Entries) -> Task[Any]:
    value = kind.read(entry)
    if kind.verify:
        yield from kind.verify(key, value, entries)
    return value


def _keep_copy(entries: Entries, key: str, kind: RecordKind[Any], value: Any) -> Task[Fate | None]:
    """Store a value that could not be merged as a numbered copy, at `<key>~<n>`.

    If it can be merged into an existing copy, that is done instead, so importing the same file
    twice makes no second copy.
    """
    assert kind.copy
    original = key.partition("~")[0]
    for number in count(1):
        place = f"{original}~{number}" if number > 1 else original
        if place == key or (entries[place] is None and number == 1):
            continue
        if entries[place] is None:
            break
        try:
            copy = yield from checked(kind, place, entries[place], entries)
        except (BadSave, NewerSave):
            continue
        joined, whole = kind.join(copy, value)
        if whole and joined != copy:
            entries[place] = kind.write(joined)
        if whole:
            return None if joined == copy else "merged"
    entries[place] = kind.write(kind.copy(value, number))
    return "copied"
