"""The fewest turns that light every beacon."""

from itertools import count

from masume.core.game import OUT_OF_TIME, UNSOLVABLE, Search, Verdict
from masume.core.level import Move
from masume.core.tasks import with_progress
from masume.games.light import rules
from masume.games.light.pictures import MirrorGraph, build_graph
from masume.games.light.tiles import BEACON
from masume.grid.bits import Bits, bits_of, members
from masume.grid.board import Grid


def search(board: Grid) -> Search:
    """Two depth-first searches of the pictures, in step. Neither keeps more than one path in
    memory.

    One is iterative deepening on the turns, so it finds a short win on the largest board. The other
    takes every picture once, so it ends the search on a small board, and on a large one may have
    some win to offer when time is up.
    """
    graph = yield from with_progress(OUT_OF_TIME, build_graph(board))
    beacons = bits_of(board.find(BEACON))
    if beacons & ~graph.outer_bound():
        return UNSOLVABLE
    best = OUT_OF_TIME
    nearest = (picture for turns in count() for picture in graph.pictures(turns))
    for near, far in zip(nearest, graph.pictures(), strict=False):
        if not beacons & ~near.cells:
            return Verdict(True, in_beam_order(board, graph, near.turned), optimal=True)
        if not beacons & ~far.cells and (
            not best.solvable or far.turned.bit_count() < len(best.solution)
        ):
            best = Verdict(True, in_beam_order(board, graph, far.turned))
        yield best
    return Verdict(True, best.solution, optimal=True) if best.solvable else UNSOLVABLE


def with_turns(board: Grid, graph: MirrorGraph, turned: Bits) -> Grid:
    for number in members(turned):
        board = rules.turned(board, graph.mirrors[number])
    return board


def in_beam_order(board: Grid, graph: MirrorGraph, turned: Bits) -> tuple[Move, ...]:
    """The turns that make a picture, as its light meets them, so that each one moves the beam."""
    after = with_turns(board, graph, turned)
    met = dict.fromkeys(cell for cell, _ in rules.light(after).arrivals)
    return tuple(board.name(cell) for cell in met if after.tiles[cell] != board.tiles[cell])
