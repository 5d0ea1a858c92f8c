"""The oracle for Light: its rules as the manual words them, sharing no code with the engine.

A board is a dict from (x, y) to its tile.
"""

from collections import deque
from itertools import product

from hypothesis import strategies as st

STEP = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
SHINES = {"^": "n", ">": "e", "v": "s", "<": "w"}
SLASH = {"n": "e", "e": "n", "s": "w", "w": "s"}
BACKSLASH = {"n": "w", "w": "n", "s": "e", "e": "s"}
RIGHT = {"n": "e", "e": "s", "s": "w", "w": "n"}


def read(rows):
    return {(x, y): tile for y, row in enumerate(rows.split()) for x, tile in enumerate(row)}


def name(cell):
    return "abcdefghijklmnopqrstuvwxyz"[cell[0]] + str(cell[1] + 1)


def arrivals(board, rays=()):
    seen = set()

    def go(cell, way):
        cell = (cell[0] + STEP[way][0], cell[1] + STEP[way][1])
        if cell not in board or (cell, way) in seen:
            return
        seen.add((cell, way))
        onward = {".": way, "*": way, "/": SLASH[way], "\\": BACKSLASH[way], "+": way + RIGHT[way]}
        for each in onward.get(board[cell], ""):
            go(cell, each)

    for cell, tile in board.items():
        if tile in SHINES:
            go(cell, SHINES[tile])
    for ray in rays:
        go(*ray)
    return seen


def lit(board):
    return {cell for cell, _ in arrivals(board) if board[cell] == "*"}


def won(board):
    return len(lit(board)) == list(board.values()).count("*")


def mirrors(board):
    return [cell for cell, tile in board.items() if tile in "/\\"]


def turn(board, cell):
    return {**board, cell: "/" if board[cell] == "\\" else "\\"}


def settings(board):
    cells = mirrors(board)
    for tiles in product("/\\", repeat=len(cells)):
        yield {**board, **dict(zip(cells, tiles, strict=True))}


def fewest_turns(board):
    wins = (setting for setting in settings(board) if won(setting))
    return min((sum(win[cell] != board[cell] for cell in board) for win in wins), default=None)


def pictures(board):
    """Map each distinct arrangement of the mirrors that light touches to the beacons it lights.

    The values are counts. Mirrors in the dark are ignored, since they change nothing.
    """
    return {
        frozenset((c, setting[c]) for c, _ in arrivals(setting) if setting[c] in "/\\"): len(
            lit(setting)
        )
        for setting in settings(board)
    }


def a_sweep_wins(board):
    for across, down, rows_first in product((1, -1), (1, -1), (True, False)):
        keys = {c: (c[1] * down, c[0] * across)[:: 1 if rows_first else -1] for c in mirrors(board)}
        now = board
        for cell in sorted(keys, key=keys.get) * 2:
            now = turn(now, cell)
            if won(now):
                return True
    return False


def wins_without_giving_up_light(board):
    queue, seen = deque([board]), {tuple(board.values())}
    while queue:
        now = queue.popleft()
        if won(now):
            return True
        for cell in mirrors(now):
            after = turn(now, cell)
            if tuple(after.values()) not in seen and len(lit(after)) >= len(lit(now)):
                seen.add(tuple(after.values()))
                queue.append(after)
    return False


def random_rows(rng, most_mirrors=7):
    """Return the rows of a small, crowded random board, which can more often than not be won."""
    width, height = rng.randint(3, 5), rng.randint(3, 5)
    board = {(x, y): "." for y in range(height) for x in range(width)}
    pieces = rng.choices("/\\", k=rng.randint(1, most_mirrors))
    pieces += rng.choices("++#^<", k=rng.randint(0, 3))
    board.update(zip(rng.sample(list(board), len(board)), pieces, strict=False))
    board[0, rng.randrange(height)] = ">"
    reached = sorted({c for c, _ in arrivals(board) if board[c] == "."})
    places = reached if rng.random() < 0.8 else [c for c in board if board[c] == "."]
    board.update(dict.fromkeys(rng.sample(places, min(len(places), rng.randint(1, 3))), "*"))
    board.update({cell: rng.choice("/\\") for cell in mirrors(board)})
    return " ".join("".join(board[x, y] for x in range(width)) for y in range(height))


boards = st.randoms(use_true_random=True).map(random_rows)
