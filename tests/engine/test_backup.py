import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from masume.core.messages import Refusal
from masume.core.save import Save
from masume.core.tasks import finish
from masume.features import backup
from masume.games import find_game, load_level
from masume.games.reversi import learner_save
from tests.support import HERE

SAMPLES = HERE / "samples"
SOURCE = (SAMPLES / "level-1.toml").read_text()
PUZZLE = load_level(SOURCE.encode())
SAVE, LEARNER = "save/light/one", "kept/reversi/learner"


def file_of(entries, unwritten=None, **changes):
    whole = {"masume": "backup", "version": 1, "entries": entries, "unwritten": unwritten or {}}
    return json.dumps(whole | changes, indent=1).encode()


def imported(theirs, ours=None, unwritten=None):
    """The entries afterwards, and the counts. A second import of the file must do nothing."""
    file, ours = theirs if isinstance(theirs, bytes) else file_of(theirs), ours or {}
    answer = finish(backup.merge(file, file_of(ours, unwritten), {"light/one": SOURCE}))
    after = ours | json.loads(answer["writes"])
    again = finish(backup.merge(file, file_of(after), {"light/one": SOURCE}))
    assert again == {"writes": "{}", "done": {}}
    return after, answer["done"]


def save_after(moves):
    record = Save(PUZZLE)
    for move in moves.split():
        steps = {"restart": record.session.restart, "undo": record.session.undo}
        steps[move]() if move in steps else record.session.play(move)
        record.note_result()
    return record.write()


def attempts_of(saved):
    return [" ".join(attempt.moves) for attempt in Save(PUZZLE, saved).session.attempts]


def aside(entries):
    return [entry for key, entry in entries.items() if key.startswith("aside/")]


def entry(**values):
    return json.dumps({"version": 1, **values})


def test_a_backup_of_format_1_opens_whole():
    data = (SAMPLES / "backup-1.json").read_bytes()
    sample = json.loads(data)
    after, done = imported(data)
    [(address, unwritten)] = sample["unwritten"].items()
    assert after == sample["entries"] | {f"save/{address}": unwritten}
    assert done == {"save_added": 3, "draft_added": 1, "kept_added": 2, "carried": 3}


@pytest.mark.parametrize(
    "resave", [lambda data: b"\xef\xbb\xbf" + data, lambda data: data.replace(b"\n", b"\r\n")]
)
def test_a_file_that_an_editor_saved_again_is_the_same(resave):
    data = (SAMPLES / "backup-1.json").read_bytes()
    assert imported(resave(data)) == imported(data)


@pytest.mark.parametrize(
    ("ours", "theirs", "attempts", "in_play", "stars"),
    [
        ("c3", "b2 restart b1 b2", ["b2", "b1 b2", "c3"], "c3", 3),
        ("b1 b2", "c3", ["c3", "b1 b2"], "b1 b2", 3),
        ("c3", "c3 b1 b2", ["c3 b1 b2"], "c3 b1 b2", 2),
        ("c3 b1", "c3", ["c3 b1"], "c3 b1", 0),
        ("c3 restart", "b1 b2 undo", ["c3", "b1 b2"], "b1", 3),
    ],
)
def test_two_saves_of_a_level_are_joined(ours, theirs, attempts, in_play, stars):
    after, _ = imported({SAVE: save_after(theirs)}, {SAVE: save_after(ours)})
    record = Save(PUZZLE, after[SAVE])
    assert attempts_of(after[SAVE]) == attempts
    assert " ".join(record.session.attempt.moves[: record.session.move_index]) == in_play
    assert record.stars == stars


histories = st.lists(st.sampled_from(["c3", "c3", "b2", "restart", "undo"]), max_size=9)


@settings(derandomize=True)
@given(histories, histories)
def test_every_position_of_both_saves_can_still_be_reached(ours, theirs):
    ours, theirs = (save_after(" ".join(moves)) for moves in (ours, theirs))
    joined = attempts_of(imported({SAVE: theirs}, {SAVE: ours})[0][SAVE])
    for attempt in [*attempts_of(ours), *attempts_of(theirs)]:
        assert any(each.startswith(attempt) for each in joined)


def test_a_history_too_long_to_join_gives_its_stars_and_is_kept_aside():
    ours, theirs = save_after("c3 " * 9_999), save_after("b1 b2")
    after, _ = imported({SAVE: theirs}, {SAVE: ours})
    assert (attempts_of(after[SAVE]), aside(after)) == (attempts_of(ours), [theirs])
    assert Save(PUZZLE, after[SAVE]).stars == 3


def test_saves_not_yet_written_count_on_both_sides():
    file = file_of({SAVE: save_after("b2")}, {"light/one": save_after("b1 b2")})
    after, _ = imported(file, {SAVE: save_after("b1 c3")}, {"light/one": save_after("c3")})
    assert attempts_of(after[SAVE]) == ["b1 c3", "b1 b2", "b2", "c3"]


