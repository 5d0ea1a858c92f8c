"""A flow field: every cell's distance from the nearest goal, and the arrow that leads there."""

from array import array
from collections.abc import Generator, Sequence
from sys import byteorder
from typing import NamedTuple

from masume.grid.board import HEADINGS, Cell
from masume.grid.methods import padded_distances
from masume.grid.terrain import FLOOR, MUD, WALL, Ints, Terrain

NO_ARROW = 4

_FIRST_MATCH = bytes(
    next((heading for heading in HEADINGS if not misses >> 4 + heading & 1), NO_ARROW)
    for misses in range(256)
)
"""A lookup table for `_arrows`. In its index, bit `4 + heading` is set if that heading does not
lead towards the goal. Its value is the first heading that does, or `NO_ARROW`.
"""


class FlowField(NamedTuple):
    distance: Ints
    arrows: bytearray
    """A heading for each cell, or `NO_ARROW` on a goal, a wall or a cell that is cut off."""

    def route(self, terrain: Terrain, cell: Cell) -> list[Cell]:
        """Return the cells that a walker passes by following the arrows from `cell` to a goal."""
        cells = [cell]
        while (heading := self.arrows[cells[-1]]) != NO_ARROW:
            cells.append(cells[-1] + terrain.steps[heading])
        return cells


def flow_field(terrain: Terrain, goals: list[Cell]) -> Generator[None, None, FlowField]:
    """Compute the flow field that leads to the nearest goal. No goal may be a wall."""
    return (yield from with_arrows(terrain, (yield from padded_distances(terrain, goals))))


def with_arrows(terrain: Terrain, padded: Sequence[int]) -> Generator[None, None, FlowField]:
    """Return the flow field for distances that `padded_distances` has computed."""
    costs, distance = terrain.padded(), array("i", padded)
    high_costs = costs.translate(None, bytes([WALL, FLOOR]))
    lane = 2 if high_costs.translate(None, bytes(range(MUD + 1))) else 1
    arrows = yield from _arrows(distance, costs if high_costs else None, terrain.stride, lane)
    return FlowField(terrain.unpadded(distance), terrain.unpadded(arrows))


def _arrows(
    distance: Ints, costs: bytearray | None, stride: int, lane: int
) -> Generator[None, None, bytearray]:
    """Point each cell at the first neighbour whose distance plus cost is the cell's own distance.

    All cells are compared at once (SIMD within a register): each is a lane of `lane` bytes in one
    long integer, and shifting it lines every cell up with a neighbour. The two numbers differ by
    two costs at most, so their low bits decide: 3 of them for costs up to 3, and 11 for any.

    XOR leaves 0 in the lanes that are equal, and adding 0x7F carries into the top bit of all the
    others. Here the first and last of three lanes differ:

    >>> hex((0x01_05_03 ^ 0x02_05_02) + 0x7F_7F_7F & 0x80_80_80)
    '0x800080'
    """
    raw, cells, bits = bytearray(distance), len(distance), 8 * lane
    # `place` lists the offsets of a 32-bit number's bytes, from the least significant.
    place = range(4) if byteorder == "little" else range(3, -1, -1)
    ones = _lanes([b"\1" * cells], lane)
    tops, low_bits = ones << bits - 1, ones * ((1 << bits - 5) - 1)
    low = _lanes([raw[at::4] for at in place[:lane]], lane) & low_bits
    cut_off = _lanes([raw[place[3] :: 4]], lane) << bits - 8 & tops
    del raw
    # A cell that is cut off gets one extra bit in `own` and another in `via`, so it neither gets an
    # arrow nor is pointed at.
    own = low | cut_off >> 4
    via = (low + (_lanes([costs], lane) if costs else ones)) & low_bits | cut_off >> 3
    carries, misses = tops - ones, 0
    for step in (-stride, 1, stride, -1):
        beside = via << bits * step if step > 0 else via >> -bits * step
        # Earlier headings move down a bit, so that each lane's top four bits end up as w, s, e, n.
        misses = misses >> 1 | ((own ^ beside) + carries) & tops
        yield
    return bytearray(misses.to_bytes(lane * cells)[::lane].translate(_FIRST_MATCH))


def _lanes(columns: Sequence[bytes | bytearray], lane: int) -> int:
    """Pack bytes into one integer that has `lane` bytes for each cell.

    Each of the `columns` has one byte for each cell, and the first has the least significant.

    >>> hex(_lanes([b"\\x0a\\x0b"], lane=2))
    '0xa000b'
    """
    if lane == 1:
        return int.from_bytes(columns[0])
    packed = bytearray(lane * len(columns[0]))
    for place, column in enumerate(columns):
        packed[lane - 1 - place :: lane] = column
    return int.from_bytes(packed)
