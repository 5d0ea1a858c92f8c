"""The record that stores a lab map, at the key `kept/flow/lab/<id>`.

Version 1 of the format stored only one map, at `kept/flow/lab`. Version 3 adds the method
`jps`, and a map that does not use it is written as version 2.
"""

import re
import zlib
from binascii import a2b_base64, b2a_base64
from typing import Any, NamedTuple

from masume.core.files.stored import read_fields, time_in, write_fields
from masume.core.limits import LAB_GOALS, LAB_WALKERS, MAP_SIDE
from masume.core.messages import BadSave, Refusal, say
from masume.core.records import Card, Entries, Entry, RecordKind
from masume.core.tasks import Task
from masume.games.flow.lab.examples import EXAMPLES
from masume.games.flow.lab.layouts import LAYOUTS
from masume.games.flow.lab.maps import read_map
from masume.games.flow.lab.scenarios import LENGTH
from masume.games.flow.lab.tiles import ALL_TILES, NO_START, Setup, TileMap
from masume.grid.paths import METHODS
from masume.grid.terrain import FLOOR, WALL

VERSION = 3
KEY = "kept/flow/lab"
FIRST_ID = "first"
"""The id that an address uses for the map whose key is `KEY` itself."""
PICTURE_SIDE = 64
EDIT_SESSIONS_KEPT = 100
_PICTURED = {WALL: "#", FLOOR: "."}


class StoredMap(NamedTuple):
    grid: TileMap
    name: str
    own: bool
    """The player has painted, opened or named this map. If not, the next preset overwrites it."""
    layout: str
    walkers: int
    edited: int
    renamed: int
    edit_counts: dict[str, int]
    """Like a version vector: the edits made in each edit session (a tab opening the map), oldest
    first. It is stored as `sittings`.
    """

    def after(self, earlier: "StoredMap | None", edit_session: str) -> "StoredMap":
        """Return this map as the version after `earlier`, with its name and one more edit."""
        edit_counts = dict(earlier.edit_counts) if earlier else {}
        edit_counts[edit_session] = edit_counts.pop(edit_session, 0) + 1
        named = self._replace(name=earlier.name, renamed=earlier.renamed) if earlier else self
        return named._replace(edit_counts=dict(list(edit_counts.items())[-EDIT_SESSIONS_KEPT:]))

    def descends_from(self, other: "StoredMap") -> bool:
        """Return whether this version was made from `other`, by one edit or more."""
        edit_session, edits = list(other.edit_counts.items())[-1]
        went_on = edit_session != list(self.edit_counts)[-1]
        return edit_session in self.edit_counts and self.edit_counts[edit_session] + went_on > edits


def key_of(map_id: str) -> str:
    """Return the key of the map that has this id in its address.

    >>> key_of("k3x"), key_of("first~2")
    ('kept/flow/lab/k3x', 'kept/flow/lab~2')
    """
    is_first = map_id.partition("~")[0] == FIRST_ID
    return KEY + (map_id.removeprefix(FIRST_ID) if is_first else f"/{map_id}")


def address_of(key: str) -> str:
    """Return the address at which the lab opens the map with this key.

    >>> address_of("kept/flow/lab/k3x"), address_of("kept/flow/lab~2")
    ('#/flow/lab/k3x', '#/flow/lab/first~2')
    """
    rest = key.removeprefix(KEY)
    return "#/flow/lab" + (rest if rest.startswith("/") else f"/{FIRST_ID}{rest}")


def read_stored(entry: Entry) -> StoredMap:
    fields = read_fields(entry, VERSION)
    try:
        if fields["version"] == 1:
            return _migrated(fields)
        return _checked(_unpacked(fields), fields)
    except (ValueError, zlib.error, Refusal):
        raise BadSave("save.damaged") from None


def _migrated(fields: dict[str, Any]) -> StoredMap:
    """Read an entry of version 1, which has `rows` of `#`, `.` and `~`, and no date or history."""
    match fields:
        case {"rows": list(rows), "goals": list(goals), "recipe": dict(recipe), "fileName": name}:
            read = read_map("\n".join(map(str, rows)).encode())
            grid = TileMap.of(read.width, read.terrain().costs)._replace(goals=tuple(goals))
            edit_counts = {f"v1-{zlib.crc32(repr(grid[:4]).encode()):08x}": 1}
            return _checked(grid, {**recipe, "name": name, "own": True, "sittings": edit_counts})
    raise ValueError("fields")


def _unpacked(fields: dict[str, Any]) -> TileMap:
    match fields:
        case {"width": int(width), "tiles": str(packed), "goals": list(goals), "kind": str(kind)}:
            stream = zlib.decompressobj()
            tiles = stream.decompress(a2b_base64(packed), MAP_SIDE**2 + 1)
            fits = 0 < width <= MAP_SIDE and len(tiles) <= MAP_SIDE * width
            is_whole = fits and stream.eof and not len(tiles) % width
            if is_whole and not tiles.translate(None, ALL_TILES) and kind.splitlines() == [kind]:
                setup = read_setup(fields["setup"]) if "setup" in fields else Setup()
                return TileMap(width, tiles, tuple(goals), kind, setup)
    raise ValueError("tiles")


