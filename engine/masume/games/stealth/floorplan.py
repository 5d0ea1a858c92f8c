"""A floorplan is the part of a Stealth level that never changes. This module defines it and reads
it from a level file.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from masume.core.files.reader import flag, lower_keys, refuse_unknown, required_string
from masume.core.level import Level
from masume.core.messages import WAYS, BadLevel, quote
from masume.core.tasks import Task
from masume.games.stealth.tiles import EXIT, FLOOR, GATE, GRAVEL, PLATE, RECORD, START
from masume.grid.bits import Bits, bits_of, members
from masume.grid.board import HEADING_NAMES, OUTSIDE, Cell, Grid, Heading
from masume.grid.distance import Field, distances, downhill_headings

RANGES = {"sight": (3, 25), "hearing": (6, 50), "throw": (3, 10)}
"""These level keys set how far guards see and hear, and how far a decoy flies. Each maps to its
default and its maximum, and the minimum is 1.
"""
MOST_GUARDS = 100
MOST_WORDS = 10_000
"""This limits the steps of all routes together. Guards and routes are limited because every state
holds every guard, and every scene holds every route.
"""

_WORDS = {
    f"{prefix}{name}": (heading, not prefix)
    for prefix in ("", "face:")
    for heading, name in enumerate(HEADING_NAMES)
}


class Word(NamedTuple):
    """A word is one step of a guard's route, such as `n` or `face:e`. It is stored as the way the
    guard faces and the cell it stands on (its post) after that step.
    """

    heading: Heading
    post: Cell


Route = tuple[Word, ...]


class Floorplan:
    """A floorplan holds a level's tiles, its guards' routes, and which guards begin asleep.

    All the states of a level share one floorplan, and so share its cache of distance fields.
    """

    floor_tiles = FLOOR
    is_tutorial = False

    def __init__(
        self,
        grid: Grid,
        routes: tuple[Route, ...],
        ranges: Mapping[str, int] = {},
        sleepers: frozenset[int] = frozenset(),
    ) -> None:
        self.grid = grid
        self.routes = routes
        self.sleepers = sleepers
        """These are the indexes in `routes` of the guards that begin asleep."""
        self.ranges = ranges
        """This holds only the ranges (sight, hearing, throw) that the level file sets itself."""
        self.sight, self.hearing, self.throw = (ranges.get(key, RANGES[key][0]) for key in RANGES)
        self.nowhere = len(grid.tiles)
        """This cell is off the board. Put the player on it to play a turn with no risk of
        a catch.
        """
        self.start = grid.tiles.index(START)
        self.exit = grid.tiles.index(EXIT) if EXIT in grid.tiles else self.start
        self.record = grid.tiles.index(RECORD) if RECORD in grid.tiles else None
        self.floor = grid.find(self.floor_tiles)
        self.floor_bits = bits_of(self.floor)
        self.gravel, self.plates, self.gates = map(grid.find, (GRAVEL, PLATE, GATE))
        self._fields: dict[Cell, Field] = {}
        self._steps: dict[tuple[Cell, Cell], Heading] = {}
        self._seen: dict[tuple[Cell, Heading, bool], list[Cell]] = {}

    def __deepcopy__(self, memo: object) -> "Floorplan":
        return self

    def share_fields(self, other: "Floorplan") -> None:
        """Use the other floorplan's cache of distance fields, if distances are the same in both."""
        if self._footing() == other._footing():
            self._fields, self._steps = other._fields, other._steps

    def _footing(self) -> object:
        """Return everything on which distances depend."""
        return self.grid.width, self.grid.height, self.floor

    def is_floor(self, cell: Cell) -> bool:
        return cell != OUTSIDE and self.grid.tiles[cell] in self.floor_tiles

    def field(self, goal: Cell) -> Field:
        if goal not in self._fields:
            self._fields[goal] = self.measure(goal)
        return self._fields[goal]

    def steps_to(self, goal: Cell) -> Field:
        """Return the number of steps over floor from each cell to the goal. Unlike `field`, this
        never charges extra for slow floor, such as Nightfall's rugs.
        """
        return self.field(goal)

    def is_in_earshot(self, steps: int) -> bool:
        return 0 <= steps <= self.hearing

    def measure_all(self) -> Task[None]:
        """Compute and cache the distance field to every floor cell, yielding after each.

        Otherwise a search's first throw would compute them all without yielding, and stall the
        page.
        """
        for goal in self.floor if self.routes else ():
            if goal not in self._fields:
                self.field(goal)
                yield

    def measure(self, goal: Cell) -> Field:
        return distances(self.grid, FLOOR, goal)

    def step_towards(self, goal: Cell, cell: Cell) -> Heading:
        """Return the heading from `cell` to the neighbour that is nearest the goal. Ties are broken
        in the order north, east, south, west.
        """
        if (goal, cell) not in self._steps:
            self._steps[goal, cell] = downhill_headings(self.grid, self.field(goal), cell)[0]
        return self._steps[goal, cell]

    def ahead(self, cell: Cell, facing: Heading, gates_open: bool = True) -> list[Cell]:
        """Return the cells that a guard sees ahead of it, up to a wall or the limit of its sight.
        It sees the cell of a shut gate, but nothing beyond.
        """
        if (key := (cell, facing, gates_open)) in self._seen:
            return self._seen[key].copy()
        seen = self._seen[key] = []
        while len(seen) < self.sight and self.is_floor(cell := self.grid.neighbours[cell][facing]):
            seen.append(cell)
            if not gates_open and self.grid.tiles[cell] == GATE:
                break
        return seen.copy()

    def in_reach(self, cell: Cell) -> list[Cell]:
        """Return the cells, in reading order, on which a decoy thrown from `cell` can land. A decoy
        flies over walls and guards.
        """
        return list(members(self.reach_bits(cell)))

    def reach_bits(self, cell: Cell) -> Bits:
        return _diamond(self.grid.width, self.grid.height, cell, self.throw) & self.floor_bits


