from random import Random

import pytest

from masume.games import load_level
from tests.engine.games.light.test_checks import checks_of
from tests.engine.games.stealth import plain
from tests.engine.games.stealth.test_rules import guard
from tests.support import cases, chapters, level_text, shipped, stored

GOOD = next(case["level"] for case in cases("stealth") if case["name"] == "solved_1")


def failed(text):
    checks = checks_of(load_level(text.encode()))
    return {name: check for name, check in checks.items() if not check.ok}


def test_a_good_level_passes_every_check():
    checks = checks_of(load_level(GOOD.encode()))
    assert all(check.ok for check in checks.values())
    assert list(checks) == ["par", "decoys", "waiting", "guards", "luck", "landings"]


@pytest.mark.parametrize(
    ("text", "name", "ending"),
    [
        (GOOD.replace("decoys = 1", "decoys = 2"), "decoys", "won"),
        (GOOD + guard("a1", "face:w"), "guards", "won"),
        (GOOD + guard("c1", "face:n " * 50 + "face:s"), "waiting", "lost"),
        (level_text("@..E", game="stealth"), "luck", "won"),
        (level_text("@.", "tutorial = true", "stealth"), "errand", "won"),
        ('teaches = ["pair"]\n' + GOOD, "teaches", "won"),
        ("par = 35\n" + GOOD, "par", "won"),
        (GOOD.replace("decoys = 1", "decoys = 0"), "par", None),
    ],
    ids=lambda value: str(value)[-12:],
)
def test_a_bad_level_fails_its_check_with_moves_that_show_it(text, name, ending):
    check = failed(text)[name]
    game, _, start = load_level(text.encode())
    assert game.status(game.after(start, check.moves)) == (ending or "playing")


def test_each_check_agrees_with_a_plain_one_on_random_boards():
    rng, seen = Random(4), set()
    while len(seen) < 7 or rng.random() < 0.9:
        floorplan = plain.random_level(rng, side=5, most_decoys=1)
        if (par := floorplan.fewest_turns()) is None:
            continue
        checks = checks_of(load_level(floorplan.text().encode()))

        def par_with(guards, decoys, floorplan=floorplan):
            return plain.Floorplan(floorplan.rows, guards, decoys).fewest_turns()

        needed = 0 if par_with(floorplan.guards, 0) else 1
        assert checks["decoys"].ok == (needed == floorplan.decoys)
        without = [
            floorplan.guards[:i] + floorplan.guards[i + 1 :] for i in range(len(floorplan.guards))
        ]
        matter = [
            (needed and par_with(rest, 0)) or par_with(rest, floorplan.decoys) < par
            for rest in without
        ]
        assert checks["guards"].ok == all(matter), floorplan.text()
        state = floorplan.start
        for _ in range(10):
            state = floorplan.play(state, "wait", None) if state[0] == "playing" else state
        assert checks["waiting"].ok == (state[0] == "playing"), floorplan.text()
        if needed:
            seen.add("landings")
            wins = [cell for cell in floorplan.floor if floorplan.fewest_turns(first_throw=cell)]
            assert checks["landings"].figure == len(wins), floorplan.text()
        seen |= {(name, checks[name].ok) for name in ("decoys", "guards", "waiting")}


def test_luck_is_near_the_exact_chance():
    floorplan = plain.Floorplan("@.... ###.. R....", [((4, 1), "face:w face:n")], 1)
    chances, won = {floorplan.start: 1.0}, 0
    for _ in range(80):
        before, chances = chances, {}
        for state, chance in before.items():
            after = {
                move: floorplan.play(state, move, s) for move, s in floorplan.moves(state).items()
            }
            safe = [move for move in after if after[move][0] != "lost"]
            throws = [move for move in safe if move.startswith("throw")]
            for move in safe:
                share = chance / (len(safe) - len(throws) + bool(throws))
                share /= len(throws) if move in throws else 1
                chances[after[move]] = chances.get(after[move], 0) + share
        won += sum(chance for state, chance in chances.items() if state[0] == "won")
    measured = checks_of(load_level(floorplan.text().encode()))["luck"].figure / 100
    assert won > 0.01
    assert measured == pytest.approx(won, abs=3 * (won / 1000) ** 0.5)


def test_the_shipped_levels_keep_their_promises():
    levels = [stored(path) for path in shipped("stealth")]
    assert [len(chapter["levels"]) for chapter in chapters("stealth")] == [8, 8, 8, 8, 5]
    assert sum(level.get("tutorial", False) for level in levels) <= 5
    assert sum(level["par"] >= 20 for level in levels) >= 14
    assert sum(level.get("decoys", 0) >= 2 for level in levels) >= 6
    for rows in (level["grid"].split() for level in levels):
        assert max(len(rows), len(rows[0])) <= 9
    taught = {device for level in levels for device in level.get("teaches", [])}
    assert taught == {"wait", "decoy", "pair", "deaf", "shift", "gravel", "gate", "sleeper"}
