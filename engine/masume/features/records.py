"""The page's questions about stored records. The page does the reading and the writing.

Each op is given `stored`, the entries that the page has read. It answers with what to write, and
with the keys that it took to be empty. Entries travel as JSON text, so that a key named `$buffer`
in one is not read as an array reference.
"""

import json
from collections.abc import Callable
from typing import Any

from masume.core.messages import Refusal
from masume.core.records import Entries, Entry
from masume.core.tasks import Task
from masume.storage import listing
from masume.storage.kinds import kind_of
from masume.storage.merge import Role, merge


def merge_all(
    entries: Entries, arriving: list[tuple[str, Entry]], role: Role, now: int
) -> Task[Any]:
    """For each entry that changed anything: its key, its kind and its fate."""
    fates = []
    for key, entry in arriving:
        if fate := (yield from merge(entries, key, entry, role, now)):
            fates.append([key, kind_of(key).name, fate])
        yield
    return fates


def _over_storage(work: Callable[..., Task[Any]]) -> Callable[[str, str], Task[str]]:
    def op(stored: str, values: str) -> Task[str]:
        entries = Entries(json.loads(stored))
        value, refused = None, None
        try:
            value = yield from work(entries, **json.loads(values))
        except Refusal as refusal:
            # It may only be for want of an entry that the page has yet to send.
            refused = refusal.message
        answer = {"value": value, "writes": entries.writes, "unread": sorted(entries.unread)}
        return json.dumps({**answer, "refused": refused})

    return op


OPS: dict[str, Callable[..., Task[Any]]] = {
    "merge": _over_storage(merge_all),
    "card": _over_storage(listing.card),
    "rename": _over_storage(listing.rename),
    "restore": _over_storage(listing.restore),
    "sections": listing.sections,
}
