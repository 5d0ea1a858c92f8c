"""This module generates a Nightfall level from a seed. It limits its effort by counting work and
never by the clock, so a seed gives the same level everywhere.

A board is drawn with no beacon. Then walls are turned into beacons, the first where only a lured
guard can light it, and only by a turned mirror. So most boards pass the checks by construction, and
the search has just to find a start and an exit from which the level can be won.
"""

from collections.abc import Generator, Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from masume.core.game import Tier
from masume.core.level import Level, Move
from masume.core.play.audit import Inconclusive
from masume.core.rng import Rng
from masume.core.tasks import Task
from masume.games.light.board import turned
from masume.games.light.tiles import BEACON, MIRRORS
from masume.games.nightfall import checks, rules
from masume.games.nightfall.rules import RugFloorplan, gaze
from masume.games.nightfall.solver import LitGraph
from masume.games.stealth.checks import patrol, solve_or_raise
from masume.games.stealth.floorplan import write_route
from masume.games.stealth.generator import first_passing, route_near
from masume.games.stealth.guards import Guard, act, after_sound, mode
from masume.games.stealth.rules import played
from masume.games.stealth.tiles import EXIT, PLAIN, START, WALL
from masume.games.stealth.variations import Judge, piece_for, with_piece
from masume.grid.bits import Bits, bits_of, members
from masume.grid.board import Cell, Grid, Heading

PLACINGS = 3
"""The generator tries this many pairs of start and exit on one board before it draws another."""
FARTHEST = 3
"""The start and the exit are each picked at random from this many of the cells that are farthest
from where the player throws a decoy or turns a mirror.
"""
MOST_NODES = 6000

Stance = tuple[Cell, Heading]


class Recipe(NamedTuple):
    side: int
    mirrors: int
    walls: int
    """This many walls are scattered, and some of them are later turned into the beacons."""
    beacons: int
    others: str
    least_par: int


RECIPES: dict[Tier, Recipe] = {
    "easy": Recipe(6, mirrors=2, walls=8, beacons=1, others="", least_par=14),
    "medium": Recipe(7, mirrors=3, walls=12, beacons=2, others="", least_par=20),
    "hard": Recipe(7, mirrors=3, walls=12, beacons=2, others="+~~", least_par=26),
}
WORK = 10_000
"""After this many yields the generator accepts a lower par, so that no seed keeps a
player waiting.
"""


