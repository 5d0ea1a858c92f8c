"""These functions propose changes to a draft of Stealth or Nightfall. Each puts its piece where the
draft's solution suggests that it could matter, and leaves the proof to the caller.
"""

from collections.abc import Callable
from dataclasses import replace

from masume.core.kit import with_keys, with_tile
from masume.core.level import Level
from masume.core.rng import Rng
from masume.games.stealth.drafts import Draft
from masume.games.stealth.floorplan import Floorplan, Route, Word, write_route
from masume.games.stealth.tiles import EXIT, GATE, GRAVEL, PLAIN, PLATE, RECORD, START, WALL
from masume.grid.board import EAST, HEADINGS, NORTH, OUTSIDE, SOUTH, WEST, Cell, Grid, Heading
from masume.grid.distance import UNREACHED, distances

Addition = Callable[[Rng, Draft, Level], Level | None]
"""An addition is given a draft, and its level as earlier additions of the same step left it. It
returns that level with one more change, or None if the place that it chose does not fit.
"""
RouteMaker = Callable[[Rng, Floorplan, Cell, Heading], Route]
"""Such a function returns a route through a cell, or an empty one if there is no room."""

LEAST_AREA = 30
LEAST_WALL_SHARE = 0.2


def lay_out(rng: Rng, side: int, walls: int, has_record: bool) -> Grid:
    """Return a connected board with a start and an exit far apart. Its walls break up open floor
    and never touch only by a corner, so they form corridors and blocks to walk round.
    """
    grid = Grid(side, side, PLAIN * side**2)
    corners = [cell for cell in range(side * (side - 1)) if (cell + 1) % side]
    squares = [(cell, cell + 1, cell + side, cell + side + 1) for cell in corners]
    for cell in rng.shuffled(range(side**2)) * 2:
        if grid.tiles.count(WALL) == walls:
            break
        walled = grid.with_tile(cell, WALL)
        around = ["".join(walled.tiles[c] for c in each) for each in squares if cell in each]
        if (
            any(square.count(WALL) == 1 for square in around)
            and not {"#..#", ".##."}.intersection(around)
            and UNREACHED not in map(_from_any(walled).__getitem__, walled.find(PLAIN))
        ):
            grid = walled
    start = rng.pick(grid.find(PLAIN))
    way_out = far_from(rng, grid, start)
    grid = grid.with_tile(start, START).with_tile(way_out, EXIT)
    return _with_record(rng, grid) if has_record else grid


def _from_any(grid: Grid) -> list[int]:
    return distances(grid, PLAIN, grid.tiles.index(PLAIN))


def far_from(rng: Rng, grid: Grid, cell: Cell) -> Cell:
    """Return one of the five bare cells that are the longest walk from `cell`."""
    steps = distances(grid, PLAIN + START + EXIT, cell)
    return rng.pick(sorted(grid.find(PLAIN), key=steps.__getitem__)[-5:])


def put(level: Level, cell: Cell, tile: str) -> Level | None:
    """Return the level with this tile on `cell`, or None unless that is bare and no guard's."""
    is_free = level.grid.tiles[cell] == PLAIN and cell not in _homes(level)
    return with_tile(level, cell, tile) if is_free else None


def _homes(level: Level) -> list[Cell]:
    return [level.grid.locate(guard["at"]) for guard in level.options.get("guards", [])]


def _standing(rng: Rng, floorplan: Floorplan, cell: Cell, facing: Heading) -> Route:
    return (Word(facing, cell),)


def _turning(rng: Rng, floorplan: Floorplan, cell: Cell, facing: Heading) -> Route:
    others = [way for way in HEADINGS if way != facing and floorplan.ahead(cell, way)]
    return (*[Word(rng.pick(others), cell)] * 2, *[Word(facing, cell)] * 2) if others else ()


def _pacing(rng: Rng, floorplan: Floorplan, cell: Cell, facing: Heading) -> Route:
    way = rng.pick([way for way in HEADINGS if floorplan.ahead(cell, way)])
    lane = floorplan.ahead(cell, way)[: 2 + rng.below(2)]
    legs = [way] * len(lane) + [(way + 2) % 4] * len(lane)
    return _walking(floorplan, cell, legs) if len(lane) > 1 else ()


