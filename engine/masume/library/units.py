"""Turns any costs into whole numbers of one small unit, so that sums and ties are exact.

In floats, three steps of 0.1 cost more than 0.3. In tenths, they cost 3.
"""

from collections.abc import Collection
from fractions import Fraction
from math import lcm

FEW = 256
"""Up to this many distinct costs are each read as a fraction, which is too slow for more."""
MILLION = 10**6


def whole_units(values: Collection[float]) -> tuple[dict[float, int], int]:
    """Return each value as a whole number of units, and the number of those units in 1.

    >>> whole_units([0.1, 1 / 3, 2])
    ({0.1: 3, 0.3333333333333333: 10, 2: 60}, 30)
    """
    if all(value == int(value) for value in values):
        return {value: int(value) for value in values}, 1
    if len(values) <= FEW:
        ratios = [_as_meant(value).as_integer_ratio() for value in values]
    elif all(value < MILLION and round(value * MILLION) / MILLION == value for value in values):
        return {value: round(value * MILLION) for value in values}, MILLION
    else:
        ratios = [value.as_integer_ratio() for value in values]
    per = lcm(*{below for _, below in ratios})
    units = [above * (per // below) for above, below in ratios]
    return dict(zip(values, units, strict=True)), per


def _as_meant(value: float) -> Fraction:
    """Return the simple fraction that a float was rounded from, or else the decimal it shows."""
    printed = Fraction(repr(value)) if value % 1 else Fraction(value)
    simple = printed.limit_denominator(MILLION)
    return simple if value % 1 and float(simple) == value else printed
