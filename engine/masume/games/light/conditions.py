"""The generator uses this module to add beacons, sleepers and links to a board, so that its current
beam becomes the only one that wins.

Each such piece is a condition that the current beam meets. The other possible beams (pictures) that
meet it are held as the bits of one integer, so a choice of conditions is tested by a few `&`s.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations, count
from operator import and_
from typing import Literal, NamedTuple, get_args

from masume.core.rng import Rng
from masume.games.light.board import Board
from masume.games.light.colours import WHITE, Colour
from masume.games.light.pictures import BeamPicture, glow_of
from masume.games.light.tiles import BEACON, EMPTY, SLEEPER, SPLITTER
from masume.grid.bits import Bits
from masume.grid.board import Cell

Kind = Literal["beacon", "colour", "mix", "sleeper", "link"]
"""These are the kinds of piece that can be added. "colour" is a beacon that needs one
primary, and "mix" is one that needs two.
"""

CHOICES = 12


class Condition(NamedTuple):
    kind: Kind
    cells: tuple[Cell, ...]
    met_by: Bits
    """This is the set of other possible beams that also meet this condition, one bit for each."""
    met_without: Bits = -1
    """This is the set of beams that would pass if the piece were left out, or for a coloured
    beacon, if it accepted any colour.
    """
    colour: Colour = 0


def deciding_boards(
    rng: Rng, bare: Board, pictures: Sequence[BeamPicture], kinds: Sequence[Kind]
) -> Iterator[Board]:
    """Yield boards made by adding one piece of each of these kinds to `bare`, such that only the
    beam `pictures[0]` wins and every splitter is needed.
    """
    touched = pictures[0].touched
    if touched.bit_count() < len(bare.switches):
        return
    # The beam with one splitter removed must not win either, so treat it as another rival beam.
    unsplit = (bare.with_tile(cell, EMPTY).light() for cell in bare.grid.find(SPLITTER))
    others = [*pictures[1:], *(BeamPicture(touched, 0, glow_of(each)) for each in unsplit)]
    conditions = _conditions(bare, others)
    # A rival that meets every condition at once cannot be ruled out by any choice of them.
    every = (each.met_by for kind in kinds for each in conditions[kind])
    if reduce(and_, every, 2 ** len(others) - 1):
        return
    found: set[Board] = set()
    for tries in count():
        # A beam that has given a board is likely to give more, so it earns further tries.
        if tries == CHOICES * (1 + 2 * len(found)):
            return
        chosen = _choose(rng, bare, [conditions[kind] for kind in kinds], len(others))
        if chosen and _each_matters(chosen) and (board := _with(bare, chosen)) not in found:
            found.add(board)
            yield board


def _transposed(sets: Sequence[Bits], size: int) -> list[Bits]:
    """Transpose a matrix of bits: for each number below `size`, return which of the sets contain
    it.

    With all written in binary end to end, a slice reads one bit of each. For size 3, 011 and 110
    make "011110", and number 0 is [2::3], "10".
    """
    digits = "".join([bin(each | 1 << size)[3:] for each in sets])
    return [int(digits[size - 1 - number :: size] or "0", 2) for number in range(size)]


def _conditions(bare: Board, others: Sequence[BeamPicture]) -> dict[Kind, list[Condition]]:
    grid, switches, lit = bare.grid, bare.switches, bare.light().cells
    glowing = _transposed([each.glow for each in others], 4 * len(grid.tiles))
    found: dict[Kind, list[Condition]] = {kind: [] for kind in get_args(Kind)}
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
            kind: Kind = "colour" if colour.bit_count() == 1 else "mix"
            found[kind].append(Condition(kind, (cell,), exact, reached, colour))
    touched = _transposed([each.touched for each in others], len(switches))
    turned = _transposed([each.turned for each in others], len(switches))
    for a, b in combinations(range(len(switches)), 2):
        differing = touched[a] & touched[b] & (turned[a] ^ turned[b])
        found["link"].append(Condition("link", switches[a] + switches[b], ~differing))
    return found


def _choose(rng: Rng, bare: Board, lists: list[list[Condition]], others: int) -> list[Condition]:
    """Return one condition from each list such that no rival beam meets them all, or an empty list
    if none is found.

    It starts with random choices, and then replaces one at a time by the one that rules out the
    most rival beams.
    """
    chosen: dict[int, Condition] = {}
    for turn, place in enumerate(2 * rng.shuffled(range(len(lists)))):
        chosen.pop(place, None)
        left, taken = 2**others - 1, set[Cell]()
        for each in chosen.values():
            left &= each.met_by
            taken.update(each.cells)
            if each.kind in ("beacon", "colour", "mix"):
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
            free = [each for each, n in zip(free, counts, strict=True) if n == fewest]
        chosen[place] = rng.pick(free)
        if len(chosen) == len(lists) and not left & chosen[place].met_by:
            return list(chosen.values())
    return []


def _each_matters(chosen: list[Condition]) -> bool:
    """Return whether every chosen condition, other than a plain beacon, rules out some beam that
    the others allow. This is a quick filter before the full test in `checks.idle_pieces`.
    """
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
