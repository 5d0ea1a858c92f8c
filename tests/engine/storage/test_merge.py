import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from masume.core.play.save import Save
from masume.games import load_level
from masume.games.reversi.rivals import learner_save
from tests.engine.storage.support import (
    LEARNER,
    PUZZLE,
    RESULT,
    SAMPLES,
    SAVE,
    SOURCE,
    aside,
    attempts_of,
    entry,
    imported,
    merge,
    save_after,
    titled,
)
from tests.support import level_text


@pytest.mark.parametrize(
    "sample", sorted(SAMPLES.glob("backup-*.json")), ids=lambda path: path.stem
)
def test_every_entry_of_a_released_export_is_taken_as_it_is(sample):
    entries = json.loads(sample.read_bytes())["entries"]
    assert imported(entries) == (entries, ["added"] * len(entries))


@pytest.mark.parametrize(
    ("ours", "theirs", "attempts", "in_play", "stars"),
    [
        ("c3", "b2 restart b1 b2", ["b2", "b1 b2", "c3"], "c3", 3),
        ("b1 b2", "c3", ["c3", "b1 b2"], "b1 b2", 3),
        ("c3", "c3 b1 b2", ["c3 b1 b2"], "c3 b1 b2", 2),
        ("c3 b1", "c3", ["c3 b1"], "c3 b1", 0),
        ("c3 restart", "b1 b2 undo", ["c3", "b1 b2", ""], "", 3),
        ("b1", "c3 c3 c3 restart b2 b2 restart", ["c3 c3 c3", "b2 b2", "b1"], "b1", 0),
        ("hint c3 b1 restart c3", "hint c3 b1", ["c3 b1", "c3"], "c3", 0),
    ],
)
def test_two_saves_of_a_level_are_joined(ours, theirs, attempts, in_play, stars):
    after, _ = imported({SAVE: save_after(theirs)}, {SAVE: save_after(ours)})
    save = Save(PUZZLE, after[SAVE])
    assert (attempts_of(after[SAVE]), " ".join(save.session.line)) == (attempts, in_play)
    assert save.stars == stars


histories = st.lists(st.sampled_from(["c3", "c3", "b2", "restart", "undo", "hint"]), max_size=9)


@given(histories, histories)
def test_a_tab_and_an_import_keep_the_same_attempts(ours, theirs):
    ours, theirs = (save_after(" ".join(moves)) for moves in (ours, theirs))
    by_import, by_tab = imported({SAVE: theirs}, {SAVE: ours})[0], {SAVE: theirs}
    merge(by_tab, {SAVE: ours}, "lead")
    joined = attempts_of(by_import[SAVE])
    assert attempts_of(by_tab[SAVE]) == joined
    for attempt in [*attempts_of(ours), *attempts_of(theirs)]:
        assert any(each.startswith(attempt) for each in joined)


def test_a_history_too_long_to_join_gives_its_stars_and_is_kept_aside():
    ours, theirs = save_after("c3 " * 9_999), save_after("b1 b2")
    after, fates = imported({SAVE: theirs}, {SAVE: ours})
    assert (attempts_of(after[SAVE]), aside(after)) == (attempts_of(ours), [theirs])
    assert (Save(PUZZLE, after[SAVE]).stars, fates) == (3, ["clashed"])


def test_a_field_that_a_later_release_adds_to_an_attempt_does_not_stop_a_join():
    later = save_after("c3").replace('"hinted"', '"times":[3],"hinted"')
    for theirs, ours in [(later, save_after("b2")), (save_after("b2"), later)]:
        assert sorted(attempts_of(imported({SAVE: theirs}, {SAVE: ours})[0][SAVE])) == ["b2", "c3"]


@pytest.mark.parametrize(
    ("key", "fields"),
    [
        ("draft/a", lambda file: {"source": file + level_text(">*")}),
        ("pack-draft/a", lambda file: {"source": file}),
        ("pack/a", lambda file: {"versions": [{"files": {"pack.toml": file, "a.toml": SOURCE}}]}),
    ],
)
def test_a_stored_file_of_a_later_format_is_left_and_a_damaged_one_is_replaced(key, fields):
    for file, fate in [("format = 2\n", "newer"), ("?\n", "repaired")]:
        assert merge({key: entry(**fields(file))}, {key: entry(**fields(""))}) == [fate]


