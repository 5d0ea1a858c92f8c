"""This module generates a Stealth level from a seed. It limits its effort by counting work and
never by the clock, so a seed gives the same level everywhere.

Guards are added one at a time to watch the best route so far, and each is kept only if the level
then needs more decoys or more turns.
"""

from collections.abc import Callable, Generator
from contextlib import suppress
from typing import NamedTuple

from masume.core.game import Tier, Verdict
from masume.core.level import Level
from masume.core.play.audit import Inconclusive
from masume.core.rng import Rng
from masume.core.tasks import Task, first_found, within_work
from masume.games.stealth import checks, rules
from masume.games.stealth.floorplan import Floorplan, Route, Word, write_route
from masume.games.stealth.guard_graph import GuardGraph
from masume.games.stealth.solver import search_graph
from masume.games.stealth.tiles import EXIT, FLOOR, PLAIN, RECORD, START, WALL
from masume.games.stealth.variations import Judge, piece_for, with_piece
from masume.grid.board import HEADINGS, Cell, Grid
from masume.grid.distance import UNREACHED, distances

WALLS_IN_100 = 30
POSTINGS = 30
MOST_WASTED = 16
"""A search with two decoys considers only wins that take at most this many turns more than a walk
with no guards, since it is slow to prove that there is no win at all.
"""
MOST_NODES = 30_000
"""The generator abandons a layout whose guards can be led into more states than this. Such a layout
is rare, but would take longer to search than ten others.
"""
MOST_VARIED_NODES = 4000
"""This is the same limit for a level to which a piece is being added, which has one decoy."""


class Recipe(NamedTuple):
    side: int
    guards: int
    decoys: int
    least_par: int
    most_landings: int | None
    """The first decoy may have at most this many winning landing cells. None skips the count, which
    with two decoys would cost more than the rest of the generator.
    """
    work: int
    """After this many yields the generator settles for one decoy and a lower par, so that no seed
    keeps a player waiting.
    """
    checks_luck: bool = True
    """This is False for a level that is yet to get a piece, and is checked for luck after that."""


RECIPES: dict[Tier, Recipe] = {
    "easy": Recipe(7, guards=1, decoys=1, least_par=14, most_landings=6, work=100_000),
    "medium": Recipe(8, guards=2, decoys=1, least_par=22, most_landings=3, work=80_000),
    "hard": Recipe(9, guards=2, decoys=2, least_par=28, most_landings=None, work=16_000),
}


def generate(seed: int, tier: Tier) -> Generator[int, None, Level]:
    rng, recipe = Rng(f"stealth {tier} {seed}"), RECIPES[tier]
    eased = recipe._replace(decoys=1, most_landings=None, least_par=recipe.least_par - 4)
    piece, judge = piece_for(seed), Judge(rules.start, _solve, _passes)

    def attempt() -> Task[Level | None]:
        if piece is None:
            return _try_once(rng, recipe)
        plain = _try_once(rng, eased._replace(checks_luck=False))
        return with_piece(rng, plain, piece, eased.least_par, judge)

    return first_passing(recipe.work, attempt, lambda: _try_once(rng, eased))


def _solve(level: Level) -> Task[Verdict]:
    return checks.solve_level(level, MOST_VARIED_NODES)


def _passes(level: Level) -> Task[bool]:
    state = rules.start(level)
    graph = GuardGraph(state.floorplan, MOST_VARIED_NODES)
    return (
        not (yield from checks.solve_or_raise(graph, state.with_decoys(0))).solvable
        and (yield from checks.every_guard_matters(graph, state, level.par or 0, 1)).ok
        and (yield from checks.luck(graph, state)).ok
    )


def first_passing(
    work: int, attempt: Callable[[], Task[Level | None]], eased: Callable[[], Task[Level | None]]
) -> Generator[int, None, Level]:
    """Repeat `attempt` until it returns a level. If that takes more than `work` yields, repeat
    `eased` instead, which has lower demands and soon succeeds.
    """
    found = yield from within_work(work, first_found(attempt))
    return found or (yield from first_found(eased))


def _try_once(rng: Rng, recipe: Recipe) -> Task[Level | None]:
    grid = _lay_out(rng, recipe.side)
    yield
    with suppress(Inconclusive):
        return grid and (yield from _post_guards(rng, grid, recipe))
    return None


