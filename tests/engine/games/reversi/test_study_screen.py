"""Test the analysis board's order of retries, its graph, and the ways to go on from a place."""

from random import Random

import pytest

from masume.games.reversi.study import record
from masume.games.reversi.study.game import Study, split
from masume.games.reversi.study.graph import graph_of
from masume.games.reversi.study.places import visit
from masume.games.reversi.study.retries import retry_order
from tests.engine.games.reversi import plain

START = f"{plain.START} X"


def plain_next(mistakes, solved, side, at):
    """Walk once round the list from just after index `at`, to the side's first unsolved mistake."""
    for step in range(1, len(mistakes) + 1):
        index = (at + step) % len(mistakes)
        if index != at and mistakes[index]["side"] == side and mistakes[index]["ply"] not in solved:
            return mistakes[index]
    return None


def test_retries_go_from_the_worst_down_and_round_again_to_those_that_were_skipped():
    for seed in range(200):
        dice = Random(seed)
        plies = dice.sample(range(1, 61), dice.randrange(7))
        mistakes = [{"ply": ply, "side": dice.choice("XO")} for ply in plies]
        solved = [ply for ply in plies if dice.random() < 0.5]
        order = retry_order(mistakes, solved)
        for side in "XO":
            worst = next((each for each in mistakes if each["side"] == side), None)
            assert order["first"].get(side) == (plain_next(mistakes, solved, side, -1) or worst)
        for at, mistake in enumerate(mistakes):
            following = plain_next(mistakes, solved, mistake["side"], at)
            assert order["after"].get(str(mistake["ply"])) == following


@pytest.mark.parametrize(
    ("leads", "heights"),
    [([0, 8, -4], [0.5, 0.75, 0.375]), ([0, 16, -16], [0.5, 1, 0]), ([0, 16, -32], [0.5, 0.75, 0])],
)
def test_the_graph_spans_the_greatest_lead_or_16_discs(leads, heights):
    graph = graph_of({"evaluations": leads, "mistakes": []})
    assert graph["points"] == list(zip([0, 0.5, 1], heights, strict=True))


def test_the_graph_marks_the_positions_before_the_six_worst_mistakes():
    mistakes = [{"ply": ply} for ply in (9, 1, 4, 2, 10, 6, 3)]
    graph = graph_of({"evaluations": [0] * 11, "mistakes": mistakes})
    assert [across for across, _ in graph["marks"]] == [0.8, 0, 0.3, 0.1, 0.9, 0.5]


@pytest.mark.parametrize(
    ("black", "white", "is_played_here", "black_to_move", "white_to_move"),
    [
        ("human", "theory", True, "human theory", "human theory"),
        ("theory", "human", True, "theory human", "theory human"),
        ("human", "human", True, "human human", "human human"),
        ("greedy", "theory", True, "human theory", "greedy human"),
        ("human", "theory", False, "human master3", "master3 human"),
    ],
)
def test_in_playing_on_a_person_keeps_their_side_or_else_takes_the_one_to_move(
    black, white, is_played_here, black_to_move, white_to_move
):
    saved = record.write(Study(START, "f5d6", black, white, is_played_here=is_played_here))
    for index, expected in enumerate([black_to_move, white_to_move]):
        assert "{black} {white}".format(**visit(saved, ["f5"], index)["playOn"]) == expected


@pytest.mark.parametrize(("line", "shared"), [("c4", 0), ("f5f6e6", 1), ("f5d6c3d3", 3)])
def test_a_variation_says_where_it_left_the_game(line, shared):
    saved = record.write(Study(START, "f5d6c3", variations=(line,)))
    assert visit(saved, split(line), 1)["movesInGame"] == shared
