"""`Board` is what an author's rules read and change."""

from difflib import get_close_matches
from math import isfinite
from typing import Any

from masume.core.messages import Refusal, quote
from masume.studio.geometry import WAYS, Area, Cell, Way, distances_from, not_a_cell
from masume.studio.position import Position

FIRST, COUNTER = -1, -2
Read = tuple[str, int]
"""A read is one thing that the rules looked at: a kind and a set of cells, a kind and `FIRST` for
its first cell by rows, or a counter's name and `COUNTER`.
"""
LONGEST_NOTE = 200


class Record:
    """A record holds a board's contents during one call of the rules, and logs what the call does.

    It is kept apart from `Board`, so that a board has only the names that authors may use.
    """

    __slots__ = (
        "area",
        "before",
        "counters",
        "is_frozen",
        "layers",
        "motions",
        "notes",
        "reads",
        "work",
    )

    def __init__(self, area: Area, layers: dict[str, int], counters: dict[str, Any]) -> None:
        self.area, self.before = area, (layers, counters)
        self.layers, self.counters = layers.copy(), counters.copy()
        self.reads: list[Read] = []
        self.notes: list[str] = []
        self.motions: list[tuple[str, Cell, Cell]] = []
        self.work = 0
        """This counts the cells that `distances` has listed."""
        self.is_frozen = False
        """If this is set, any change raises an exception, whose traceback shows its line."""

    @classmethod
    def of(cls, position: Position) -> "Record":
        area, kinds, layers, counters = position
        return cls(area, dict(zip(kinds, layers, strict=True)), dict(counters))

    def again(self) -> "Record":
        """Return a new record of the board as it was before the call."""
        return Record(self.area, *self.before)

    @property
    def has_changed(self) -> bool:
        return (self.layers, self.counters) != self.before

    @property
    def position(self) -> Position:
        counters = tuple(sorted(self.counters.items()))
        return Position(self.area, tuple(self.layers), tuple(self.layers.values()), counters)


