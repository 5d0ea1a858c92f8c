"""The page calls these functions to keep a draft's undo history in its stored entry. They serve
drafts of levels and packs, and one-file games.
"""

from math import ceil
from typing import TypedDict

from masume.core.records import Entry
from masume.storage.drafts import DRAFT, Draft, read_draft

MOST_EDITS = 200
MOST_CHARACTERS = 1_000_000
"""The undo history is cut to about this many characters, because it is stored again after every
edit. A very large level therefore keeps fewer versions.
"""


class History(TypedDict):
    """This holds a draft's entry to store, its current text, and whether Undo and Redo are
    possible.
    """

    entry: str
    source: str
    canUndo: bool
    canRedo: bool


def first_entry(source: str, now: int) -> str:
    return _history(Draft(now, source))["entry"]


def read_history(entry: Entry) -> History:
    return _history(read_draft(entry))


def record_edit(entry: str, source: str, amends: bool, now: int) -> History:
    """Return the draft's history with `source` as its new text. If `amends` is true, the edit is
    combined with the previous one, so that one Undo takes back both.
    """
    draft = read_draft(entry)
    room = min(MOST_EDITS, ceil(MOST_CHARACTERS / (len(source) or 1)))
    undo = draft.undo if amends else (*draft.undo, draft.source)[-room:]
    return _history(Draft(now, source, undo))


def undo_or_redo(entry: str, by: int, now: int) -> History | None:
    """Return the draft's history after an undo (`by` is -1) or a redo (1), or None if there is
    nothing to undo or redo.
    """
    draft = read_draft(entry)
    versions, at = draft.versions, len(draft.undo) + by
    if not 0 <= at < len(versions):
        return None
    return _history(Draft(now, versions[at], versions[:at], versions[at + 1 :]))


def _history(draft: Draft) -> History:
    return History(
        entry=DRAFT.write(draft),
        source=draft.source,
        canUndo=bool(draft.undo),
        canRedo=bool(draft.redo),
    )


OPS = (first_entry, read_history, record_edit, undo_or_redo)