def read_setup(fields: object) -> Setup:
    match fields:
        case {
            "methods": list(methods),
            "diagonal": bool(diagonal),
            "start": int(start),
            "example": str(example),
            "published": str(published),
        } if (
            len(methods) <= 2
            and all(method in METHODS for method in methods)
            and re.fullmatch(f"({LENGTH})?", published)
        ):
            return Setup(
                tuple(methods), diagonal, start, example * (example in EXAMPLES), published
            )
    raise ValueError("setup")


def _checked(grid: TileMap, fields: dict[str, Any]) -> StoredMap:
    goals, cells = grid.goals, range(len(grid.tiles))
    on_floor = all(type(goal) is int and goal in cells and grid.cost(goal) for goal in goals)
    has_floor = bool(goals) or any(grid.terrain().costs)
    if grid.setup.start != NO_START and grid.setup.start not in cells:
        raise ValueError("start")
    if not (on_floor and has_floor and len(set(goals)) == len(goals) <= LAB_GOALS):
        raise ValueError("goals")
    match [fields.get(name) for name in ("name", "own", "layout", "walkers", "sittings")]:
        case str(name), bool(own), str(layout), int(walkers), dict(edit_counts) if (
            layout in LAYOUTS
            and 0 <= walkers <= LAB_WALKERS
            and {type(edits) for edits in edit_counts.values()} == {int}
        ):
            dates = time_in(fields), time_in(fields, "renamed")
            return StoredMap(grid, name, own, layout, walkers, *dates, edit_counts)
    raise ValueError("fields")


def write_stored(stored: StoredMap) -> str:
    # Run-length encoding is several times as fast as full deflate, and packs a map as well.
    stream = zlib.compressobj(strategy=zlib.Z_RLE)
    packed = b2a_base64(stream.compress(stored.grid.tiles) + stream.flush(), newline=False)
    fields = stored._asdict()
    del fields["grid"]
    fields["sittings"] = fields.pop("edit_counts")
    own = {"tiles": packed.decode(), "setup": stored.grid.setup._asdict()}
    version = VERSION if "jps" in stored.grid.setup.methods else 2
    return write_fields(version, {**fields, **stored.grid._asdict(), **own})


def _join(ours: StoredMap, theirs: StoredMap) -> tuple[StoredMap, bool]:
    """Merge two versions of a map, and say whether that could be done without losing either.

    The result is the version that descends from the other, under the name that was given last.
    """
    ahead, behind = (theirs, ours) if theirs.descends_from(ours) else (ours, theirs)
    if ahead.grid != behind.grid and not ahead.descends_from(behind):
        return ours, False
    named = theirs if theirs.renamed > ours.renamed else ours
    return ahead._replace(name=named.name, renamed=named.renamed, own=ours.own or theirs.own), True


def numbered(name: str, number: int) -> str:
    """
    >>> numbered("yard.map", 2), numbered("", 2)
    ('yard (2).map', '')
    """
    return name and re.sub(r"(\.map|\.csv)?\Z", rf" ({number})\1", name, count=1)


def _copy(stored: StoredMap, number: int) -> StoredMap:
    return stored._replace(name=numbered(stored.name, number), own=True)


def _rename(stored: StoredMap, name: str, now: int) -> StoredMap:
    return stored._replace(name=name, own=True, renamed=now)


def _card(key: str, stored: StoredMap | None, _: Entries) -> Task[Card]:
    yield
    name = say("flow.lab.painted" if stored is None or stored.own else "flow.lab.generated")
    if number := key.partition("~")[2]:
        name = say("flow.lab.copy", name=name, number=number)
    card = Card(name=name, address=address_of(key), game="flow")
    if stored is None:
        return card
    grid = stored.grid
    size = say("flow.lab.size", width=str(grid.width), height=str(grid.height))
    title = {"en": stored.name} if stored.name else {}
    return card | Card(title=title, about=[size], rows=_picture(grid))


def _picture(grid: TileMap) -> list[str]:
    step = (max(grid.width, grid.height) - 1) // PICTURE_SIDE + 1
    rows = [
        [_PICTURED.get(grid.cost(y * grid.width + x), "~") for x in range(0, grid.width, step)]
        for y in range(0, grid.height, step)
    ]
    for goal in grid.goals:
        rows[goal // grid.width // step][goal % grid.width // step] = "*"
    return list(map("".join, rows))


MAP: RecordKind[StoredMap] = RecordKind(
    name="map",
    keys=rf"{KEY}(/[a-z0-9]+)?(~[0-9]+)?",
    read=read_stored,
    write=write_stored,
    join=_join,
    copy=_copy,
    section=lambda _: "maps",
    card=_card,
    rename=_rename,
)
