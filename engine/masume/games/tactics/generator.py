"""Skirmishes from a seed: only battles that the search has won, and the bots have not."""

from collections.abc import Generator
from typing import NamedTuple

from masume.core.dice import Dice
from masume.core.game import Tier
from masume.core.level import Level
from masume.core.tasks import Task, first_found
from masume.games.tactics import checks, enemy, rules
from masume.games.tactics.battle import Battle, Orders, Side, Unit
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
    """The tile of each patch of two or three cells."""
    spots: str
    """Single tiles."""
    pars: range


RECIPES: dict[Tier, Recipe] = {
    "easy": Recipe(6, 2, 2, FOREST * 2 + ROCK + WATER, ROCK, range(3, 5)),
    "medium": Recipe(7, 2, 3, FOREST * 3 + ROCK + WATER * 2 + ICE, ROCK + SPRING, range(4, 6)),
    "hard": Recipe(
        7, 3, 4, FOREST * 3 + ROCK * 2 + WATER * 2 + ICE, SPRING + PADS[0] * 2, range(4, 7)
    ),
}


def generate(seed: int, tier: Tier) -> Generator[int, None, Level]:
    dice = Dice(f"tactics {tier} {seed}")
    layout = dice.pick(LAYOUTS)
    return first_found(lambda: _attempt(dice, RECIPES[tier], layout))


def _attempt(dice: Dice, recipe: Recipe, layout: Layout) -> Task[Level | None]:
    """The cheap tests come first, since most battles fail one."""
    yield
    grid = _ground(dice, recipe, layout)
    units = [
        *_army(dice, grid, "player", recipe.players, range(recipe.side - 2, recipe.side)),
        *_army(dice, grid, "enemy", recipe.enemies, range(2)),
    ]
    if len(units) < recipe.players + recipe.enemies:
        return None
    state = rules.start_of(battle := Battle(grid, layout, units, Orders()))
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


def _ground(dice: Dice, recipe: Recipe, layout: Layout) -> Grid:
    side = recipe.side
    tiles, touching = [PLAIN] * side**2, rings(layout, side, side, 1)
    for tile in recipe.patches:
        cell = side + dice.below(side * (side - 2))
        for _ in range(3):
            tiles[cell] = tile
            cell = dice.pick(touching[cell])
    spots = dice.shuffled(cell for cell, tile in enumerate(tiles) if tile == PLAIN)
    for tile in recipe.spots:
        tiles[spots.pop()] = tile
    return Grid(side, side, "".join(tiles))


def _army(dice: Dice, grid: Grid, side: Side, size: int, rows: range) -> list[Unit]:
    """The player's units are all of different kinds; the enemy may have two of a kind."""
    kinds = dice.shuffled([*KINDS.values()] * (1 if side == "player" else 2))[:size]
    cells = dice.shuffled(cell for cell in grid.find(PLAIN) if cell // grid.width in rows)
    return [Unit(side, k, cell, k.hp, k.move) for k, cell in zip(kinds, cells, strict=False)]
