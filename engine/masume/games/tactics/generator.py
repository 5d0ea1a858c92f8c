"""This module generates a battle against beasts from a seed.

It aims each beast at a house, and then tries every way to play the round. It keeps a battle only if
there is exactly one answer, every unit must act, and the naive bots cannot win.
"""

from collections.abc import Generator
from typing import NamedTuple

from masume.core.game import Tier
from masume.core.level import Level
from masume.core.rng import Rng
from masume.core.tasks import Task, first_found
from masume.games.tactics import checks, enemy, rules
from masume.games.tactics.battle import Battle, Objective, Unit
from masume.games.tactics.kinds import KINDS
from masume.games.tactics.rules import ROUNDS, State
from masume.games.tactics.solver import search
from masume.games.tactics.tiles import FOREST, HOUSE, ICE, PADS, PLAIN, ROCK, WATER
from masume.games.tactics.turns import winning_turns
from masume.games.tactics.units import write_battle
from masume.games.tactics.ways import cells_ahead
from masume.grid.board import OUTSIDE, Grid
from masume.grid.layout import Layout

_SHOVERS = [kind for kind in KINDS.values() if kind.span]
_BEASTS = [kind for kind in KINDS.values() if kind.is_beast]
_PLAYERS = 2
_EFFORT = 5000


class Recipe(NamedTuple):
    side: int
    beasts: int
    houses: int
    """At least this many houses are threatened at the start."""
    scatter: str
    """Each character is a tile, which the generator puts on one cell."""
    rounds: int = 1
    layouts: tuple[Layout, ...] = ("square", "square", "hex")


RECIPES: dict[Tier, Recipe] = {
    "easy": Recipe(5, 3, 2, ROCK * 2 + WATER * 2 + FOREST, layouts=("square",)),
    "medium": Recipe(6, 4, 3, ROCK * 2 + WATER * 3 + ICE * 3 + FOREST),
    "hard": Recipe(6, 4, 3, ROCK * 2 + WATER * 2 + ICE * 3 + PADS[0] * 2, rounds=2),
}


def generate(seed: int, tier: Tier) -> Generator[int, None, Level]:
    rng = Rng(f"tactics {tier} {seed}")
    layout = rng.pick(RECIPES[tier].layouts)
    return first_found(lambda: _attempt(rng, RECIPES[tier], layout))


def _attempt(rng: Rng, recipe: Recipe, layout: Layout) -> Task[Level | None]:
    """Return one random battle as a level, or None if it fails a test. The cheap tests run first,
    since most battles fail one.
    """
    yield
    if (board := scatter(rng, recipe, layout)) is None:
        return None
    grid, units = board
    state = rules.start_of(Battle(grid, layout, units, Objective("hold", None, 1)))
    if len(enemy.threatened_houses(state)) < recipe.houses:
        return None
    wins = yield from winning_turns(state, 2, _EFFORT)
    if not wins or len(wins) > 1 or len(wins[0].actions) < _PLAYERS:
        return None
    if recipe.rounds > 1:
        state = rules.start_of(Battle(grid, layout, units, Objective("hold", None, recipe.rounds)))
        if not _has_second_round(state, wins[0].after):
            return None
    verdict = yield from search(state)
    if not verdict.optimal or ROUNDS.length(verdict.solution) != recipe.rounds:
        return None
    if not (yield from checks.charging(state)).ok or not (yield from checks.luck(state)).ok:
        return None
    keys = write_battle(state.battle)
    return Level("tactics", grid, keys, solution=verdict.solution, par=recipe.rounds)


def _has_second_round(start: State, placed: State) -> bool:
    """Return whether two or more houses are threatened again in round 2, after the player's
    actions in round 1 have left the units as in `placed`.
    """
    placed = placed._replace(battle=start.battle)
    return (
        rules.status(placed) == "playing"
        and len(enemy.threatened_houses(enemy.after_round(placed))) > 1
    )


def scatter(rng: Rng, recipe: Recipe, layout: Layout) -> tuple[Grid, list[Unit]] | None:
    """Return a random board in which each beast starts in line with a house, or None if they did
    not all fit.
    """
    side = recipe.side
    tiles, free = [PLAIN] * side**2, rng.shuffled(range(side**2))
    ahead, units = cells_ahead(layout, side, side), []
    for _ in range(recipe.beasts):
        kind, cell, way = rng.pick(_BEASTS), free.pop(), rng.below(len(ahead))
        while ahead[way][cell] == OUTSIDE:
            way = (way + 1) % len(ahead)
        line = [cell]
        while (following := ahead[way][line[-1]]) != OUTSIDE:
            line.append(following)
        if not (sites := [each for each in line if each in free or tiles[each] == HOUSE]):
            return None
        tiles[house := rng.pick(sites)] = HOUSE
        free = [each for each in free if each != house]
        units.append(Unit("enemy", kind, cell, kind.hp, kind.move, facing=way))
    for tile in recipe.scatter:
        tiles[free.pop()] = tile
    kinds = rng.shuffled(_SHOVERS)[:_PLAYERS]
    units += [Unit("player", kind, free.pop(), kind.hp, kind.move) for kind in kinds]
    return Grid(side, side, "".join(tiles)), units
