"""Makes a Flow level from a seed. Its limits count work and not time, so the result is repeatable.

The quotas come last. Every set of fences that could matter is tried on a random board. Gate counts
that exactly one full set produces become the quotas. A pond of mud or a channel of currents
that those fences would win without is then taken away, and the board is solved again.
"""

from collections.abc import Generator

from masume.core.game import Tier
from masume.core.level import Level
from masume.core.rng import Rng
from masume.core.tasks import Task, first_found
from masume.games.flow import checks
from masume.games.flow.bit_flood import BitFlood, Outcome, singles
from masume.games.flow.board import FlowBoard
from masume.games.flow.devices import devices
from masume.games.flow.landscape import lay_out
from masume.games.flow.recipes import TIERS, Recipe
from masume.games.flow.rules import State
from masume.games.flow.tiles import GATES, PLAIN
from masume.grid.bits import Bits
from masume.grid.board import Cell

MOST_SETS = 12_000
"""The generator gives up on a board that has more sets of fences to try than this."""

Quotas = tuple[int, ...]


def generate(seed: int, tier: Tier) -> Generator[int, None, Level]:
    rng = Rng(f"flow {tier} {seed}")
    return from_recipe(rng, rng.pick(TIERS[tier]))


def from_recipe(rng: Rng, recipe: Recipe) -> Generator[int, None, Level]:
    return first_found(lambda: _try_once(rng, recipe))


def _try_once(rng: Rng, recipe: Recipe) -> Task[Level | None]:
    plan = lay_out(rng, recipe)
    yield
    if plan is None:
        return None
    unset, features = plan
    flood = BitFlood(unset)
    start = flood.run(0)
    puzzles = yield from unique_counts(flood, recipe.fences, MOST_SETS)
    for quotas, fences in rng.shuffled(puzzles.items()):
        if not all(quotas) or not _moves_enough(start, flood.run(fences), recipe.movers):
            continue
        gates = (gate._replace(quota=q) for gate, q in zip(unset.gates, quotas, strict=True))
        board, kept = yield from _cleared(unset._replace(gates=tuple(gates)), features, fences)
        if kept >= recipe.features and (yield from _is_good(board, fences, recipe)):
            options = {"fences": recipe.fences, "quota": dict(zip(GATES, quotas, strict=False))}
            solution = tuple(map(board.grid.name, flood.cells(fences)))
            return Level(
                "flow",
                board.grid,
                options,
                solution=solution,
                par=recipe.fences,
                teaches=recipe.teaches,
            )
    return None


def _cleared(
    board: FlowBoard, features: list[list[Cell]], fences: Bits
) -> Task[tuple[FlowBoard, int]]:
    """Return the board with floor in place of each pond and channel that these fences would win
    without, and the number that are left.
    """
    for cells in features:
        flood = BitFlood(plainer := _floored(board, cells))
        yield
        if not flood.error(flood.run(fences)):
            others = [each for each in features if each != cells]
            return (yield from _cleared(plainer, others, fences))
    return board, len(features)


def _is_good(board: FlowBoard, fences: Bits, recipe: Recipe) -> Task[bool]:
    """Return whether these fences are the board's only win, show what the recipe asks for, and are
    never found by greedy play.
    """
    flood = BitFlood(board)
    start = flood.run(0)
    if not _starts_well(start, recipe) or not _moves_enough(
        start, flood.run(fences), recipe.movers
    ):
        return False
    if (yield from checks.fewest_wins(flood, recipe.fences)) != [fences]:
        return False
    if not set(recipe.teaches) <= set(devices(State(board, frozenset(flood.cells(fences))))):
        return False
    return not (yield from checks.greedy_wins(flood, recipe.fences))


def _starts_well(start: Outcome, recipe: Recipe) -> bool:
    """Return whether every gate has a home at the start, and a home is tied only if asked for."""
    return all(start.won) and bool(start.tied) == ("tie" in recipe.teaches)


def _moves_enough(start: Outcome, won: Outcome, movers: int) -> bool:
    """Return whether every gate gains or loses a home, and at least `movers` homes change gate."""
    pairs = list(zip(start.won, won.won, strict=True))
    gained = sum(now & ~was for was, now in pairs)
    return gained.bit_count() >= movers and all(was != now for was, now in pairs)


def _floored(board: FlowBoard, cells: list[Cell]) -> FlowBoard:
    grid = board.grid
    for cell in cells:
        grid = grid.with_tile(cell, PLAIN)
    return board._replace(grid=grid)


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
