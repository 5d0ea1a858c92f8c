"""The page calls these functions to decide how stored records change. The page itself does all the
reading and writing of storage.
"""

from collections.abc import Callable
from typing import Generic, TypedDict, TypeVar

from masume.core.messages import Message, Refusal
from masume.core.records import Entries, Entry
from masume.core.tasks import Task
from masume.storage import listing
from masume.storage import merge as merging
from masume.storage.kinds import kind_of
from masume.storage.levels import MADE, Made
from masume.storage.merge import Fate, Role

Value = TypeVar("Value")
Stored = dict[str, Entry]
"""This maps storage keys to the entries that the page has read and sent with its call."""
Outcome = tuple[str, str, Fate]
"""An outcome reports on a merged entry that changed something: (its key, the name of its kind of
record, what became of it).
"""


class Decision(TypedDict, Generic[Value]):
    value: Value | None
    refused: Message | None
    """This says why the call was refused, if it was. The cause may just be an entry that the page
    did not send, so the page checks `unread` first.
    """
    writes: dict[str, Entry]
    unread: list[str]
    """The engine needed these keys but was not sent them, and assumed that they are empty. If any
    is not, the page repeats the call with it.
    """


def merge(
    stored: Stored, arriving: list[tuple[str, Entry]], role: Role, now: int
) -> Task[Decision[list[Outcome]]]:
    def merge_all(entries: Entries) -> Task[list[Outcome]]:
        outcomes = []
        for key, entry in arriving:
            if fate := (yield from merging.merge(entries, key, entry, role, now)):
                outcomes.append((key, kind_of(key).name, fate))
            yield
        return outcomes

    return _decide(stored, merge_all)


def card(stored: Stored, key: str) -> Task[Decision[listing.ListedCard]]:
    return _decide(stored, lambda entries: listing.card(entries, key))


def rename(stored: Stored, key: str, name: str, now: int) -> Task[Decision[None]]:
    return _decide(stored, lambda entries: listing.rename(entries, key, name, now))


def restore(stored: Stored, key: str, now: int) -> Task[Decision[None]]:
    return _decide(stored, lambda entries: listing.restore(entries, key, now))


def made_entry(source: str, link: str, now: int) -> Entry:
    """Return the entry that stores the file of a level that is not built in, such as a generated or
    shared one.
    """
    return MADE.write(Made(source, now, link))


def _decide(stored: Stored, work: Callable[[Entries], Task[Value]]) -> Task[Decision[Value]]:
    entries, value, refused = Entries(stored), None, None
    try:
        value = yield from work(entries)
    except Refusal as refusal:
        refused = refusal.message
    return Decision(
        value=value, refused=refused, writes=entries.writes, unread=sorted(entries.unread)
    )


OPS = (merge, card, rename, restore, made_entry, listing.sections)
