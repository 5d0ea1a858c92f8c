"""Helpers that build levels and sessions for Reversi's tests."""

from masume.core.play.session import Session
from masume.core.tasks import finish
from masume.games.reversi.study import record
from tests.engine.games.reversi import plain
from tests.support import cases, puzzle

NAMES = {"X": "Black", "O": "White"}
PASSING = "d3 c3 b3 b2 f5 a3 a1 c1"
"""After these moves Black has to pass."""
WIPE_OUT = "e6 f4 e3 f6 g5 d6 e7 f5 c5"


def cases_with(key):
    return [case for case in cases("reversi") if key in case]


def level(board=plain.START, side="X", **keys):
    rows = " ".join(board.replace("-", ".")[at : at + 8] for at in range(0, len(board), 8))
    lines = [f"{key} = {value!r}" for key, value in {"to_move": side, **keys}.items()]
    return puzzle(rows, "\n".join(lines), game="reversi")


def session(moves="", board=plain.START, side="X", black="human", **keys):
    opened = Session(level(board, side, black=black, **keys))
    for move in moves.split():
        opened.play(move)
    return opened


def ending(seed, moves):
    """Return the last plies of a seeded random game, and a stored analysis record of them."""
    plies = plain.random_game(seed)[-moves:]
    played = "".join(plain.name(cell) for *_, cell in plies)
    return plies, record.write(record.Study(" ".join(plies[0][:2]), played))


def played_out(**keys):
    opened = session(**keys)
    while thinking := opened.game.reply(opened.state):
        opened.play(finish(thinking))
    return opened
