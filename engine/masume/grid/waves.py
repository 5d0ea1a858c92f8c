"""Bit-parallel breadth-first search: a set of cells is an integer, and a wave (the whole frontier)
advances with a few shifts.

A step always changes a cell's chessboard colour, so even and odd padded indexes each have an
integer of their own, in which index `i` is bit `i // 2`. That halves their length.

Writing a distance into each cell would undo the gain, so distances are kept as bit planes: plane
`k` is the set of cells whose distance has bit `k`. They are in Gray code, where counting up flips a
single bit, so a wave flips the cells not yet reached in just one plane:

    wave          1    2    3    4
    Gray code   001  011  010  110
    plane         0    1    0    2    (the lowest set bit of the wave's number)

Mud needs no heap: the part of a wave that stands on a cell of cost 3 is held back for two waves.

A wave costs the same however few cells it holds. Where waves stay thin, as in a maze, the search
hands over to an ordinary queue.
"""

import re
from array import array
from collections.abc import Generator, Sequence
from functools import reduce
from operator import xor
from sys import byteorder

from masume.grid.bits import Bits, bits_of
from masume.grid.distance import WAVES_PER_YIELD, Flood
from masume.grid.terrain import PaddedIndex

WAVES_PER_FULL_SEARCH = 2500
"""This many waves take about as long as an ordinary breadth-first search of the whole map."""
MOST_WAVES_LOST = 100
"""Switch to the queue once it would have saved this many waves' time: about what a switch costs."""

_BIT_PAIRS = ((1, 0x55), (2, 0x33), (4, 0x0F))
"""For `_transposed`: a block size, and a mask of the lower block of each pair."""


