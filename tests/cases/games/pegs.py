"""Pegs

Jump a peg over its neighbour into an empty cell, until one peg is left.
"""

TILES = {"o": "ball", "-": "", "#": "wall"}


def tap(board, cell, target):
    for way in board.ways:
        over = cell + way
        is_jump = over + way == target and board.has(cell, "ball") and board.has(over, "ball")
        if is_jump and not board.has(target, "ball", "wall"):
            board.move("ball", cell, target)
            board.remove("ball", over)


def won(board):
    return len(board.all("ball")) == 1


LEVELS = """
; Two Jumps
oo-o-

; Corner
oo-o
-o-o
#-o-
"""
