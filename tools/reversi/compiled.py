"""Reversi's rules and a plain alpha-beta search, compiled by Numba to play the training games.

`indexes[ply]` holds the patterns' indexes at each ply of a search, for the side to move there.
"""

from typing import NamedTuple

import numpy as np
from numba import f4, f8, i4, i8, njit, types, u8
from numpy.typing import NDArray

from masume.games.reversi.rules.bitboard import INNER_COLUMNS

Board = np.uint64
Indexes = NDArray[np.int32]
Values = NDArray[np.float32]

ZERO, ONE, INNER = Board(0), Board(1), Board(INNER_COLUMNS)
UNBOUNDED = 1000.0
BEST = 64


class Model(NamedTuple):
    tables: Values
    """The weights in discs, by the stage of the game and the index of a configuration."""
    stages: Indexes
    tempo: Values
    """What having the move is worth. Like `stages`, it is indexed by the number of discs."""
    steps: Indexes
    """For each cell and group, what an own disc on that cell adds to the group's index."""
    empty: Indexes


@njit
def count(bits: Board) -> int:
    """Return the number of bits that are set. LLVM compiles this loop to one instruction."""
    total = 0
    while bits:
        bits &= bits - ONE
        total += 1
    return total


@njit
def _runs(origins: Board, other: Board, step: int) -> tuple[Board, Board]:
    """Return the runs of opposing discs that start beside the origins, in the direction of `step`
    and in the opposite one.
    """
    crossable, shift = other if step == 8 else other & INNER, Board(step)
    up, down = origins << shift & crossable, origins >> shift & crossable
    for _ in range(5):
        up |= up << shift & crossable
        down |= down >> shift & crossable
    return up, down


@njit
def legal_cells(own: Board, other: Board) -> Board:
    found = ZERO
    for step in (1, 7, 8, 9):
        up, down = _runs(own, other, step)
        found |= up << Board(step) | down >> Board(step)
    return found & ~(own | other)


@njit
def flips(own: Board, other: Board, bit: Board) -> Board:
    flipped = ZERO
    for step in (1, 7, 8, 9):
        up, down = _runs(bit, other, step)
        flipped |= up if up << Board(step) & own else ZERO
        flipped |= down if down >> Board(step) & own else ZERO
    return flipped


@njit
def final_margin(own: Board, other: Board) -> float:
    lead = count(own) - count(other)
    return float(lead + np.sign(lead) * (64 - count(own | other)))


@njit
def follow(model: Model, indexes: Indexes, ply: int, bit: Board, flipped: Board) -> None:
    """Fill in `indexes[ply + 1]` for the position after a move, or a pass if `bit` is zero."""
    for group in range(indexes.shape[1]):
        indexes[ply + 1, group] = 2 * model.empty[group] - indexes[ply, group]
    changed = bit | flipped
    while changed:
        lowest = changed & ~(changed - ONE)
        changed ^= lowest
        cell, times = count(lowest - ONE), np.int32(1 if lowest == bit else 2)
        for group in range(indexes.shape[1]):
            indexes[ply + 1, group] -= times * model.steps[cell, group]


@njit
def evaluate(model: Model, indexes: Indexes, ply: int, discs: int) -> float:
    stage, total = model.stages[discs], model.tempo[discs]
    for group in range(indexes.shape[1]):
        total += model.tables[stage, np.uint32(indexes[ply, group])]
    return float(total)


@njit("f8(u8, u8, f8, f8)")
def solve(own: Board, other: Board, alpha: float, beta: float) -> float:
    legal = legal_cells(own, other)
    if not legal:
        if not legal_cells(other, own):
            return final_margin(own, other)
        return -solve(other, own, -beta, -alpha)
    while legal and alpha < beta:
        bit = legal & ~(legal - ONE)
        legal ^= bit
        flipped = flips(own, other, bit)
        alpha = max(alpha, -solve(other ^ flipped, own | flipped | bit, -beta, -alpha))
    return alpha


# A function that calls itself needs its types spelt out.
_MODEL = types.NamedTuple([f4[:, ::1], i4[::1], f4[::1], i4[:, ::1], i4[::1]], Model)


@njit(f8(_MODEL, i4[:, ::1], f4[:, ::1], i8, u8, u8, i8, f8, f8))
def search(
    model: Model,
    indexes: Indexes,
    statics: Values,
    ply: int,
    own: Board,
    other: Board,
    depth: int,
    alpha: float,
    beta: float,
) -> float:
    """Return the position's value by alpha-beta, which is exact if `depth` reaches the game's end.

    Each move's static value is written to `statics[ply]` at its cell, and the best move's cell to
    `statics[ply, BEST]`.
    """
    legal, discs = legal_cells(own, other), count(own | other)
    if discs + depth >= 64 and discs >= 58 and ply:
        return solve(own, other, alpha, beta)
    if not legal:
        if not legal_cells(other, own):
            return final_margin(own, other)
        follow(model, indexes, ply, ZERO, ZERO)
        return -search(model, indexes, statics, ply + 1, other, own, depth, -beta, -alpha)

    best, best_bit, left, is_leaf = -UNBOUNDED, ZERO, legal, depth == 1 and discs < 63
    while left:
        bit = left & ~(left - ONE)
        left ^= bit
        follow(model, indexes, ply, bit, flips(own, other, bit))
        value = statics[ply, count(bit - ONE)] = -evaluate(model, indexes, ply + 1, discs + 1)
        if is_leaf and value > best:
            best, best_bit = value, bit
            if best >= beta:
                break
    while legal and best < beta and not is_leaf:
        # Pick the untried move that has the highest static value.
        bit, left = ZERO, legal
        while left:
            each = left & ~(left - ONE)
            left ^= each
            if not bit or statics[ply, count(each - ONE)] > statics[ply, count(bit - ONE)]:
                bit = each
        legal ^= bit
        flipped, floor = flips(own, other, bit), max(alpha, best)
        follow(model, indexes, ply, bit, flipped)
        theirs, ours = other ^ flipped, own | flipped | bit
        value = -search(model, indexes, statics, ply + 1, theirs, ours, depth - 1, -beta, -floor)
        if value > best:
            best, best_bit = value, bit
    statics[ply, BEST] = count(best_bit - ONE)
    return best
