import zlib
from base64 import b64decode, b64encode

import pytest

from masume.core.messages import BadSave, NewerSave, Refusal
from masume.core.tasks import finish
from masume.games.reversi import learner
from masume.games.reversi.learner import Learner
from masume.games.reversi.page import OPS
from masume.games.reversi.position import OPENING
from tests.engine.games.reversi.tables import WIPE_OUT, session
from tests.support import HERE

SAMPLE = (HERE / "samples" / "learner-1.txt").read_text().strip()
"""Saved after 300 games. Every later release must read it."""


@pytest.fixture(autouse=True)
def _knowing_nothing():
    learner.bring_into_play(Learner())
    yield
    learner.bring_into_play(Learner())


def run(op, *arguments, opened=None):
    return finish(OPS[op](opened, *arguments))


def repacked(change):
    data = zlib.decompress(b64decode(SAMPLE.partition(":")[2]))
    return "learner1:" + b64encode(zlib.compress(change(data))).decode()


def test_it_starts_from_nothing_and_gets_better():
    (_, before), *_, (games, after) = run("learner_train", None, 200)["curve"]
    assert games == 200
    assert before < 30 < 70 < after


def test_the_sample_save_still_plays_as_it_did():
    loaded = run("learner_load", SAMPLE)
    assert (loaded["games"], [games for games, _ in loaded["curve"]]) == (
        300,
        [0, 5, 10, 20, 35, 50, 75, 100, 200, 300],
    )
    assert finish(learner.in_play().exam()) == loaded["curve"][-1][1]


def test_a_save_holds_everything_and_none_is_a_reset():
    saved, trained = run("learner_train", None, 3)["saved"], learner.in_play()
    assert run("learner_load", None)["games"] == 0
    assert learner.in_play() == Learner() != trained
    run("learner_load", saved)
    assert learner.in_play() == trained


def test_it_shuns_the_move_that_lost_it_a_game():
    opened = session(WIPE_OUT, white="learner")
    assert run("learner_learn", None, opened=opened)["games"] == 1
    before, blunder = (state.position for state in opened.attempt.states[-3:-1])
    opinions = learner.in_play().survey(*before.discs).opinions
    assert min(opinions).cell == blunder.last


def test_a_lesson_starts_from_the_save_and_not_from_what_is_in_play():
    assert run("learner_train", SAMPLE, 1)["games"] == 301
    assert run("learner_learn", SAMPLE, opened=session(WIPE_OUT))["games"] == 301


def test_it_learns_only_from_a_finished_game():
    with pytest.raises(Refusal, match="unfinished"):
        run("learner_learn", None, opened=session("f5"))


@pytest.mark.parametrize("games", [0, -1, 1.5, "9", 10**6])
def test_a_wrong_number_of_games_is_refused(games):
    with pytest.raises(Refusal, match=r"learner\.games"):
        run("learner_train", None, games)


def test_cancelled_training_changes_nothing():
    training = OPS["learner_train"](None, None, 50)
    progress = next(each for each in training if each)
    training.close()
    assert [games for games, _ in progress["curve"]] == [0]
    assert progress["games"] == 5
    assert {each.score for each in learner.in_play().survey(*OPENING.discs).opinions} == {0}


@pytest.mark.parametrize(
    "saved",
    [
        "",
        "learner1:",
        "learner1:é",
        SAMPLE[:-8],
        SAMPLE[:99] + SAMPLE[99:120].swapcase() + SAMPLE[120:],
        SAMPLE.replace("learner1", "learner0"),
        repacked(lambda data: data[:100]),
        repacked(lambda data: data + b"\0"),
        repacked(lambda data: data + bytes(5000)),
        repacked(lambda data: data[:-1] + bytes([101])),
    ],
    ids=len,
)
def test_a_damaged_save_is_refused_whole(saved):
    run("learner_load", SAMPLE)
    with pytest.raises(BadSave):
        run("learner_load", saved)
    assert learner.in_play().games == 300


def test_a_later_releases_save_is_told_from_a_damaged_one():
    with pytest.raises(NewerSave):
        run("learner_load", "learner2:anything")
