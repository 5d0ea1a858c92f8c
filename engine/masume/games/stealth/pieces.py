"""This module decides whether gravel, gates or sleepers matter in a level, for the audit and the
generators of Stealth and Nightfall.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace

from masume.core.files.reader import lower_keys
from masume.core.game import Verdict
from masume.core.kit import with_keys
from masume.core.level import Level
from masume.core.tasks import Task
from masume.games.stealth.tiles import GATE, GRAVEL, PLAIN

PIECES = ("gravel", "gate", "sleeper")

Solve = Callable[[Level], Task[Verdict]]
"""Such a function searches a level for a shortest win, or raises `Inconclusive`."""


def without_piece(level: Level, piece: str) -> Level:
    """Return the level with its gravel or its gates made floor, or with its sleepers awake."""
    if piece == "sleeper":
        guards = map(lower_keys, level.options.get("guards", []))
        return with_keys(level, guards=[{"at": g["at"], "route": g["route"]} for g in guards])
    tiles = level.grid.tiles.replace(GRAVEL if piece == "gravel" else GATE, PLAIN)
    return replace(level, grid=level.grid._replace(tiles=tiles))


def pieces_that_matter(
    level: Level, among: Iterable[str], par: int, solve: Solve
) -> Task[set[str]]:
    """Return the pieces named in `among` without which the level has no win, or another par."""
    found = set()
    for piece in among:
        if piece in PIECES and len((yield from solve(without_piece(level, piece))).solution) != par:
            found.add(piece)
    return found
