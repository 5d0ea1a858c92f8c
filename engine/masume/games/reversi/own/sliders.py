"""The sliders, and the code that they write. A rival made by sliders plays by running that code."""

from collections.abc import Mapping
from typing import NamedTuple

from masume.games.reversi.rivals import roster, theory


class Slider(NamedTuple):
    least: int
    most: int
    usual: int


SLIDERS = {
    "corner": Slider(-100, 100, theory.WEIGHTS["corner"]),
    "x_square": Slider(-100, 100, theory.WEIGHTS["x_square"]),
    **{
        term: Slider(-20, 20, theory.WEIGHTS[term])
        for term in ("early_flips", "inside", "late_flips")
    },
    # At depth 4, a phone would take longer than a move is allowed.
    "depth": Slider(1, 3, 1),
    "reckless": Slider(0, 100, 0),
    "greedy": Slider(0, 100, 0),
    "slow_start": Slider(0, 20, 0),
}
"""Each slider's range and default. With all at their defaults, a rival plays as Theory does."""

_CODE = '''\
WEIGHTS = {{
    "corner": {corner},
    "x_square": {x_square},
    "early_flips": {early_flips},
    "inside": {inside},
    "late_flips": {late_flips},
}}
DEPTH = {depth}
RECKLESS = {reckless}  # percent
GREEDY = {greedy}  # percent
SLOW_START = {slow_start}  # moves


def value(board, cell, depth):
    """A move's points, less those of the best reply."""
    terms = board.terms(cell)
    points = sum(WEIGHTS[t] * terms[t] for t in WEIGHTS)
    if depth == 1 or not (after := board.after(cell)).moves:
        return points
    best = max(value(after, m, depth - 1) for m in after.moves)
    # After a pass, the next move is ours too.
    return points + (best if after.side == board.side else -best)


def choose(board):
    dice = board.random
    is_waking = board.empties > 60 - 2 * SLOW_START
    is_careless = board.lead >= {lead} and dice.random() < RECKLESS / 100
    if is_waking or is_careless:
        cell = dice.choice(board.moves)
        board.note(cell, "?")
        return cell

    most = max(board.moves, key=lambda m: len(board.flips(m)))
    if len(board.flips(most)) >= {flips} and dice.random() < GREEDY / 100:
        board.note(most, "!")
        return most

    values = {{m: value(board, m, DEPTH) for m in board.moves}}
    for cell, points in values.items():
        board.note(cell, points)
    return max(values, key=values.get)
'''


def are_valid(sliders: Mapping[str, object]) -> bool:
    return sliders.keys() == SLIDERS.keys() and all(
        type(value := sliders[name]) is int and least <= value <= most
        for name, (least, most, _) in SLIDERS.items()
    )


def code_of(sliders: Mapping[str, int]) -> str:
    # This code runs outside the sandbox, so nothing but numbers may get into it.
    numbers = {name: int(value) for name, value in sliders.items()}
    return _CODE.format(**numbers, lead=roster.SHOWOFF_LEAD, flips=roster.GREEDY_FLIPS)
