"""Pattern (n-tuple) evaluation: each configuration of a small group of cells has a learnt weight.

A configuration is a number in balanced ternary, with +1 for an own disc and -1 for an opposing one.
The numbers of all groups are packed into one integer, the position's code. Since the code is linear
in the discs, a move and the change of sides together take a single subtraction.

A group of two cells has 9 configurations, and the empty one is the middle index, 4. An own disc on
a1 adds 1 and an opposing one on b1 takes away 3. Changing sides mirrors the index about 4:

>>> patterns = Patterns("a1 b1")
>>> code = patterns.code(own=0b01, other=0b10)
>>> patterns.indexes(code)[0], patterns.indexes(patterns.passing - code)[0]
(2, 6)
"""

from array import array
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import product
from struct import Struct

from masume.core.tasks import Task
from masume.games.reversi.rules.bitboard import CELLS, LINES, NAMES, LazyTable
from masume.grid.bits import Bits, members
from masume.grid.board import Cell

Code = int
Group = tuple[Cell, ...]

_FIELD_BITS = 32


def _images(group: Group) -> list[Group]:
    """Return the group's image under each of the board's eight symmetries, itself first.

    A cell is `8 * row + column`, so XOR with 7 mirrors its column, with 56 its row, and with 63
    both.
    """
    return [
        tuple((cell % 8 * 8 + cell // 8 if transposed else cell) ^ reflection for cell in group)
        for transposed in (False, True)
        for reflection in (0, 7, 56, 63)
    ]


def _packed(fields: Iterable[int]) -> Code:
    return sum(field << _FIELD_BITS * place for place, field in enumerate(fields))


def _configurations(place_values: Sequence[int]) -> list[int]:
    """Return the number of each configuration of some cells, in order, given their place values."""
    return list(map(sum, product(*((0, value, 2 * value) for value in reversed(place_values)))))


class Patterns:
    """A set of shapes, such as "a1 b1 a2". Each way to lay one on the board is a group of cells."""

    def __init__(self, *shapes: str) -> None:
        self._shapes = [tuple(map(NAMES.index, shape.split())) for shape in shapes]
        self.empty_indexes: list[int] = []
        """For each group, the index of its empty configuration in one table for all the shapes."""
        self.place_values: list[dict[Cell, int]] = []
        """For each group, what an own disc on each of its cells adds to that index."""
        self.size = 0
        for shape in self._shapes:
            for group in {frozenset(image): image for image in _images(shape)}.values():
                self.empty_indexes.append(self.size + 3 ** len(shape) // 2)
                self.place_values.append({cell: 3**place for place, cell in enumerate(group)})
            self.size += 3 ** len(shape)
        fields = Struct(f"<{len(self.empty_indexes)}I")
        self.unpack, self.code_bytes = fields.unpack, fields.size
        self._empty = _packed(self.empty_indexes)
        self._steps = [
            _packed(place_values.get(cell, 0) for place_values in self.place_values)
            for cell in CELLS
        ]
        self.passing = 2 * self._empty
        """`passing - code` is the code after a pass."""
        self.moving = [LazyTable(partial(self._move, cell)) for cell in CELLS]
        """`moving[cell][ends] - code` is the code after a move on that cell, where `ends` has the
        own discs that enclose the runs which it flips.
        """

    def code(self, own: Bits, other: Bits) -> Code:
        return self._empty + self._step(own) - self._step(other)

    def indexes(self, code: Code) -> tuple[int, ...]:
        """Return the index in the table of weights of each group's configuration."""
        return self.unpack(code.to_bytes(self.code_bytes, "little"))

    def slots(self) -> Task[Sequence[int]]:
        """Return for each table index the place of its weight in the file of weights.

        Two configurations that are mirror images share one weight.
        """
        slots, used = array("I"), 0
        for shape in self._shapes:
            first = len(slots)
            twins = [image for image in _images(shape) if set(image) == set(shape)]
            twin = next((image for image in twins if image != shape), shape)
            place_values = [3 ** shape.index(cell) for cell in twin]
            lows = _configurations(place_values[:6])
            for high in _configurations(place_values[6:]):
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
