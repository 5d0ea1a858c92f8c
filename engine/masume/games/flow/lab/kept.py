"""Decides whether a map from a file or a link is stored already, and what to name it if not."""

from contextlib import suppress
from itertools import count

from masume.core.messages import Refusal
from masume.core.records import Entry
from masume.core.tasks import Task
from masume.games.flow.lab.record import StoredMap, numbered, read_stored
from masume.games.flow.lab.tiles import NO_START, TileMap

Kept = dict[str, StoredMap]


def readable(stored: dict[str, Entry]) -> Task[Kept]:
    """Return the stored maps by key, the latest first.

    A map that is damaged or from a newer release is left out, so that it is never overwritten.
    """
    kept = {}
    for key, entry in stored.items():
        with suppress(Refusal):
            kept[key] = read_stored(entry)
        yield
    return dict(sorted(kept.items(), key=lambda item: -item[1].edited))


def key_of_file(kept: Kept, name: str, file: TileMap, goals: tuple[int, ...]) -> str | None:
    """Return the key of a stored map that holds all that a file says, preferring one called `name`.

    `goals` are the file's, or the one that opening it chose. A map that only went on to a scenario
    still is the plain file that it was opened from.
    """
    is_plain = not file.goals and file.setup.start == NO_START

    def holds_file(grid: TileMap) -> bool:
        return (
            (grid.width, grid.tiles, grid.kind) == (file.width, file.tiles, file.kind)
            and (grid.goals == goals or (is_plain and bool(grid.setup.published)))
            and file.setup.start in (NO_START, grid.setup.start)
        )

    keys = [key for key, each in kept.items() if each.own and holds_file(each.grid)]
    return max(keys, key=lambda key: kept[key].name == name, default=None)


def free_name(kept: Kept, name: str) -> str:
    """Return the name, with a number if another map has it, so that the two can be told apart."""
    taken = {each.name for each in kept.values()} - {""}
    if name not in taken:
        return name
    return next(other for number in count(2) if (other := numbered(name, number)) not in taken)