def generate(seed: int, tier: Tier) -> Generator[int, None, Level]:
    rng, recipe = Rng(f"nightfall {tier} {seed}"), RECIPES[tier]
    eased = recipe._replace(least_par=recipe.least_par * 2 // 3)
    piece = piece_for(seed)
    judge = Judge(rules.start, partial(checks.solve_level, most_known=MOST_NODES), _passes)

    def attempt() -> Task[Level | None]:
        if piece is None:
            return _try_once(rng, recipe)
        return with_piece(rng, _try_once(rng, recipe), piece, eased.least_par, judge)

    return first_passing(WORK, attempt, lambda: _try_once(rng, eased))


def _passes(level: Level) -> Task[bool]:
    return (yield from _solve_and_check(rules.start(level).floorplan, 1))[1]


def _try_once(rng: Rng, recipe: Recipe) -> Task[Level | None]:
    yield
    bare = _scatter(rng, recipe)
    if bare is None or not (grid := (yield from _with_beacons(rng, bare, recipe.beacons))):
        return None
    grid = grid.with_tile(bare.start, PLAIN)
    first, last = rng.pick(bare.floor), rng.pick(bare.floor)
    for _ in range(PLACINGS):
        floorplan = bare.with_tiles(_with_start_and_exit(rng, bare, grid, first, last))
        solution, passes = yield from _solve_and_check(floorplan, recipe.least_par)
        if passes:
            options = {"decoys": 1, "guards": [write_route(grid, r) for r in floorplan.routes]}
            return Level("nightfall", floorplan.grid, options, solution=solution, par=len(solution))
        states = played(rules.start_in(floorplan, 1), solution)
        tools = [state.player for state, move in zip(states, solution, strict=False) if ":" in move]
        if not tools:
            break
        first, last = tools[0], tools[-1]
    return None


def _scatter(rng: Rng, recipe: Recipe) -> RugFloorplan | None:
    """Return a random board with one guard, or None if its floor is not connected or no guard fits.
    Its start cell is temporary, and is moved later.
    """
    mirrors = "".join(rng.pick(MIRRORS) for _ in range(recipe.mirrors))
    pieces = (START + recipe.others + WALL * recipe.walls + mirrors).ljust(recipe.side**2, PLAIN)
    floorplan = RugFloorplan(Grid(recipe.side, recipe.side, "".join(rng.shuffled(pieces))), ())
    steps = floorplan.steps_to(floorplan.start)
    if any(steps[cell] < 0 for cell in floorplan.floor):
        return None
    route = route_near(rng, floorplan, rng.pick(floorplan.floor))
    return RugFloorplan(floorplan.grid, (route,)) if route else None


def _lured(floorplan: RugFloorplan, guard: Guard, sound: Cell) -> set[Stance]:
    """Return every (cell, facing) that the guard takes between hearing a sound and getting back to
    its patrol.
    """
    [route], stances = floorplan.routes, set()
    guard = after_sound(floorplan, guard, sound)
    while mode(route, guard) != "patrol":
        guard = act(floorplan, route, guard)
        stances.add(guard[:2])
    return stances


def _light(boards: Iterable[Grid], stances: set[Stance]) -> Bits:
    lit = 0
    for board in boards:
        for stance in stances:
            lit |= gaze(board, *stance)
    return lit


def _with_beacons(rng: Rng, floorplan: RugFloorplan, count: int) -> Task[Grid | None]:
    [route], grid = floorplan.routes, floorplan.grid
    board, walls = rules.start_in(floorplan, 0).board, bits_of(grid.find(WALL))
    poses = patrol(floorplan, route)
    lures = [_lured(floorplan, guard, sound) for guard in poses for sound in floorplan.floor]
    yield
    others = [turned(board, mirror) for mirror in board.find(MIRRORS)]
    hidden = walls & ~_light([board], set().union(*lures))
    free = walls & ~_light([board, *others], {guard[:2] for guard in poses})
    for stances in rng.shuffled([each for each in lures if each]) if hidden & free else ():
        reached = _light(others, stances) & free
        if reached & hidden and reached.bit_count() >= count:
            first = rng.pick(list(members(reached & hidden)))
            rest = rng.shuffled(list(members(reached & ~(1 << first))))
            for cell in [first, *rest][:count]:
                grid = grid.with_tile(cell, BEACON)
            return grid
    return None


def _with_start_and_exit(
    rng: Rng, floorplan: RugFloorplan, grid: Grid, first: Cell, last: Cell
) -> Grid:
    """Return the grid with a start far from the cell `first`, and an exit far from `last`. If
    possible, the start is a cell that the patrolling guard never sees.
    """
    [route], cells = floorplan.routes, grid.find(PLAIN)
    seen = _light([rules.start_in(floorplan, 0).board], {g[:2] for g in patrol(floorplan, route)})
    seen |= bits_of(word.post for word in route)

    def far_from(cell: Cell, among: list[Cell]) -> Cell:
        return rng.pick(sorted(among, key=floorplan.steps_to(cell).__getitem__)[-FARTHEST:])

    start = far_from(first, [cell for cell in cells if not seen >> cell & 1] or cells)
    way_out = far_from(last, [cell for cell in cells if cell != start])
    return grid.with_tile(way_out, EXIT).with_tile(start, START)


def _solve_and_check(
    floorplan: RugFloorplan, least_par: int
) -> Task[tuple[tuple[Move, ...], bool]]:
    """Return a shortest win, and whether the level passes the checks.

    The win is left empty if the level fails for any reason but a low par, which tells the caller to
    try no other start on this board.
    """
    state, graph = rules.start_in(floorplan, 1), LitGraph(floorplan)
    graph.most_known = MOST_NODES
    with suppress(Inconclusive):
        solution = (yield from solve_or_raise(graph, state)).solution
        if len(solution) < least_par:
            return solution, False
        if (
            checks.waiting_check(state).ok
            and not (yield from solve_or_raise(graph, state.with_decoys(0))).solvable
            and (yield from checks.mirror_check(state)).ok
            and (yield from checks.steered_check(state)).ok
        ):
            return solution, True
    return (), False
