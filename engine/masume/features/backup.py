"""Import of a backup file: check it whole, then say what to write. The page does the writing.

Storage holds entries by key. Of two entries with one key, saves are joined, the better result
stays, and a draft gets a new id. Whatever else cannot have its place goes under `aside/`.
"""

import json
import re
from collections import Counter
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple

from masume.core.game import Puzzle
from masume.core.messages import BadSave, NewerSave, Refusal
from masume.core.save import read_boards, write_boards
from masume.core.stored import parse
from masume.core.tasks import Task
from masume.features.backup_entries import (
    Entry,
    check_moves,
    draft_source,
    drafted,
    join_boards,
    made_source,
    puzzle_at,
    rank,
)

VERSION = 1
MEGABYTES = 16

_CACHES = ("scene/", "kept/endless/")
_LEARNER = "kept/reversi/learner"
_RANKED = re.compile(rf"kept/daily/[^/]+/[^/]+|kept/reversi/result/.+|{_LEARNER}")


class Backup(NamedTuple):
    entries: dict[str, Entry]
    unwritten: dict[str, str]
    """By address, saves that had not reached their entries. Each is newer than its entry."""


def admit(size: int) -> None:
    """Asked before a file is read."""
    if size > MEGABYTES * 1024 * 1024:
        raise BadSave("backup.too_long", limit=MEGABYTES)


def read(data: bytes) -> Task[Backup]:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise BadSave("backup.not_utf8") from None
    try:
        file = yield from parse(text)
    except ValueError:
        raise BadSave("backup.unreadable") from None
    match file:
        case {"masume": "backup", "version": int(version)} if version > VERSION:
            raise NewerSave("backup.newer")
        case {"masume": "backup", "version": 1, "entries": dict(entries), "unwritten": dict(saves)}:
            return Backup(entries, saves)
    raise BadSave("backup.unreadable")


def merge(file: bytes, stored: bytes, levels: Mapping[str, str]) -> Task[dict[str, Any]]:
    """`stored` is this browser's own backup, and `levels` has each shipped level by its address."""
    admit(len(file))
    theirs, ours = (yield from read(file)), (yield from read(stored))
    shelf = Shelf(ours.entries, levels)
    for address, save in ours.unwritten.items():
        yield from shelf.lay_over(f"save/{address}", save)
    shelf.done.clear()
    # A save is checked on its level, which must be there first. The newer of two saves leads.
    arriving = [(f"save/{address}", save) for address, save in theirs.unwritten.items()]
    arriving += theirs.entries.items()
    for key, entry in sorted(arriving, key=lambda pair: pair[0].startswith("save/")):
        yield from shelf.take(key, entry)
    changed = {
        key: entry
        for key, entry in shelf.entries.items()
        if key not in ours.entries or ours.entries[key] != entry
    }
    # As text, so that no entry can be taken for a mark of the page's door.
    return {"writes": json.dumps(changed), "done": Counter(shelf.done.values())}


class Shelf:
    """The entries as they will be, and a word for what became of each that changed."""

    def __init__(self, entries: Mapping[str, Entry], levels: Mapping[str, str]) -> None:
        self.entries = dict(entries)
        self.done: dict[str, str] = {}
        self._before, self._levels = entries, levels
        self._drafted: set[str] | None = None

    def lay_over(self, key: str, save: str) -> Task[None]:
        older = self.entries.get(key, save)
        self.entries[key] = save
        yield from self.take(key, older)

    def take(self, key: str, entry: Entry) -> Task[None]:
        yield
        if key.startswith(_CACHES) or (key in self.entries and self.entries[key] == entry):
            return
        try:
            theirs = yield from self._open(key, entry)
        except (BadSave, NewerSave):
            return self._set_aside(key, entry, "unreadable")
        if key.startswith("draft/"):
            return (yield from self._add_draft(key, entry, theirs))
        if key not in self.entries:
            return self._put(key, entry, "added")
        try:
            ours = yield from self._open(key, self.entries[key])
        except NewerSave:
            return self._set_aside(key, entry, "clashed")
        except BadSave:
            self._set_aside(key, self.entries[key], "repaired")
            return self._put(key, entry, "added")
        if key.startswith("save/"):
            yield from self._join(key, entry, ours, theirs)
        elif _RANKED.fullmatch(key):
            self._keep_better(key, entry, is_better=theirs > ours)
        else:
            self._set_aside(key, entry, "clashed")

    def _open(self, key: str, entry: Entry) -> Task[Any]:
        """Check an entry, and give what it is compared by. An unknown key's entry is not read."""
        kind, _, address = key.partition("/")
        if kind == "save":
            boards = yield from read_boards(entry)
            if puzzle := (yield from self._puzzle(address)):
                yield from check_moves(puzzle, boards)
            return boards
        if kind == "made":
            return made_source(entry)
        if kind == "draft":
            return (yield from draft_source(entry))
        return (yield from rank(key, entry)) if _RANKED.fullmatch(key) else None

    def _puzzle(self, address: str) -> Task[Puzzle | None]:
        try:
            made = self.entries.get(f"made/{address}")
            source = made_source(made) if made else self._levels.get(address)
            return (yield from puzzle_at(address, source))
        except Refusal:
            return None

    def _join(self, key: str, entry: Entry, ours: Any, theirs: Any) -> Task[None]:
        boards, whole = yield from join_boards(ours, theirs)
        if boards != ours:
            self._put(key, write_boards(boards), "merged")
        if not whole:
            self._set_aside(key, entry, "clashed")

    def _add_draft(self, key: str, draft: Entry, source: str) -> Task[None]:
        """A draft whose text was here already, under any id, is not added again."""
        if self._drafted is None:
            self._drafted = yield from drafted(self._before)
        if source not in self._drafted:
            while key in self.entries:
                key = f"draft/{_digest([key, source])}"
            self._put(key, draft, "added")

    def _keep_better(self, key: str, entry: Entry, is_better: bool) -> None:
        lesser = self.entries[key] if is_better else entry
        if is_better:
            self._put(key, entry, "merged")
        if key == _LEARNER:
            self._set_aside(key, lesser, "learner_theirs" if is_better else "learner_ours")

    def _set_aside(self, key: str, entry: Entry, why: str) -> None:
        if (place := f"aside/{key}/{_digest(entry)}") not in self.entries:
            self.entries[place], self.done[place] = entry, why

    def _put(self, key: str, entry: Entry, how: str) -> None:
        self.entries[key] = entry
        if key.startswith(("save/", "draft/", "kept/")):
            self.done.setdefault(key, f"{key.partition('/')[0]}_{how}")
        else:
            self.done[key] = "carried"


def _digest(entry: Entry) -> str:
    return sha256(json.dumps(entry).encode()).hexdigest()[:12]


OPS = {"admit": admit, "merge": merge}
