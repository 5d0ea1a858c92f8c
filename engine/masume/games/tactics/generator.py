"""This module generates a battle from a seed. It keeps only a battle that the solver can win and
the naive bots cannot.
"""

from collections.abc import Generator
from typing import NamedTuple

from masume.core.game import Tier
from masume.core.level import Level
from masume.core.rng import Rng
from masume.core.tasks import Task, first_found
from masume.games.tactics import checks, enemy, rules
from masume.games.tactics.battle import Battle, Objective, Side, Unit
from masume.games.tactics.kinds import KINDS
from masume.games.tactics.rules import ROUNDS
from masume.games.tactics.solver import quick_win, search
from masume.games.tactics.tiles import FOREST, ICE, PADS, PLAIN, ROCK, SPRING, WATER
from masume.games.tactics.units import write_battle
from masume.grid.board import Grid
from masume.grid.layout import LAYOUTS, Layout, rings


class Recipe(NamedTuple):
    side: int
    players: int
    enemies: int
    patches: str
    """Each character is a tile, of which the generator lays one patch of two or three cells."""
    singles: str
    """Each character is a tile, which the generator puts on a single cell."""
    pars: range


RECIPES: dict[Tier, Recipe] = {
    "easy": Recipe(6, 2, 2, FOREST * 2 + ROCK + WATER, ROCK, range(3, 5)),
    "medium": Recipe(7, 2, 3, FOREST * 3 + ROCK + WATER * 2 + ICE, ROCK + SPRING, range(4, 6)),
    "hard": Recipe(
        7, 3, 4, FOREST * 3 + ROCK * 2 + WATER * 2 + ICE, SPRING + PADS[0] * 2, range(4, 7)
    ),
}


def generate(seed: int, tier: Tier) -> Generator[int, None, Level]:
    rng = Rng(f"tactics {tier} {seed}")
    layout = rng.pick(LAYOUTS)
    return first_found(lambda: _attempt(rng, RECIPES[tier], layout))


def _attempt(rng: Rng, recipe: Recipe, layout: Layout) -> Task[Level | None]:
    """Return one random battle as a level, or None if it fails a test. The cheap tests run first,
    since most battles fail one.
    """
    yield
    grid = _ground(rng, recipe, layout)
    units = [
        *_army(rng, grid, "player", recipe.players, range(recipe.side - 2, recipe.side)),
        *_army(rng, grid, "enemy", recipe.enemies, range(2)),
    ]
    if len(units) < recipe.players + recipe.enemies:
        return None
    state = rules.start_of(battle := Battle(grid, layout, units, Objective()))
    if any(enemy.nearest_foe(state, unit) is None for unit in range(len(units))):
        return None
    if not (yield from checks.charging(state)).ok:
        return None
    if ROUNDS.length((yield from quick_win(state, recipe.pars[-1]))) not in recipe.pars:
        return None
    verdict = yield from search(state, short_enough=recipe.pars[0] - 1)
    solution, proved = verdict.solution, verdict.optimal
    par = ROUNDS.length(solution)
    if par not in recipe.pars or not (yield from checks.luck(state)).ok:
        return None
    keys = write_battle(battle)
    return Level("tactics", grid, keys, solution=solution, par=par, best_known=not proved)


def _ground(rng: Rng, recipe: Recipe, layout: Layout) -> Grid:
    side = recipe.side
    tiles, touching = [PLAIN] * side**2, rings(layout, side, side, 1)
    for tile in recipe.patches:
        cell = side + rng.below(side * (side - 2))
        for _ in range(3):
            tiles[cell] = tile
            cell = rng.pick(touching[cell])
    singles = rng.shuffled(cell for cell, tile in enumerate(tiles) if tile == PLAIN)
    for tile in recipe.singles:
        tiles[singles.pop()] = tile
    return Grid(side, side, "".join(tiles))


def _army(rng: Rng, grid: Grid, side: Side, size: int, rows: range) -> list[Unit]:
    """Return random units for one side, on plain cells in these rows. The player's units are all of
    different kinds, while the enemy may have two of a kind.
    """
    kinds = rng.shuffled([*KINDS.values()] * (1 if side == "player" else 2))[:size]
    cells = rng.shuffled(cell for cell in grid.find(PLAIN) if cell // grid.width in rows)
    return [Unit(side, k, cell, k.hp, k.move) for k, cell in zip(kinds, cells, strict=False)]
