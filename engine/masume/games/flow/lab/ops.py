"""What the lab's screen can ask. Arrays cross as bytes, in the machine's own order."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Literal, TypedDict

from masume.core.files.link_format import decode_link, encode_link
from masume.core.limits import LAB_SEARCHED, MAP_BYTES
from masume.core.messages import BadSave, Message, NewerSave, Refusal
from masume.core.ops import Context
from masume.core.records import Entry
from masume.core.rng import Rng
from masume.core.tasks import Task, with_progress
from masume.games.flow.lab import examples, kept
from masume.games.flow.lab.lab_map import LabMap
from masume.games.flow.lab.layouts import LAYOUTS
from masume.games.flow.lab.maps import read_map, write_map
from masume.games.flow.lab.record import (
    FIRST_ID,
    KEY,
    StoredMap,
    read_setup,
    read_stored,
    write_stored,
)
from masume.games.flow.lab.scenarios import Scenario, read_scenarios
from masume.games.flow.lab.searches import TENTHS, Trace
from masume.games.flow.lab.tiles import PAINTED_MUD, Setup, TileMap
from masume.grid.board import Cell
from masume.grid.paths import METHODS, Method, PathFinder
from masume.grid.terrain import WALL, Ints

Paint = Literal["wall", "mud", "mud2", "mud5", "mud9", "erase"]


class Choice(TypedDict):
    """`Setup` explains these."""

    methods: list[Method]
    diagonal: bool


class SetupData(Choice):
    start: Cell
    example: str
    published: str


class MapData(TypedDict):
    """All that is needed to bring a map back."""

    width: int
    tiles: bytes
    """The character of each cell in a file."""
    goals: list[Cell]
    kind: str
    """The type in a file's header."""
    setup: SetupData


class CrowdData(TypedDict):
    origins: Ints
    cells: Ints
    lags: bytearray


class MapState(MapData):
    """A map with its field and its crowd."""

    height: int
    costs: bytes
    distance: Ints
    arrows: bytearray
    reached: int
    walls: int
    obstacle: Message | None
    """How walls keep the wave in, if they do."""
    crowd: CrowdData
    traces: list[Trace]


class About(TypedDict):
    """`StoredMap` explains these."""

    name: str
    own: bool
    layout: str


class LoadedMap(TypedDict):
    map: MapState
    about: About
    walkers: int


class OpenedFile(LoadedMap):
    key: str | None
    """The key of the kept map that was opened in the file's place, if any."""


class LinkedMap(TypedDict):
    key: str | None
    """The key of a kept map that is the same, if any. Otherwise `entry` is to be stored."""
    entry: str


class Tally(TypedDict):
    walkers: int
    searched: int
    visited: int


@dataclass
class Lab:
    open_map: LabMap | None = None


def make(
    context: Context,
    layout: str,
    side: int,
    walls: int,
    seed: int,
    walkers: int,
    choice: Choice | None = None,
) -> Task[MapState]:
    costs = yield from LAYOUTS[layout](Rng(f"flow lab {seed}"), side, walls)
    return (yield from _set_up(context, _with(TileMap.of(side, bytes(costs)), choice), walkers))


def open_file(
    context: Context,
    file: bytes,
    about: About,
    stored: dict[str, Entry],
    walkers: int,
    choice: Choice | None = None,
) -> Task[OpenedFile]:
    """Open a `.map` file, or the kept map that holds it. `about` has the file's name, and `choice`
    is used only for a new map whose file says nothing of searches.
    """
    grid = read_map(file)
    has_setup = grid.setup != Setup()
    maps = yield from kept.readable(stored)
    lab_map = yield from LabMap.of(grid if has_setup else _with(grid, choice))
    key = kept.key_of_file(maps, about["name"], grid, lab_map.grid.goals)
    if key is None:
        about = About(name=kept.free_name(maps, about["name"]), own=True, layout=about["layout"])
        state = _install(context, lab_map, walkers)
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


def example(context: Context, name: str, walkers: int) -> Task[MapState]:
    return _set_up(context, examples.example(name), walkers)


def _with(grid: TileMap, choice: Choice | None) -> TileMap:
    setup = Setup(tuple(choice["methods"]), choice["diagonal"]) if choice else Setup()
    return grid._replace(setup=setup)


def restore(context: Context, data: MapData, walkers: int) -> Task[MapState]:
    """Bring back a map that the page kept, for Undo or for a new worker."""
    return _set_up(context, _grid(data), walkers)


def load(context: Context, entry: Entry) -> Task[LoadedMap]:
    try:
        stored = read_stored(entry)
    except BadSave:
        raise Refusal("flow.lab.damaged") from None
    except NewerSave:
        raise Refusal("flow.lab.newer") from None
    return _load(context, stored)


def _load(context: Context, stored: StoredMap) -> Task[LoadedMap]:
    state = yield from _set_up(context, stored.grid, stored.walkers)
    about = About(name=stored.name, own=stored.own, layout=stored.layout)
    return LoadedMap(map=state, about=about, walkers=stored.walkers)


def store(
    data: MapData, about: About, walkers: int, over: Entry, edit_session: str, now: int
) -> str:
    """The entry to write in place of `over`. The open map may have moved on."""
    stored = StoredMap(_grid(data), **about, walkers=walkers, edited=now, renamed=0, edit_counts={})
    return write_stored(stored.after(over and read_stored(over), edit_session))


