import pytest

from masume.core.messages import IllegalMove, Refusal
from masume.core.play.save import Save
from masume.core.play.session import Session
from tests.engine.core.toy_games import corridor, nim
from tests.support import puzzle, solved

# This Light board is won by turning b1 and b2. The mirror on c3 is never lit.
BOARD = r">/. ./* ../"


def played(level, moves):
    session = Session(level)
    for move in moves.split():
        session.play(move)
    return session


def test_undo_and_redo_walk_the_history_and_stop_at_its_ends():
    session = played(corridor(), "e wait")
    assert (session.can_undo, session.can_redo, session.redo()) == (True, False, [])
    session.undo()
    assert session.state == (1, 1)
    session.undo()
    assert (session.state, session.can_undo, session.undo()) == ((0, 0), False, [])
    session.redo()
    session.redo()
    assert session.state == (1, 2)


def test_a_new_move_drops_what_was_undone():
    session = played(corridor(), "e e")
    session.undo()
    session.play("wait")
    assert (session.state, session.can_redo) == ((1, 2), False)


def test_restart_can_be_undone_and_redone():
    session = played(corridor(), "e wait")
    session.restart()
    session.restart()
    assert (session.state, session.own_turns) == ((0, 0), [])
    session.undo()
    assert (session.state, len(session.own_turns)) == ((1, 2), 2)
    session.redo()
    assert session.state == (0, 0)


def test_preview_is_the_move_without_keeping_it():
    session = played(puzzle(BOARD), "c3")
    before = session.state
    state, events = session.preview("b1")
    assert session.state == before
    assert (session.play("b1"), session.state) == (events, state)


def test_a_refused_move_keeps_the_redo_history():
    session = played(puzzle(BOARD), "b1")
    session.undo()
    with pytest.raises(IllegalMove):
        session.play("a1")
    assert session.can_redo


def test_a_loss_refuses_moves_and_can_be_undone():
    session = played(corridor(), "wait " * 5)
    assert (session.status, session.stars) == ("lost", 0)
    with pytest.raises(IllegalMove):
        session.play("e")
    session.undo()
    assert session.status == "playing"


@pytest.mark.parametrize(
    ("wasted", "hinted", "stars"), [(0, False, 3), (0, True, 2), (2, False, 2), (3, False, 1)]
)
def test_stars(wasted, hinted, stars):
    session = played(puzzle(BOARD, "par = 2"), "c3 " * wasted + "b1 b2")
    session.attempt.hinted = hinted
    assert session.stars == stars


def test_a_hint_stays_with_its_attempt():
    session = played(puzzle(BOARD, "par = 2"), "b1")
    session.attempt.hinted = True
    session.restart()
    assert not session.attempt.hinted
    session.undo()
    session.play("b2")
    assert session.stars == 2


def test_the_computers_moves_are_recorded_but_not_counted_and_undo_skips_them():
    session = played(nim(), "1 1 2 1 2")
    assert (session.status, len(session.own_turns), session.stars) == ("won", 3, 3)
    session.undo()
    assert session.state == (2, "player")
    session.undo()
    assert session.state == (5, "player")
    session.redo()
    assert session.state == (2, "player")


def test_a_solution_holds_only_the_players_moves():
    assert solved(nim()).solution == ("1", "2", "2")


def test_at_the_move_limit_play_is_refused_and_restart_still_works():
    record = Save(puzzle(BOARD))
    for _ in range(10_000):
        record.session.play("c3")
    with pytest.raises(Refusal) as refusal:
        record.session.play("c3")
    assert refusal.value.message == {"key": "move.limit", "limit": 10_000}
    record.session.restart()
    record.session.play("b1")
    assert Save(puzzle(BOARD), record.write()).session.attempt.moves == ["b1"]
