"""Test a custom Reversi rival: the board that its code sees, its sliders, results and link."""

import json
from random import Random

import pytest

from masume.core.files.link_format import encode_link
from masume.core.messages import Refusal
from masume.core.rng import Rng
from masume.core.tasks import finish
from masume.games.reversi.own import ops, record
from masume.games.reversi.own.board import Board
from masume.games.reversi.rivals import contest, roster
from masume.games.reversi.rules import gameplay
from masume.games.reversi.rules.bitboard import NAMES
from masume.games.reversi.rules.notation import write_position
from masume.games.reversi.rules.position import OPENING
from masume.locales import sentence

USUAL = record.new_rival()["sliders"]


def positions(seed):
    position, rng = OPENING, Rng(seed)
    while position.to_move:
        yield position
        position = position.after(rng.pick(position.legal))


def reply(position, **sliders):
    return ops.slider_reply(USUAL | sliders, write_position(position), "0")


def test_the_board_at_the_opening():
    board = Board(OPENING, Random(0), {})
    assert (board.moves, board.flips("f5")) == (["d3", "c4", "f5", "e6"], ["e5"])
    after = board.after("f5")
    assert (after.side, after.lead, after.empties, after.rows[4]) == ("O", -3, 59, "...XXX..")
    assert board.terms("f5") == {
        "corner": 0,
        "x_square": 0,
        "early_flips": 1,
        "inside": 1,
        "late_flips": 0,
    }


@pytest.mark.parametrize(("rival", "sliders"), [("theory", {}), ("greedy", {"greedy": 100})])
def test_the_sliders_can_make_the_rivals_that_they_come_from(rival, sliders):
    for position in positions(rival):
        assert (
            reply(position, **sliders)["move"] == NAMES[finish(roster.choose(rival, position, 0))]
        )


def test_moods_play_at_random_just_when_they_say():
    for number, position in enumerate(positions("moods")):
        own, other = position.discs
        is_ahead = own.bit_count() - other.bit_count() >= 6
        for sliders, expected in (({"reckless": 100}, is_ahead), ({"slow_start": 5}, number < 10)):
            assert (reply(position, **sliders)["steps"][-1]["marks"]["score"] == "?") == expected


def test_at_depth_two_it_gives_no_corner_away_if_it_can_help_it():
    nothing = dict.fromkeys(("x_square", "early_flips", "inside", "late_flips"), 0)
    corners, choices = {0, 7, 56, 63}, 0
    for position in (each for seed in "abc" for each in positions(seed)):
        after = {NAMES[cell]: position.after(cell) for cell in position.legal}
        safe = [move for move, then in after.items() if then.passed or not corners & {*then.legal}]
        if 0 < len(safe) < len(after) and not corners & {*position.legal}:
            choices += 1
            assert reply(position, depth=2, **nothing)["move"] in safe
    assert choices > 5


def test_a_game_of_the_table_is_played_to_its_end():
    turn = finish(ops.roster_turn(1, None, None, None))
    while "margin" not in turn:
        assert turn["position"].endswith(" O")
        move = ops.slider_reply(USUAL, turn["position"], "1")["move"]
        turn = finish(ops.roster_turn(1, turn["position"], move, None))
    board = turn["position"][:64]
    assert (turn["opponent"], turn["margin"]) == ("random", board.count("O") - board.count("X"))
    assert f"won by {turn['margin']}." in sentence(turn["outcome"])


def test_the_table_takes_the_roster_in_turn_and_its_interval_is_wilsons():
    table = ops.roster_table([2, 0, *[-2] * 22, 2])
    assert [row["rival"] for row in table] == list(gameplay.RIVALS)
    assert [(row["wins"], row["draws"], row["losses"]) for row in table[:2]] == [
        (2, 1, 0),
        (0, 0, 2),
    ]
    # At each end of the confidence interval, 15 wins in 20 is 1.96 standard errors away.
    standing = contest.standing([2] * 15 + [-2] * 5)
    for end in (standing["low"], standing["high"]):
        assert abs(0.75 - end) / (end * (1 - end) / 20) ** 0.5 == pytest.approx(1.96)


def test_a_link_brings_code_that_may_not_run_yet_and_finds_a_rival_that_is_there():
    ours = record.new_rival() | {"name": "猫", "code": "pass", "usesCode": True, "margins": [2]}
    link = ops.link_to_rival(record.write(ours))
    linked = ops.linked_rival(link, {"own-a": "damaged"}, 5)
    assert linked["id"] is None
    assert record.read(linked["entry"]) == ours | {
        "mayRun": False,
        "fromLink": True,
        "margins": [],
        "edited": 5,
    }
    assert ops.linked_rival(link, {"own-b": linked["entry"]}, 6)["id"] == "own-b"


@pytest.mark.parametrize(
    "forgery",
    [
        {"sliders": USUAL | {"depth": "1; import js"}},
        {"sliders": USUAL | {"depth": 60}},
        {"face": "x"},
    ],
)
def test_a_link_cannot_bring_anything_but_numbers_into_the_sliders(forgery):
    link = encode_link("reversi", json.dumps({"version": 1, **record.new_rival(), **forgery}))
    with pytest.raises(Refusal, match="damaged"):
        ops.linked_rival(link, {}, 0)
