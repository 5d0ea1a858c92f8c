"""The boards pictured on Reversi's card and rules sheet."""

from masume.core.game import Example
from masume.games.reversi.rules.position import OPENING


def _game(moves: str) -> Example:
    rows = "\n".join(OPENING.grid.rows)
    level = f"to_move = 'X'\nblack = 'human'\nwhite = 'human'\ngrid = '''\n{rows}'''"
    return Example(level, tuple(moves.split()))


COVER = _game("f5 d6 c3 d3 c4 f4 c5 b3 c2 e6 c6 b4 b5 d2 e3 a6")
RULES = {
    "reversi.rule.place": _game(""),
    "reversi.rule.flip": _game("f5"),
    "reversi.rule.pass": _game("d3 c3 b3 b2 f5 a3 a1 c1"),
    "reversi.rule.end": _game("e6 f4 e3 f6 g5 d6 e7 f5 c5"),
}
