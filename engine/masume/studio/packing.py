"""This module packs a position into one integer, so that a move is one exclusive or.

The integer holds only what differs from the start, which is therefore 0. Each kind or counter gets
a field of bits when a move first changes it, so walls and marks usually take no room.
"""

from typing import Any, NamedTuple

from masume.core.limits import BOARD_SIDE
from masume.core.rng import Rng
from masume.studio.board import COUNTER, FIRST, Record
from masume.studio.position import Position

_HASH_BITS = 30
_COUNTER_BITS = 30
_rng = Rng("packing")
_CELL_HASHES = [_rng.below(1 << _HASH_BITS) for _ in range(BOARD_SIDE * BOARD_SIDE)]
"""A kind's field ends with the exclusive or of these numbers, one for each cell that differs.
Pyodide hashes an integer modulo 2**31 - 1, so without them many positions would collide.
"""

Test = tuple[int, int | None]
"""A test is a mask of a packed position, and asks for all the bits under it. If the second value is
not None it is a kind's cells at the start, and the test asks only for that kind's first cell.
"""


class _CounterField(NamedTuple):
    shift: int
    values: list[Any]
    """The field holds an index into this list, whose first value is the one at the start."""
    indexes: dict[Any, int]


class Packing:
    def __init__(self, start: Position) -> None:
        self._area, self._size = start.area, len(start.area.cells)
        self._layers, self._counters = Record.of(start).before
        self._shifts: dict[str, int] = {}
        self._counter_fields: dict[str, _CounterField] = {}
        self.width = 0
        """This counts the bits in use. When it grows, tests made before are incomplete."""

    def unpack(self, packed: int) -> Record:
        layers, counters = self._layers.copy(), self._counters.copy()
        everywhere = self._area.everywhere
        for kind, shift in self._shifts.items():
            layers[kind] ^= packed >> shift & everywhere
        for name, (shift, values, _) in self._counter_fields.items():
            counters[name] = values[packed >> shift & (1 << _COUNTER_BITS) - 1]
            if counters[name] == 0:
                del counters[name]
        return Record(self._area, layers, counters)

    def change(self, record: Record) -> int:
        """Return the bits that a call has flipped, and make any new fields that they need."""
        (layers, counters), change = record.before, 0
        if record.layers != layers:
            for kind, layer in record.layers.items():
                if layer != layers[kind]:
                    change |= self._kind_change(kind, layer ^ layers[kind])
        if record.counters != counters:
            for name in counters | record.counters:
                old, new = counters.get(name, 0), record.counters.get(name, 0)
                if old != new:
                    change |= self._counter_bits(name, old) ^ self._counter_bits(name, new)
        return change

    def tests(self, record: Record) -> tuple[list[Test], int]:
        """Return the tests that a call made of its position, in order, and a mask of the bits that
        decided their answers. A test is left out if the earlier ones imply its answer.
        """
        tests: list[Test] = []
        known, shifts, everywhere = 0, self._shifts, self._area.everywhere
        for name, cells in record.reads:
            first = None
            if cells == COUNTER:
                if name not in self._counter_fields:
                    continue
                mask = decided = (1 << _COUNTER_BITS) - 1 << self._counter_fields[name].shift
            elif (shift := shifts.get(name)) is None:
                continue
            elif cells == FIRST:
                layer = record.before[0][name]
                mask, first = everywhere << shift, self._layers[name] << shift
                decided = ((layer ^ layer - 1) & everywhere) << shift
            else:
                mask = decided = self._field(name) if cells == everywhere else cells << shift
            if decided & known != decided:
                known |= decided
                tests.append((mask, first))
        return tests, known

    def lone_piece(self) -> int:
        """Return the mask of a kind that moves and has one piece, the hero if it can, or else 0."""
        lone = [kind for kind in self._shifts if self._layers[kind].bit_count() == 1]
        return self._field("hero" if "hero" in lone else lone[0]) if lone else 0

    def fields(self, names: set[str]) -> int:
        """Return a mask of the fields of the kinds and counters that have these names."""
        counters = [field for name, field in self._counter_fields.items() if name in names]
        kinds = sum(map(self._field, names & self._shifts.keys()))
        return kinds + sum((1 << _COUNTER_BITS) - 1 << field.shift for field in counters)

    def _field(self, kind: str) -> int:
        return (1 << self._size + _HASH_BITS) - 1 << self._shifts[kind]

    def _kind_change(self, kind: str, cells: int) -> int:
        if kind not in self._shifts:
            self._shifts[kind] = self.width
            self.width += self._size + _HASH_BITS
        hashed, rest = 0, cells
        while rest:
            index = rest.bit_length() - 1
            hashed ^= _CELL_HASHES[index]
            rest ^= 1 << index
        return (hashed << self._size | cells) << self._shifts[kind]

    def _counter_bits(self, name: str, value: Any) -> int:
        if name not in self._counter_fields:
            first = self._counters.get(name, 0)
            self._counter_fields[name] = _CounterField(self.width, [first], {first: 0})
            self.width += _COUNTER_BITS
        shift, values, indexes = self._counter_fields[name]
        if value not in indexes:
            indexes[value] = len(values)
            values.append(value)
        return indexes[value] << shift
