"""The ops that read and write the lab's stored maps, and choose which of them to open.

The page does the storing. Where an op takes `stored`, that is the entry of every map by its key.
"""

from contextlib import suppress
from typing import Any, TypedDict

from masume.core.files.link_format import decode_link, encode_link
from masume.core.files.stored import read_json, time_in
from masume.core.messages import BadSave, NewerSave, Refusal
from masume.core.ops import Context
from masume.core.records import Entry
from masume.core.tasks import Task
from masume.games.flow.lab import kept
from masume.games.flow.lab.lab_map import LabMap
from masume.games.flow.lab.map_ops import install, set_up
from masume.games.flow.lab.maps import read_map
from masume.games.flow.lab.page_data import (
    About,
    Choice,
    LoadedMap,
    MapData,
    grid_of,
    with_choice,
)
from masume.games.flow.lab.record import (
    StoredMap,
    address_of,
    key_of,
    read_stored,
    write_stored,
)
from masume.games.flow.lab.tiles import Setup


class OpenedFile(LoadedMap):
    key: str | None
    """The key of a stored map that was opened because it holds the same as the file, if any."""


class LinkedMap(TypedDict):
    key: str | None
    """The key of a stored map that is the same. With None, the page must store `entry`."""
    entry: str
    address: str


class Survey(TypedDict):
    dates: dict[str, int]
    """The time of each stored map's last edit, by its key."""
    changed: str | None
    """The key of the latest map that is new or has another date since the earlier survey."""


def survey(stored: dict[str, Entry], earlier: dict[str, int] | None = None) -> Survey:
    """Date the stored maps, and find one that an import or another tab has changed.

    `earlier` is the `dates` of the page's last survey. Without it, no map counts as changed.
    """
    dates = {key: time_in(_unchecked_fields(entry)) for key, entry in stored.items()}
    changed = [key for key in dates if earlier is not None and earlier.get(key) != dates[key]]
    return Survey(dates=dates, changed=max(changed, key=dates.__getitem__, default=None))


def name_of(entry: Entry) -> str:
    """Return the name of a stored map for an error message, even if the map cannot be read."""
    fields = _unchecked_fields(entry)
    return str(fields.get("name") or fields.get("fileName") or "")


def _unchecked_fields(entry: Entry) -> dict[str, Any]:
    """Return whatever fields an entry has, even if it is damaged or from a newer release."""
    with suppress(BadSave):
        if isinstance(fields := read_json(entry) if isinstance(entry, str) else entry, dict):
            return fields
    return {}


def open_file(
    context: Context,
    file: bytes,
    about: About,
    stored: dict[str, Entry],
    walkers: int,
    choice: Choice | None = None,
) -> Task[OpenedFile]:
    """Open a `.map` file or a table of costs, or the stored map that already holds the same.

    `about` has the file's name. `choice` is used only for a new map whose file names no searches.
    """
    grid = read_map(file, about["name"])
    has_setup = grid.setup != Setup()
    maps = yield from kept.readable(stored)
    lab_map = yield from LabMap.of(grid if has_setup else with_choice(grid, choice))
    key = kept.key_of_file(maps, about["name"], grid, lab_map.grid.goals)
    if key is None:
        about = About(name=kept.free_name(maps, about["name"]), own=True, layout=about["layout"])
        state = install(context, lab_map, walkers)
        return OpenedFile(map=state, about=about, walkers=walkers, key=None)
    found = maps[key]
    setup = found.grid.setup
    if has_setup:
        setup = setup.choosing(grid.setup.methods, grid.setup.diagonal)
    loaded = yield from _load(context, found._replace(grid=found.grid._replace(setup=setup)))
    return OpenedFile(**loaded, key=key)


def spare_key(stored: dict[str, Entry]) -> Task[str | None]:
    """Return the key of the generated map that nobody has painted, which the next one replaces."""
    maps = yield from kept.readable(stored)
    return next((key for key, each in maps.items() if not each.own), None)


def load(context: Context, entry: Entry) -> Task[LoadedMap]:
    """Open a stored map."""
    try:
        stored = read_stored(entry)
    except BadSave:
        raise Refusal("flow.lab.damaged") from None
    except NewerSave:
        raise Refusal("flow.lab.newer") from None
    return _load(context, stored)


def _load(context: Context, stored: StoredMap) -> Task[LoadedMap]:
    state = yield from set_up(context, stored.grid, stored.walkers)
    about = About(name=stored.name, own=stored.own, layout=stored.layout)
    return LoadedMap(map=state, about=about, walkers=stored.walkers)


def store(
    data: MapData, about: About, walkers: int, over: Entry, edit_session: str, now: int
) -> str:
    """Return the entry that stores a map as the next version of the entry `over`.

    The map is passed as `data`, because the open map may have been changed again since.
    """
    stored = StoredMap(
        grid_of(data), **about, walkers=walkers, edited=now, renamed=0, edit_counts={}
    )
    return write_stored(stored.after(over and read_stored(over), edit_session))


def link_to_map(data: MapData, about: About, walkers: int) -> str:
    """Return a link that holds the map's entry, without its date and its counts of edits."""
    return encode_link("flow", store(data, about, walkers, None, "link", 0))


def linked_map(link: str, stored: dict[str, Entry], edit_session: str, now: int) -> Task[LinkedMap]:
    """Read the map in a link. If it is new, its record is to have `edit_session` as its id."""
    try:
        linked = read_stored(decode_link(link)[1].decode(errors="replace"))
    except (BadSave, NewerSave) as refusal:
        raise Refusal("link.newer" if isinstance(refusal, NewerSave) else "link.damaged") from None
    maps = yield from kept.readable(stored)
    key = next((key for key, each in maps.items() if each.own and each.grid == linked.grid), None)
    own = linked._replace(name=kept.free_name(maps, linked.name), own=True, edited=now, renamed=0)
    entry = write_stored(own.after(None, edit_session))
    return LinkedMap(key=key, entry=entry, address=address_of(key or key_of(edit_session)))


OPS = (survey, name_of, open_file, spare_key, load, store, link_to_map, linked_map)