class Board:
    """A board is a position that a move changes in place. Each cell holds any number of kinds, and
    `board["name"]` is a counter, which is 0 until it is set.
    """

    __slots__ = ("_bits", "_layers", "_reads", "_record")
    __hash__ = None  # type: ignore[assignment]

    def __init__(self, record: Record) -> None:
        self._record, self._bits = record, record.area.bits
        self._layers, self._reads = record.layers, record.reads

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Return all the cells, by rows."""
        return self._record.area.cells

    @property
    def ways(self) -> tuple[Way, Way, Way, Way]:
        """Return north, east, south and west."""
        return WAYS

    def __contains__(self, cell: object) -> bool:
        return type(cell) is Cell and cell.key in self._bits

    def find(self, kind: str) -> Cell | None:
        """Return the first cell by rows that holds the kind, or None."""
        layer, record = self._layer(kind), self._record
        # If this call has moved the kind already, any cell could decide which is first now, so the
        # whole layer is logged as read.
        is_unchanged = layer == record.before[0][kind]
        self._reads.append((kind, FIRST if is_unchanged else record.area.everywhere))
        return record.area.cells[(layer & -layer).bit_length() - 1] if layer else None

    def all(self, kind: str) -> tuple[Cell, ...]:
        """Return all the cells that hold the kind, by rows."""
        return self._record.area.cells_in(self._whole_layer(kind))

    def has(self, cell: Cell, *kinds: str) -> bool:
        """Return whether any of the kinds is on the cell. Beyond the edge there is only `wall`."""
        if type(cell) is not Cell:
            raise not_a_cell(cell)
        if not kinds:
            raise Refusal("studio.no_kinds")
        bit, is_there = self._bits.get(cell.key), False
        for kind in kinds:
            layer = self._layer(kind)
            if bit and not is_there:
                self._reads.append((kind, bit))
                is_there = layer & bit != 0
        return is_there if bit else "wall" in kinds

    def add(self, kind: str, cell: Cell) -> None:
        """Put the kind on a cell. A cell holds a kind only once."""
        layer, bit = self._layer(kind), self._bit_to_change(kind, cell)
        if not bit:
            raise Refusal("studio.off_board", kind=kind)
        self._layers[kind] = layer | bit

    def remove(self, kind: str, cell: Cell) -> None:
        """Take the kind off a cell, if it is there."""
        self._layers[kind] = self._layer(kind) & ~self._bit_to_change(kind, cell)

    def move(self, kind: str, a: Cell, b: Cell) -> None:
        """Move the kind from `a`, where it must be, to `b`, and show it travelling."""
        layer, old = self._layer(kind), self._bit_to_change(kind, a)
        if not layer & old:
            raise Refusal("studio.not_there", kind=kind, cell=str(a))
        if not (new := self._bit_to_change(kind, b)):
            raise Refusal("studio.off_board", kind=kind)
        self._layers[kind] = layer ^ old | new
        self._record.motions.append((kind, a, b))

    def note(self, text: str) -> None:
        """Say that this move did something worth naming. A note is no part of the position."""
        if not isinstance(text, str) or not 0 < len(text.strip()) <= LONGEST_NOTE:
            raise Refusal("studio.bad_note", limit=LONGEST_NOTE)
        self._record.notes.append(text.strip())

    def distances(self, cell: Cell, *kinds: str) -> dict[Cell, int]:
        """Return the steps from `cell` to each cell in reach, never entering any of the kinds."""
        if type(cell) is not Cell:
            raise not_a_cell(cell)
        blocked = 0
        for kind in kinds:
            blocked |= self._whole_layer(kind)
        steps = distances_from(self._record.area, cell, blocked)
        self._record.work += len(steps)
        return steps.copy()

    def __getitem__(self, name: str) -> Any:
        if type(name) is not str:
            raise Refusal("studio.counter_name", type=type(name).__name__)
        self._reads.append((name, COUNTER))
        return self._record.counters.get(name, 0)

    def __setitem__(self, name: str, value: Any) -> None:
        if misfit := _misfit_in(value):
            raise Refusal("studio.counter_value", name=quote(str(name)), type=misfit)
        if self[name] == value:
            return
        if self._record.is_frozen:
            raise Refusal("studio.changes_board")
        if value == 0:
            del self._record.counters[name]
        else:
            self._record.counters[name] = value

    def _layer(self, kind: str) -> int:
        try:
            return self._layers[kind]
        except (KeyError, TypeError):
            raise _unknown_kind(kind, list(self._layers)) from None

    def _whole_layer(self, kind: str) -> int:
        layer = self._layer(kind)
        self._reads.append((kind, self._record.area.everywhere))
        return layer

    def _bit_to_change(self, kind: str, cell: Cell) -> int:
        """Return a cell's bit, or 0 off the board. It is logged as read, since whether a change
        does anything depends on what was there.
        """
        if type(cell) is not Cell:
            raise not_a_cell(cell)
        if self._record.is_frozen:
            raise Refusal("studio.changes_board")
        if bit := self._bits.get(cell.key, 0):
            self._reads.append((kind, bit))
        return bit


def _unknown_kind(kind: object, known: list[str]) -> Refusal:
    if not isinstance(kind, str):
        return Refusal("studio.not_a_kind", type=type(kind).__name__)
    typed = kind[:100].lower()
    [nearest] = get_close_matches(typed, known, 1, cutoff=0)
    is_near = get_close_matches(typed, [nearest.lower()])
    key = "studio.unknown_kind" if is_near else "studio.undeclared_kind"
    return Refusal(key, kind=quote(kind), nearest=nearest)


def _misfit_in(value: object) -> str | None:
    """Return the name of whatever in a value a counter cannot hold, or None if it can hold all."""
    if isinstance(value, tuple):
        return next(filter(None, map(_misfit_in, value)), None)
    if isinstance(value, float):
        return None if isfinite(value) else str(value)
    return None if isinstance(value, int | str | Cell | Way) else type(value).__name__
