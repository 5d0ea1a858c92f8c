"""Judging a position by patterns: each filling of a small group of cells has a learnt weight.

A group's filling is a number in base 3, with +1 for an own disc and -1 for an opposing one. The
numbers of all groups are packed into one integer, the position's code. Since the code is linear
in the discs, a move and the change of sides together take a single subtraction.
"""

from array import array
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import product
from struct import Struct

from masume.core.tasks import Task
from masume.games.reversi.bitboard import CELLS, LINES, NAMES, Table
from masume.grid.bits import Bits, members
from masume.grid.board import Cell

Code = int
Group = tuple[Cell, ...]

_FIELD_BITS = 32


def _images(group: Group) -> list[Group]:
    """The group under each of the board's eight symmetries, itself first."""
    return [
        tuple((cell % 8 * 8 + cell // 8 if transposed else cell) ^ reflection for cell in group)
        for transposed in (False, True)
        for reflection in (0, 7, 56, 63)
    ]


def _packed(fields: Iterable[int]) -> Code:
    return sum(field << _FIELD_BITS * place for place, field in enumerate(fields))


def _fillings(worths: Sequence[int]) -> list[int]:
    """The number of each filling of some cells, in order, when the cells have these worths."""
    return list(map(sum, product(*((0, worth, 2 * worth) for worth in reversed(worths)))))


class Patterns:
    """Shapes, such as "a1 b1 a2", each laid on the board in every way that symmetry allows."""

    def __init__(self, *shapes: str) -> None:
        self._shapes = [tuple(map(NAMES.index, shape.split())) for shape in shapes]
        self.centres: list[int] = []
        """For each group, the index of its empty filling in a table of all shapes' fillings."""
        self.worths: list[dict[Cell, int]] = []
        """For each group, what an own disc on each of its cells adds to that index."""
        self.size = 0
        for shape in self._shapes:
            for group in {frozenset(image): image for image in _images(shape)}.values():
                self.centres.append(self.size + 3 ** len(shape) // 2)
                self.worths.append({cell: 3**place for place, cell in enumerate(group)})
            self.size += 3 ** len(shape)
        fields = Struct(f"<{len(self.centres)}I")
        self.unpack, self.code_bytes = fields.unpack, fields.size
        self._empty = _packed(self.centres)
        self._steps = [_packed(worths.get(cell, 0) for worths in self.worths) for cell in CELLS]
        self.passing = 2 * self._empty
        """Less a position's code, this is the code after a pass."""
        self.moving = [Table(partial(self._move, cell)) for cell in CELLS]
        """`moving[cell][ends]`, less a position's code, is the code after that move."""

    def code(self, own: Bits, other: Bits) -> Code:
        return self._empty + self._step(own) - self._step(other)

    def indexes(self, code: Code) -> tuple[int, ...]:
        """Where each group's filling is in the table."""
        return self.unpack(code.to_bytes(self.code_bytes, "little"))

    def slots(self) -> Task[Sequence[int]]:
        """For each index, the number of its weight. Mirror-image fillings share one."""
        slots, used = array("I"), 0
        for shape in self._shapes:
            first = len(slots)
            twins = [image for image in _images(shape) if set(image) == set(shape)]
            twin = next((image for image in twins if image != shape), shape)
            worths = [3 ** shape.index(cell) for cell in twin]
            lows = _fillings(worths[:6])
            for high in _fillings(worths[6:]):
                for low in lows:
                    if (mirrored := first + high + low) < len(slots):
                        slots.append(slots[mirrored])
                    else:
                        slots.append(used)
                        used += 1
                yield
        return slots

    def _step(self, discs: Bits) -> Code:
        return sum(self._steps[cell] for cell in members(discs))

    def _move(self, cell: Cell, ends: Bits) -> Code:
        flipped = LINES[cell][-1][ends]
        return self.passing - self._steps[cell] - 2 * self._step(flipped)
