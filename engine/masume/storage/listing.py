"""This module lists, renames and restores stored records for the Yours screen, which shows
everything that the player has saved or made.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypedDict

from masume.core.messages import BadSave, Message, NewerSave, Refusal, say
from masume.core.records import Card, Entries, RecordKind
from masume.core.tasks import Task
from masume.storage import keys
from masume.storage.aside import ASIDE, origin, time_in_key
from masume.storage.kinds import kind_of
from masume.storage.labels import label_of, put_label
from masume.storage.merge import checked, merge

LONGEST_NAME = 100
_FIRST = (
    *("games", "received_games", "packs", "links", "own_games", "pack_drafts", "drafts", "maps"),
    *("code", "rivals", "aside"),
)
_LAST = ("endless", "daily", "pack_levels", "levels", "other")


class Item(TypedDict):
    key: str
    parts: list[str]
    """These are all the storage keys that belong to this record, such as a save and its label."""
    edited: int


class ListedCard(Card):
    aside: bool
    trouble: Message | None
    """This says why the record cannot be opened or restored, or is None if it can be."""


def sections(dates: Mapping[str, int]) -> Task[dict[str, list[Item]]]:
    """Group the stored records into the sections of the Yours screen, with the latest first in
    each. `dates` maps every storage key to the time of its last edit.
    """
    items: dict[str, Item] = {}
    for key, edited in dates.items():
        kind = kind_of(key)
        owner = kind.part_of(key) if kind.part_of else key
        if kind is ASIDE:
            edited = time_in_key(key) or edited
        item = items.setdefault(owner, Item(key=owner, parts=[], edited=0))
        item["parts"].append(key)
        item["edited"] = max(item["edited"], edited)
        yield
    found: dict[str, list[Item]] = {}
    for item in sorted(items.values(), key=lambda each: (-each["edited"], each["key"])):
        key, section = item["key"], kind_of(item["key"]).section
        if section and item["parts"] != [f"{keys.LABEL}{key}"]:
            found.setdefault(section(key), []).append(item)
        yield
    order = [*_FIRST, *(name for name in found if name not in _FIRST + _LAST), *_LAST]
    return {name: found.get(name, []) for name in order}


def card(entries: Entries, key: str) -> Task[ListedCard]:
    """Return what the Yours screen shows for the record at this key. An entry that was set aside is
    shown as the record that it used to be.
    """
    is_aside = kind_of(key) is ASIDE
    home = origin(key) if is_aside else key
    kind, entry = kind_of(home), entries[key]
    value, trouble = None, None
    try:
        value = None if entry is None else (yield from checked(kind, home, entry, entries))
    except (BadSave, NewerSave) as refusal:
        trouble = say(_trouble(refusal))
    shown = Card(name=say("yours.entry", name=home))
    if kind.card:
        with suppress(Refusal):
            shown |= yield from kind.card(home, value, entries)
    if name := label_of(entries, key).name or label_of(entries, home).name:
        shown["title"] = {"en": name}
    if is_aside or trouble:
        shown.pop("address", None)
    if "scene" in shown:
        shown["scene"] = shown["scene"] | {"labels": []}
    return ListedCard(**shown, aside=is_aside, trouble=trouble)


def rename(entries: Entries, key: str, name: str, now: int) -> Task[None]:
    """Give the record at this key a new name. An empty name removes a name that is kept in a
    separate label, and otherwise changes nothing.
    """
    name = " ".join(name.split())
    if len(name) > LONGEST_NAME:
        raise Refusal("yours.name_too_long", limit=LONGEST_NAME)
    kind = kind_of(key)
    if kind.rename is None:
        return put_label(entries, key, label_of(entries, key)._replace(renamed=now, name=name))
    value = yield from _readable(kind, key, key, entries)
    if name:
        entries[key] = kind.write(kind.rename(value, name, now))


def restore(entries: Entries, place: str, now: int) -> Task[None]:
    """Move the entry that was set aside at `place` back to its original key. An entry that is
    already there is merged with it, or else is set aside in turn.
    """
    key = origin(place)
    yield from _readable(kind_of(key), key, place, entries)
    entry, entries[place], entries[f"{keys.LABEL}{place}"] = entries[place], None, None
    if (yield from merge(entries, key, entry, "insist", now)) == "newer":
        raise Refusal("yours.trouble.in_the_way")


def _readable(kind: RecordKind[Any], key: str, place: str, entries: Entries) -> Task[Any]:
    if entries[place] is None:
        raise Refusal("yours.gone")
    try:
        return (yield from checked(kind, key, entries[place], entries))
    except (BadSave, NewerSave) as refusal:
        raise Refusal(_trouble(refusal)) from None


def _trouble(refusal: Refusal) -> str:
    return "yours.trouble.newer" if isinstance(refusal, NewerSave) else "yours.trouble.damaged"
