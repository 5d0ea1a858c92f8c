from random import Random

import pytest

from masume.core.messages import BadLevel, IllegalMove
from masume.games import load_level
from masume.games.flow.bit_flood import BitFlood
from masume.locales import sentence
from tests.engine.games.flow import plain
from tests.engine.games.sizes import quick_and_full
from tests.support import cases, puzzle, solved


@pytest.mark.parametrize("case", cases("flow"), ids=lambda case: case["name"])
def test_case(case):
    level = game, _, start = load_level(case["level"].encode())
    state = game.after(start, case["moves"])
    assert {"status": game.status(state), "state": game.summary(state)} == case["expect"]
    for move in case.get("illegal", []):
        with pytest.raises(IllegalMove):
            game.advance(start, move)
    if "par" in case:
        assert len(solved(level).solution) == case["par"]


@quick_and_full("boards", 100, 400)
def test_the_rules_and_the_bit_flood_share_fireflies_as_plain_searches_do(boards):
    rng = Random(1)
    for _ in range(boards):
        rows = plain.random_board(rng, rng.randint(3, 8), rng.randint(3, 8))
        quota = dict.fromkeys(plain.find(rows, "ABCD").values(), 99)
        fences = rng.sample(plain.floor(rows), len(plain.floor(rows)) // 6)
        game, _, start = puzzle(" ".join(rows), plain.keys(quota, 20), "flow")
        state = game.after(start, fences)
        counts, undecided = plain.sharing(rows, fences)
        expected = {"fences": sorted(fences), "counts": counts, "undecided": sorted(undecided)}
        assert game.summary(state) == expected
        flood = BitFlood(state.board)
        outcome = flood.run(flood.bits(state.fences))
        assert flood.counts(outcome) == [counts[gate] for gate in sorted(counts)]
        assert flood.fireflies(outcome.tied | outcome.cut_off) == sum(undecided.values())


def test_a_stream_goes_round_mud():
    game, _, start = puzzle("B#A .3~", plain.keys({"A": 3, "B": 0}, 1), "flow")
    assert game.scene(start)["picture"]["streams"] == [[(4, 2), (3, 1), (0, 0)]]


def test_a_fence_past_the_limit_is_refused_and_one_can_still_come_down():
    game, _, start = puzzle("A..3.B ......", plain.keys({"A": 3, "B": 0}, 1), "flow")
    full = game.after(start, ["a2"])
    assert game.moves(full) == ["a2"]
    with pytest.raises(IllegalMove) as refusal:
        game.advance(full, "b2")
    assert "the limit is 1" in sentence(refusal.value.message)


def test_a_move_tells_what_became_of_each_home():
    game, _, start = puzzle("2.A.1..B ####.###", plain.keys({"A": 0, "B": 3}, 2), "flow")
    assert [sentence(event) for event in game.play(start, "d1")[1]] == [
        "A fence goes up on d1.",
        "The 1 on e1 turns to gate B.",
    ]
    assert sentence(game.play(start, "b1")[1][1]) == "The 2 on a1 is cut off."


def test_the_xray_follows_the_wave_to_each_home():
    game, _, start = puzzle("A1.2..B", plain.keys({"A": 3, "B": 0}, 1), "flow")
    lines = [sentence(step["say"]) for step in game.xray(start)]
    assert lines[1] == "Wave 1 from gate A is first to the home on b1, and wins its 1."
    assert lines[3] == "Wave 3 reaches the 2 on d1 from gates A B at once, so it is undecided."


@pytest.mark.parametrize(
    ("rows", "keys", "cause"),
    [
        ("A.1", "quota = {A = 1}", "`fences` is missing"),
        ("A.1", "fences = 1", "`quota` is missing"),
        ("A.1", "fences = -1\nquota = {A = 1}", "`fences` must be a whole number"),
        ("A.1", "fences = 1\nquota = 1", "must be a table"),
        ("A.1", "fences = 1\nquota = {A = '1'}", "`quota.A` must be a whole number"),
        ("A.1", "fences = 1\nquota = {A = 1, a = 1}", "given twice"),
        ("A.1", "fences = 1\nquota = {A = 1, B = 0}", 'no gate "B"'),
        ("AB1", "fences = 1\nquota = {A = 1}", "`quota.B` is missing"),
        ("A1A", "fences = 1\nquota = {A = 1}", "more than once: a1 c1"),
        ("..1", "fences = 1\nquota = {}", "has no gate"),
    ],
)
def test_a_level_that_cannot_be_played_is_refused(rows, keys, cause):
    with pytest.raises(BadLevel) as refusal:
        puzzle(rows, keys, "flow")
    assert cause in sentence(refusal.value.message)
