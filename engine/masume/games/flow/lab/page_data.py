"""A lab map in the form in which it passes between the engine and the page.

Arrays are sent as raw bytes, in the machine's own byte order.
"""

from typing import TypedDict

from masume.core.digest import digest
from masume.core.messages import Message
from masume.games.flow.lab.lab_map import LabMap
from masume.games.flow.lab.record import read_setup
from masume.games.flow.lab.searches import Trace
from masume.games.flow.lab.tiles import Setup, TileMap
from masume.grid.board import Cell
from masume.grid.paths import Method
from masume.grid.terrain import WALL, Ints


class Choice(TypedDict):
    """The searches that the player has chosen. The fields are those of `tiles.Setup`."""

    methods: list[Method]
    diagonal: bool


class SetupData(Choice):
    """The whole of a `tiles.Setup`, as JSON."""

    start: Cell
    example: str
    published: str


class MapData(TypedDict):
    """All that the engine needs to open a map again, after Undo or a restart of the worker."""

    width: int
    tiles: bytes
    """Each cell's character, row by row, as a `.map` file has it."""
    goals: list[Cell]
    kind: str
    """The `type` in the header of the map's file."""
    setup: SetupData


class CrowdData(TypedDict):
    """Where each walker is. The fields are those of `crowd.Crowd`."""

    origins: Ints
    cells: Ints
    lags: bytearray


class MapState(MapData):
    """All that the page draws of a map: its cells, flow field, crowd and searches."""

    digest: str
    """A hash of the `MapData`, by which two maps are compared."""
    height: int
    costs: bytes
    distance: Ints
    arrows: bytearray
    reached: int
    """How many cells can reach a goal."""
    wallPercent: int
    obstacle: Message | None
    """A warning, if a goal is walled in or much of the floor cannot reach a goal."""
    crowd: CrowdData
    traces: list[Trace]


class About(TypedDict):
    """What is stored about a map besides its cells. The fields are those of `record.StoredMap`."""

    name: str
    own: bool
    layout: str


class LoadedMap(TypedDict):
    map: MapState
    about: About
    walkers: int


def state_of(lab_map: LabMap) -> MapState:
    grid, (width, height, costs) = lab_map.grid, lab_map.terrain
    methods, diagonal, start, name, published = grid.setup
    return MapState(
        digest=digest(repr(grid._replace(tiles=b"")).encode() + grid.tiles),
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
        wallPercent=int(100 * costs.count(WALL) / len(costs) + 0.5),
        obstacle=lab_map.obstacle,
        crowd=crowd_of(lab_map),
    )


def crowd_of(lab_map: LabMap) -> CrowdData:
    crowd = lab_map.crowd
    return CrowdData(origins=crowd.origins, cells=crowd.cells, lags=crowd.lags)


def grid_of(data: MapData) -> TileMap:
    setup = read_setup(data["setup"])
    return TileMap(data["width"], data["tiles"], tuple(data["goals"]), data["kind"], setup)


def with_choice(grid: TileMap, choice: Choice | None) -> TileMap:
    """Return the map with a new setup that runs the chosen searches, or none."""
    setup = Setup(tuple(choice["methods"]), choice["diagonal"]) if choice else Setup()
    return grid._replace(setup=setup)
