"""The boards pictured on Stealth's card and rules sheet."""

from masume.core.game import Example


def _yard(rows: str, at: str = "", route: str = "", moves: str = "") -> Example:
    guards = f'guards = [{{at = "{at}", route = "{route}"}}]\n' if at else ""
    return Example.of(rows, f"decoys = 1\n{guards}", moves)


COVER = _yard("#E#.#.# #@#.#R. ....... #.##.#. #.#...#", "f3", "face:w", "throw:b3")
RULES = {
    "stealth.rule.errand": _yard("@.R #.E"),
    "stealth.rule.sight": _yard("... @#.", "c1", "face:w"),
    "stealth.rule.next": _yard("... @..", "c1", "w s e n"),
    "stealth.rule.looks": _yard("... @#.", "c1", "face:w face:w face:s face:s face:w"),
    "stealth.rule.decoy": _yard("... @#.", "c2", "face:s", "throw:a1"),
    "stealth.rule.listen": _yard("... @#.", "c2", "face:s", "throw:c1"),
}
