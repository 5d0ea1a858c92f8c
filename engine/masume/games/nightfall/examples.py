"""The boards pictured on Nightfall's card and rules sheet."""

from masume.games.stealth.examples import yard_example

COVER = yard_example(r"#*.#.E# ./.*..\ @.#.#.. .+..... #*.#..#", "f4", "face:w", "wait")
RULES = {
    "nightfall.rule.gaze": yard_example("... @#E", "c1", "face:w"),
    "nightfall.rule.beacon": yard_example("*.. @#E", "c1", "face:w", "wait"),
    "nightfall.rule.mirror": yard_example("@/. #*E", "c1", "face:w", "wait"),
    "stealth.rule.decoy": yard_example("... @*E", "c2", "face:s", "throw:a1"),
    "stealth.rule.listen": yard_example("*.. @#E", "c2", "face:s", "throw:c1"),
    "light.rule.splitter": yard_example(".+. @*E", "a1", "face:e", "wait"),
    "nightfall.rule.rug": yard_example("~~. @*E", "c2", "face:s"),
}
