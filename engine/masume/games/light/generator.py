"""This module generates a Light level from a seed. It limits its effort by counting work and never
by the clock, so a seed gives the same level everywhere.

Beacons, sleepers and links do not bend light, so they are added last. First a beam is grown that
touches every mirror. Then `conditions.py` picks some that make this picture the only win, and the
reasoner grades the result. Last comes a start from which no shortcut leads to it.
"""

from collections.abc import Generator
from itertools import count, islice
from typing import NamedTuple

from masume.core.game import Tier
from masume.core.level import Level
from masume.core.rng import Rng
from masume.core.tasks import Task, first_found
from masume.games.light.beams import trace
from masume.games.light.board import Board
from masume.games.light.checks import devices, idle_pieces
from masume.games.light.conditions import Kind, deciding_boards
from masume.games.light.pictures import Goal, MirrorGraph, build_graph
from masume.games.light.reasoner import Needs, Reasoner
from masume.games.light.shortcuts import uphill_steps, winning_sweep
from masume.games.light.solver import in_beam_order, with_turns
from masume.games.light.tiles import EMPTY, FILTERS, MIRRORS, SOURCES, SPLITTER, WALL
from masume.grid.bits import Bits, bits_of, members
from masume.grid.board import HEADINGS, OUTSIDE, Cell, Grid

GROWING_STEPS = 150
MOST_PICTURES = 4000
BOARDS_A_BEAM = 12
BEACONS = 4
TRIES_A_CHOICE = 40


class Recipe(NamedTuple):
    width: int
    height: int
    switches: int
    splitters: int
    walls: int
    par: int
    kinds: int
    """The level uses this many of the three extra mechanics: sleepers, colours and links."""
    needs: Needs
    difficulty: tuple[float, float]


# The chance of winning by random turns depends only on the number of switches and the par. It is
# under 11% for easy, and under 1% for the other tiers.
RECIPES: dict[Tier, Recipe] = {
    "easy": Recipe(5, 7, 8, 2, walls=2, par=5, kinds=1, needs="glance", difficulty=(1, 2)),
    "medium": Recipe(6, 8, 12, 2, walls=4, par=6, kinds=2, needs="glance", difficulty=(2.2, 4)),
    "hard": Recipe(6, 8, 13, 2, walls=3, par=7, kinds=2, needs="suppose", difficulty=(4.1, 8)),
}
_EXTRAS: tuple[Kind, ...] = ("sleeper", "colour", "link")


def generate(seed: int, tier: Tier) -> Generator[int, None, Level]:
    rng, recipe = Rng(f"light {tier} {seed}"), RECIPES[tier]
    # Some extra mechanics rarely fit a tier, so pick others after `TRIES_A_CHOICE` failed tries.
    choices = (rng.shuffled(_EXTRAS)[: recipe.kinds] for _ in count())
    extras = (choice for choice in choices for _ in range(TRIES_A_CHOICE))
    return first_found(lambda: _try_once(rng, recipe, next(extras)))


def _try_once(rng: Rng, recipe: Recipe, extras: list[Kind]) -> Task[Level | None]:
    mirrors = recipe.switches + extras.count("link")
    grown = yield from grow_beam(rng, _one_source(rng, recipe), mirrors, recipe.splitters)
    if grown is None:
        return None
    bare = Board(_add_walls(rng, grown, recipe.walls))
    if "colour" in extras and (free := bare.grid.find(EMPTY)):
        lit = _lit(bare.grid)
        bare = bare.with_tile(rng.pick([c for c in free if c in lit] or free), rng.pick(FILTERS))
    graph = yield from build_graph(bare)
    if (pictures := (yield from graph.gather(MOST_PICTURES))) is None:
        return None
    beacons: list[Kind] = ["beacon"] * (BEACONS - extras.count("colour"))
    boards = deciding_boards(rng, bare, pictures, beacons + extras)
    for won in islice(boards, BOARDS_A_BEAM):
        graph = yield from build_graph(won)
        found = yield from Reasoner(graph, Goal.of(won), with_routes=False).solve()
        least, most = recipe.difficulty
        if found.needs != recipe.needs or not least <= found.difficulty <= most:
            continue
        turned = yield from scramble(rng, won, graph, recipe.par)
        if turned is not None and not (yield from idle_pieces(won)):
            board = with_turns(won, turned)
            solution, teaches = in_beam_order(board, turned), tuple(devices(won))
            return Level(
                "light",
                board.grid,
                board.options,
                solution=solution,
                par=len(solution),
                teaches=teaches,
            )
    return None


