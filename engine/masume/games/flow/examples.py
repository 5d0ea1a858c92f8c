"""The boards pictured on Flow's card and rules sheet."""

from masume.core.game import Example


def _example(rows: str, quota: str, moves: str = "") -> Example:
    return Example.of(rows, f"fences = 2\nquota = {{{quota}}}\n", moves)


COVER = _example(
    "#..4..# ...#... 5.....B ..A#..3 6....#. .#.7.C. #.....#", "A = 11, B = 7, C = 7", "c3"
)
RULES = {
    "flow.rule.stream": _example("4.A #..", "A = 4"),
    "flow.rule.quota": _example("A.B 3#2", "A = 5, B = 0"),
    "flow.rule.fence": _example("4.A ...", "A = 5", "b1"),
    "flow.rule.tie": _example("A.B #3#", "A = 3, B = 0"),
    "flow.rule.mud": _example("B#A .3~", "A = 0, B = 3"),
    "flow.rule.current": _example("A>3 ...", "A = 3"),
}
