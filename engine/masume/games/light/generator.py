"""Make a Light level from a seed, bounded by work and never by time.

Beacons do not bend light, so they are placed last. First a beam is grown that touches every
mirror. Then one pass over the board's pictures shows which cells, as beacons, would make that
picture the only win. Last comes a start from which no shortcut leads to it.
"""

from collections.abc import Generator
from itertools import combinations
from typing import NamedTuple

from masume.core.game import Tier
from masume.core.level import Level
from masume.core.rng import Rng
from masume.core.tasks import Task, first_found
from masume.games.light.beams import source_rays, trace
from masume.games.light.checks import devices
from masume.games.light.pictures import BeamPicture, MirrorGraph, build_graph
from masume.games.light.shortcuts import uphill_steps, winning_sweep
from masume.games.light.solver import in_beam_order, with_turns
from masume.games.light.tiles import BEACON, EMPTY, MIRRORS, SOURCES, SPLITTER, WALL
from masume.grid.bits import Bits, bits_of, members
from masume.grid.board import HEADINGS, OUTSIDE, Cell, Grid

GROWING_STEPS = 150
MOST_PICTURES = 4000


class Recipe(NamedTuple):
    width: int
    height: int
    mirrors: int
    splitters: int
    walls: int
    par: int


# Luck depends only on the mirrors and the par: under 11% for easy, under 1% for the others.
RECIPES: dict[Tier, Recipe] = {
    "easy": Recipe(5, 7, mirrors=8, splitters=1, walls=3, par=5),
    "medium": Recipe(6, 8, mirrors=12, splitters=2, walls=4, par=6),
    "hard": Recipe(7, 9, mirrors=17, splitters=2, walls=6, par=8),
}


def generate(seed: int, tier: Tier) -> Generator[int, None, Level]:
    rng = Rng(f"light {tier} {seed}")
    return first_found(lambda: _try_once(rng, RECIPES[tier]))


def _try_once(rng: Rng, recipe: Recipe) -> Task[Level | None]:
    grown = yield from _grow_beam(rng, recipe)
    if grown is None:
        return None
    return (yield from _finish_level(rng, _add_walls(rng, grown, recipe.walls), recipe))


def _lit(board: Grid) -> set[Cell]:
    return trace(board, source_rays(board)).cells


def _grow_beam(rng: Rng, recipe: Recipe) -> Task[Grid | None]:
    """Drop pieces into the light, keeping each drop that leaves nearly all the others lit."""
    board = Grid(recipe.width, recipe.height, EMPTY * (recipe.width * recipe.height))
    source, heading = rng.pick(
        [
            (cell, heading)
            for cell, around in enumerate(board.neighbours)
            for heading in HEADINGS
            if around[(heading + 2) % 4] == OUTSIDE
        ]
    )
    board = board.with_tile(source, SOURCES[heading])
    rays = [(source, heading)]
    pieces: list[Cell] = []
    free = sorted(trace(board, rays).cells)
    for _ in range(GROWING_STEPS):
        splitters = board.tiles.count(SPLITTER)
        wanted = MIRRORS * (recipe.mirrors - len(pieces) + splitters)
        wanted += SPLITTER * 3 * (recipe.splitters - splitters)
        if not wanted:
            return board
        if not free:
            return None
        tried = board.with_tile(dropped := rng.pick(free), rng.pick(wanted))
        lit, tiles = trace(tried, rays).cells, tried.tiles
        stranded = [cell for cell in pieces if cell not in lit]
        room = [cell for cell in lit if tiles[cell] == EMPTY]
        if len(stranded) <= 1 and len(room) >= len(free) - 1:
            board = tried.with_tile(stranded[0], EMPTY) if stranded else tried
            pieces, free = [cell for cell in (*pieces, dropped) if cell in lit], sorted(room)
        yield
    return None


def _add_walls(rng: Rng, board: Grid, walls: int) -> Grid:
    """Walls go in the dark, where they can only stop the light of wrong settings."""
    lit = _lit(board)
    for cell in rng.shuffled(cell for cell in board.find(EMPTY) if cell not in lit)[:walls]:
        board = board.with_tile(cell, WALL)
    return board


def _finish_level(rng: Rng, won: Grid, recipe: Recipe) -> Task[Level | None]:
    """Add beacons and a start to a board whose light touches every mirror, if any will do."""
    graph = yield from build_graph(won)
    if (pictures := (yield from graph.gather(MOST_PICTURES))) is None:
        return None
    for cells in _deciding_beacons(rng, won, pictures):
        turned = yield from _scramble(rng, won, graph, pictures, bits_of(cells), recipe)
        if turned is not None:
            for cell in cells:
                won = won.with_tile(cell, BEACON)
            board = with_turns(won, graph, turned)
            solution = in_beam_order(board, graph, turned)
            teaches = tuple(devices(won))
            return Level("light", board, solution=solution, par=len(solution), teaches=teaches)
    return None


def _deciding_beacons(
    rng: Rng, won: Grid, pictures: list[BeamPicture]
) -> list[tuple[Cell, Cell, Cell]]:
    """A few triples of cells that only the first picture lights, and only with every splitter."""
    others = [picture.cells for picture in pictures[1:]]
    others += [bits_of(_lit(won.with_tile(cell, EMPTY))) for cell in won.find(SPLITTER)]
    lit = [cell for cell in members(pictures[0].cells) if won.tiles[cell] == EMPTY]
    # Transpose the sets: with all written in binary end to end, a slice reads one cell's bit in
    # each. For 3 cells, 011 and 110 make "011110", and cell 0 is [2::3], "10".
    size = len(won.tiles)
    digits = "".join([bin(cells | 1 << size)[3:] for cells in others])
    lighting = {cell: int(digits[size - 1 - cell :: size] or "0", 2) for cell in lit}
    deciding = [
        (a, b, c)
        for a, b, c in combinations(lit, 3)
        if not lighting[a] & lighting[b] & lighting[c]
        and not {a, b} & {*won.neighbours[b], *won.neighbours[c]}
    ]
    return rng.shuffled(deciding)[:6]


def _scramble(
    rng: Rng,
    won: Grid,
    graph: MirrorGraph,
    pictures: list[BeamPicture],
    beacons: Bits,
    recipe: Recipe,
) -> Task[Bits | None]:
    """The mirrors to turn for a start that no sweep wins and that must give up light."""
    uphill = yield from uphill_steps(pictures, beacons)
    every = 2 ** len(graph.mirrors) - 1
    for index, start in rng.shuffled(enumerate(pictures)):
        missing = recipe.par - start.turned.bit_count()
        if index in uphill or not 0 <= missing <= (every ^ start.touched).bit_count():
            continue
        turned = start.turned | bits_of(rng.shuffled(members(every ^ start.touched))[:missing])
        if not (yield from winning_sweep(graph.mirrors, won.width, pictures[:1], turned)):
            return turned
    return None
