"""Theory: rules of thumb, added up as points."""

from masume.games.reversi.rules.bitboard import CORNERS, NEIGHBOURS, X_SQUARES, flips, legal_cells
from masume.grid.bits import Bits, members
from masume.grid.board import Cell

OPENING_UNTIL, ENDGAME_FROM = 21, 43
"""The last number of discs that counts as the opening, and the first that counts as the endgame.
The discs are counted before the move.
"""
WEIGHTS = {"corner": 50, "x_square": -30, "early_flips": -10, "inside": 2, "late_flips": 5}


def is_endgame(own: Bits, other: Bits) -> bool:
    return (own | other).bit_count() >= ENDGAME_FROM


def features(own: Bits, other: Bits, cell: Cell) -> dict[str, int]:
    """Return the amount of each feature in `WEIGHTS` that a move on this cell has."""
    opening, endgame = (own | other).bit_count() <= OPENING_UNTIL, is_endgame(own, other)
    flipped = flips(own, other, cell)
    left = other ^ flipped
    return {
        "corner": CORNERS >> cell & 1,
        "x_square": 0 if endgame else X_SQUARES >> cell & 1,
        "early_flips": flipped.bit_count() if opening else 0,
        "inside": sum((NEIGHBOURS[disc] & left).bit_count() for disc in members(flipped)),
        "late_flips": flipped.bit_count() if endgame else 0,
    }


def terms(own: Bits, other: Bits, cell: Cell) -> dict[str, int]:
    return {term: WEIGHTS[term] * amount for term, amount in features(own, other, cell).items()}


def points(own: Bits, other: Bits, cell: Cell) -> int:
    return sum(terms(own, other, cell).values())


def choose(own: Bits, other: Bits) -> Cell:
    """Return the move with the most points. A tie goes to the first cell in reading order."""
    return max(members(legal_cells(own, other)), key=lambda cell: points(own, other, cell))