def _lit(grid: Grid) -> dict[Cell, int]:
    return Board(grid).light().cells


def _one_source(rng: Rng, recipe: Recipe) -> Grid:
    """Return an empty board with one light source on its edge, shining inwards."""
    grid = Grid(recipe.width, recipe.height, EMPTY * (recipe.width * recipe.height))
    source, heading = rng.pick(
        [
            (cell, heading)
            for cell, around in enumerate(grid.neighbours)
            for heading in HEADINGS
            if around[(heading + 2) % 4] == OUTSIDE
        ]
    )
    return grid.with_tile(source, SOURCES[heading])


def grow_beam(rng: Rng, board: Grid, mirrors: int, splitters: int) -> Task[Grid | None]:
    """Return the board with this many mirrors and splitters added, all of them lit, or None.

    Pieces are dropped into the beam at random. A drop is kept if it leaves at most one earlier
    piece dark, and that piece is removed.
    """
    rays = Board(board).source_rays
    pieces: list[Cell] = []
    free = sorted(cell for cell in _lit(board) if board.tiles[cell] == EMPTY)
    for _ in range(GROWING_STEPS):
        split = board.tiles.count(SPLITTER)
        wanted = MIRRORS * (mirrors - len(pieces) + split) + SPLITTER * 3 * (splitters - split)
        if not wanted:
            return board
        if not free:
            return None
        tried = board.with_tile(dropped := rng.pick(free), rng.pick(wanted))
        lit, tiles = {cell for cell, _ in trace(tried, rays).arrivals}, tried.tiles
        stranded = [cell for cell in pieces if cell not in lit]
        room = [cell for cell in lit if tiles[cell] == EMPTY]
        if len(stranded) <= 1 and len(room) >= len(free) - 1:
            board = tried.with_tile(stranded[0], EMPTY) if stranded else tried
            pieces, free = [cell for cell in (*pieces, dropped) if cell in lit], sorted(room)
        yield
    return None


def _add_walls(rng: Rng, board: Grid, walls: int) -> Grid:
    """Return the board with walls added on unlit cells, where they can block only wrong beams."""
    lit = _lit(board)
    for cell in rng.shuffled(cell for cell in board.find(EMPTY) if cell not in lit)[:walls]:
        board = board.with_tile(cell, WALL)
    return board


def scramble(rng: Rng, won: Board, graph: MirrorGraph, par: int) -> Task[Bits | None]:
    """Return `par` switches to turn on the solved board to make the level's start, or None.

    From that start, turning the switches in reading order must not win, and every win must darken a
    lit beacon along the way.
    """
    pictures = (yield from graph.gather(MOST_PICTURES)) or []
    uphill = yield from uphill_steps(pictures, Goal.of(won))
    every = 2 ** len(graph.switches) - 1
    for index, start in rng.shuffled(enumerate(pictures)):
        missing = par - start.turned.bit_count()
        if index in uphill or not 0 <= missing <= (every ^ start.touched).bit_count():
            continue
        turned = start.turned | bits_of(rng.shuffled(members(every ^ start.touched))[:missing])
        if not (yield from winning_sweep(graph.switches, won.grid.width, pictures[:1], turned)):
            return turned
    return None
