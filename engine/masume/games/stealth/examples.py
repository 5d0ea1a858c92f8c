"""These example boards are pictured on Stealth's card and beside each rule on its rules sheet."""

from masume.core.game import Example


def guard_example(
    rows: str, at: str = "", route: str = "", moves: str = "", asleep: bool = False
) -> Example:
    keys = f'at = "{at}", route = "{route}"' + ", asleep = true" * asleep
    return Example.of(rows, "decoys = 1\n" + (f"guards = [{{{keys}}}]\n" if at else ""), moves)


PIECE_RULES = {
    "stealth.rule.gravel": guard_example("@:E #..", "c2", "face:s", "e"),
    "stealth.rule.gate": guard_example("@GE #._", "c2", "face:s"),
    "stealth.rule.sleeper": guard_example("... @#E", "b1", "face:w", asleep=True),
}
COVER = guard_example("#E#.#.# #@#.#R. ....... #.##.#. #.#...#", "f3", "face:w", "throw:b3")
RULES = {
    "stealth.rule.errand": guard_example("@.R #.E"),
    "stealth.rule.sight": guard_example("... @#.", "c1", "face:w"),
    "stealth.rule.next": guard_example("... @..", "c1", "w s e n"),
    "stealth.rule.looks": guard_example("... @#.", "c1", "face:w face:w face:s face:s face:w"),
    "stealth.rule.decoy": guard_example("... @#.", "c2", "face:s", "throw:a1"),
    "stealth.rule.listen": guard_example("... @#.", "c2", "face:s", "throw:c1"),
    **PIECE_RULES,
}
