import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from masume.core.messages import BadSave, NewerSave
from masume.core.play.save import Save
from masume.core.tasks import finish
from masume.games import load_level
from tests.support import HERE, puzzle

BOARD = r">/. ./* ../"


def record_after(moves, rows=BOARD, saved=None):
    record = Save(puzzle(rows, "par = 2"), saved)
    for move in moves.split():
        record.session.restart() if move == "restart" else record.session.play(move)
        record.note_result()
    return record


def test_a_save_of_format_1_opens_whole():
    level = load_level((HERE / "samples" / "level-1.toml").read_bytes())
    record = Save(level, (HERE / "samples" / "save-1.json").read_text())
    session = record.session
    assert (record.stars, record.fewest) == (2, 2)
    assert [(a.moves, a.hinted) for a in session.attempts] == [
        (["b1", "b2"], True),
        (["c3", "b1"], False),
    ]
    assert (session.attempt_index, session.move_index, session.can_redo) == (1, 1, True)


def test_the_best_result_stays():
    record = record_after("b1 b2 restart c3 c3 c3 b1 b2")
    assert (record.session.stars, record.stars, record.fewest) == (1, 3, 2)


def test_a_changed_board_starts_afresh_and_keeps_the_old_record():
    old = record_after("b1 b2").write()
    changed = record_after("", rows=r">/. ./* #./", saved=old)
    assert (changed.changed, changed.stars, changed.session.can_undo) == (True, 0, False)
    won_again = record_after("c3 b1 b2", rows=r">/. ./* #./", saved=old)
    assert (won_again.changed, won_again.stars) == (False, 2)
    [(board, old_record)] = json.loads(old)["boards"].items()
    assert json.loads(won_again.write())["boards"][board] == old_record


def test_new_words_do_not_make_a_new_board():
    renamed = puzzle(BOARD, 'title = "Another name"\nlesson = "More words"')
    assert Save(renamed, record_after("b1 b2").write()).stars == 3


def damaged(**changes):
    entry = json.loads(record_after("b1").write())
    next(iter(entry["boards"].values())).update(changes)
    return json.dumps(entry)


@pytest.mark.parametrize(
    "saved",
    [
        *("", "{", "null", "[]", '{"version":1}', '{"version":0,"boards":{}}', "[" * 100_000),
        damaged(stars=4),
        damaged(cursor=[0, 2]),
        damaged(cursor=[-1, 0]),
        damaged(attempts=[]),
        damaged(attempts=[{"moves": "a1", "hinted": False}]),
        damaged(attempts=[{"moves": "c3 " * 10_001, "hinted": False}]),
    ],
    ids=lambda saved: saved[-60:],
)
def test_a_damaged_save_is_refused(saved):
    with pytest.raises(BadSave):
        Save(puzzle(BOARD), saved)


def test_a_newer_save_is_not_called_damaged():
    with pytest.raises(NewerSave):
        Save(puzzle(BOARD), '{"version":2,"anything":true}')


any_json = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 4) | st.floats() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["moves", "hinted"]), inner)
    ),
)


@given(st.sampled_from(["stars", "fewest", "attempts", "cursor"]), any_json)
def test_any_value_in_a_save_opens_or_is_refused(key, value):
    try:
        record = Save(puzzle(BOARD), damaged(**{key: value}))
    except BadSave:
        return
    assert Save(puzzle(BOARD), record.write()).session.state == record.session.state


def test_a_save_is_replayed_a_move_at_a_time():
    saved = record_after("c3 c3 restart b1 c3").write()
    assert list(Save(puzzle(BOARD)).load(saved)) == [0.25, 0.5, 0.75, 1]


@pytest.mark.parametrize(
    ("with_moves", "kept"), [(True, [["b1", "b2"], ["c3"], []]), (False, [[]])]
)
def test_a_salvaged_save_starts_afresh_with_its_stars(with_moves, kept):
    saved = record_after("b1 b2 restart c3 b1").write().replace("c3 b1", "c3 a1")
    save = Save(puzzle(BOARD))
    finish(save.salvage(saved, with_moves))
    assert [attempt.moves for attempt in save.session.attempts] == kept
    assert (save.stars, save.session.line) == (3, [])


@pytest.mark.parametrize("before", ["", "c3", "c3 undo"])
def test_a_restart_clears_a_hint_wherever_it_was_taken(before):
    session = Save(puzzle(BOARD, "par = 2")).session
    for move in before.split():
        session.undo() if move == "undo" else session.play(move)
    session.attempt.hinted = True
    session.restart()
    session.play("b1"), session.play("b2")
    assert session.stars == 3


def test_a_move_in_an_earlier_attempt_keeps_the_later_ones_under_undo():
    session = record_after("c3 restart b2").session
    session.undo(), session.undo(), session.play("b1")
    assert [attempt.moves for attempt in session.attempts] == [["b2"], ["c3", "b1"]]
    assert (session.line, session.can_redo) == (["c3", "b1"], False)


def test_an_attempt_has_one_ending_however_often_it_is_taken_back():
    save = record_after("b1 b2")
    save.session.undo(), save.session.play("b2"), save.session.undo(), save.session.restart()
    session = Save(puzzle(BOARD), save.write()).session
    assert (session.attempt.ended, session.other_endings) == (None, ["won"])
