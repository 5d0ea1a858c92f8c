"""Test editing a custom Reversi rival: its results, Undo, and which code is approved to run."""

import json
from random import Random

import pytest

from masume.core.messages import BadSave
from masume.games.reversi.own import ops, record, sliders
from tests.engine.storage.support import imported

KEY = "kept/reversi/rival/own-a"
THEIRS, MINE = "def choose(board): return 'theirs'", "def choose(board): return 'mine'"


def edited(shown, *edits):
    for setting, text in edits:
        shown = ops.edit_rival(shown["entry"], setting, str(text), False, 1)
    return shown


def played(shown, margin):
    number = len(shown["rival"]["margins"])
    return ops.add_game(shown["entry"], shown["source"], number, margin, 1)


def from_link():
    link = ops.link_to_rival(edited(ops.own_rival(None), ("code", THEIRS))["entry"])
    return ops.own_rival(ops.linked_rival(link, {}, 1)["entry"])


def random_edit(dice, shown):
    """Return a random edit from among those that the screen offers for the rival's current
    state.
    """
    rival = shown["rival"]
    written = sliders.code_of(rival["sliders"])
    by_code = [("code", text) for text in (THEIRS, THEIRS + " ", MINE, written)]
    by_code += [("slider_code", ""), ("approve", rival["code"]), ("way", "sliders")]
    by_sliders = [("depth", 1), ("depth", 2), ("corner", 9), ("corner", 50)]
    by_sliders += [("undo", ""), ("way", "code")]
    earlier = [("earlier", at) for at in range(len(shown["earlier"]))][:2]
    return dice.choice([*(by_code if rival["usesCode"] else by_sliders), *earlier, ("name", "x")])


@pytest.mark.parametrize("seed", range(12))
def test_a_table_stays_with_the_code_that_earned_it_and_leave_with_the_text_that_was_run(seed):
    dice, shown, tables, approved = Random(seed), from_link(), {}, set()
    for _ in range(80):
        setting, text = random_edit(dice, shown)
        approved |= {text} if setting == "approve" else set()
        shown = edited(shown, (setting, text))
        rival = shown["rival"]
        written = sliders.code_of(rival["sliders"])
        playing = rival["code"] if rival["usesCode"] else written
        assert rival["mayRun"] == (rival["code"] in {None, written, *approved})
        assert shown["needsRun"] == (playing not in {written, *approved})
        if dice.random() < 0.3:
            tables.setdefault(playing, []).append(margin := dice.choice([-2, 0, 4]))
            shown = played(shown, margin)
        assert shown["rival"]["margins"] == tables.get(playing, [])
        others = [margins for source, margins in tables.items() if source != playing]
        points = [(len(m), (m.count(4) + m.count(0) / 2) / len(m)) for m in others]
        assert sorted((row["games"], row["score"]) for row in shown["earlier"]) == sorted(points)
        assert record.read(shown["entry"]) == shown["rival"]


def test_going_back_to_an_earlier_design_brings_its_table_and_keeps_the_code_that_it_replaces():
    by_sliders = played(edited(ops.own_rival(None), ("depth", 2)), 2)
    by_code = played(edited(by_sliders, ("depth", 3), ("way", "code"), ("code", THEIRS)), -4)
    later = edited(by_code, ("code", MINE))
    assert [row["byCode"] for row in later["earlier"]] == [False, True]
    back = edited(later, ("earlier", 0))
    assert (back["source"], back["rival"]["margins"]) == (by_sliders["source"], [2])
    assert (back["rival"]["code"], back["replacesCode"]) == (MINE, False)
    back = edited(later, ("earlier", 1))
    assert (back["source"], back["rival"]["margins"], back["replacesCode"]) == (THEIRS, [-4], True)


def test_a_game_of_another_design_or_one_that_is_counted_already_is_not_added():
    before = ops.own_rival(None)
    for after in (edited(before, ("depth", 2)), played(before, 2)):
        assert ops.add_game(after["entry"], before["source"], 0, 6, 1)["rival"] == after["rival"]


def test_undo_takes_back_a_whole_drag_but_stops_at_sliders_that_have_played():
    shown = edited(ops.own_rival(None), ("depth", 2), ("corner", 60), ("corner", 70))
    shown = edited(played(shown, 2), ("corner", 80), ("corner", 90))
    seen = []
    while shown["rival"]["undo"]:
        rival = (shown := edited(shown, ("undo", "")))["rival"]
        seen.append((rival["sliders"]["depth"], rival["sliders"]["corner"], rival["margins"]))
    assert seen == [(2, 70, [2]), (2, 50, []), (1, 50, [])]


@pytest.mark.parametrize("changes", [50, 51])
def test_fifty_changes_can_be_undone(changes):
    moves = [(("greedy", "reckless")[n % 2], n + 1) for n in range(changes)]
    shown = edited(ops.own_rival(None), *moves, *[("undo", "")] * changes)
    assert (shown["rival"]["sliders"] == record.new_rival()["sliders"]) == (changes == 50)


@pytest.mark.parametrize("may_run", [False, True])
def test_a_released_rival_opens_with_the_leave_that_it_had(may_run):
    released = record.design_of(from_link()["rival"]) | {"mayRun": may_run, "margins": [2]}
    shown = ops.own_rival(json.dumps({"version": 1, **released}))
    assert shown["rival"].items() >= released.items()
    assert edited(shown, ("slider_code", ""), ("code", THEIRS))["rival"]["mayRun"] == may_run


def test_a_links_code_that_an_editor_brings_back_into_a_rival_of_ones_own_must_be_run():
    own = edited(ops.own_rival(None), ("code", MINE))
    assert own["rival"]["mayRun"]
    assert not ops.edit_rival(own["entry"], "code", THEIRS, True, 1)["rival"]["mayRun"]


def test_an_import_gives_leave_to_no_other_text_and_loses_no_table():
    ours = played(edited(played(from_link(), 2), ("code", MINE)), 4)
    theirs = edited(played(played(from_link(), 2), 6), ("approve", THEIRS), ("code", MINE))
    for one, other in ((ours, theirs), (theirs, ours)):
        merged = ops.own_rival(imported({KEY: one["entry"]}, {KEY: other["entry"]})[0][KEY])
        assert (merged["rival"]["mayRun"], merged["rival"]["margins"]) == (False, [4])
        back = edited(merged, ("code", THEIRS))["rival"]
        assert (back["mayRun"], back["margins"]) == (True, [2, 6])
    allowed = edited(from_link(), ("code", MINE), ("approve", MINE))
    after, _ = imported({KEY: allowed["entry"]}, {KEY: from_link()["entry"]})
    assert not record.read(after[KEY])["mayRun"]


@pytest.mark.parametrize(
    "damage",
    [
        {"undo": [{"depth": "import js"}]},
        {"earlier": [{"sliders": {}, "code": None, "margins": [2]}]},
        {"earlier": [7]},
        {"approved": [[]]},
    ],
    ids=str,
)
def test_damage_in_its_history_is_refused(damage):
    with pytest.raises(BadSave):
        record.read(record.write(record.new_rival() | damage))
