"""This module decides whether a piece, such as gravel, a gate or a sleeper, matters in a level, for
the audit and the generators of Stealth and Nightfall.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from masume.core.files.reader import lower_keys
from masume.core.game import Verdict
from masume.core.kit import with_keys, with_table, with_tile
from masume.core.level import Level
from masume.core.tasks import Task
from masume.games.stealth.floorplan import RANGES
from masume.games.stealth.tiles import GATE, GRAVEL, PLAIN, PLATE

PIECES = ("gravel", "gate", "sleeper")

Solve = Callable[[Level], Task[Verdict]]
"""Such a function searches a level for a shortest win, or raises `Inconclusive`."""
Plainer = tuple[str, Level]
"""This is the name of a piece, and a level in which it is replaced by its plain counterpart."""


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


def plainer_levels(level: Level) -> Iterator[Plainer]:
    """Yield a generated level with each of its pieces made plain in turn: a tile made floor, a
    range left at its default, and a guard taken away, woken or made to stand still.
    """
    for piece, tile in (("gravel", GRAVEL), ("gate", GATE), ("plate", PLATE)):
        yield from without_tiles(level, piece, tile, PLAIN)
    for key in RANGES:
        if key in level.options:
            yield "range", with_keys(level, **{key: None})
    guards = level.options["guards"]
    still = [{**g, "route": "face:" + g["route"][-1]} for g in guards]
    if sum(a != b for a, b in zip(guards, still, strict=True)) > 1:
        yield "patrols", with_keys(level, guards=still)
    for index, guard in enumerate(guards):
        if guard != still[index]:
            yield "patrol", with_table(level, "guards", index, still[index])
        if guard.get("asleep"):
            yield "sleeper", without_piece(level, "sleeper")
        yield "guard", with_table(level, "guards", index, None)


def without_tiles(level: Level, piece: str, tiles: str, plain: str) -> Iterator[Plainer]:
    """Yield the level with each of these tiles made `plain`, and with all of them at once."""
    cells, cleared = level.grid.find(tiles), level
    for cell in cells:
        cleared = with_tile(cleared, cell, plain)
        yield piece, with_tile(level, cell, plain)
    if len(cells) > 1:
        yield piece, cleared
