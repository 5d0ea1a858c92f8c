"""This module generates a Light level from a seed. It limits its effort by counting work and never
by the clock, so a seed gives the same level everywhere.

Beacons, sleepers and links do not bend light, so they are added last. First a beam is grown that
touches every mirror. Then `conditions.py` picks some that make this picture the only win, and the
reasoner grades the result. Last comes a start from which no shortcut leads to it.
"""

from collections.abc import Generator
from itertools import islice, pairwise

from masume.core.game import Tier
from masume.core.level import Level
from masume.core.rng import Rng
from masume.core.tasks import Task, first_found
from masume.games.light.beams import trace
from masume.games.light.board import Board
from masume.games.light.checks import devices, idle_pieces, is_only_win
from masume.games.light.colours import PRIMARIES, WHITE
from masume.games.light.conditions import deciding_boards
from masume.games.light.pictures import Goal, MirrorGraph, build_graph
from masume.games.light.reasoner import Reasoner
from masume.games.light.recipes import TIERS, Recipe
from masume.games.light.shortcuts import uphill_steps, winning_sweep
from masume.games.light.solver import in_beam_order, with_turns
from masume.games.light.tiles import EMPTY, FILTERS, MIRRORS, SOURCES, SPLITTER, WALL
from masume.grid.bits import Bits, bits_of, members
from masume.grid.board import HEADINGS, OUTSIDE, Cell, Grid

GROWING_STEPS = 150
MOST_PICTURES = 4000
BOARDS_A_BEAM = 12
FILTERINGS = 3
WALLS = 3
LEAST_MIRRORS_A_LAMP = 2


def generate(seed: int, tier: Tier) -> Generator[int, None, Level]:
    rng = Rng(f"light {tier} {seed}")
    return from_recipe(rng, rng.pick(TIERS[tier]))


def from_recipe(rng: Rng, recipe: Recipe) -> Generator[int, None, Level]:
    return first_found(lambda: _try_once(rng, recipe))


def _try_once(rng: Rng, recipe: Recipe) -> Task[Level | None]:
    if (unfiltered := (yield from _bare_board(rng, recipe))) is None:
        return None
    # A beam costs much to grow, and most places for its filters give no puzzle, so try several.
    for _ in range(FILTERINGS if recipe.pieces.filters else 1):
        yield
        if (bare := _with_filters(rng, unfiltered, recipe.pieces.filters)) is None:
            continue
        if (level := (yield from _completed(rng, bare, recipe))) is not None:
            return level
    return None


def _completed(rng: Rng, bare: Board, recipe: Recipe) -> Task[Level | None]:
    """Return a level made by adding beacons, sleepers and links to a solved board, or None."""
    graph = yield from build_graph(bare)
    if (pictures := (yield from graph.gather(MOST_PICTURES))) is None:
        return None
    for won in islice(deciding_boards(rng, bare, pictures, recipe.pieces.added), BOARDS_A_BEAM):
        graph = yield from build_graph(won)
        if not (yield from _is_graded_for(recipe, won, graph)):
            continue
        turned = yield from scramble(rng, won, graph, recipe.par)
        if turned is not None and (yield from _needs_its_pieces(won)):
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


def _is_graded_for(recipe: Recipe, won: Board, graph: MirrorGraph) -> Task[bool]:
    found = yield from Reasoner(graph, Goal.of(won), with_routes=False).solve()
    least, most = recipe.difficulty
    return found.needs == recipe.needs and least <= found.difficulty <= most


def _needs_its_pieces(won: Board) -> Task[bool]:
    """Return whether the solved board needs each of its pieces, and also its colours as a whole.

    A filter and a coloured beacon can need each other and yet add nothing to the puzzle.
    """
    white = Board(won.grid, (), won.linked)
    for cell in won.grid.find(FILTERS):
        white = white.with_tile(cell, EMPTY)
    if white != won and (yield from is_only_win(white)):
        return False
    return not (yield from idle_pieces(won))


def _bare_board(rng: Rng, recipe: Recipe) -> Task[Board | None]:
    """Return a solved board with only the pieces that shape the light, or None if they did not fit.
    These are the sources, mirrors, splitters and walls.
    """
    added, splitters, _, lamps = recipe.pieces
    empty = _with_sources(rng, recipe, lamps or 1)
    grown = yield from grow_beam(rng, empty, recipe.switches + added.count("link"), splitters)
    if grown is None or _has_blank_band(grown):
        return None
    for ray in Board(grown).source_rays:
        met = {cell for cell, _ in trace(grown, [ray]).arrivals if grown.tiles[cell] in MIRRORS}
        if len(met) < LEAST_MIRRORS_A_LAMP:
            return None
    colours = zip(grown.find(SOURCES), rng.shuffled(PRIMARIES)[:lamps], strict=False)
    return Board(_add_walls(rng, grown, WALLS), tuple(colours))


def _has_blank_band(grid: Grid) -> bool:
    """Return whether two neighbouring rows, or two neighbouring columns, are empty."""
    columns = [grid.tiles[column :: grid.width] for column in range(grid.width)]
    return any(
        {*one, *other} == {EMPTY} for one, other in (*pairwise(grid.rows), *pairwise(columns))
    )


def _with_filters(rng: Rng, board: Board, filters: int) -> Board | None:
    """Return the board with this many filters in white light, or None if one has no place. Each
    filter must leave every lit cell lit, and colour at least one mirror.
    """
    mirrors = board.grid.find(MIRRORS)
    for tile in rng.shuffled(FILTERS)[:filters]:
        lit = board.light().cells
        for cell in rng.shuffled(cell for cell in board.grid.find(EMPTY) if lit.get(cell) == WHITE):
            after = (filtered := board.with_tile(cell, tile)).light().cells
            if len(after) == len(lit) and any(after[each] != lit[each] for each in mirrors):
                board = filtered
                break
        else:
            return None
    return board


def _lit(grid: Grid) -> dict[Cell, int]:
    return Board(grid).light().cells


def _with_sources(rng: Rng, recipe: Recipe, sources: int) -> Grid:
    """Return an empty board with light sources on its edge, each shining inwards its own way."""
    grid = Grid(recipe.width, recipe.height, EMPTY * (recipe.width * recipe.height))
    for heading in rng.shuffled(HEADINGS)[:sources]:
        edge = [c for c in grid.find(EMPTY) if grid.neighbours[c][(heading + 2) % 4] == OUTSIDE]
        grid = grid.with_tile(rng.pick(edge), SOURCES[heading])
    return grid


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