BROKEN = ['{"version":1,"boa', {"not": "text"}, None, "[" * 100_000]
ILLEGAL = save_after("b1").replace('"moves":"b1"', '"moves":"a1"')


@pytest.mark.parametrize("junk", [*BROKEN, ILLEGAL], ids=range(5))
def test_a_damaged_save_on_either_side_is_kept_aside_and_spoils_nothing(junk):
    sound = save_after("b1 b2")
    for theirs, ours, word in [(junk, sound, "unreadable"), (sound, junk, "repaired")]:
        after, done = imported({SAVE: theirs}, {SAVE: ours})
        assert (after[SAVE], aside(after), done[word]) == (sound, [junk], 1)


@pytest.mark.parametrize(
    "key", ["draft/a", "made/light/new/easy/1", "kept/daily/2027-01-01/flow", LEARNER]
)
def test_a_damaged_entry_of_any_kind_is_kept_aside(key):
    for junk in [*BROKEN, entry(edited=1, source="game = 1"), {"version": 1, "source": "?"}]:
        after, done = imported({key: junk})
        assert (list(after.values()), done) == ([junk], {"unreadable": 1})
        assert key not in after


def test_moves_are_checked_on_made_levels_and_in_games_against_rivals():
    game = finish(find_game("reversi").ops["level"](None, "human", "theory", 7, "f5"))
    theirs = {
        "save/light/shared/ab": ILLEGAL,
        "made/light/shared/ab": {"version": 1, "source": SOURCE},
        "save/reversi/game/human/theory/7": game["saved"].replace('"f5"', '"a1"'),
    }
    assert imported(theirs)[1] == {"unreadable": 2, "carried": 1}


def test_a_newer_releases_save_is_never_written_over():
    after, _ = imported({SAVE: save_after("b1")}, {SAVE: '{"version":2}'})
    assert (after[SAVE], aside(after)) == ('{"version":2}', [save_after("b1")])


@pytest.mark.parametrize(
    ("key", "worse", "better"),
    [
        ("kept/daily/2027-01-01/light", entry(onTheDay=False), entry(onTheDay=True)),
        ("kept/reversi/result/game/human/theory/1", entry(status="lost"), entry(status="drawn")),
        ("kept/reversi/result/game/human/theory/1", entry(status="drawn"), entry(status="won")),
    ],
)
def test_the_better_result_stays(key, worse, better):
    assert imported({key: worse}, {key: better})[0] == {key: better}
    assert imported({key: better}, {key: worse})[0] == {key: better}


def test_the_better_trained_learner_stays_and_the_other_is_kept():
    trained = (SAMPLES / "learner-1.txt").read_text().strip()
    blank = learner_save.write(learner_save.Learner())
    for theirs, ours, word in [(trained, blank, "theirs"), (blank, trained, "ours")]:
        after, done = imported({LEARNER: theirs}, {LEARNER: ours})
        assert (after[LEARNER], aside(after), done[f"learner_{word}"]) == (trained, [blank], 1)


def test_two_drafts_with_one_id_both_stay():
    ours, theirs = entry(edited=1, source=SOURCE), entry(edited=2, source=f"{SOURCE}title = 'B'")
    after, _ = imported({"draft/a": theirs}, {"draft/a": ours})
    assert list(after.values()) == [ours, theirs]
    assert all(key.startswith("draft/") for key in after)
    assert len(imported(after, {"draft/a": theirs})[0]) == 2
    assert imported({"draft/a": entry(edited=9, source=SOURCE)}, {"draft/a": ours})[1] == {}


def test_unknown_keys_are_carried_and_never_overwrite_and_caches_are_dropped():
    theirs = {
        "later/a": {"$buffer": 0},
        "later/b": "x",
        "scene/light/one": "",
        "kept/endless/a": "",
    }
    after, _ = imported(theirs, {"later/b": "y"})
    assert (after["later/a"], after["later/b"], aside(after)) == ({"$buffer": 0}, "y", ["x"])
    assert len(after) == 3


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "unreadable"),
        (b"[]", "unreadable"),
        (b"[" * 1_000_000, "unreadable"),
        (b"]" * 1_000 + b"[" * 1_000, "unreadable"),
        (file_of({SAVE: save_after("b1")})[:-9], "unreadable"),
        (file_of([]), "unreadable"),
        (file_of({"a": float("inf")}), "unreadable"),
        (file_of({}, version=0), "unreadable"),
        ((SAMPLES / "save-1.json").read_bytes(), "unreadable"),
        (file_of({}).decode().encode("utf-16"), "not_utf8"),
        (file_of(None, version=2), "newer"),
        (b" " * (16 * 1024 * 1024 + 1), "too_long"),
    ],
    ids=range(12),
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(Refusal) as refusal:
        imported(data)
    assert refusal.value.message["key"] == f"backup.{cause}"


def test_a_long_history_is_checked_a_move_at_a_time():
    file = file_of({SAVE: save_after("c3 " * 500)})
    assert len(list(backup.merge(file, file_of({}), {"light/one": SOURCE}))) > 500
