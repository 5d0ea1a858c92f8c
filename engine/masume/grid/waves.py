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

A wave costs the same however few cells it holds. Where waves stay thin, as in a maze, the search
hands over to an ordinary queue.
"""

import re
from array import array
from collections.abc import Generator
from sys import byteorder

from masume.grid.bits import Bits, bits_of
from masume.grid.board import Cell
from masume.grid.distance import Flood
from masume.grid.terrain import Terrain

WAVES_PER_FULL_SEARCH = 2500
"""So many waves take as long as an ordinary breadth-first search of the whole map."""
MOST_WAVES_LOST = 100
"""Switch to the queue once it would have saved this many waves' time: about what a switch costs."""
WAVES_PER_YIELD = 16

_DIGITS = b"0" + b"1" * 255
"""Turns costs into binary digits for `int`: 0 for a wall, and 1 for any other cell."""
_BIT_PAIRS = ((1, 0x55), (2, 0x33), (4, 0x0F))
"""For `_transposed`: a block size, and a mask of the lower block of each pair."""


def flood_by_waves(terrain: Terrain, goals: list[Cell]) -> Generator[None, None, Flood]:
    """Advance waves while that is faster than a queue. `Flood.breadth_first` does what is left.

    >>> from masume.core.tasks import finish
    >>> terrain = Terrain(3, 2, bytes([1, 0, 1, 1, 1, 1]))
    >>> terrain.unpadded(finish(flood_by_waves(terrain, [0])).distance).tolist()
    [0, -1, 4, 1, 2, 3]
    """
    costs, half = terrain.padded(), terrain.stride // 2
    digits = costs.translate(_DIGITS)
    starts = [terrain.padded_index(goal) for goal in goals]
    even, odd = (bits_of(s // 2 for s in starts if s % 2 == colour) for colour in (0, 1))
    floors = [int(digits[colour::2][::-1], 2) for colour in (0, 1)]
    unvisited_even, unvisited_odd = floors[0] & ~even, floors[1] & ~odd
    gray_even, gray_odd = [0] * 32, [0] * 32
    left = unvisited_even.bit_count() + unvisited_odd.bit_count()
    wave, taken, lost = 0, 0, 0.0
    while (even or odd) and lost < MOST_WAVES_LOST:
        for _ in range(WAVES_PER_YIELD):
            wave += 1
            plane = (wave & -wave).bit_length() - 1
            gray_even[plane] ^= unvisited_even
            gray_odd[plane] ^= unvisited_odd
            even, odd = _neighbours(even, odd, half)
            even &= unvisited_even
            odd &= unvisited_odd
            if even:
                unvisited_even ^= even
            if odd:
                unvisited_odd ^= odd
        earlier, taken = taken, left - unvisited_even.bit_count() - unvisited_odd.bit_count()
        left -= taken
        # Every search begins with thin waves, so no loss is counted while they are still widening.
        if taken <= earlier:
            lost = max(0, lost + WAVES_PER_YIELD - taken * WAVES_PER_FULL_SEARCH / len(costs))
        yield

    # The bytes in one colour's integer, rounded up.
    size = -(-len(costs) // 16)
    reached = [floors[0] ^ unvisited_even, floors[1] ^ unvisited_odd]
    planes = wave.bit_length()
    distance = yield from _distances([gray_even[:planes], gray_odd[:planes]], reached, size)
    del distance[len(costs) :]
    if not (even or odd):
        return Flood(terrain.stride, distance, bytearray(), [])
    front = _flags(even, odd, size)
    queue = [found.start() for found in re.finditer(b"\1", front)]
    return Flood(terrain.stride, distance, _flags(unvisited_even, unvisited_odd, size), queue)


def _neighbours(even: Bits, odd: Bits, half: int) -> tuple[Bits, Bits]:
    """The cells one step from these, walls included. `half` is the stride // 2.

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
    grays: list[list[Bits]], reached: list[Bits], size: int
) -> Generator[None, None, "array[int]"]:
    """Turn each colour's Gray-coded planes into 32-bit numbers, with -1 where no wave came.

    A binary digit is the XOR of the Gray digits from the top down to it. Here the first three even
    cells have the Gray codes 01, 11 and 10, and no odd cell was reached:

    >>> from masume.core.tasks import finish
    >>> finish(_distances([[0b011, 0b110], [0, 0]], reached=[0b111, 0], size=1))[:6].tolist()
    [1, -1, 2, -1, 3, -1]
    """
    numbers = bytearray(64 * size)
    for colour, gray in enumerate(grays):
        unreached = (1 << 8 * size) - 1 ^ reached[colour]
        planes, binary = [unreached] * 32, 0
        for place in reversed(range(len(gray))):
            binary ^= gray[place]
            planes[place] = binary | unreached
        for byte in range(4):
            # The bytes above the greatest distance are all alike.
            if 8 * (byte - 1) < len(gray):
                lanes = _transposed(planes[8 * byte : 8 * byte + 8], size)
            offset = byte if byteorder == "little" else 3 - byte
            for bit, lane in enumerate(lanes):
                numbers[4 * (2 * bit + colour) + offset :: 64] = lane
            yield
    return array("i", numbers)


def _transposed(planes: list[Bits], size: int) -> list[bytes]:
    """From eight planes of bits to eight lanes of bytes: lane n has cells n, n + 8, n + 16...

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
    """A byte for each padded index: 1 if it is in the set.

    >>> list(_flags(even=0b01, odd=0b10, size=1)[:4])
    [1, 0, 0, 1]
    """
    flags = bytearray(16 * size)
    for colour, bits in enumerate((even, odd)):
        packed = bits.to_bytes(size, "little")
        for bit in range(8):
            # A table from each of the 256 bytes to this bit of it.
            has_bit = (bytes(1 << bit) + b"\1" * (1 << bit)) * (128 >> bit)
            flags[2 * bit + colour :: 16] = packed.translate(has_bit)
    return flags
