"""Chooses the beacons, sleepers and links that make one picture of a board its only win.

Each is a condition that the first picture meets. With the pictures that meet it held as the bits
of one integer, a choice of conditions is tested by a few `&`s.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from masume.core.rng import Rng
from masume.games.light.board import Board
from masume.games.light.colours import WHITE, Colour
from masume.games.light.pictures import BeamPicture, glow_of
from masume.games.light.tiles import BEACON, EMPTY, SLEEPER, SPLITTER
from masume.grid.bits import Bits
from masume.grid.board import Cell

Kind = Literal["beacon", "colour", "sleeper", "link"]
"""A `colour` is a beacon that has one."""

CHOICES = 30


class Condition(NamedTuple):
    kind: Kind
    cells: tuple[Cell, ...]
    met_by: Bits
    """The other pictures that meet this condition too."""
    met_without: Bits = -1
    """The pictures that would meet it without the piece, or without the beacon's colour."""
    colour: Colour = 0


def deciding_boards(
    rng: Rng, bare: Board, pictures: Sequence[BeamPicture], kinds: Sequence[Kind]
) -> Iterator[Board]:
    """Boards with one condition of each of these kinds, on which every splitter is needed."""
    touched = pictures[0].touched
    if touched.bit_count() < len(bare.switches):
        return
    # The light without one splitter counts as another picture, which must not win either.
    unsplit = (bare.with_tile(cell, EMPTY).light() for cell in bare.grid.find(SPLITTER))
    others = [*pictures[1:], *(BeamPicture(touched, 0, glow_of(each)) for each in unsplit)]
    conditions = _conditions(bare, others)
    found = set()
    for _ in range(CHOICES):
        chosen = _choose(rng, bare, [conditions[kind] for kind in kinds], len(others))
        if chosen and _each_matters(chosen) and (board := _with(bare, chosen)) not in found:
            found.add(board)
            yield board


def _transposed(sets: Sequence[Bits], size: int) -> list[Bits]:
    """For each number below `size`, which of the sets hold it.

    With all written in binary end to end, a slice reads one bit of each. For size 3, 011 and 110
    make "011110", and number 0 is [2::3], "10".
    """
    digits = "".join([bin(each | 1 << size)[3:] for each in sets])
    return [int(digits[size - 1 - number :: size] or "0", 2) for number in range(size)]


def _conditions(bare: Board, others: Sequence[BeamPicture]) -> dict[Kind, list[Condition]]:
    grid, switches, lit = bare.grid, bare.switches, bare.light().cells
    glowing = _transposed([each.glow for each in others], 4 * len(grid.tiles))
    found: dict[Kind, list[Condition]] = {"beacon": [], "colour": [], "sleeper": [], "link": []}
    for cell in grid.find(EMPTY):
        *primaries, reached = glowing[4 * cell : 4 * cell + 4]
        if (colour := lit.get(cell, 0)) == 0:
            found["sleeper"].append(Condition("sleeper", (cell,), ~reached))
            continue
        found["beacon"].append(Condition("beacon", (cell,), reached))
        exact = reached
        for bit, having in enumerate(primaries):
            exact &= having if colour >> bit & 1 else ~having
        if colour != WHITE:
            found["colour"].append(Condition("colour", (cell,), exact, reached, colour))
    touched = _transposed([each.touched for each in others], len(switches))
    turned = _transposed([each.turned for each in others], len(switches))
    for a, b in combinations(range(len(switches)), 2):
        differing = touched[a] & touched[b] & (turned[a] ^ turned[b])
        found["link"].append(Condition("link", switches[a] + switches[b], ~differing))
    return found


def _choose(rng: Rng, bare: Board, lists: list[list[Condition]], others: int) -> list[Condition]:
    """One from each list, so that no other picture meets them all; or else none.

    It starts at random, and then changes one at a time for the best that there is.
    """
    chosen: dict[int, Condition] = {}
    for turn, place in enumerate(2 * rng.shuffled(range(len(lists)))):
        chosen.pop(place, None)
        left, taken = 2**others - 1, set[Cell]()
        for each in chosen.values():
            left &= each.met_by
            taken.update(each.cells)
            if each.kind in ("beacon", "colour"):
                taken.update(bare.grid.neighbours[each.cells[0]])
        free = [
            each
            for each in lists[place]
            if left & each.met_without & ~each.met_by and taken.isdisjoint(each.cells)
        ]
        if not free:
            return []
        if turn >= len(lists) - 2:
            counts = [(left & each.met_by).bit_count() for each in free]
            fewest = min(counts)
            free = [each for each, count in zip(free, counts, strict=True) if count == fewest]
        chosen[place] = rng.pick(free)
        if len(chosen) == len(lists) and not left & chosen[place].met_by:
            return list(chosen.values())
    return []


def _each_matters(chosen: list[Condition]) -> bool:
    """A quick first test of what `checks.idle_pieces` makes sure of."""
    for condition in chosen:
        left = condition.met_without
        for other in chosen:
            left &= -1 if other is condition else other.met_by
        if not left and condition.kind != "beacon":
            return False
    return True


def _with(bare: Board, chosen: list[Condition]) -> Board:
    grid, colours, linked = bare.grid, list(bare.colours), list(bare.linked)
    for kind, cells, _, _, colour in chosen:
        if kind == "link":
            linked = [*(each for each in linked if each[0] not in cells), tuple(sorted(cells))]
        else:
            grid = grid.with_tile(cells[0], SLEEPER if kind == "sleeper" else BEACON)
            colours += [(cells[0], colour)] * bool(colour)
    return Board(grid, tuple(sorted(colours)), tuple(sorted(linked)))
