"""Breadth-first search a whole wave at a time, with sets of cells as the bits of integers.

A step always changes a cell's chessboard colour, so each colour has an integer of its own, with
spot `2 * bit + colour`. That halves their length, and all four steps factor into two shifts.
"""

import re
from array import array
from collections.abc import Generator
from sys import byteorder

from masume.grid.bits import Bits, bits_of
from masume.grid.board import Cell
from masume.grid.distance import Flood
from masume.grid.terrain import Terrain

WAVES_A_SWEEP = 2500
"""So many waves cost as much as taking every cell of the map through the queue."""
PATIENCE = 100
"""How many waves' time may be lost to the queue before it takes over: about what that costs."""
ROUND = 16

_DIGITS = b"0" + b"1" * 255
_BIT_PAIRS = ((1, 0x55), (2, 0x33), (4, 0x0F))


def flood_by_waves(terrain: Terrain, goals: list[Cell]) -> Generator[None, None, Flood]:
    """Spread waves while they are wide enough to pay. The queue holds whatever is left to do."""
    costs, half = terrain.rimmed(), terrain.stride // 2
    digits = costs.translate(_DIGITS)
    spots = [terrain.spot(goal) for goal in goals]
    even, odd = (bits_of(s // 2 for s in spots if s % 2 == colour) for colour in (0, 1))
    floors = [int(digits[colour::2][::-1], 2) for colour in (0, 1)]
    fresh_even, fresh_odd = floors[0] & ~even, floors[1] & ~odd
    # Gray codes of consecutive distances differ in one bit, so a wave is recorded by flipping all
    # the cells that lie beyond it in one plane.
    gray_even, gray_odd = [0] * 32, [0] * 32
    left = fresh_even.bit_count() + fresh_odd.bit_count()
    wave, taken, lost = 0, 0, 0.0
    while (even or odd) and lost < PATIENCE:
        for _ in range(ROUND):
            wave += 1
            plane = (wave & -wave).bit_length() - 1
            gray_even[plane] ^= fresh_even
            gray_odd[plane] ^= fresh_odd
            even |= even << half
            odd |= odd << half + 1
            even, odd = (odd | odd >> half) & fresh_even, (even | even >> half + 1) & fresh_odd
            if even:
                fresh_even ^= even
            if odd:
                fresh_odd ^= odd
        earlier, taken = taken, left - fresh_even.bit_count() - fresh_odd.bit_count()
        left -= taken
        # Every wave begins thin, so no loss is counted against one that is still widening.
        if taken <= earlier:
            lost = max(0, lost + ROUND - taken * WAVES_A_SWEEP / len(costs))
        yield

    size = -(-len(costs) // 16)
    reached = [floors[0] ^ fresh_even, floors[1] ^ fresh_odd]
    planes = wave.bit_length()
    distance = yield from _distances([gray_even[:planes], gray_odd[:planes]], reached, size)
    del distance[len(costs) :]
    if not (even or odd):
        return Flood(terrain.stride, distance, bytearray(), [])
    front = _flags(even, odd, size)
    queue = [found.start() for found in re.finditer(b"\1", front)]
    return Flood(terrain.stride, distance, _flags(fresh_even, fresh_odd, size), queue)


def _distances(
    grays: list[list[Bits]], reached: list[Bits], size: int
) -> Generator[None, None, "array[int]"]:
    """Turn each colour's Gray-coded planes into 32-bit numbers, with -1 where no wave came."""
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
    """From eight planes of bits to eight lanes of bytes: lane n has cells n, n + 8, n + 16..."""
    for shift, pattern in _BIT_PAIRS:
        mask = int.from_bytes(bytes([pattern]) * size)
        for low in range(8):
            if not low & shift:
                swapped = (planes[low] >> shift ^ planes[low + shift]) & mask
                planes[low + shift] ^= swapped
                planes[low] ^= swapped << shift
    return [plane.to_bytes(size, "little") for plane in planes]


def _flags(even: Bits, odd: Bits, size: int) -> bytearray:
    """A byte for each spot: 1 if it is in the set."""
    flags = bytearray(16 * size)
    for colour, bits in enumerate((even, odd)):
        packed = bits.to_bytes(size, "little")
        for bit in range(8):
            has_bit = (bytes(1 << bit) + b"\1" * (1 << bit)) * (128 >> bit)
            flags[2 * bit + colour :: 16] = packed.translate(has_bit)
    return flags
