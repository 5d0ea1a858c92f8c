"""Test how stored exercise code and custom rivals are merged."""

import json
from itertools import product

import pytest

from masume.learn import ops
from masume.locales import sentence
from tests.engine.storage.support import SAMPLES, aside, ask, entry, imported

SAMPLE = json.loads((SAMPLES / "backup-1-learn.json").read_bytes())["entries"]
CODE, RIVAL = "code/wave", "kept/reversi/rival/own-1a2b3c"


def test_other_code_is_kept_aside_and_a_pass_stays():
    ours, theirs = entry(source="ours", passed=False), entry(source="theirs", passed=True)
    after, fates = imported({CODE: theirs}, {CODE: ours})
    assert (fates, aside(after)) == (["clashed"], [theirs])
    assert [json.loads(after[CODE])[name] for name in ("source", "passed")] == ["ours", True]


def after(events):
    entry = None
    for event in events:
        entry = ops.edit_code(entry, "pass", event, 1)["entry"]
    return entry


def standing(entry):
    return [sentence(fact) for fact in ask("card", {CODE: entry}, key=CODE)["about"]][1:]


@pytest.mark.parametrize(
    "events", [*product(("typed", "passed", "saw_solution"), repeat=3)], ids=str
)
def test_a_pass_says_whether_the_solution_was_seen_before_it(events):
    first = next((event for event in events if event != "typed"), None)
    words = "passed" if first == "passed" else "passed after seeing the solution"
    assert standing(after(events)) == [words] * ("passed" in events)


def test_a_merge_keeps_a_pass_that_needed_no_solution_and_invents_none():
    own, helped, looked = ["passed"], ["saw_solution", "passed"], ["saw_solution"]
    for one, other, words in [
        (own, helped, "passed"),
        (own, looked, "passed"),
        (helped, ["typed"], "passed after seeing the solution"),
    ]:
        for ours, theirs in ((one, other), (other, one)):
            merged, _ = imported({CODE: after(theirs)}, {CODE: after(ours)})
            assert standing(merged[CODE]) == [words]


def test_the_same_rival_keeps_its_longer_table_and_another_is_kept_aside():
    def rival(**changes):
        return json.dumps(json.loads(SAMPLE[RIVAL]) | changes)

    after, _ = imported({RIVAL: rival(margins=[2, 4, 6])}, {RIVAL: rival(margins=[2])})
    assert (json.loads(after[RIVAL])["margins"], aside(after)) == ([2, 4, 6], [])
    after, _ = imported({RIVAL: rival(code="theirs")}, {RIVAL: rival()})
    assert (after[RIVAL], aside(after)) == (rival(), [rival(code="theirs")])


def test_each_has_a_card_that_opens_it():
    addresses = [ask("card", dict(SAMPLE), key=key)["address"] for key in SAMPLE]
    assert addresses == ["#/learn/wave", "#/learn/beam/7x", "#/reversi/rival/own-1a2b3c"]


def test_a_game_goes_by_its_rivals_name_for_as_long_as_that_is_stored():
    game = "save/reversi/game/human/own-1a2b3c/1"
    titles = [sentence(ask("card", dict(each), key=game)["name"]) for each in (SAMPLE, {})]
    assert titles == ["You vs. Tama", "You vs. Your rival"]
