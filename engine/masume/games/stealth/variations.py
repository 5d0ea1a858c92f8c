"""This module adds gravel, a gate or a sleeper to a generated level of Stealth or Nightfall.

The piece is put at random in the way of the level's solution, and the variation is kept only if
the piece matters in it and it passes the game's checks.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from masume.core.kit import with_table, with_tile
from masume.core.level import Level
from masume.core.play.audit import Inconclusive
from masume.core.rng import Rng
from masume.core.tasks import Task
from masume.games.stealth.checks import waiting_check
from masume.games.stealth.pieces import Solve, pieces_that_matter
from masume.games.stealth.rules import GuardedState, played
from masume.games.stealth.tiles import GATE, GRAVEL, PLAIN, PLATE
from masume.grid.board import HEADING_NAMES, Cell

PIECE_BY_SEED = (None, None, None, "gravel", "gate", "sleeper")
"""A seed's remainder, on division by the length of this, says which piece its board has."""
TRIES = 12


class Judge(NamedTuple):
    """These are a game's own ways to start, solve and check a level."""

    start: Callable[[Level], GuardedState]
    solve: Solve
    passes: Callable[[Level], Task[bool]]
    """This is given a level with its par, and returns whether it passes the game's checks."""


def piece_for(seed: int) -> str | None:
    return PIECE_BY_SEED[seed % len(PIECE_BY_SEED)]


def with_piece(
    rng: Rng, attempt: Task[Level | None], piece: str, least_par: int, judge: Judge
) -> Task[Level | None]:
    """Return a variation, with this piece, of the level that `attempt` makes. Return None if it
    makes none, or if no variation that is tried is good.
    """
    if (plain := (yield from attempt)) is None:
        return None
    line = played(judge.start(plain), plain.solution or ())
    for level in islice(_variations(rng, plain, line, piece), TRIES):
        yield
        if not waiting_check(judge.start(level)).ok:
            continue
        with suppress(Inconclusive):
            solution = (yield from judge.solve(level)).solution
            level = replace(level, solution=solution, par=len(solution), teaches=(piece,))
            if (
                len(solution) >= least_par
                and (yield from pieces_that_matter(level, [piece], len(solution), judge.solve))
                and (yield from judge.passes(level))
            ):
                return level
    return None


def _variations(rng: Rng, level: Level, line: list[GuardedState], piece: str) -> Iterator[Level]:
    """Yield the level with the piece on each cell that its solution, `line`, crosses, in a random
    order. For a sleeper, first yield it with each of its own guards asleep.
    """
    grid, guards = level.grid, level.options["guards"]
    posts = {word.post for route in line[0].floorplan.routes for word in route}

    def bare(cells: set[Cell]) -> list[Cell]:
        return sorted(cell for cell in cells if grid.tiles[cell] == PLAIN)

    visited = {guard.cell for state in line for guard in state.guards}
    for index, guard in enumerate(guards if piece == "sleeper" else ()):
        yield with_table(level, "guards", index, {**guard, "asleep": True})
    for cell in rng.shuffled(bare({state.player for state in line} - posts)):
        if piece == "gravel":
            yield with_tile(level, cell, GRAVEL)
        elif piece == "sleeper":
            route = f"face:{rng.pick(HEADING_NAMES)}"
            sleeper = {"at": grid.name(cell), "route": route, "asleep": True}
            yield with_table(level, "guards", len(guards), sleeper)
        elif plates := bare(visited - {cell}):
            yield with_tile(with_tile(level, rng.pick(plates), PLATE), cell, GATE)
