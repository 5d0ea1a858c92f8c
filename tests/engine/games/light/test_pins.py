import json

import pytest

from masume.core.play.save import Save
from masume.core.play.save_format import join_saves, read_save, write_save
from masume.grid.board import cell_name
from tests.support import Caller, level_text, puzzle, refused

ROWS, KEYS = r">/./ ./.* ./..", 'linked = ["d1 b3"]'


@pytest.fixture
def call():
    call = Caller()
    call("play.open_level", level=level_text(ROWS, KEYS))
    return call


def pinned(scene):
    """Return the names of the cells that a scene draws with a pin, and refuses a press on."""
    width = scene["width"]
    cells = [cell_name(cell % width, cell // width) for cell in scene["picture"]["pinned"]]
    assert sorted(scene.get("refusals", ())) == sorted(cells)
    return cells


def test_a_pin_costs_no_move_holds_its_whole_switch_and_is_saved(call):
    position = call("play.mark", cell="b3")
    assert (position["moves"], pinned(position["scene"])) == (0, ["d1", "b3"])
    assert [offer["move"] for offer in position["offers"] if "mark" not in offer] == ["b1", "b2"]
    assert call("play.move", move="d1")["key"] == "move.pinned"
    assert call("play.mark", cell="a1")["key"] == "move.no_pin"
    assert pinned(Save(puzzle(ROWS, KEYS), position["save"]).session.scene()) == ["d1", "b3"]
    assert pinned(call("play.mark", cell="d1")["scene"]) == []


def test_a_pin_narrows_where_light_may_go(call):
    def reached(position):
        return {cell for cell, *_ in position["scene"]["picture"]["may"]}

    assert 5 in reached(call("play.view"))
    assert reached(call("play.mark", cell="b1")) == {0, 1}


def test_undo_lifts_the_pin_of_the_turn_that_it_takes_back(call):
    call("play.mark", cell="b1", move="b1")
    call("play.mark", cell="b2")
    assert pinned(call("play.undo")["scene"]) == ["b2"]
    assert pinned(call("play.redo")["scene"]) == ["b1", "b2"]
    call("play.undo")
    assert pinned(call("play.move", move="b1")["scene"]) == ["b2"]


def test_restart_clears_the_pins_and_undo_brings_them_back(call):
    call("play.mark", cell="b1")
    assert pinned(call("play.restart")["scene"]) == []
    assert pinned(call("play.undo")["scene"]) == ["b1"]


def save_after(*actions):
    save = Save(puzzle(ROWS, KEYS))
    for verb, *cell in map(str.split, actions):
        getattr(save.session, verb)(*cell)
    return read_save(save.write())


def joined(ours, theirs):
    whole, _ = join_saves(ours, theirs)
    assert join_saves(whole, theirs)[0] == whole
    return Save(puzzle(ROWS, KEYS), write_save(whole)).session


def test_two_saves_of_one_attempt_keep_the_pins_of_both():
    one, other = save_after("mark b2"), save_after("play b1", "mark b1")
    for session in joined(one, other), joined(other, one):
        assert (session.line, pinned(session.scene()), len(session.attempts)) == (
            ["b1"],
            ["b1", "b2"],
            1,
        )


def test_pins_from_before_a_restart_stay_under_undo():
    session = joined(save_after("play b1", "restart", "play d1"), save_after("mark b2"))
    assert pinned(session.scene()) == []
    session.undo(), session.undo()
    assert pinned(session.scene()) == ["b2"]


def test_pins_that_are_not_text_are_damage():
    saved = json.loads(write_save(save_after("mark b2")))
    next(iter(saved["boards"].values()))["attempts"][0]["pins"] = 3
    with refused("damaged"):
        read_save(json.dumps(saved))
