"""The ops that make, change and measure the one map that is open in the lab."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Literal, TypedDict

from masume.core.limits import LAB_SEARCHED
from masume.core.messages import Message, Refusal
from masume.core.ops import Context
from masume.core.rng import Rng
from masume.core.tasks import Task, with_progress
from masume.games.flow.lab import examples
from masume.games.flow.lab.lab_map import LabMap
from masume.games.flow.lab.layouts import LAYOUTS
from masume.games.flow.lab.maps import write_map
from masume.games.flow.lab.page_data import (
    Choice,
    CrowdData,
    MapData,
    MapState,
    crowd_of,
    grid_of,
    state_of,
    with_choice,
)
from masume.games.flow.lab.scenarios import Scenario, read_scenarios
from masume.games.flow.lab.tiles import PAINTED_MUD, Setup, TileMap
from masume.grid.board import Cell
from masume.grid.paths import PathFinder

Paint = Literal["wall", "mud", "mud2", "mud5", "mud9", "erase"]


class ScenarioFile(TypedDict):
    list: list[Scenario]
    first: int
    """The number of the scenario to show first: the first that starts and ends on the floor."""


class Tally(TypedDict):
    """A* has run for `searched` of the `walkers`, and has `visited` so many cells in all."""

    walkers: int
    searched: int
    visited: int


@dataclass
class Lab:
    """What one engine remembers of the lab between calls."""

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
    """Generate a square map and open it. `walls` is a percentage, which only `scatter` uses."""
    costs = yield from LAYOUTS[layout](Rng(f"flow lab {seed}"), side, walls)
    return (
        yield from set_up(context, with_choice(TileMap.of(side, bytes(costs)), choice), walkers)
    )


def example(context: Context, name: str, walkers: int) -> Task[MapState]:
    return set_up(context, examples.example(name), walkers)


def restore(context: Context, data: MapData, walkers: int) -> Task[MapState]:
    """Open a map from the page's copy of it, for Undo or for a new worker."""
    return set_up(context, grid_of(data), walkers)


def write(context: Context) -> Task[str]:
    """Return the text of the open map's `.map` file.

    The lines for goals, searches and mud are left out if the rows alone would open as the same map.
    """
    grid = _open_map(context).grid
    plain = grid._replace(goals=(), setup=Setup())
    is_muddy = any(tile.encode() in grid.tiles for tile in PAINTED_MUD.values())
    if not is_muddy and (yield from LabMap.of(plain)).grid == grid:
        return write_map(plain)
    return write_map(grid)


def paint(context: Context, paint: Paint, trail: list[Cell]) -> Task[MapState]:
    yield from (lab_map := _open_map(context)).paint(paint, trail)
    return state_of(lab_map)


def drag_goal(context: Context, goal: int, trail: list[Cell]) -> Task[MapState]:
    yield from (lab_map := _open_map(context)).drag_goal(goal, trail)
    return state_of(lab_map)


def drag_start(context: Context, trail: list[Cell]) -> Task[MapState]:
    yield from (lab_map := _open_map(context)).drag_start(trail)
    return state_of(lab_map)


def choose(context: Context, choice: Choice) -> Task[MapState]:
    yield from (lab_map := _open_map(context)).choose(tuple(choice["methods"]), choice["diagonal"])
    return state_of(lab_map)


def scenarios(context: Context, file: bytes) -> ScenarioFile:
    """Read a `.scen` file that was written for the open map."""
    grid = _open_map(context).grid
    found = read_scenarios(file, grid)
    usable = (each for each in found if grid.cost(each["start"]) and grid.cost(each["goal"]))
    return ScenarioFile(list=found, first=next(usable, found[0])["number"])


def take_scenario(context: Context, scenario: Scenario) -> Task[MapState]:
    yield from (lab_map := _open_map(context)).take_scenario(scenario)
    return state_of(lab_map)


def resize_crowd(context: Context, walkers: int) -> MapState:
    (lab_map := _open_map(context)).resize_crowd(walkers)
    return state_of(lab_map)


def describe(context: Context, cell: Cell, changed: bool) -> list[Message]:
    """Say what is on a cell, and after a change whether the goal is shut off.

    Nothing is said of a cell that is off the open map, which may have replaced the one on show.
    """
    lab_map = _open_map(context)
    if cell >= len(lab_map.grid.tiles):
        return []
    obstacle = lab_map.obstacle if changed else None
    return [lab_map.describe(cell), *([obstacle] if obstacle else [])]


def step_crowd(context: Context, beats: int) -> CrowdData:
    lab_map = _open_map(context)
    for _ in range(beats):
        lab_map.crowd.step()
    return crowd_of(lab_map)


def compare(context: Context) -> Generator[Tally, None, Tally]:
    """Run A* from where each walker stands, and count the cells that it visits.

    No further search is begun once the count has passed `LAB_SEARCHED`.
    """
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


def set_up(context: Context, grid: TileMap, walkers: int) -> Task[MapState]:
    """Compute a map's field and searches, and make it the open map."""
    return install(context, (yield from LabMap.of(grid)), walkers)


def install(context: Context, lab_map: LabMap, walkers: int) -> MapState:
    """Give a map its crowd, and make it the open map."""
    lab_map.resize_crowd(walkers)
    context.state(Lab).open_map = lab_map
    return state_of(lab_map)


def _open_map(context: Context) -> LabMap:
    if (lab_map := context.state(Lab).open_map) is None:
        raise Refusal("flow.lab.closed")
    return lab_map


OPS = (
    *(make, example, restore, write, paint, drag_goal, drag_start, choose),
    *(scenarios, take_scenario, resize_crowd, describe, step_crowd, compare),
)