def _lay_out(rng: Rng, side: int) -> Grid | None:
    """Return a board of random walls with the record far from the start, or None if the board is
    too cramped. Floor that cannot be reached is filled in with wall.
    """
    tiles = "".join(WALL if rng.below(100) < WALLS_IN_100 else PLAIN for _ in range(side * side))
    start = rng.below(side * side)
    grid = Grid(side, side, tiles).with_tile(start, START)
    field = distances(grid, FLOOR, start)
    if field.count(UNREACHED) > 0.42 * len(field) or max(field) < side + 2:
        return None
    tiles = "".join(WALL if d == UNREACHED else t for d, t in zip(field, grid.tiles, strict=True))
    record = rng.pick([cell for cell, steps in enumerate(field) if steps >= max(field) - 2])
    grid = Grid(side, side, tiles).with_tile(record, RECORD)
    onward = distances(grid, FLOOR, record)
    exits = [cell for cell in grid.find(PLAIN) if onward[cell] >= side and field[cell] >= 4]
    return grid.with_tile(rng.pick(exits), EXIT) if exits and rng.below(2) else grid


def _post_guards(rng: Rng, grid: Grid, recipe: Recipe) -> Task[Level | None]:
    floorplan, needed = Floorplan(grid, ()), 0
    graph = GuardGraph(floorplan, MOST_NODES)
    solution = (yield from checks.solve_or_raise(graph, rules.start_in(floorplan, 0))).solution
    for _ in range(POSTINGS):
        _, *walked = rules.played(rules.start_in(floorplan, needed), solution)
        route = route_near(rng, floorplan, rng.pick(walked).player)
        if route is None:
            continue
        graph = graph.with_routes((*floorplan.routes, route))
        tried = graph.floorplan
        if not checks.waiting_check(rules.start_in(tried, 0)).ok:
            continue
        last = len(tried.routes) == recipe.guards
        for decoys in range(needed, min(needed + 1, recipe.decoys) + 1):
            most_wasted = MOST_WASTED if decoys > 1 else None
            start = rules.start_in(tried, decoys)
            verdict = yield from search_graph(graph, start, most_wasted=most_wasted)
            if verdict.solvable is None:
                return None
            if verdict.solvable:
                break
        to_come = recipe.guards - len(tried.routes)
        harder = (decoys, len(verdict.solution)) > (needed, len(solution))
        if not (verdict.solvable and harder and decoys + to_come >= recipe.decoys):
            continue
        if not last:
            floorplan, needed, solution = tried, decoys, verdict.solution
        elif (yield from _is_good(graph, recipe, len(verdict.solution))):
            options = {"decoys": decoys, "guards": [write_route(grid, r) for r in tried.routes]}
            return Level(
                "stealth", grid, options, solution=verdict.solution, par=len(verdict.solution)
            )
    return None


def _is_good(graph: GuardGraph, recipe: Recipe, par: int) -> Task[bool]:
    state = rules.start_in(graph.floorplan, recipe.decoys)
    return (
        par >= recipe.least_par
        and (yield from checks.every_guard_matters(graph, state, par, recipe.decoys)).ok
        and (
            recipe.most_landings is None
            or len((yield from checks.winning_landings(graph, state))) <= recipe.most_landings
        )
        and (not recipe.checks_luck or (yield from checks.luck(graph, state)).ok)
    )


def route_near(rng: Rng, floorplan: Floorplan, watched: Cell) -> Route | None:
    """Return a random route for a new guard near the cell `watched`, or None if the chosen place is
    not free. The guard stands still, looks two ways in turn, or paces to and fro.
    """
    facing = rng.pick(HEADINGS)
    back = (facing + 2) % 4
    cell = rng.pick([watched, *floorplan.ahead(watched, back)])
    if floorplan.grid.tiles[cell] != PLAIN or any(
        route[-1].post == cell for route in floorplan.routes
    ):
        return None
    kind, lane = rng.below(4), floorplan.ahead(cell, back)
    if kind == 0:
        return (*[Word(rng.pick(HEADINGS), cell)] * 2, *[Word(facing, cell)] * 2)
    if kind == 1 and lane:
        home = [*reversed(lane[:-1]), cell]
        return (*(Word(back, post) for post in lane), *(Word(facing, post) for post in home))
    return (Word(facing, cell),)
