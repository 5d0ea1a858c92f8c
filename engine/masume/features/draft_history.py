"""The ops that write a draft's entry, with its undo history. They serve levels and packs alike."""

from math import ceil
from typing import TypedDict

from masume.core.records import Entry
from masume.storage.drafts import DRAFT, Draft, read_draft

MOST_EDITS = 200
MOST_CHARACTERS = 1_000_000
"""The history is stored with every edit, so a very large level keeps a shorter one."""


class History(TypedDict):
    """A draft's entry, and what the editor needs to know of it."""

    entry: str
    source: str
    canUndo: bool
    canRedo: bool


def first_entry(source: str, now: int) -> str:
    return _history(Draft(now, source))["entry"]


def read_history(entry: Entry) -> History:
    return _history(read_draft(entry))


def record_edit(entry: str, source: str, amends: bool, now: int) -> History:
    """Return the history after an edit. One that `amends` the last edit is undone with it."""
    draft = read_draft(entry)
    room = min(MOST_EDITS, ceil(MOST_CHARACTERS / len(source)))
    undo = draft.undo if amends else (*draft.undo, draft.source)[-room:]
    return _history(Draft(now, source, undo))


def undo_or_redo(entry: str, by: int, now: int) -> History | None:
    """Return the history after a step back (-1) or on (1), or None at its end."""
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
