"""The solver finds the fewest turns of mirrors that win a Light level."""

from itertools import count

from masume.core.game import OUT_OF_TIME, UNSOLVABLE, Search, Verdict
from masume.core.level import Move
from masume.core.tasks import with_progress
from masume.games.light import rules
from masume.games.light.board import Board
from masume.games.light.knowledge import Glancer, as_they_stand
from masume.games.light.pictures import Goal, MirrorGraph, build_graph
from masume.grid.bits import Bits, members


def search(board: Board) -> Search:
    graph = yield from with_progress(OUT_OF_TIME, build_graph(board))
    return (yield from search_graph(board, graph))


def search_graph(board: Board, graph: MirrorGraph, fixed: Bits = 0) -> Search:
    """Search for the fewest turns that win without turning any switch in `fixed`.

    It runs two depth-first searches in step, and neither keeps more than one path in memory.

    One is iterative deepening on the turns, so it finds a short win on the largest board. The other
    takes every picture once, so it ends the search on a small board, and on a large one may have
    some win to offer when time is up.
    """
    goal = Goal.of(board)
    if Glancer(graph, goal).look(as_they_stand(fixed)).broken:
        return UNSOLVABLE
    best = OUT_OF_TIME
    nearest = (picture for turns in count() for picture in graph.pictures(turns, fixed))
    for near, far in zip(nearest, graph.pictures(fixed=fixed), strict=False):
        if goal.is_met(near.glow):
            return Verdict(True, in_beam_order(board, near.turned), optimal=True)
        if goal.is_met(far.glow) and (
            not best.solvable or far.turned.bit_count() < len(best.solution)
        ):
            best = Verdict(True, in_beam_order(board, far.turned))
        yield best
    return Verdict(True, best.solution, optimal=True) if best.solvable else UNSOLVABLE


def with_turns(board: Board, turned: Bits) -> Board:
    return board.with_turns(map(board.switches.__getitem__, members(turned)))


def in_beam_order(board: Board, turned: Bits) -> tuple[Move, ...]:
    """Return the moves that turn these switches, in the order in which the final beam meets them,
    so that each move visibly changes the beam.
    """
    after, grid = with_turns(board, turned), board.grid
    moves: dict[object, Move] = {}
    for cell, _ in rules.lighting(after).light.arrivals:
        if after.grid.tiles[cell] != grid.tiles[cell]:
            moves.setdefault(board.switch_at(cell), grid.name(cell))
    return tuple(moves.values())
