"""Sets of small numbers held as the bits of one integer, for the searches."""

from collections.abc import Iterable, Iterator

Bits = int


def bits_of(numbers: Iterable[int]) -> Bits:
    bits = 0
    for number in numbers:
        bits |= 1 << number
    return bits


def members(bits: Bits) -> Iterator[int]:
    """Yield the numbers in a bit set, from the smallest to the largest.

    >>> list(members(bits_of([5, 0, 3])))
    [0, 3, 5]
    """
    while bits:
        # Negating flips every bit above the lowest set one: 0b10100 & -0b10100 is 0b00100.
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
