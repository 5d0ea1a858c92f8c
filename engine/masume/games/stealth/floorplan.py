"""The part of a Stealth level that never changes, and how it is read from a file."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from masume.core.files.reader import lower_keys, refuse_unknown, required_string
from masume.core.level import Level
from masume.core.messages import WAYS, BadLevel, quote
from masume.core.tasks import Task
from masume.games.stealth.tiles import EXIT, FLOOR, RECORD, START
from masume.grid.board import HEADING_NAMES, OUTSIDE, Cell, Grid, Heading
from masume.grid.distance import Field, distances, downhill_headings

RANGES = {"sight": (3, 25), "hearing": (6, 50), "throw": (3, 10)}
"""The level keys that say how far each reaches: the default, and the most. The least is 1."""
MOST_GUARDS = 100
MOST_WORDS = 10_000
"""Of all the routes together. Each position holds every guard, and each scene every route."""

_WORDS = {
    f"{prefix}{name}": (heading, not prefix)
    for prefix in ("", "face:")
    for heading, name in enumerate(HEADING_NAMES)
}


class Word(NamedTuple):
    """One step of a route, such as `n` or `face:e`, as the facing and cell that it leads to."""

    heading: Heading
    post: Cell


Route = tuple[Word, ...]


class Floorplan:
    """Walls, places and routes. All the states of a level share one, and its distance fields."""

    floor_tiles = FLOOR
    is_tutorial = False

    def __init__(
        self, grid: Grid, routes: tuple[Route, ...], ranges: Mapping[str, int] = {}
    ) -> None:
        self.grid = grid
        self.routes = routes
        self.ranges = ranges
        """Those that the level states."""
        self.sight, self.hearing, self.throw = (ranges.get(key, RANGES[key][0]) for key in RANGES)
        self.nowhere = len(grid.tiles)
        """A cell that no guard sees, for a turn that leaves the player out."""
        self.start = grid.tiles.index(START)
        self.exit = grid.tiles.index(EXIT) if EXIT in grid.tiles else self.start
        self.record = grid.tiles.index(RECORD) if RECORD in grid.tiles else None
        self.floor = grid.find(self.floor_tiles)
        self._fields: dict[Cell, Field] = {}
        self._steps: dict[tuple[Cell, Cell], Heading] = {}

    def __deepcopy__(self, memo: object) -> "Floorplan":
        return self

    def is_floor(self, cell: Cell) -> bool:
        return cell != OUTSIDE and self.grid.tiles[cell] in self.floor_tiles

    def field(self, goal: Cell) -> Field:
        if goal not in self._fields:
            self._fields[goal] = self.measure(goal)
        return self._fields[goal]

    def steps_to(self, goal: Cell) -> Field:
        """As the player counts them, to whom all floor is alike."""
        return self.field(goal)

    def is_in_earshot(self, steps: int) -> bool:
        return 0 <= steps <= self.hearing

    def measure_all(self) -> Task[None]:
        """Make every field, in slices. A search's first throw would want them all at once."""
        for goal in self.floor if self.routes else ():
            if goal not in self._fields:
                self.field(goal)
                yield

    def measure(self, goal: Cell) -> Field:
        return distances(self.grid, FLOOR, goal)

    def step_towards(self, goal: Cell, cell: Cell) -> Heading:
        """The way to the neighbour nearest the goal, ties going n, e, s, w."""
        if (goal, cell) not in self._steps:
            self._steps[goal, cell] = downhill_headings(self.grid, self.field(goal), cell)[0]
        return self._steps[goal, cell]

    def ahead(self, cell: Cell, facing: Heading) -> list[Cell]:
        """The cells in sight, up to the first wall."""
        seen: list[Cell] = []
        while len(seen) < self.sight and self.is_floor(cell := self.grid.neighbours[cell][facing]):
            seen.append(cell)
        return seen

    def in_reach(self, cell: Cell) -> list[Cell]:
        """Where a decoy thrown from here can land, by rows. It flies over walls and guards."""
        width, height, tiles = self.grid
        (row, column), reach = divmod(cell, width), self.throw
        return [
            landing
            for y in range(max(0, row - reach), min(height, row + reach + 1))
            for x in range(max(0, column - reach), min(width, column + reach + 1))
            if 1 <= abs(x - column) + abs(y - row) <= reach
            and tiles[landing := y * width + x] in self.floor_tiles
        ]


def read_ranges(level: Level) -> dict[str, int]:
    stated = {key: level.options[key] for key in RANGES if key in level.options}
    for key, value in stated.items():
        if type(value) is not int or not 1 <= value <= RANGES[key][1]:
            raise BadLevel("stealth.level.range", name=key, limit=RANGES[key][1])
    return stated


def read_routes(level: Level, floor: str) -> tuple[Route, ...]:
    """Check a level's places and guards."""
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


def _read_route(grid: Grid, floor: str, keys: dict[str, Any]) -> Route:
    refuse_unknown(keys, ("at", "route"))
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
    """The `[[guards]]` table that reads back as this route."""
    words = [
        "face:" * (word.post == route[index - 1].post) + HEADING_NAMES[word.heading]
        for index, word in enumerate(route)
    ]
    return {"at": grid.name(route[-1].post), "route": " ".join(words)}
