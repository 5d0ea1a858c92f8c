"""Test a match's title and rival, when Learner learns, and where a link's match is stored."""

from itertools import product

import pytest

from masume.core.messages import Refusal
from masume.games.reversi.matches import ops
from masume.games.reversi.own.replies import open_position
from masume.games.reversi.records import players
from masume.locales import sentence
from tests.engine.games.reversi import plain
from tests.engine.games.reversi.support import WIPE_OUT, session
from tests.support import context_of

NAMES = {"human": "You", "learner": "Learner", "master2": "Master 2", "own-a": "Your rival"}
PAIRS = list(product(NAMES, repeat=2))


def plain_rival(black, white):
    computers = [each for each in (black, white) if each != "human"]
    return computers[0] if len(computers) == 1 else None


def test_a_match_is_titled_by_its_players_and_has_a_rival_only_if_one_person_plays():
    for black, white in PAIRS:
        versus = f"{NAMES[black]} vs. {NAMES[white]}"
        title = "Two players" if black == white == "human" else versus
        assert sentence(players.title(black, white)) == title
        assert players.rival_in(black, white) == plain_rival(black, white)


def test_learner_learns_once_from_each_game_that_it_played_out_against_a_person():
    def teaches(place, stored=None, status="won", has_moved=True):
        return ops.note_result(place, stored, "won", [], status, has_moved)["teachesLearner"]

    taught = [pair for pair in PAIRS if teaches(f"game/{'/'.join(pair)}/1")]
    assert taught == [("human", "learner"), ("learner", "human")]
    place, loaded = "game/human/learner/1", "from/human/learner/1"
    assert not teaches(place, stored=ops.note_result(place, None, "won", [], "won", True)["entry"])
    assert not teaches(place, status="playing")
    assert teaches(place, has_moved=False)
    assert teaches(loaded)
    assert not teaches(loaded, has_moved=False)
    with pytest.raises(Refusal):
        teaches("game/human/nobody/1")


def test_a_links_match_takes_its_seed_from_the_last_eight_digits_of_the_links_hash():
    game = ops.new_game("human", "master2", 7, "f5d6")
    linked = ops.linked_game(game["level"], game["saved"], "shared/0123abcdffffffff", 1)
    # 0xffffffff is 4,294,967,295, and an address has room for six digits.
    assert linked["place"] == "from/human/master2/967295"


def test_the_rival_to_ask_is_the_one_to_move_or_else_the_persons_opponent():
    for black, white in PAIRS:
        for moves, mover, waiter in (("", black, white), ("f5", white, black)):
            asked = open_position(context_of(session(moves, black=black, white=white)))
            computers = [each for each in (mover, waiter) if each != "human"]
            assert asked["rival"] == (computers[0] if computers else None)
    assert open_position(context_of(session()))["position"] == f"{plain.START} X"
    assert open_position(context_of(session(WIPE_OUT, white="own-a")))["rival"] is None
