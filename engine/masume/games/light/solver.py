"""The fewest turns that light every beacon."""

from itertools import count

from masume.core.game import OUT_OF_TIME, UNSOLVABLE, Search, Verdict
from masume.core.level import Move
from masume.core.tasks import showing
from masume.games.light import rules
from masume.games.light.pictures import Optics, survey
from masume.games.light.tiles import BEACON
from masume.grid.bits import Bits, bits_of, members
from masume.grid.board import Grid


def search(board: Grid) -> Search:
    """Two walks over the pictures, in step, and neither keeps more than one line in memory.

    One allows 0, 1, 2... turns, so it finds a short win on the largest board. The other takes
    every picture once, so it ends the search on a small board, and on a large one may have some
    win to offer when time is up.
    """
    optics = yield from showing(OUT_OF_TIME, survey(board))
    beacons = bits_of(board.find(BEACON))
    if beacons & ~optics.outer_bound():
        return UNSOLVABLE
    best = OUT_OF_TIME
    nearest = (picture for turns in count() for picture in optics.pictures(turns))
    for near, far in zip(nearest, optics.pictures(), strict=False):
        if not beacons & ~near.cells:
            return Verdict(True, in_beam_order(board, optics, near.turned), optimal=True)
        if not beacons & ~far.cells and (
            not best.solvable or far.turned.bit_count() < len(best.solution)
        ):
            best = Verdict(True, in_beam_order(board, optics, far.turned))
        yield best
    return Verdict(True, best.solution, optimal=True) if best.solvable else UNSOLVABLE


def with_turns(board: Grid, optics: Optics, turned: Bits) -> Grid:
    for number in members(turned):
        board = rules.turned(board, optics.mirrors[number])
    return board


def in_beam_order(board: Grid, optics: Optics, turned: Bits) -> tuple[Move, ...]:
    """The turns that make a picture, as its light meets them, so that each one moves the beam."""
    after = with_turns(board, optics, turned)
    met = dict.fromkeys(cell for cell, _ in rules.light(after).arrivals)
    return tuple(board.name(cell) for cell in met if after.tiles[cell] != board.tiles[cell])
