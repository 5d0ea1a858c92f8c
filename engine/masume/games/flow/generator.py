"""Makes a Flow level from a seed. Its limits count work and not time, so the result is repeatable.

The quotas come last. Every set of fences that could matter is tried on a random board. Gate counts
that exactly one full set produces become the quotas.
"""

from collections.abc import Generator
from typing import NamedTuple

from masume.core.game import Tier
from masume.core.level import Level
from masume.core.rng import Rng
from masume.core.tasks import Task, first_found
from masume.games.flow import checks
from masume.games.flow.bit_flood import BitFlood, singles
from masume.games.flow.board import FlowBoard, Gate
from masume.games.flow.tiles import GATES, HOMES, MUD, PLAIN, WALKABLE, WALL
from masume.grid.bits import Bits
from masume.grid.board import Cell, Grid
from masume.grid.distance import UNREACHED, distances

MOST_SETS = 12_000
"""The generator gives up on a board that has more sets of fences to try than this."""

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
    rng = Rng(f"flow {tier} {seed}")
    return first_found(lambda: _try_once(rng, RECIPES[tier]))


def _try_once(rng: Rng, recipe: Recipe) -> Task[Level | None]:
    board = _lay_out(rng, recipe)
    yield
    if board is None:
        return None
    flood = BitFlood(board)
    puzzles = yield from unique_counts(flood, recipe.fences, MOST_SETS)
    for quotas, fences in rng.shuffled(puzzles.items()):
        flood.quotas = list(quotas)
        if all(quotas) and not (yield from checks.greedy_wins(flood, recipe.fences)):
            options = {"fences": recipe.fences, "quota": dict(zip(GATES, quotas, strict=False))}
            solution = tuple(map(board.grid.name, flood.cells(fences)))
            return Level("flow", board.grid, options, solution=solution, par=recipe.fences)
    return None


def unique_counts(flood: BitFlood, most: int, most_sets: int) -> Task[dict[Quotas, Bits]]:
    """Find the gate counts that exactly one set of `most` fences gives, and no smaller set does.

    Return each with its set of fences, or nothing if more than `most_sets` sets would have to be
    tried.
    """
    fences_by_counts: dict[Quotas, Bits] = {}
    stack = [(0, 0)]
    for _ in range(most_sets):
        if not stack:
            return {
                counts: bits
                for counts, bits in fences_by_counts.items()
                if bits.bit_count() == most
            }
        fences, excluded = stack.pop()
        outcome = flood.run(fences)
        yield
        if outcome.cut_off:
            continue
        if not outcome.tied:
            counts = tuple(flood.counts(outcome))
            fences_by_counts[counts] = 0 if counts in fences_by_counts else fences
        if fences.bit_count() < most:
            # A tie must be broken eventually, so try only the paths of the first tied home.
            homes = outcome.tied & -outcome.tied or flood.homes
            for fence in singles(flood.shortest_paths(outcome, homes) & ~excluded):
                stack.append((fences | fence, excluded))
                excluded |= fence
    return {}


def _lay_out(rng: Rng, recipe: Recipe) -> FlowBoard | None:
    """Return a random board whose quotas are 0, or None if some of its floor is cut off.

    Gates stand apart and homes do not touch them, so that there is room for fences between.
    """
    width, height = recipe.width, recipe.height
    tiles = [PLAIN] * (width * height)
    gates: list[Cell] = []

    def place(tile: str, clear_of_gates: int) -> Cell:
        def is_free(cell: Cell) -> bool:
            steps = (abs(cell % width - g % width) + abs(cell // width - g // width) for g in gates)
            return tiles[cell] == PLAIN and all(step >= clear_of_gates for step in steps)

        cell = next(filter(is_free, rng.shuffled(range(len(tiles)))))
        tiles[cell] = tile
        return cell

    for letter in GATES[: recipe.gates]:
        gates.append(place(letter, clear_of_gates=3))
    for home in rng.shuffled(HOMES)[: recipe.homes]:
        place(home, clear_of_gates=2)
    for tile in WALL * recipe.walls + MUD * recipe.mud:
        place(tile, clear_of_gates=0)
    grid = Grid(width, height, "".join(tiles))
    if distances(grid, WALKABLE, gates[0]).count(UNREACHED) > recipe.walls:
        return None
    unset = (Gate(letter, cell, quota=0) for letter, cell in zip(GATES, gates, strict=False))
    return FlowBoard(grid, tuple(unset), recipe.fences)