def flood_by_waves(
    costs: bytearray,
    stride: int,
    goals: list[PaddedIndex],
    high_costs: Sequence[int] = (),
    narrow: bool = False,
) -> Generator[None, None, Flood]:
    """Advance waves for as long as that is faster than a queue, and return a `Flood` to do the
    rest.

    `high_costs` are the map's distinct costs above 1. With `narrow`, each distance takes two bytes
    instead of four if they all fit.

    >>> from masume.core.tasks import finish
    >>> costs = bytearray([0, 0, 0, 1, 3, 0, 0, 1, 0, 0, 0, 0])
    >>> finish(flood_by_waves(costs, 3, [3], high_costs=[3])).distance[3:8].tolist()
    [0, 1, -1, -1, 4]
    """
    half = stride // 2
    even, odd = (bits_of(s // 2 for s in goals if s % 2 == colour) for colour in (0, 1))
    colours = costs[0::2][::-1], costs[1::2][::-1]

    def cells_where(digits: bytes) -> list[Bits]:
        """Return the even and the odd cells whose cost the table `digits` translates to "1"."""
        return [int(each.translate(digits), 2) for each in colours]

    floors = cells_where(b"0" + b"1" * 255)
    muds = [(cost, *cells_where((b"0" * cost + b"1").ljust(256, b"0"))) for cost in high_costs]
    held: dict[int, tuple[Bits, Bits]] = {}
    """The even and odd cells that wait on mud, by the number of the wave that frees them."""
    unvisited_even, unvisited_odd = floors[0] & ~even, floors[1] & ~odd
    gray_even, gray_odd = [0] * 32, [0] * 32
    left = unvisited_even.bit_count() + unvisited_odd.bit_count()
    # On most maps, waves alternate between even and odd cells. A cell's colour then gives the
    # lowest bit of its distance, so every second wave has nothing to record.
    alternates, odd_colour = not (even and odd) and all(cost % 2 for cost in high_costs), bool(even)
    wave, taken, lost = 0, 0, 0.0
    while (even or odd or held) and lost < MOST_WAVES_LOST:
        for _ in range(WAVES_PER_YIELD):
            for cost, mud_even, mud_odd in muds:
                stuck_even, stuck_odd = even & mud_even, odd & mud_odd
                if stuck_even or stuck_odd:
                    even, odd = even ^ stuck_even, odd ^ stuck_odd
                    if others := held.get(wave + cost):
                        stuck_even, stuck_odd = stuck_even | others[0], stuck_odd | others[1]
                    held[wave + cost] = stuck_even, stuck_odd
            wave += 1
            if wave in held:
                freed_even, freed_odd = held.pop(wave)
                even, odd = even | freed_even, odd | freed_odd
            if (plane := (wave & -wave).bit_length() - 1) or not alternates:
                gray_even[plane] ^= unvisited_even
                gray_odd[plane] ^= unvisited_odd
            even, odd = _neighbours(even, odd, half)
            if even:
                even &= unvisited_even
                unvisited_even ^= even
            if odd:
                odd &= unvisited_odd
                unvisited_odd ^= odd
        earlier, taken = taken, left - unvisited_even.bit_count() - unvisited_odd.bit_count()
        left -= taken
        # Every search begins with thin waves, so no loss is counted while they are still widening.
        if taken <= earlier:
            lost = max(0, lost + WAVES_PER_YIELD - taken * WAVES_PER_FULL_SEARCH / len(costs))
        yield

    # `size` is the number of bytes in one colour's integer, rounded up.
    size = -(-len(costs) // 16)
    reached = [floors[0] ^ unvisited_even, floors[1] ^ unvisited_odd]
    planes = wave.bit_length()
    for held_even, held_odd in held.values():
        even, odd = even | held_even, odd | held_odd
    for colour, gray in enumerate((gray_even, gray_odd) if alternates else ()):
        gray[0] = reduce(xor, gray[1:planes], reached[colour] if colour == odd_colour else 0)
    kind = "h" if narrow and planes < 16 and not (even or odd) else "i"
    distance = yield from _distances([gray_even[:planes], gray_odd[:planes]], reached, size, kind)
    del distance[len(costs) :]
    if not (even or odd):
        return Flood(stride, distance, bytearray(), [])
    queue = [found.start() for found in re.finditer(b"\1", _flags(even, odd, size))]
    unvisited = _flags(unvisited_even, unvisited_odd, size)
    if muds:
        # Multiplying by 255 turns each flag of 1 into a mask that keeps its cell's cost.
        masked = 255 * int.from_bytes(unvisited, "little") & int.from_bytes(costs, "little")
        unvisited = bytearray(masked.to_bytes(len(costs), "little"))
    return Flood(stride, distance, unvisited, queue)


def _neighbours(even: Bits, odd: Bits, half: int) -> tuple[Bits, Bits]:
    """Return the even and odd cells, walls included, next to these cells. `half` is `stride // 2`.

    With a stride of 5, index 12 is even bit 6, and its neighbours are odd bits:

        indexes      7        bits      3
                 11 12 13            5  6  6
                    17                  8

    Read as odd, bit 6 is already the east. One shift adds the south, {6, 8}, and a shift of both
    adds the north and the west, {3, 5}. So two shifts make all four steps.

    >>> from masume.grid.bits import members
    >>> [list(members(bits)) for bits in _neighbours(even=1 << 6, odd=0, half=2)]
    [[], [3, 5, 6, 8]]
    """
    even |= even << half
    odd |= odd << half + 1
    return odd | odd >> half, even | even >> half + 1


def _distances(
    grays: list[list[Bits]], reached: list[Bits], size: int, kind: str = "i"
) -> Generator[None, None, "array[int]"]:
    """Turn each colour's Gray-coded planes into an array of this kind, with -1 where no wave came.

    A binary digit is the XOR of the Gray digits from the top down to it. Here the first three even
    cells have the Gray codes 01, 11 and 10, and no odd cell was reached:

    >>> from masume.core.tasks import finish
    >>> finish(_distances([[0b011, 0b110], [0, 0]], reached=[0b111, 0], size=1))[:6].tolist()
    [1, -1, 2, -1, 3, -1]
    """
    width = array(kind).itemsize
    numbers = bytearray(16 * width * size)
    for colour, gray in enumerate(grays):
        unreached = (1 << 8 * size) - 1 ^ reached[colour]
        planes, binary = [unreached] * 32, 0
        for place in reversed(range(len(gray))):
            binary ^= gray[place]
            planes[place] = binary | unreached
        for byte in range(width):
            # The bytes above the greatest distance are all alike.
            if 8 * (byte - 1) < len(gray):
                lanes = _transposed(planes[8 * byte : 8 * byte + 8], size)
            offset = byte if byteorder == "little" else width - 1 - byte
            for bit, lane in enumerate(lanes):
                numbers[width * (2 * bit + colour) + offset :: 16 * width] = lane
            yield
    return array(kind, numbers)


def _transposed(planes: list[Bits], size: int) -> list[bytes]:
    """Turn eight bit planes into eight byte strings. String n has a byte for cells n, n + 8, n +
    16...

    It transposes every 8 x 8 block of bits at once, by delta swaps of 1, 2 and then 4 bits. Bit `k`
    of a cell's byte comes from plane `k`:

    >>> [lane[0] for lane in _transposed([0b101, 0b110, 0, 0, 0, 0, 0, 0], size=1)]
    [1, 2, 3, 0, 0, 0, 0, 0]
    """
    for shift, pattern in _BIT_PAIRS:
        mask = int.from_bytes(bytes([pattern]) * size)
        for low in range(8):
            if not low & shift:
                swapped = (planes[low] >> shift ^ planes[low + shift]) & mask
                planes[low + shift] ^= swapped
                planes[low] ^= swapped << shift
    return [plane.to_bytes(size, "little") for plane in planes]


def _flags(even: Bits, odd: Bits, size: int) -> bytearray:
    """Return a byte for each padded index: 1 if the cell is in `even` or `odd`, and otherwise 0.

    >>> list(_flags(even=0b01, odd=0b10, size=1)[:4])
    [1, 0, 0, 1]
    """
    flags = bytearray(16 * size)
    for colour, bits in enumerate((even, odd)):
        packed = bits.to_bytes(size, "little")
        for bit in range(8):
            # `has_bit` is a translation table from each of the 256 bytes to this one bit of it.
            has_bit = (bytes(1 << bit) + b"\1" * (1 << bit)) * (128 >> bit)
            flags[2 * bit + colour :: 16] = packed.translate(has_bit)
    return flags
