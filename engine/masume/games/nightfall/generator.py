"""Make a Nightfall level by hill-climbing, bounded by work and never by time.

Random boards are drawn until one passes every check. Then one tile at a time is changed, and a
change stays if the level still passes and its par has not fallen.
"""

from collections.abc import Generator
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from masume.core.audit import Inconclusive
from masume.core.game import Tier
from masume.core.level import Level, Move
from masume.core.rng import Rng
from masume.core.tasks import Task, first_found
from masume.games.light.beams import trace
from masume.games.light.rules import turned
from masume.games.light.tiles import BEACON, MIRRORS
from masume.games.nightfall import checks, rules
from masume.games.nightfall.rules import RugFloorplan, State
from masume.games.nightfall.solver import LitGraph
from masume.games.stealth.checks import solve_or_raise
from masume.games.stealth.floorplan import write_route
from masume.games.stealth.generator import route_near
from masume.games.stealth.guards import HEARING
from masume.games.stealth.tiles import EXIT, PLAIN, START, WALL
from masume.grid.board import HEADINGS, Grid
from masume.grid.distance import UNREACHED

CLIMBING_STEPS = 250


class Recipe(NamedTuple):
    side: int
    mirrors: int
    others: str
    least_par: int


RECIPES: dict[Tier, Recipe] = {
    "easy": Recipe(6, mirrors=2, others=BEACON + WALL * 6, least_par=14),
    "medium": Recipe(7, mirrors=3, others=BEACON * 2 + WALL * 9, least_par=20),
    "hard": Recipe(7, mirrors=3, others=BEACON * 2 + "+~~" + WALL * 7, least_par=26),
}


def generate(seed: int, tier: Tier) -> Generator[int, None, Level]:
    rng = Rng(f"nightfall {tier} {seed}")
    return first_found(lambda: _climb(rng, RECIPES[tier]))


def _climb(rng: Rng, recipe: Recipe) -> Task[Level | None]:
    yield
    floorplan = _scatter(rng, recipe)
    if floorplan is None or not (solution := (yield from passing_solution(floorplan))):
        return None
    for _ in range(CLIMBING_STEPS):
        if len(solution) >= recipe.least_par:
            options = {
                "decoys": 1,
                "guards": [write_route(floorplan.grid, r) for r in floorplan.routes],
            }
            return Level("nightfall", floorplan.grid, options, solution=solution, par=len(solution))
        tried = _nudged(rng, floorplan)
        if longer := (yield from passing_solution(tried, least_par=len(solution))):
            floorplan, solution = tried, longer
    return None


def _scatter(rng: Rng, recipe: Recipe) -> RugFloorplan | None:
    pieces = (
        START + EXIT + recipe.others + "".join(rng.pick(MIRRORS) for _ in range(recipe.mirrors))
    )
    grid = Grid(
        recipe.side, recipe.side, "".join(rng.shuffled(pieces.ljust(recipe.side**2, PLAIN)))
    )
    route = route_near(rng, RugFloorplan(grid, ()), rng.pick(grid.find(PLAIN)))
    return RugFloorplan(grid, (route,)) if route else None


def _nudged(rng: Rng, floorplan: RugFloorplan) -> RugFloorplan:
    """Swap a piece with another tile, off the guard's route."""
    grid, posts = floorplan.grid, {word.post for route in floorplan.routes for word in route}
    cells = [cell for cell in range(len(grid.tiles)) if cell not in posts]
    piece = rng.pick([cell for cell in cells if grid.tiles[cell] != PLAIN])
    other = rng.pick([cell for cell in cells if grid.tiles[cell] != grid.tiles[piece]])
    swapped = grid.with_tile(piece, grid.tiles[other]).with_tile(other, grid.tiles[piece])
    return RugFloorplan(swapped, floorplan.routes)


def _might_kindle_all(state: State) -> bool:
    """Whether each beacon is in some gaze, from a cell that a guard can get to, at some setting."""
    floorplan, boards, dark = state.floorplan, [state.board], set(state.dark)
    for mirror in state.board.find(MIRRORS):
        boards += [turned(board, mirror) for board in boards]
    near = [floorplan.field(guard.cell) for guard in state.guards]
    cells = [cell for cell in floorplan.floor if any(0 <= field[cell] <= HEARING for field in near)]
    cells += [word.post for route in floorplan.routes for word in route]
    for board in boards:
        dark -= trace(board, product(cells, HEADINGS)).cells
    return not dark


def passing_solution(
    floorplan: RugFloorplan, decoys: int = 1, least_par: int = 1
) -> Task[tuple[Move, ...]]:
    """A shortest win, if the level passes every check. The cheapest checks come first."""
    state, graph = rules.start_in(floorplan, decoys), LitGraph(floorplan)
    with suppress(Inconclusive):
        if (
            floorplan.field(floorplan.exit)[floorplan.start] != UNREACHED
            and checks.waiting_check(state).ok
            and _might_kindle_all(state)
            and not (yield from solve_or_raise(graph, state.with_decoys(decoys - 1))).solvable
            and (yield from checks.mirror_check(state)).ok
            and len(solution := (yield from solve_or_raise(graph, state)).solution) >= least_par
            and (yield from checks.steered_check(state)).ok
        ):
            return solution
    return ()
