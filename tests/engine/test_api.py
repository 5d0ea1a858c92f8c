import json

import pytest

from masume.api import Engine, call
from tests.support import level_text

LEVEL = level_text(r">/. ./* ../", "par = 2")


@pytest.fixture
def ask():
    engine = Engine()
    return lambda op, **arguments: json.loads(call(json.dumps({"op": op, **arguments}), engine))


def test_a_win_comes_with_its_stars_its_event_and_its_save(ask):
    ask("open", level=LEVEL)
    ask("play", move="b1")
    won = ask("play", move="b2")["result"]
    assert (won["status"], won["moves"], won["stars"], won["offers"]) == ("won", 2, 3, [])
    assert won["events"][-1] == {"key": "event.won"}
    assert ask("open", level=LEVEL, saved=won["save"])["result"] == {**won, "events": []}


def test_a_preview_shows_what_play_then_does(ask):
    opened = ask("open", level=LEVEL)
    preview = ask("preview", move="b1")["result"]
    assert ask("view") == opened
    assert preview.items() <= ask("play", move="b1")["result"].items()


def test_bad_input_is_refused_and_changes_nothing(ask):
    assert ask("undo") == {"refused": {"key": "level.none_open"}}
    opened = ask("open", level=LEVEL)
    assert ask("play", move="a1")["refused"]["key"] == "light.move.no_mirror"
    assert ask("open", level="game = 1")["refused"]["key"] == "level.wants_string"
    assert ask("open", level="\ud800")["refused"]["key"] == "level.not_utf8"
    assert ask("open", level=LEVEL, saved="?")["refused"]["key"] == "save.damaged"
    assert ask("generate", game="light", tier="brutal", seed=1)["refused"]["key"] == "generate.none"
    assert ask("view") == opened


def test_a_task_runs_in_slices_with_moves_between_them_until_cancelled(ask, monkeypatch):
    monkeypatch.setattr("masume.api.SLICE_SECONDS", 0)
    ask("open", level=LEVEL)
    task = ask("generate", game="light", tier="hard", seed=1)["result"]
    assert ask("step", task=task)["result"] == {"done": False, "value": 1}
    assert ask("play", move="b1")["result"]["moves"] == 1
    ask("cancel", task=task)
    with pytest.raises(KeyError):
        ask("step", task=task)
