"""Perft: counting the game tree's leaves, which tests the rules and measures their speed."""

from masume.core.tasks import Task
from masume.games.reversi.rules.bitboard import LINES, after_move, legal_cells
from masume.grid.bits import Bits, members

_UNSLICED_DEPTH = 3


def perft(own: Bits, other: Bits, depth: int) -> Task[int]:
    """Count the leaves at this depth. A pass is a ply, and a game that ends early is one leaf."""
    if depth <= _UNSLICED_DEPTH:
        yield
        return _leaves(own, other, depth) if depth else 1
    if not (legal := legal_cells(own, other)):
        return (yield from perft(other, own, depth - 1)) if legal_cells(other, own) else 1
    leaves = 0
    for cell in members(legal):
        leaves += yield from perft(*after_move(own, other, cell), depth - 1)
    return leaves


def _leaves(own: Bits, other: Bits, depth: int) -> int:
    legal = legal_cells(own, other)
    if depth == 1:
        return legal.bit_count() or 1
    if not legal:
        return _leaves(other, own, depth - 1) if legal_cells(other, own) else 1
    leaves = 0
    while legal:
        bit, plus_mask, straight, x_mask, diagonal, between = LINES[legal.bit_length() - 1]
        legal ^= bit
        flipped = between[(straight[other & plus_mask] | diagonal[other & x_mask]) & own]
        leaves += _leaves(other ^ flipped, own | flipped | bit, depth - 1)
    return leaves
