import zlib
from base64 import b64decode, b64encode

import pytest

from masume.core.messages import BadSave, NewerSave
from masume.core.tasks import finish
from masume.games.reversi.matches import ops
from masume.games.reversi.rivals import learner_save, training
from masume.games.reversi.rivals.learner import Learner
from masume.games.reversi.rules.bitboard import NAMES
from tests.engine.games.reversi.support import WIPE_OUT, session
from tests.support import HERE, context_of, refused

SAMPLE = (HERE / "samples" / "learner-1.txt").read_text().strip()
"""A Learner rival that was saved after 300 games. Every later release must be able to read it."""


def learnt(saved, opened):
    return finish(ops.learn(context_of(opened), saved))


def repacked(change):
    data = zlib.decompress(b64decode(SAMPLE.partition(":")[2]))
    return "learner1:" + b64encode(zlib.compress(change(data))).decode()


def test_it_starts_from_nothing_and_gets_better():
    (_, before), *_, (games, after) = finish(training.train(None, 200))["curve"]
    assert games == 200
    assert before < 30 < 70 < after


def test_the_sample_save_still_plays_as_it_did():
    loaded = training.describe_learner(SAMPLE)
    assert (loaded["games"], [games for games, _ in loaded["curve"]]) == (
        300,
        [0, 5, 10, 20, 35, 50, 75, 100, 200, 300],
    )
    assert finish(learner_save.read(SAMPLE).exam()) == loaded["curve"][-1][1]


def test_a_save_holds_everything_and_none_is_a_reset():
    trained = Learner()
    finish(trained.train(3))
    assert learner_save.read(finish(training.train(None, 3))["saved"]) == trained != Learner()
    assert learner_save.read(training.describe_learner(None)["saved"]) == Learner()


def test_it_shuns_the_move_that_lost_it_a_game():
    opened = session(WIPE_OUT, white="learner")
    taught = learnt(None, opened)
    assert taught["games"] == 1
    before, blunder = (state.position for state in opened.attempt.states[-3:-1])
    moves = learner_save.read(taught["saved"]).analyse(*before.discs).moves
    assert min(moves).cell == blunder.last


def test_the_learner_that_is_sent_is_the_one_that_plays():
    moves, trained = WIPE_OUT.split(), learner_save.read(SAMPLE)
    untrained = []
    for made in range(1, len(moves), 2):
        opened = session(" ".join(moves[:made]), white="learner")
        before = finish(opened.game.reply(opened.state))
        best = max(trained.analyse(*opened.state.position.discs).moves).score
        scores = {o.cell: o.score for o in trained.analyse(*opened.state.position.discs).moves}
        assert scores[NAMES.index(finish(ops.reply(context_of(opened), SAMPLE)))] == best
        assert finish(opened.game.reply(opened.state)) == before
        untrained.append(scores[NAMES.index(before)] == best)
    assert not all(untrained)


def test_a_lesson_goes_on_from_the_save():
    assert finish(training.train(SAMPLE, 1))["games"] == 301
    assert learnt(SAMPLE, session(WIPE_OUT))["games"] == 301


def test_a_quick_undo_does_not_cost_it_the_lesson():
    opened = session(WIPE_OUT)
    opened.undo()
    assert learnt(None, opened) == learnt(None, session(WIPE_OUT))


def test_it_learns_only_from_a_finished_game():
    with refused("unfinished"):
        learnt(None, session("f5"))


@pytest.mark.parametrize("games", [0, -1, 1.5, "9", 10**6])
def test_a_wrong_number_of_games_is_refused(games):
    with refused("learner.games"):
        finish(training.train(None, games))


def test_training_shows_a_learner_that_can_be_kept_if_it_is_stopped():
    task = training.train(None, 50)
    progress = next(each for each in task if each)
    task.close()
    assert [games for games, _ in progress["curve"]] == [0]
    assert progress["games"] == 5
    assert learner_save.read(progress["saved"]).games == 5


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
    with pytest.raises(BadSave):
        training.describe_learner(saved)


def test_a_later_releases_save_is_told_from_a_damaged_one():
    with pytest.raises(NewerSave):
        training.describe_learner("learner2:anything")
