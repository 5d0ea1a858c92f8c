"""These example boards are pictured on Nightfall's card and beside each rule on its rules sheet."""

from masume.games.stealth.examples import PIECE_RULES, guard_example

COVER = guard_example(r"#*.#.E# ./.*..\ @.#.#.. .+..... #*.#..#", "f4", "face:w", "wait")
RULES = {
    "nightfall.rule.gaze": guard_example("... @#E", "c1", "face:w"),
    "nightfall.rule.next": guard_example("... @E.", "c1", "face:s face:w"),
    "nightfall.rule.beacon": guard_example("*.. @#E", "c1", "face:w", "wait"),
    "nightfall.rule.mirror": guard_example("@/. #*E", "c1", "face:w", "wait"),
    "stealth.rule.decoy": guard_example("... @*E", "c2", "face:s", "throw:a1"),
    "stealth.rule.listen": guard_example("*.. @#E", "c2", "face:s", "throw:c1"),
    "light.rule.splitter": guard_example(".+. @*E", "a1", "face:e", "wait"),
    "nightfall.rule.rug": guard_example("~~. @*E", "c2", "face:s"),
    **PIECE_RULES,
}
