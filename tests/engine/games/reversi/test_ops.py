import json
from collections.abc import Generator
from itertools import count

import pytest

from masume.bridge.registry import find_op, takes_context
from masume.core.messages import Refusal
from masume.core.ops import Context
from masume.core.play.save import Save
from masume.core.tasks import finish
from masume.games import load_level
from masume.games.reversi.rivals import master
from masume.games.reversi.rules.gameplay import RIVALS
from masume.games.reversi.study import review
from masume.locales import sentence
from tests.engine.games.reversi import plain
from tests.engine.games.reversi.support import PASSING, WIPE_OUT, session
from tests.support import context_of, refused


@pytest.fixture(autouse=True)
def _brief_thinking(monkeypatch):
    monkeypatch.setattr(master, "SECONDS", 0.05)
    monkeypatch.setattr(review, "ESTIMATE_SECONDS", 0.005)


def run(op, opened=None, **arguments):
    context = context_of(opened) if opened else Context()
    result = find_op(f"reversi.{op}")
    result = result(context, **arguments) if takes_context(result) else result(**arguments)
    return json.loads(json.dumps(finish(result) if isinstance(result, Generator) else result))


def reviewed(opened):
    saved = run("study_game", opened)
    kept = run("keep_review", saved=saved, reading=run("review", saved=saved), now=1)
    return run("open_study", saved=kept)["review"]


def open_game(start):
    made = run("new_game", black="human", white="planner", seed=7, start=start)
    return Save(load_level(made["level"].encode()), made["saved"]).session


def test_a_pasted_transcript_can_be_copied_back():
    opened = open_game(f"{PASSING.upper()} pass e3")
    assert (opened.state.white, opened.state.seed) == ("planner", 7)
    assert run("export", opened)["transcript"] == PASSING.replace(" ", "") + "e3"
    assert run("export", open_game("")) == {"transcript": "", "position": f"{plain.START} X"}


def test_a_pasted_position_can_be_copied_back_but_has_no_transcript():
    position = " ".join(plain.endings(21, games=1)[0])
    assert run("export", open_game(position)) == {"transcript": None, "position": position}


@pytest.mark.parametrize(
    "text",
    [
        '[Event "a"]\n1. f5 {a comment} d6 (f6) *',
        "(;GM[Othello]B[f5//1.2]W[d6];)",
        '{"moves": [{"m": "f5"}, {"m": "d6"}]}',
        "f5\nd6",
    ],
)
def test_a_game_begins_from_a_record_in_any_format(text):
    assert run("export", open_game(text))["transcript"] == "f5d6"


def test_wrong_input_is_refused():
    with pytest.raises(Refusal, match="second game begins on line 2"):
        open_game("f5d6\nf5f6")
    with pytest.raises(Refusal) as refusal:
        open_game("f5 d6 h8")
    assert "Move 3: Black cannot play h8" in sentence(refusal.value.message)
    with pytest.raises(Refusal, match="nobody"):
        run("new_game", black="nobody", white="human", seed=0)


@pytest.mark.parametrize("op", ["export", "advice", "thinking", "study_game", "learn", "reply"])
def test_an_op_about_the_game_needs_one(op):
    nobody = {"learner": None}
    with refused("none_open"):
        run(op, **{"learn": {"saved": None}, "thinking": nobody, "reply": nobody}.get(op, {}))


def test_advice_is_exact_near_the_end():
    for board, side in plain.endings(6, games=6):
        scores = plain.move_scores(board, side)
        forecast, quarter, move = run("advice", session(board=board, side=side))["clues"]
        assert "perfect play" in sentence(forecast["say"])
        assert ("win" in sentence(forecast["say"])) == (max(scores.values()) > 0)
        assert forecast["say"]["count"] == abs(max(scores.values()))
        assert move["cells"] == [max(scores, key=scores.get)]
        assert move["cells"][0] in quarter["cells"]


def test_earlier_advice_owns_up_to_being_an_opinion():
    opened = session("f5 d6")
    assert "not a proof" in sentence(run("advice", opened)["clues"][0]["say"])
    assert opened.attempt.hinted
    assert "over" in sentence(run("advice", session(WIPE_OUT))["clues"][0]["say"])


@pytest.mark.parametrize("rival", ["human", *RIVALS])
@pytest.mark.parametrize("empties", [40, 9])
def test_the_x_ray_ends_with_the_move_that_the_rival_makes(rival, empties):
    [(board, side)] = plain.endings(empties, games=1)
    opened = session(board=board, side=side, black=rival, white=rival)
    steps = run("thinking", opened, learner=None)
    assert all(sentence(step["say"]) for step in steps)
    *cells, chosen = (step["marks"] for step in steps)
    weighs_nothing = rival == "random" or (rival, empties) == ("slowstarter", 40)
    assert [each["cell"] for each in cells] == ([] if weighs_nothing else plain.legal(board, side))
    assert chosen["best"]
    if rival not in ("human", "master5"):
        assert plain.name(chosen["cell"]) == finish(opened.game.reply(opened.state))
    for cell in chosen.get("line", []):
        assert cell in plain.legal(board, side)
        board = plain.play(board, side, cell)
        side = plain.next_side(board, side)


def test_a_review_of_an_ending_is_plain_minimax():
    plies = plain.random_game(2)[-7:]
    moves = [plain.name(cell) for *_, cell in plies]
    report = reviewed(session(" ".join(moves), *plies[0][:2]))
    assert [each["move"] for each in report["moves"]] == moves
    losses = {}
    for number, (board, side, cell) in enumerate(plies):
        scores, verdict = plain.move_scores(board, side), report["moves"][number]
        best = max(scores, key=scores.get)
        assert report["evaluations"][number] == scores[best] * {"X": 1, "O": -1}[side]
        assert (verdict["loss"], verdict["exact"]) == (scores[best] - scores[cell], True)
        if scores[best] > scores[cell]:
            losses[number + 1] = (plain.name(best), scores[best] - scores[cell])
    assert losses
    assert {each["ply"]: (each["better"], each["lost"]) for each in report["mistakes"]} == losses


def test_a_review_finds_the_move_that_allowed_a_wipe_out(monkeypatch):
    # Fake a steady clock, so that the search goes equally deep on a busy machine and an idle one.
    monkeypatch.setattr("masume.core.tasks.perf_counter", count(step=0.0002).__next__)
    report = reviewed(session(WIPE_OUT))
    assert not any(each["exact"] for each in report["moves"])
    assert report["evaluations"][-1] == 64
    assert "Move 8: White's f5 swung the margin by about" in sentence(report["mistakes"][0]["say"])


def test_every_rival_has_a_name_and_a_short_line():
    for rival in {rival.rstrip("12345") for rival in RIVALS}:
        assert sentence({"key": f"reversi.rival.{rival}"})
        assert len(sentence({"key": f"reversi.rival.{rival}.line"})) <= 60