def _circling(rng: Rng, floorplan: Floorplan, cell: Cell, facing: Heading) -> Route:
    for first in rng.shuffled(HEADINGS):
        for turn in rng.shuffled((1, 3)):
            legs = [(first + turn * (step // 2)) % 4 for step in range(8)]
            if route := _walking(floorplan, cell, legs):
                return route
    return ()


def _walking(floorplan: Floorplan, cell: Cell, headings: list[Heading]) -> Route:
    route = []
    for heading in headings:
        if not floorplan.is_floor(cell := floorplan.grid.neighbours[cell][heading]):
            return ()
        route.append(Word(heading, cell))
    return tuple(route)


def _guard(*kinds: RouteMaker, asleep: bool = False) -> Addition:
    """Return an addition that posts a guard of one of these kinds to watch the player's way."""

    def add(rng: Rng, draft: Draft, level: Level) -> Level | None:
        floorplan, grid = draft.line[0].floorplan, level.grid
        watched, back = rng.pick(draft.walked[2:]), rng.pick(HEADINGS)
        cell, facing = rng.pick([watched, *floorplan.ahead(watched, back)]), (back + 2) % 4
        if asleep and (plates := grid.find(PLATE)) and not rng.below(3):
            cell = rng.pick(plates)
        route = rng.pick(kinds)(rng, floorplan, cell, facing)
        if not route or not floorplan.ahead(cell, facing):
            return None
        begun = rng.below(len(route))
        route = route[begun:] + route[:begun]
        taken = {word.post for other in floorplan.routes for word in other}
        if (
            route[-1].post in _homes(level)
            or grid.tiles[route[-1].post] not in PLAIN + PLATE * asleep
            or any(word.post in taken for word in route)
        ):
            return None
        guard = write_route(grid, route) | ({"asleep": True} if asleep else {})
        return with_keys(level, guards=[*level.options.get("guards", []), guard])

    return add


def _decoy(rng: Rng, draft: Draft, level: Level) -> Level:
    return with_keys(level, decoys=level.options["decoys"] + 1)


def _in_earshot(rng: Rng, draft: Draft, level: Level, tile: str = GRAVEL) -> Level | None:
    """Add this tile within the newest guard's hearing, half the time on the player's way."""
    floorplan = draft.line[0].floorplan
    steps, places = floorplan.field(_homes(level)[-1]), rng.pick([floorplan.floor, draft.walked])
    heard = [cell for cell in places if 2 <= steps[cell] <= floorplan.hearing]
    return put(level, rng.pick(heard), tile) if heard else None


def _plate(rng: Rng, draft: Draft, level: Level) -> Level | None:
    """Add a plate, most often where a guard walks in the solution. Otherwise it goes on his way to
    some gravel or, if there is none, within his hearing.
    """
    if rng.below(3):
        return put(level, rng.pick(draft.paced), PLATE)
    floorplan, cell = draft.line[0].floorplan, rng.pick(_homes(level))
    if not (gravel := level.grid.find(GRAVEL)):
        return _in_earshot(rng, draft, level, PLATE)
    sound = rng.pick(gravel)
    for _ in range(rng.below(floorplan.steps_to(sound)[cell] - 1) + 1):
        cell = level.grid.neighbours[cell][floorplan.step_towards(sound, cell)]
    return put(level, cell, PLATE)


def gate(rng: Rng, draft: Draft, level: Level) -> Level | None:
    """Add a gate in a doorway on the player's way, if possible one with no way round. One side of
    the doorway may be new wall.
    """
    grid, used, found = level.grid, draft.used, None
    floor = "".join({grid.tiles[cell] for cell in draft.line[0].floorplan.floor} - {WALL, GATE})
    for cell in rng.shuffled(draft.walked[4:]):
        for ways in ((NORTH, SOUTH), (EAST, WEST)):
            sides = [grid.neighbours[cell][way] for way in ways]
            gaps = [side for side in sides if grid.tile(side) != WALL]
            if len(gaps) > 1 or used.intersection(gaps) or not (gated := put(level, cell, GATE)):
                continue
            if found := put(gated, gaps[0], WALL) if gaps else gated:
                steps = distances(found.grid, floor, draft.walked[0])
                if any(steps[goal] == UNREACHED for goal in grid.find(RECORD + EXIT)):
                    return found
    return found


def _with_record(rng: Rng, grid: Grid) -> Grid:
    """Put the record in place of the exit, and the exit far from it or at the start."""
    record = grid.tiles.index(EXIT)
    if rng.below(3):
        return grid.with_tile(far_from(rng, grid, record), EXIT).with_tile(record, RECORD)
    return grid.with_tile(record, RECORD)


def _range(rng: Rng, draft: Draft, level: Level) -> Level:
    key, value = rng.pick([("hearing", 3), ("hearing", 4), ("throw", 1), ("throw", 5)])
    return with_keys(level, **{key: value})


def _moved_end(rng: Rng, draft: Draft, level: Level) -> Level | None:
    """Move the start, the exit or the record: to an unused part of the board, along the player's
    way, or to any bare cell.
    """
    grid, bare = level.grid, level.grid.find(PLAIN)
    old = rng.pick(grid.find(START + EXIT + RECORD))
    remote = [cell for cell in draft.remote if cell in bare] or bare
    moved = put(level, rng.pick(rng.pick([remote, remote, draft.walked, bare])), grid.tiles[old])
    return moved and with_tile(moved, old, PLAIN)


def _moved_wall(rng: Rng, draft: Draft, level: Level) -> Level | None:
    walls = level.grid.find(WALL)
    if rng.below(3) or len(walls) < LEAST_WALL_SHARE * len(level.grid.tiles):
        return put(level, rng.pick(draft.walked), WALL)
    return with_tile(level, rng.pick(walls), PLAIN)


def _cropped(rng: Rng, draft: Draft, level: Level) -> Level | None:
    """Cut off an outer row or column that the solution does not use."""
    grid, used = level.grid, draft.used
    for way in rng.shuffled(HEADINGS):
        kept = [cell for cell, around in enumerate(grid.neighbours) if around[way] != OUTSIDE]
        width, height = grid.width - way % 2, grid.height - 1 + way % 2
        if width * height >= LEAST_AREA and abs(width - height) < 3 and used.issubset(kept):
            small = Grid(width, height, "".join(grid.tiles[cell] for cell in kept))
            guards = [
                {**guard, "at": small.name(kept.index(home))}
                for guard, home in zip(level.options["guards"], _homes(level), strict=True)
            ]
            return with_keys(replace(level, grid=small), guards=guards)
    return None


ADDITIONS: dict[str, Addition] = {
    "sentry": _guard(_standing),
    "walker": _guard(_pacing, _circling),
    "patrol": _guard(_turning, _pacing, _pacing, _circling, _circling),
    "guard": _guard(_standing, _standing, _turning, _pacing),
    "sleeper": _guard(_standing, asleep=True),
    "decoy": _decoy,
    "gravel": _in_earshot,
    "gate": gate,
    "plate": _plate,
    "range": _range,
}
ADJUSTMENTS: tuple[Addition, ...] = (_moved_end, _moved_end, _moved_wall, _moved_wall, _cropped)
"""These add no piece. They are tried on a draft that is not yet lively."""
