"""Make a Flow level from a seed, bounded by work and never by time.

The quotas come last. Every set of fences that could matter is tried on a random board, and a
sharing of the fireflies that just one full set brings about becomes the puzzle.
"""

from collections.abc import Generator
from typing import NamedTuple

from masume.core.dice import Dice
from masume.core.game import Tier
from masume.core.level import Level
from masume.core.tasks import Task, first_found
from masume.games.flow import checks
from masume.games.flow.board import FlowBoard, Gate
from masume.games.flow.race import Race, singles
from masume.games.flow.tiles import GATES, HOMES, MUD, PLAIN, WALKABLE, WALL
from masume.grid.bits import Bits
from masume.grid.board import Cell, Grid
from masume.grid.distance import UNREACHED, distances

MOST_SETS = 12_000
"""A board with more sets to try than this is given up."""

Quotas = tuple[int, ...]


class Recipe(NamedTuple):
    width: int
    height: int
    gates: int
    homes: int
    walls: int
    mud: int
    fences: int


RECIPES: dict[Tier, Recipe] = {
    "easy": Recipe(6, 6, gates=2, homes=5, walls=6, mud=0, fences=2),
    "medium": Recipe(7, 7, gates=3, homes=6, walls=9, mud=0, fences=3),
    "hard": Recipe(7, 8, gates=4, homes=7, walls=9, mud=5, fences=4),
}


def generate(seed: int, tier: Tier) -> Generator[int, None, Level]:
    dice = Dice(f"flow {tier} {seed}")
    return first_found(lambda: _try_once(dice, RECIPES[tier]))


def _try_once(dice: Dice, recipe: Recipe) -> Task[Level | None]:
    board = _lay_out(dice, recipe)
    yield
    if board is None:
        return None
    race = Race(board)
    puzzles = yield from unique_sharings(race, recipe.fences, MOST_SETS)
    for quotas, fences in dice.shuffled(puzzles.items()):
        race.quotas = list(quotas)
        if all(quotas) and not (yield from checks.greedy_wins(race, recipe.fences)):
            options = {"fences": recipe.fences, "quota": dict(zip(GATES, quotas, strict=False))}
            solution = tuple(map(board.grid.name, race.cells(fences)))
            return Level("flow", board.grid, options, solution=solution, par=recipe.fences)
    return None


def unique_sharings(race: Race, most: int, most_sets: int) -> Task[dict[Quotas, Bits]]:
    """The counts that one set of `most` fences gives, and no other set of that many or fewer."""
    givers: dict[Quotas, Bits] = {}
    stack = [(0, 0)]
    for _ in range(most_sets):
        if not stack:
            return {counts: bits for counts, bits in givers.items() if bits.bit_count() == most}
        fences, barred = stack.pop()
        outcome = race.run(fences)
        yield
        if outcome.cut_off:
            continue
        if not outcome.tied:
            counts = tuple(race.counts(outcome))
            givers[counts] = 0 if counts in givers else fences
        if fences.bit_count() < most:
            # A tie has to be broken sooner or later, so only its ways need trying next.
            homes = outcome.tied & -outcome.tied or race.homes
            for fence in singles(race.lifelines(outcome, homes) & ~barred):
                stack.append((fences | fence, barred))
                barred |= fence
    return {}


def _lay_out(dice: Dice, recipe: Recipe) -> FlowBoard | None:
    """Gates stand apart and homes do not touch them, so that there is room for fences between."""
    width, height = recipe.width, recipe.height
    tiles = [PLAIN] * (width * height)
    gates: list[Cell] = []

    def place(tile: str, clear_of_gates: int) -> Cell:
        def is_free(cell: Cell) -> bool:
            steps = (abs(cell % width - g % width) + abs(cell // width - g // width) for g in gates)
            return tiles[cell] == PLAIN and all(step >= clear_of_gates for step in steps)

        cell = next(filter(is_free, dice.shuffled(range(len(tiles)))))
        tiles[cell] = tile
        return cell

    for letter in GATES[: recipe.gates]:
        gates.append(place(letter, clear_of_gates=3))
    for home in dice.shuffled(HOMES)[: recipe.homes]:
        place(home, clear_of_gates=2)
    for tile in WALL * recipe.walls + MUD * recipe.mud:
        place(tile, clear_of_gates=0)
    grid = Grid(width, height, "".join(tiles))
    if distances(grid, WALKABLE, gates[0]).count(UNREACHED) > recipe.walls:
        return None
    unset = (Gate(letter, cell, quota=0) for letter, cell in zip(GATES, gates, strict=False))
    return FlowBoard(grid, tuple(unset), recipe.fences)
