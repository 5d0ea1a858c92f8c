"""The oracle for Reversi: its rules written simply, on a string of 64 tiles."""

from functools import cache
from random import Random

START = "-" * 27 + "OX" + "-" * 6 + "XO" + "-" * 27
OTHER = {"X": "O", "O": "X"}
WAYS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def name(cell):
    return "abcdefgh"[cell % 8] + str(cell // 8 + 1)


def flips(board, side, cell):
    if board[cell] != "-":
        return []
    flipped = []
    for dx, dy in WAYS:
        x, y, run = cell % 8 + dx, cell // 8 + dy, []
        while 0 <= x < 8 and 0 <= y < 8 and board[8 * y + x] == OTHER[side]:
            run.append(8 * y + x)
            x, y = x + dx, y + dy
        if 0 <= x < 8 and 0 <= y < 8 and board[8 * y + x] == side:
            flipped += run
    return sorted(flipped)


def around(cell):
    places = ((cell % 8 + dx, cell // 8 + dy) for dx, dy in WAYS)
    return [8 * y + x for x, y in places if 0 <= x < 8 and 0 <= y < 8]


@cache
def legal(board, side):
    return [cell for cell in range(64) if board[cell] == "-" and flips(board, side, cell)]


def play(board, side, cell):
    tiles = list(board)
    for each in (cell, *flips(board, side, cell)):
        tiles[each] = side
    return "".join(tiles)


def next_side(board, mover):
    return next((side for side in (OTHER[mover], mover) if legal(board, side)), None)


def margin(board, side):
    lead = board.count(side) - board.count(OTHER[side])
    return lead + board.count("-") * ((lead > 0) - (lead < 0))


def move_scores(board, side):
    """Return the final disc difference after each legal move, by minimax with no pruning."""
    return {cell: -score(play(board, side, cell), OTHER[side]) for cell in legal(board, side)}


@cache
def score(board, side):
    if scores := move_scores(board, side):
        return max(scores.values())
    return -score(board, OTHER[side]) if legal(board, OTHER[side]) else margin(board, side)


def perft(board, side, depth):
    cells = legal(board, side)
    if depth == 0 or not (cells or legal(board, OTHER[side])):
        return 1
    boards = [play(board, side, cell) for cell in cells] or [board]
    return sum(perft(following, OTHER[side], depth - 1) for following in boards)


@cache
def random_game(seed):
    """Return a seeded random game as a list of (board, side to move, cell played)."""
    rng, board, side, plies = Random(seed), START, "X", []
    while side:
        cell = rng.choice(legal(board, side))
        plies.append((board, side, cell))
        board = play(board, side, cell)
        side = next_side(board, side)
    return plies


def endings(empties, games):
    return [
        (board, side)
        for seed in range(games)
        for board, side, _ in random_game(seed)
        if board.count("-") == empties
    ]
