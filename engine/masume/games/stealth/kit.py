"""These are the level editor's tools and settings for Stealth. A guard's route is drawn by dragging
over the board.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from masume.core import kit
from masume.core.files.text_input import to_ascii
from masume.core.kit import Kit, Setting, Tool
from masume.core.level import Level
from masume.core.messages import BadLevel, say
from masume.core.tiles import Tiles
from masume.games.stealth.floorplan import RANGES, Route, Word, read_routes, write_route
from masume.games.stealth.tiles import FLOOR, PLAIN, START, TILES
from masume.grid.board import HEADINGS, SOUTH, Cell, Grid, right_of
from masume.grid.distance import UNREACHED, distances, downhill_headings

MOST_DECOYS = 9


@dataclass(frozen=True)
class Patrols:
    """These are the level editor's tools for a game with guards. They refuse any edit that would
    block a guard's route.
    """

    floor: str
    needed: str
    """The editor lets these tiles be moved, but not removed."""

    def put(self, level: Level, cell: Cell, tile: str) -> Level:
        kit.refuse_to_cover(level, cell, self.needed)
        if tile not in self.floor and self._passing(level, cell) is not None:
            raise BadLevel("workshop.on_route", cell=level.grid.name(cell))
        return kit.with_tile(level, cell, tile)

    def erase(self, level: Level, cell: Cell) -> Level:
        """Return the level with one thing erased from the cell. A guard's turns on the spot go
        first, then the guard itself, and then the tile.
        """
        standing = kit.table_at(level, "guards", cell)
        for guard, route in enumerate(read_routes(level, self.floor)):
            if standing in (None, guard) and (bare := _without_glances(route, cell)) != route:
                return _with_route(level, guard, bare)
        if standing is not None:
            return kit.with_table(level, "guards", standing, None)
        return self.put(level, cell, PLAIN)

    def draw(self, level: Level, cells: Sequence[Cell]) -> Level:
        """Return the level with a guard added or changed by a stroke over `cells`.

        A tap places a standing guard, or turns the one that is there. A drag draws a patrol, which
        is a loop if it ends where it began, and otherwise goes there and back.
        """
        grid, routes = level.grid, read_routes(level, self.floor)
        if grid.tiles[first := cells[0]] not in self.floor:
            raise BadLevel("workshop.not_floor", cell=grid.name(first))
        guard = kit.table_at(level, "guards", first)
        if len(way := self._joined(grid, cells)) > 1:
            posts = way if way[-1] == first else way + way[-2::-1]
            route = [Word(grid.neighbours[a].index(b), b) for a, b in pairwise(posts)]
        elif guard is None:
            route = [Word(SOUTH, first)]
        elif all(word.post == first for word in routes[guard]):
            route = [Word(right_of(word.heading), first) for word in routes[guard]]
        else:
            raise BadLevel("workshop.has_route")
        return _with_route(level, len(routes) if guard is None else guard, tuple(route))

    def look(self, level: Level, cells: Sequence[Cell]) -> Level:
        """Return the level with a turn on the spot added to the route that crosses `cells[0]`.

        The guard turns in the direction of the drag, or to its right if the stroke was a tap.
        """
        grid, cell = level.grid, cells[0]
        if (guard := self._passing(level, cell)) is None:
            raise BadLevel("workshop.off_route", cell=grid.name(cell))
        route = read_routes(level, self.floor)[guard]
        last = max(index for index, word in enumerate(route) if word.post == cell)
        drawn = [way for way in HEADINGS if grid.neighbours[cell][way] in cells[1:2]]
        glance = Word(drawn[0] if drawn else right_of(route[last].heading), cell)
        return _with_route(level, guard, (*route[: last + 1], glance, *route[last + 1 :]))

    def toggle_sleep(self, level: Level, cells: Sequence[Cell]) -> Level:
        """Return the level with the guard on the last of `cells` put to sleep or woken. If no guard
        is there, a sleeping one is placed.
        """
        if kit.table_at(level, "guards", cells[-1]) is None:
            level = self.draw(level, cells[-1:])
        guard = kit.table_at(level, "guards", cells[-1])
        assert guard is not None
        table = dict(level.options["guards"][guard])
        if not table.pop("asleep", False):
            table["asleep"] = True
        return kit.with_table(level, "guards", guard, table)

    def _passing(self, level: Level, cell: Cell) -> int | None:
        """Return the index of the guard that starts on this cell, or else of the first guard whose
        route crosses it, or None.
        """
        routes = read_routes(level, self.floor)
        crossing = [n for n, route in enumerate(routes) if any(w.post == cell for w in route)]
        return min(crossing, key=lambda guard: routes[guard][-1].post != cell, default=None)

    def _joined(self, grid: Grid, cells: Sequence[Cell]) -> list[Cell]:
        """Return an unbroken path over the floor that follows the dragged cells. A finger may skip
        cells or brush against walls, so gaps are filled and walls are ignored.
        """
        way = [cells[0]]
        for cell in cells[1:]:
            if grid.tiles[cell] not in self.floor:
                continue
            if cell in grid.neighbours[way[-1]]:
                way.append(cell)
                continue
            field = distances(grid, self.floor, cell)
            while field[way[-1]] not in (0, UNREACHED):
                way.append(grid.neighbours[way[-1]][downhill_headings(grid, field, way[-1])[0]])
        return way

    def tools(self, tiles: Tiles) -> list[Tool]:
        brushes = kit.tile_tools(tiles, self.put)
        # The sentence `tool.gate` is about Flow's gates, so this tool names sentences of its own.
        brushes["gate"] = brushes["gate"]._replace(
            label=say("stealth.tool.gate"), how=say("stealth.tool.gate.how")
        )
        wall, *others = brushes.values()
        guards = [
            Tool("guard", self.draw),
            Tool("look", self.look, sample=()),
            Tool("asleep", self.toggle_sleep),
        ]
        return [wall, *guards, *others, kit.eraser(self.erase)]


def _without_glances(route: Route, cell: Cell) -> Route:
    """Return the route without its turns on the spot at this cell. If that would leave it empty, as
    for a guard that never walks, its first step is kept.
    """
    kept = (word for n, word in enumerate(route) if not word.post == route[n - 1].post == cell)
    return tuple(kept) or route[:1]


def _with_route(level: Level, guard: int, route: Route) -> Level:
    [table] = level.options.get("guards", [])[guard : guard + 1] or [{}]
    return kit.with_table(level, "guards", guard, {**table, **write_route(level.grid, route)})


def _range_setting(level: Level, key: str) -> Setting:
    default, most = RANGES[key]

    def apply(value: int) -> Level:
        return kit.with_keys(level, **{key: None if value == default else value})

    return Setting(key, say(f"setting.{key}"), level.options.get(key, default), apply, (1, most))


def settings(level: Level, ranges: Sequence[str] = tuple(RANGES)) -> list[Setting]:
    guards = level.options.get("guards", [])

    def retype(guard: int, route: str) -> Level:
        words = " ".join(to_ascii(route).lower().split())
        return kit.with_table(level, "guards", guard, {**guards[guard], "route": words})

    routes = [
        Setting(
            f"route {guard}",
            say("setting.route", guard=guard + 1, cell=table["at"]),
            table["route"],
            partial(retype, guard),
            group=say("setting.routes"),
        )
        for guard, table in enumerate(guards)
    ]
    decoys = kit.count_setting(level, "decoys", MOST_DECOYS)
    return [decoys, *(_range_setting(level, key) for key in ranges), *routes]


_PATROLS = Patrols(FLOOR, needed=START)

KIT = Kit(
    blank="""decoys = 0
    grid = '''
        ......R
        .......
        .......
        .......
        .......
        .......
        @......
    '''""",
    tools=_PATROLS.tools(TILES),
    settings=settings,
)
