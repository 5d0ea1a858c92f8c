import json
import pickle
import sys
from types import ModuleType

import pytest

from masume.bridge.registry import all_ops
from masume.core.level import write_level
from masume.core.tasks import finish
from masume.games import GAME_IDS, find_game
from tests.engine.games.reversi.test_learner import SAMPLE
from tests.support import Caller, level_text, shipped, with_replies

LEVEL = level_text(r">/. ./* ../", "par = 2")


@pytest.fixture
def ask():
    return Caller()


def test_a_win_comes_with_its_stars_its_event_and_its_save(ask):
    ask("play.open_level", level=LEVEL)
    ask("play.move", move="b1")
    won = ask("play.move", move="b2")
    assert (won["status"], won["moves"], won["stars"], won["offers"]) == ("won", 2, 3, [])
    assert won["events"][-1] == {"key": "event.won"}
    ask("play.open_level", level=LEVEL, saved=won["save"])
    assert ask("play.view") == {**won, "events": []}


def test_a_preview_shows_what_play_then_does(ask):
    ask("play.open_level", level=LEVEL)
    opened, preview = ask("play.view"), ask("play.preview", move="b1")
    assert ask("play.view") == opened
    assert preview.items() <= ask("play.move", move="b1").items()


def test_bad_input_is_refused_and_changes_nothing(ask):
    assert ask.answer("play.undo") == {"refused": {"key": "level.none_open"}}
    ask("play.open_level", level=LEVEL)
    opened = ask("play.view")
    assert ask("play.move", move="a1")["key"] == "light.move.no_mirror"
    assert ask("play.open_level", level="game = 1")["key"] == "level.wants_string"
    assert ask("play.open_level", level="\ud800")["key"] == "file.not_text"
    assert ask("play.open_level", level=LEVEL, saved="?")["key"] == "save.damaged"
    assert ask("level.generate", game="light", tier="brutal", seed=1)["key"] == "generate.none"
    assert ask("play.view") == opened


def test_a_task_runs_in_slices_with_moves_between_them_until_cancelled(ask, monkeypatch):
    monkeypatch.setattr("masume.bridge.tasks.SLICE_SECONDS", 0)
    ask("play.open_level", level=LEVEL)
    task = ask("level.generate", game="light", tier="hard", seed=1, sliced=True)
    assert ask("task.step", task=task) == {"done": False, "value": 1}
    assert ask("play.move", move="b1")["moves"] == 1
    ask("task.cancel", task=task)
    with pytest.raises(KeyError):
        ask("task.step", task=task)


def test_an_endless_board_is_the_same_however_its_work_is_split(ask, monkeypatch):
    monkeypatch.setattr("masume.bridge.endless.SLICE_SECONDS", 0.001)
    whole = write_level(finish(find_game("stealth").generate(2, "easy")))
    order = {"game": "stealth", "tier": "easy", "seed": 2}
    assert ask("endless.advance", **order | {"seed": 1})["source"] is None
    slices = 1
    while not (source := ask("endless.advance", **order)["source"]):
        slices += 1
    assert (source, slices > 1) == (whole, True)
    assert ask("endless.advance", **order)["source"] is None
    assert ask("endless.finish", **order) == whole


def test_a_stored_entry_is_never_taken_for_an_array(ask):
    entry = {"$buffer": 0}
    merged = ask("records.merge", stored={}, arriving=[["later", entry]], role="follow", now=0)
    assert merged["writes"] == {"later": entry}
    assert ask("flow.load", entry={"$buffer": 7}) == {"key": "flow.lab.damaged"}


def module_state():
    """Return a snapshot of the global data of every engine module, leaving out code and imports."""

    def contents(value):
        try:
            return pickle.dumps(value)
        except (pickle.PicklingError, AttributeError, TypeError):
            return repr(getattr(value, "__dict__", value))

    return {
        (module_name, name): contents(value)
        for module_name, module in list(sys.modules.items())
        if module_name.startswith("masume")
        for name, value in vars(module).items()
        # Skip `LINES`, Reversi's lookup tables, which fill in on first use as a cache does.
        if not (callable(value) or isinstance(value, ModuleType) or name.startswith("__"))
        and name != "LINES"
    }


def test_all_that_ops_change_belongs_to_their_engine(ask):
    all_ops()
    before = module_state()
    for game in GAME_IDS:
        path = shipped(game)[0]
        ask("play.open_level", level=path.read_text("utf-8"))
        assert ask("play.hint")["clues"]
        assert [ask("play.move", move=move) for move in with_replies(path)][-1]["status"] == "won"
    for rival in ("learner", "master1"):
        made = ask("reversi.new_game", black=rival, white="human", seed=1)
        ask("play.open_level", level=made["level"])
        assert ask("reversi.reply", learner=SAMPLE) in ("d3", "c4", "f5", "e6")
    assert ask("reversi.train", saved=SAMPLE, games=1)["games"] == 301
    assert ask("flow.make", layout="maze", side=9, walls=0, seed=1, walkers=3)["width"] == 9
    ask("endless.advance", game="light", tier="hard", seed=1)
    assert [name for name, held in module_state().items() if held != before[name]] == []
    other = Caller()
    assert other("play.view")["key"] == "level.none_open"
    assert other("flow.write")["key"] == "flow.lab.closed"


def test_a_saves_time_is_that_of_its_last_change(ask):
    def edited(op, now, **args):
        return json.loads(ask(op, now=now, **args)["save"])["edited"]

    level = level_text("@..E", game="stealth")
    ask("play.open_level", level=level)
    assert edited("play.move", 1000, move="e") == 1000
    assert edited("play.view", 2000) == edited("play.redo", 3000) == 1000
    stored = ask("play.undo", now=4000)["save"]
    ask("play.open_level", level=level, saved=stored)
    assert ask("play.view", now=5000)["save"] == stored
    assert edited("play.redo", 6000) == 6000