def link_to_map(data: MapData, about: About, walkers: int) -> str:
    """It holds the map's entry, with no date or history."""
    return encode_link("flow", store(data, about, walkers, None, "link", 0))


def linked_map(link: str, stored: dict[str, Entry], edit_session: str, now: int) -> Task[LinkedMap]:
    try:
        linked = read_stored(decode_link(link)[1].decode(errors="replace"))
    except (BadSave, NewerSave) as refusal:
        raise Refusal("link.newer" if isinstance(refusal, NewerSave) else "link.damaged") from None
    maps = yield from kept.readable(stored)
    key = next((key for key, each in maps.items() if each.own and each.grid == linked.grid), None)
    own = linked._replace(name=kept.free_name(maps, linked.name), own=True, edited=now, renamed=0)
    return LinkedMap(key=key, entry=write_stored(own.after(None, edit_session)))


def write(context: Context) -> Task[str]:
    """Return the map's file. It lists nothing after its rows if opening would put all back."""
    grid = _open_map(context).grid
    plain = grid._replace(goals=(), setup=Setup())
    is_muddy = any(tile.encode() in grid.tiles for tile in PAINTED_MUD.values())
    if not is_muddy and (yield from LabMap.of(plain)).grid == grid:
        return write_map(plain)
    return write_map(grid)


def paint(context: Context, paint: Paint, trail: list[Cell]) -> Task[MapState]:
    yield from (lab_map := _open_map(context)).paint(paint, trail)
    return _state(lab_map)


def drag_goal(context: Context, goal: int, trail: list[Cell]) -> Task[MapState]:
    yield from (lab_map := _open_map(context)).drag_goal(goal, trail)
    return _state(lab_map)


def drag_start(context: Context, trail: list[Cell]) -> Task[MapState]:
    yield from (lab_map := _open_map(context)).drag_start(trail)
    return _state(lab_map)


def choose(context: Context, choice: Choice) -> Task[MapState]:
    yield from (lab_map := _open_map(context)).choose(tuple(choice["methods"]), choice["diagonal"])
    return _state(lab_map)


def scenarios(context: Context, file: bytes) -> list[Scenario]:
    return read_scenarios(file, _open_map(context).grid)


def take_scenario(context: Context, scenario: Scenario) -> Task[MapState]:
    yield from (lab_map := _open_map(context)).take_scenario(scenario)
    return _state(lab_map)


def resize_crowd(context: Context, walkers: int) -> MapState:
    (lab_map := _open_map(context)).resize_crowd(walkers)
    return _state(lab_map)


def step_crowd(context: Context, beats: int) -> CrowdData:
    lab_map = _open_map(context)
    for _ in range(beats):
        lab_map.crowd.step()
    return _crowd(lab_map)


def compare(context: Context) -> Generator[Tally, None, Tally]:
    """Run A* from where each walker stands, until all are done or the limit is passed."""
    lab_map = _open_map(context)
    astar, starts = PathFinder(lab_map.terrain, lab_map.goals), list(lab_map.crowd.cells)
    tally = Tally(walkers=len(starts), searched=0, visited=0)
    for start in starts:
        found = yield from with_progress(tally, astar.search(start))
        tally["searched"] += 1
        tally["visited"] += len(found.taken)
        if tally["visited"] > LAB_SEARCHED:
            break
        yield tally
    return tally


def _open_map(context: Context) -> LabMap:
    if (lab_map := context.state(Lab).open_map) is None:
        raise Refusal("flow.lab.closed")
    return lab_map


def _set_up(context: Context, grid: TileMap, walkers: int) -> Task[MapState]:
    return _install(context, (yield from LabMap.of(grid)), walkers)


def _install(context: Context, lab_map: LabMap, walkers: int) -> MapState:
    lab_map.resize_crowd(walkers)
    context.state(Lab).open_map = lab_map
    return _state(lab_map)


def _state(lab_map: LabMap) -> MapState:
    grid, (width, height, costs) = lab_map.grid, lab_map.terrain
    methods, diagonal, start, name, published = grid.setup
    return MapState(
        width=width,
        height=height,
        tiles=grid.tiles,
        goals=lab_map.goals,
        kind=grid.kind,
        setup=SetupData(
            methods=list(methods), diagonal=diagonal, start=start, example=name, published=published
        ),
        traces=lab_map.traces,
        costs=costs,
        distance=lab_map.field.distance,
        arrows=lab_map.field.arrows,
        reached=lab_map.reached,
        walls=costs.count(WALL),
        obstacle=lab_map.obstacle,
        crowd=_crowd(lab_map),
    )


def _crowd(lab_map: LabMap) -> CrowdData:
    crowd = lab_map.crowd
    return CrowdData(origins=crowd.origins, cells=crowd.cells, lags=crowd.lags)


def _grid(data: MapData) -> TileMap:
    setup = read_setup(data["setup"])
    return TileMap(data["width"], data["tiles"], tuple(data["goals"]), data["kind"], setup)


def constants() -> dict[str, object]:
    return {
        "MAP_KEY": KEY,
        "FIRST_MAP_ID": FIRST_ID,
        "MAP_BYTES": MAP_BYTES,
        "METHODS": METHODS,
        "EXAMPLES": list(examples.EXAMPLES),
        "TENTHS": TENTHS,
    }


OPS = (
    *(make, open_file, spare_key, restore, load, store, write, link_to_map, linked_map),
    *(paint, drag_goal, resize_crowd, step_crowd, compare),
    *(example, choose, drag_start, scenarios, take_scenario),
)
