import pytest
from hypothesis import given

from masume.core.messages import IllegalMove, MalformedMove
from masume.grid.board import EAST, SOUTH
from tests.engine.games.light import plain
from tests.support import puzzle


@given(plain.boards)
def test_light_matches_the_plain_rules(rows):
    game, _, start = puzzle(rows)
    board = plain.read(rows)
    summary = game.summary(start)
    assert sorted(summary["arrivals"]) == sorted(
        f"{plain.name(cell)} {way}" for cell, way in plain.arrivals(board)
    )
    assert sorted(summary["lit"]) == sorted(map(plain.name, plain.lit(board)))
    assert (game.status(start) == "won") == plain.won(board)


@pytest.mark.parametrize(
    ("move", "error"),
    [
        *[(move, IllegalMove) for move in ("a1", "b2", "c1", "d1", "a3", "z26")],
        *[(move, MalformedMove) for move in ("", "b", "1b", "b0", "b01", "wait", "b1 b1", "b１")],
    ],
)
def test_malformed_and_illegal_moves_are_told_apart(move, error):
    game, _, start = puzzle(r">/. .*.")
    with pytest.raises(error):
        game.advance(start, move)


def test_a_won_board_refuses_turns():
    game, _, start = puzzle(r">/. .*.")
    won = game.after(start, ["B1"])
    assert game.status(won) == "won"
    with pytest.raises(IllegalMove):
        game.advance(won, "b1")


def test_beacons_do_not_remember_and_events_say_so():
    game, _, start = puzzle(r".*. >/. .*.")
    after, events = game.play(start, "b2")
    assert game.summary(after)["lit"] == ["b3"]
    assert [(event["key"], event["cell"]) for event in events] == [
        ("light.event.turned", "b2"),
        ("light.event.darkened", "b1"),
        ("light.event.lit", "b3"),
    ]


def test_opposite_arrivals_are_one_segment():
    game, _, start = puzzle(">..<")
    assert len(game.summary(start)["arrivals"]) == 6
    assert len(game.scene(start)["picture"]["beams"]) == 3


def test_segments_run_to_the_edge_and_know_their_distance():
    game, _, start = puzzle(r">\ ..")
    assert game.scene(start)["picture"]["beams"] == [
        (0, EAST, 0, 7),
        (1, SOUTH, 1, 7),
        (3, SOUTH, 2, 7),
    ]


def test_xray_shows_a_branch_dying_on_a_repeat_while_another_goes_on():
    game, _, start = puzzle(r"./\......... >.+........* .\/.........")
    marks = [step["marks"] for step in game.xray(start)[1:-1]]
    outcomes = [mark["ray"]["outcome"] for mark in marks]
    death = outcomes.index("repeats")
    assert marks[death]["waiting"] > 0
    assert "lights" in outcomes[death:]


@given(plain.boards)
def test_xray_steps_are_the_arrivals_and_its_queue_empties(rows):
    game, level, start = puzzle(rows)
    steps = [step["marks"] for step in game.xray(start)]
    rays = [mark["ray"] for mark in steps[1:-1]]
    arrived = [ray for ray in rays if ray["outcome"] not in ("repeats", "escapes")]
    assert sorted((level.grid.name(m["to"]), "nesw"[m["heading"]]) for m in arrived) == sorted(
        (plain.name(cell), way) for cell, way in plain.arrivals(plain.read(rows))
    )
    assert all(mark["waiting"] > 0 for mark in steps[:-2])
    assert steps[-2]["waiting"] == 0
