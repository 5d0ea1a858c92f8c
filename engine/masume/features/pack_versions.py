"""This module handles the versions of a pack. It finds the stored pack that a newly opened one is a
version of, and describes how two versions differ.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from masume.core.messages import Message, Refusal, say
from masume.core.packs.pack import Files
from masume.core.records import Entry
from masume.core.tasks import Task
from masume.features.packs import Arrival
from masume.games import load_level
from masume.storage.packs import PACK, is_version_of


class _Level(NamedTuple):
    path: str
    board: str
    title: str


def place(arrival: Arrival, stored: Mapping[str, Entry]) -> Task[str]:
    """Return the id under which to store a newly opened pack: that of a stored pack if it is a
    version of one, and otherwise its own. `stored` maps the stored packs' ids to their entries.
    """
    if arrival["id"] not in stored:
        [arriving] = PACK.read(arrival["entry"])
        for pack, entry in stored.items():
            with suppress(Refusal):
                if any(is_version_of(arriving, version) for version in PACK.read(entry)):
                    return pack
            yield
    return arrival["id"]


def switch(entry: Entry, index: int, now: int) -> str:
    """Return an entry which, when merged into the stored pack, makes version number `index` the
    current one.
    """
    versions = PACK.read(entry)
    # The time must be later than the current version's, even if the clock has been put back.
    opened = max(now, versions[0].opened + 1)
    return str(PACK.write([versions[index]._replace(opened=opened)]))


def changes(before: Files, after: Files) -> Task[list[Message]]:
    """Return sentences that count the levels added, changed and removed between two versions.

    A level has changed if it has a new board under its old title or file name.
    """
    old, new = (yield from _levels(before)), (yield from _levels(after))
    old, new = _unpaired(old, new, lambda level: level.board)
    new_boards = len(new)
    old, new = _unpaired(old, new, lambda level: level.title or level.path)
    old, new = _unpaired(old, new, lambda level: level.path)
    counts = {"added": len(new), "changed": new_boards - len(new), "removed": len(old)}
    told = [say(f"pack.{name}", count=count) for name, count in counts.items() if count]
    return told or [say("pack.same_boards")]


def _levels(files: Files) -> Task[list[_Level]]:
    levels = []
    for path, source in files.items():
        puzzle = load_level(source)
        levels.append(_Level(path, puzzle.board, next(iter(puzzle.level.title.values()), "")))
        yield
    return levels


def _unpaired(
    old: list[_Level], new: list[_Level], key: Callable[[_Level], str]
) -> tuple[list[_Level], list[_Level]]:
    """Pair off levels that have the same key, and return what is left of each list."""

    def without(levels: list[_Level], others: list[_Level]) -> list[_Level]:
        partners, left = Counter(map(key, others)), []
        for level in levels:
            partners[key(level)] -= 1
            if partners[key(level)] < 0:
                left.append(level)
        return left

    return without(old, new), without(new, old)
