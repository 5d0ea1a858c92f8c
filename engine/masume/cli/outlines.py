"""This module turns the shape of a `Symbol`, which is an SVG path, into polygons for Pillow.

It knows only the commands that those shapes use. A point is a complex number.
"""

import re
from cmath import exp, phase
from collections.abc import Iterator
from math import comb, sqrt, tau

_ARGUMENTS = {"m": 2, "l": 2, "h": 1, "v": 1, "q": 4, "c": 6, "a": 7}
_SHARES = [step / 24 for step in range(1, 25)]
"""A curve is drawn as straight lines between the points that are this far along it."""


def outlines(path: str) -> list[list[complex]]:
    """Return the corners of each closed part of a path.

    >>> outlines("M1 1h2v2z")
    [[(1+1j), (3+1j), (3+3j)]]
    """
    parts: list[list[complex]] = []
    at = 0j
    for command, numbers in _commands(path):
        origin = at if command.islower() else 0j
        points = [
            origin + complex(*pair) for pair in zip(numbers[::2], numbers[1::2], strict=False)
        ]
        match command.lower():
            case "m":
                parts.append(points)
            case "l":
                parts[-1] += points
            case "h":
                parts[-1].append(complex(origin.real + numbers[0], at.imag))
            case "v":
                parts[-1].append(complex(at.real, origin.imag + numbers[0]))
            case "a":
                radius, _, _, is_large, is_clockwise, x, y = numbers
                parts[-1] += _arc(at, origin + complex(x, y), radius, is_large, is_clockwise)
            case _:
                parts[-1] += [_bezier([at, *points], share) for share in _SHARES]
        at = parts[-1][-1]
    return parts


def _commands(path: str) -> Iterator[tuple[str, list[float]]]:
    """Yield each command with its numbers. Spare numbers repeat it, or after a move draw lines."""
    for command, text in re.findall(r"([a-yA-Y])([^a-zA-Z]*)", path):
        numbers = [float(each) for each in re.findall(r"-?(?:\d*\.\d+|\d+)", text)]
        count = _ARGUMENTS[command.lower()]
        for first in range(0, len(numbers), count):
            repeated = {"m": "l", "M": "L"}.get(command, command)
            yield repeated if first else command, numbers[first : first + count]


def _bezier(points: list[complex], share: float) -> complex:
    last = len(points) - 1
    weights = (comb(last, n) * share**n * (1 - share) ** (last - n) for n in range(last + 1))
    return sum(weight * point for weight, point in zip(weights, points, strict=True))


def _arc(
    start: complex, end: complex, radius: float, is_large: float, is_clockwise: float
) -> list[complex]:
    half = (end - start) / 2
    side = 1j if is_large != is_clockwise else -1j
    centre = start + half + side * half * sqrt(max(0, (radius / abs(half)) ** 2 - 1))
    turn = phase((end - centre) / (start - centre)) % tau - (0 if is_clockwise else tau)
    return [centre + (start - centre) * exp(1j * turn * share) for share in _SHARES]
