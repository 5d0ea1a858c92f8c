"""These example boards are pictured on Stealth's card and beside each rule on its rules sheet."""

from masume.core.game import Example


def guard_example(rows: str, at: str = "", route: str = "", moves: str = "") -> Example:
    guards = f'guards = [{{at = "{at}", route = "{route}"}}]\n' if at else ""
    return Example.of(rows, f"decoys = 1\n{guards}", moves)


COVER = guard_example("#E#.#.# #@#.#R. ....... #.##.#. #.#...#", "f3", "face:w", "throw:b3")
RULES = {
    "stealth.rule.errand": guard_example("@.R #.E"),
    "stealth.rule.sight": guard_example("... @#.", "c1", "face:w"),
    "stealth.rule.next": guard_example("... @..", "c1", "w s e n"),
    "stealth.rule.looks": guard_example("... @#.", "c1", "face:w face:w face:s face:s face:w"),
    "stealth.rule.decoy": guard_example("... @#.", "c2", "face:s", "throw:a1"),
    "stealth.rule.listen": guard_example("... @#.", "c2", "face:s", "throw:c1"),
}