BROKEN = ['{"version":1,"boa', {"not": "text"}, "[" * 100_000, '{"version":1,"edited":NaN}']
ILLEGAL = save_after("b1").replace('"moves":"b1"', '"moves":"a1"')


@pytest.mark.parametrize("junk", [*BROKEN, ILLEGAL], ids=range(5))
def test_a_damaged_save_on_either_side_is_kept_aside_and_spoils_nothing(junk):
    sound = save_after("b1 b2")
    for theirs, ours, fate in [(junk, sound, "unreadable"), (sound, junk, "repaired")]:
        after, fates = imported({SAVE: theirs}, {SAVE: ours})
        assert (after[SAVE], aside(after), fates) == (sound, [junk], [fate])


@pytest.mark.parametrize(
    "key",
    [
        *("draft/a", "made/light/new/easy/1", "kept/daily/2027-01-01/flow", "kept/flow/lab"),
        *("kept/daily-result/flow/daily/2027-01-01", "label/draft/a", LEARNER, RESULT),
    ],
)
def test_a_damaged_entry_of_any_kind_is_kept_aside(key):
    for junk in [*BROKEN, entry(edited=1, source="game = 1"), {"version": 1, "source": 1}]:
        after, fates = imported({key: junk})
        assert (aside(after), fates, key in after) == ([junk], ["unreadable"], False)


@pytest.mark.parametrize("role", ["follow", "lead", "replace"])
def test_a_newer_releases_entry_is_never_written_over(role):
    storage = {SAVE: '{"version":2}'}
    assert merge(storage, {SAVE: save_after("b1")}, role) == ["newer"]
    assert (storage[SAVE], aside(storage)) == ('{"version":2}', [save_after("b1")])


def test_a_daily_win_on_its_day_beats_a_late_one():
    key, late, in_time = "kept/daily/2027-01-01/light", entry(onTheDay=False), entry(onTheDay=True)
    assert imported({key: late}, {key: in_time})[0] == {key: in_time}
    assert imported({key: in_time}, {key: late})[0] == {key: in_time}


def test_every_ending_of_two_results_counts_once():
    ours, theirs = (
        entry(status="lost", others=["won"]),
        entry(status="won", others=["won", "drawn"]),
    )
    joined = json.loads(imported({RESULT: theirs}, {RESULT: ours})[0][RESULT])
    assert (joined["status"], sorted(joined["others"])) == ("lost", ["drawn", "won", "won"])


@pytest.mark.parametrize("role", ["follow", "lead"])
def test_the_better_trained_learner_stays_and_the_other_is_kept(role):
    trained = (SAMPLES / "learner-1.txt").read_text().strip()
    blank = learner_save.write(learner_save.Learner())
    for theirs, ours in [(trained, blank), (blank, trained)]:
        storage = {LEARNER: ours}
        assert merge(storage, {LEARNER: theirs}, role) == ["clashed"]
        assert (storage[LEARNER], aside(storage)) == (trained, [blank])


def test_a_draft_that_was_only_taken_further_makes_no_copy():
    early = entry(edited=1, source=titled("A"))
    late = entry(edited=2, source=titled("B"), undo=[titled("A")])
    assert imported({"draft/a": late}, {"draft/a": early}) == ({"draft/a": late}, ["merged"])
    assert imported({"draft/a": early}, {"draft/a": late}) == ({"draft/a": late}, [])


def test_drafts_that_clash_make_one_named_copy_however_often_they_are_exchanged():
    here, there = ({"draft/a": entry(edited=1, source=titled(name))} for name in "AB")
    after, fates = imported(there, here)
    titles = [load_level(json.loads(each)["source"]).level.title for each in after.values()]
    assert (fates, titles) == (["copied"], [{"en": "A"}, {"en": "B (2)"}])
    for _ in range(4):
        sent = dict(here)
        merge(here, there), merge(there, sent)
    assert list(here) == list(there) == ["draft/a", "draft/a~2"]


def test_a_level_keeps_the_time_when_it_was_first_opened():
    key, made = "made/light/daily/2027-01-01", {"version": 1, "source": SOURCE}
    assert imported({key: made | {"edited": 5}}, {key: made | {"edited": 9}})[0][key]["edited"] == 5


def test_unknown_keys_are_carried_and_never_overwrite():
    after, _ = imported({"later/a": {"$buffer": 0}, "later/b": "x", "": "z"}, {"later/b": "y"})
    assert (after["later/a"], after["later/b"], aside(after)) == ({"$buffer": 0}, "y", ["x"])
