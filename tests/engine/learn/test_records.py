"""Code and rivals under the one merge."""

import json

from masume.locales import sentence
from tests.engine.storage.support import SAMPLES, aside, ask, entry, imported

SAMPLE = json.loads((SAMPLES / "backup-1-learn.json").read_bytes())["entries"]
CODE, RIVAL = "code/wave", "kept/reversi/rival/own-1a2b3c"


def test_other_code_is_kept_aside_and_a_pass_stays():
    ours, theirs = entry(source="ours", passed=False), entry(source="theirs", passed=True)
    after, fates = imported({CODE: theirs}, {CODE: ours})
    assert (fates, aside(after)) == (["clashed"], [theirs])
    assert [json.loads(after[CODE])[name] for name in ("source", "passed")] == ["ours", True]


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