# The result is cached because a generator searches thousands of floorplans of one size.
@lru_cache(maxsize=2048)
def _diamond(width: int, height: int, cell: Cell, reach: int) -> Bits:
    """Return the cells that are 1 to `reach` away from `cell`, by |dx| + |dy|."""
    row, column = divmod(cell, width)
    return bits_of(
        y * width + x
        for y in range(max(0, row - reach), min(height, row + reach + 1))
        for x in range(max(0, column - reach), min(width, column + reach + 1))
        if 1 <= abs(x - column) + abs(y - row) <= reach
    )


def read_ranges(level: Level) -> dict[str, int]:
    stated = {key: level.options[key] for key in RANGES if key in level.options}
    for key, value in stated.items():
        if type(value) is not int or not 1 <= value <= RANGES[key][1]:
            raise BadLevel("stealth.level.range", name=key, limit=RANGES[key][1])
    return stated


def read_routes(level: Level, floor: str) -> tuple[Route, ...]:
    """Return the route of each guard in the level.

    Raise `BadLevel` if a guard is invalid, the start is missing, or a unique tile appears twice.
    """
    grid = level.grid
    if START not in grid.tiles:
        raise BadLevel("stealth.level.no_start")
    for tile in START + RECORD + EXIT:
        if len(cells := grid.find(tile)) > 1:
            raise BadLevel("stealth.level.twice", tile=tile, cells=list(map(grid.name, cells[:2])))
    guards = level.options.get("guards", [])
    if not isinstance(guards, list) or not all(isinstance(guard, dict) for guard in guards):
        raise BadLevel("stealth.level.wants_guards")
    if len(guards) > MOST_GUARDS:
        raise BadLevel("stealth.level.too_many", count=len(guards), limit=MOST_GUARDS)
    routes = []
    for number, guard in enumerate(guards, 1):
        try:
            routes.append(_read_route(grid, floor, lower_keys(guard)))
        except BadLevel as fault:
            raise BadLevel("stealth.level.guard", guard=number, cause=fault.message) from None
    if (words := sum(map(len, routes))) > MOST_WORDS:
        raise BadLevel("stealth.level.long_routes", count=words, limit=MOST_WORDS)
    return tuple(routes)


def read_sleepers(level: Level) -> frozenset[int]:
    """Return the indexes of the guards that begin asleep, in a level that `read_routes` accepts."""
    guards = enumerate(level.options.get("guards", []))
    return frozenset(index for index, guard in guards if lower_keys(guard).get("asleep"))


def _read_route(grid: Grid, floor: str, keys: dict[str, Any]) -> Route:
    refuse_unknown(keys, ("at", "route", "asleep"))
    flag(keys, "asleep")
    name = required_string(keys, "at").strip().lower()
    home = grid.cell(name)
    if home is None or home == OUTSIDE or grid.tiles[home] not in floor:
        raise BadLevel("stealth.level.not_floor", at=quote(name))
    route, post = [], home
    for number, word in enumerate(required_string(keys, "route").lower().split(), 1):
        if word not in _WORDS:
            raise BadLevel("stealth.level.bad_word", number=number, word=quote(word))
        heading, steps = _WORDS[word]
        if steps:
            onto = grid.neighbours[post][heading]
            if onto == OUTSIDE or grid.tiles[onto] not in floor:
                way, cell = WAYS[heading], grid.name(post)
                raise BadLevel("stealth.level.into_wall", number=number, way=way, cell=cell)
            post = onto
        route.append(Word(heading, post))
    if not route:
        raise BadLevel("stealth.level.no_route")
    if post != home:
        raise BadLevel("stealth.level.open_route", cell=grid.name(post), at=name)
    return tuple(route)


def write_route(grid: Grid, route: Route) -> dict[str, str]:
    """Return the route as a `[[guards]]` table for a level file."""
    words = [
        "face:" * (word.post == route[index - 1].post) + HEADING_NAMES[word.heading]
        for index, word in enumerate(route)
    ]
    return {"at": grid.name(route[-1].post), "route": " ".join(words)}
