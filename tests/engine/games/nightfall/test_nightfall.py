from collections import Counter
from random import Random

import pytest

from masume.core.messages import IllegalMove, MalformedMove
from masume.games import load_level
from masume.locales import sentence
from tests.engine.core.test_reader import complaint
from tests.engine.games.light.plain import name
from tests.engine.games.light.test_checks import checks_of
from tests.engine.games.nightfall import plain
from tests.engine.games.stealth.test_checks import failed
from tests.engine.games.stealth.test_rules import guard
from tests.support import cases, level_text, puzzle, quick_and_long, shipped, solved, stored

GOOD = next(case["level"] for case in cases("nightfall") if case["name"] == "solved_1")
# In this level the guard's gaze lights the beacon by the mirror, with no help from the player.
UNSTEERED = level_text(".*.. ./.. #@E#", "decoys = 1\n" + guard("d2", "face:w"), "nightfall")


@quick_and_long("turns", 1500, 4000)
def test_play_and_the_danger_on_show_match_the_plain_rules(turns):
    rng, seen = Random(1), Counter()
    while seen.total() < turns:
        floorplan = plain.random_level(rng, side=7, most_decoys=2)
        game, level, ours = load_level(floorplan.text().encode())
        state = floorplan.start
        while (moves := floorplan.moves(state)) and rng.random() < 0.95:
            assert sorted(game.moves(ours)) == sorted(moves)
            coming = floorplan.play(state, "wait", None)[4]
            deadly = {c for g in coming for c in {g[0], *floorplan.shone(state[3][0], *g[:2])}}
            deadly |= {guard[0] for guard in state[4]} - {state[1]}
            danger = game.scene(ours)["picture"]["danger"]
            assert set(map(level.grid.name, danger)) == set(map(name, deadly & floorplan.floor))
            kind = rng.choice(list(dict.fromkeys(move[:4] for move in moves)))
            move = rng.choice([move for move in moves if move[:4] == kind])
            state, ours = floorplan.play(state, move, moves[move]), game.advance(ours, move)[0]
            assert (game.status(ours), game.summary(ours)) == (state[0], floorplan.summary(state))
            seen[kind, state[0]] += 1
    assert {("turn", "lost"), ("turn", "playing"), ("thro", "lost"), ("n", "won")} <= set(seen)


@quick_and_long("solvable", 20, 80)
def test_the_search_and_the_checks_agree_with_plain_search_on_random_boards(solvable):
    rng, seen = Random(2), Counter()
    while seen["solvable"] < solvable or len(seen) < 6:
        floorplan = plain.random_level(rng, side=4)
        level, fewest = load_level(floorplan.text().encode()), floorplan.fewest_turns()
        verdict = solved(level)
        assert (verdict.solvable, len(verdict.solution)) == (fewest is not None, fewest or 0), (
            floorplan.text()
        )
        seen["solvable" if fewest else "unsolvable"] += 1
        if not fewest:
            continue
        assert level.game.status(level.game.after(level.start, verdict.solution)) == "won"
        checks = checks_of(level)
        for check, limit in (("mirror", "mirrors_turn"), ("steered", "lured_kindle")):
            limited = plain.RugFloorplan(
                floorplan.rows, floorplan.guards, floorplan.decoys, **{limit: False}
            )
            assert checks[check].figure == limited.fewest_turns(), floorplan.text()
            seen[check, checks[check].ok] += 1


def test_a_good_level_passes_every_check_but_a_false_claim():
    checks = checks_of(load_level(f'teaches = ["mirror", "rug", "splitter"]\n{GOOD}'.encode()))
    assert sentence(checks.pop("teaches").why).endswith(": rug splitter")
    assert all(check.ok for check in checks.values())
    assert list(checks) == ["par", "decoys", "mirror", "waiting", "steered", "landings"]


@pytest.mark.parametrize(
    ("text", "check", "why"),
    [
        (UNSTEERED, "decoys", "0 of its 1 decoys"),
        (UNSTEERED.replace("decoys = 1", ""), "decoys", "no decoy"),
        (UNSTEERED, "steered", "ordinary patrol poses: turn:b2 e"),
        (UNSTEERED.replace("/", "\\"), "mirror", "without turning a mirror: e"),
        (UNSTEERED.replace("/", "\\"), "waiting", "kindles b1 on turn 1"),
        (UNSTEERED, "waiting", "catches the player on turn 1"),
        (level_text("@E", "tutorial = true", "nightfall"), "errand", "no beacon"),
    ],
    ids=lambda value: value[-12:],
)
def test_a_bad_level_fails_its_check_and_says_why(text, check, why):
    assert why in sentence(failed(text)[check].why)


def test_a_throw_foretells_the_beacons_that_the_walk_will_kindle():
    game, level, start = puzzle(
        "...* .### *### @E##", "decoys = 1\n" + guard("c1", "face:n"), "nightfall"
    )
    _, (thrown, *_, first, told) = game.play(start, "throw:a2")
    assert [(level.grid.name(cell), turn) for cell, turn in thrown["litOn"]] == [
        ("a3", 3),
        ("d1", 7),
    ]
    assert sentence(first) == "On turn 3, on his way to the sound, guard 1 kindles a3."
    assert sentence(told) == "Then d1, on turn 7."


@pytest.mark.parametrize(
    ("move", "error"),
    [
        *[
            (move, IllegalMove)
            for move in ("turn:b2", "turn:a2", "turn:z9", "e", "throw:b1", "throw:c1")
        ],
        *[(move, MalformedMove) for move in ("turn", "turn:", "b1", "turn:1b")],
    ],
)
def test_refused_moves(move, error):
    game, _, start = puzzle("@/* ./E", "decoys = 1", "nightfall")
    with pytest.raises(error):
        game.advance(start, move)


@pytest.mark.parametrize(
    ("rows", "keys", "words"),
    [("@.*", "", "no exit"), ("@ER*", "", '"R"'), ("@E.*", guard("c1", "e w"), "Step 1")],
)
def test_a_level_that_cannot_be_played_is_refused(rows, keys, words):
    assert words in complaint(level_text(rows, keys, "nightfall"))


def test_the_exit_is_drawn_open_only_once_every_beacon_is_lit():
    text = level_text("*..* ##.# @..E", guard("b1", "face:w face:e"), "nightfall")
    game, _, state = load_level(text.encode())
    shown = []
    for _ in range(3):
        shown.append((game.summary(state)["lit"], game.scene(state)["picture"]["open"]))
        state = game.after(state, ["wait"])
    assert shown == [([], False), (["a1"], False), (["a1", "d1"], True)]


def test_the_shipped_levels_keep_their_promises():
    levels = [stored(path) for path in shipped("nightfall")]
    assert sum(level.get("tutorial", False) for level in levels) <= 4
    for arrives in (
        lambda v: "+" in v["grid"],
        lambda v: "~" in v["grid"],
        lambda v: len(v["guards"]) > 1,
    ):
        assert not any(map(arrives, levels[:8]))
        assert any(map(arrives, levels[8:]))
