import copy
import json
import pickle
from xml.etree import ElementTree

import pytest

import masume
from masume.games import GAME_IDS
from tests.support import cases, level_text, shipped, stored, stored_solution

every_game = pytest.mark.parametrize("game", GAME_IDS)
SVG = "{http://www.w3.org/2000/svg}"


@every_game
def test_a_shipped_level_is_loaded_played_solved_and_audited(game):
    path = shipped(game)[1]
    level, keys = masume.load(str(path)), stored(path)
    assert (level.game, level.title, level.par) == (game, keys["title"]["en"], keys["par"])
    assert level.rows == keys["grid"].split()
    assert level == masume.loads(masume.dumps(level)) == pickle.loads(pickle.dumps(level))
    assert level != masume.load(shipped(game)[0])

    session, states = masume.Session(level), []
    for move in stored_solution(path):
        assert move in session.moves
        states.append(session.state)
        session.play(move.upper())
    assert (session.status, session.moves, session.played) == ("won", [], level.solution)
    assert session.state == json.loads(json.dumps(session.state))
    for state in reversed(states):
        session.undo()
        assert session.state == state
    session.undo()
    session.redo()
    other = copy.deepcopy(session)
    session.restart()
    assert (session.state, other.played) == (states[0], level.solution[:1])
    session.undo()
    assert session.state == other.state

    found = masume.solve(session)
    assert (found.solvable, found.optimal) == (True, True)
    for move in found.solution:
        session.play(move)
    assert session.status == "won"
    assert masume.audit(level).ok


@every_game
def test_an_illegal_move_is_an_error_and_changes_nothing(game):
    trials = [(masume.Session(masume.load(shipped(game)[1])), ["z99", "", "pass!"])]
    for case in (each for each in cases(game) if each.get("illegal")):
        session = masume.Session(masume.loads(case["level"]))
        for move in case["moves"]:
            session.play(move)
        trials.append((session, case["illegal"]))
    for session, moves in trials:
        before = session.state, session.played
        for move in moves:
            with pytest.raises(masume.Error, match=r"^[^{]+\.$"):
                session.play(move)
        assert (session.state, session.played) == before


def test_the_computer_opens_again_after_a_restart_and_play_has_no_limit():
    rows = "........ " * 3 + "...OX... ...XO... " + "........ " * 3
    keys = 'to_move = "X"\nblack = "theory"'
    session = masume.Session(masume.loads(level_text(rows, keys, "reversi")))
    opened = session.state
    assert (opened["to_move"], session.played) == ("O", [])
    session.play(session.moves[0])
    session.restart()
    assert session.state == opened

    endless = masume.Session(masume.loads(level_text(">/ .. *.")))
    for _ in range(10_001):
        endless.play("ｂ１")
    assert len(endless.played) == 10_001


def test_a_failed_audit_and_an_unsolvable_level_say_why():
    level = masume.loads(level_text(">/ *.", "par = 1"))
    assert (masume.solve(level).solvable, masume.solve(level).solution) == (False, [])
    assert str(masume.solve(level)).startswith("No solution")
    report = masume.audit(level)
    assert [(check.name, check.ok) for check in report.checks] == [("par", False)]
    assert (report.ok, str(report)) == (False, f"par: FAIL {masume.solve(level)}")


@every_game
def test_a_notebook_gets_a_picture_of_every_cell(game):
    level = masume.load(shipped(game)[-1])
    session = masume.Session(level)
    before = session._repr_svg_()
    cells = ElementTree.fromstring(level._repr_svg_()).findall(f"{SVG}g")
    assert len(cells) == len("".join(level.rows))
    session.play(level.solution[0])
    assert ElementTree.fromstring(session._repr_svg_()).tag == f"{SVG}svg"
    assert session._repr_svg_() != before


LEVEL = masume.loads(level_text(">/ .*"))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: masume.load("absent.toml"), "absent.toml: No such file"),
        (lambda: masume.load(level_text(">*")), "use `loads`"),
        (lambda: masume.load(None), "`path` must be"),
        (lambda: masume.load(__file__), "test_levels.py: This is not valid TOML"),
        (lambda: masume.loads('game = "light"'), "Key `grid` is missing."),
        (lambda: masume.loads({"game": "light"}), "`text` must be"),
        (lambda: masume.dumps("level"), "`level` must be a level from `load`"),
        (lambda: masume.Session("levels/light"), "`level` must be"),
        (lambda: masume.Session(LEVEL).play((1, 0)), "`move` must be a string"),
        (lambda: masume.solve(LEVEL, seconds=float("nan")), "`seconds` must be a number above 0"),
        (lambda: masume.audit(LEVEL, seconds=0), "`seconds` must be"),
        (lambda: masume.generate("chess", seed=1), "one of nightfall, light"),
        (lambda: masume.generate("light", seed=1, tier="brutal"), "one of easy, medium, hard"),
        (lambda: masume.generate("light", seed=1.5), "`seed` must be a whole number, and not 1.5"),
    ],
)
def test_bad_input_is_a_value_error_that_names_the_cause(call, cause):
    with pytest.raises(masume.Error) as caught:
        call()
    assert isinstance(caught.value, ValueError)
    assert cause in str(caught.value)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_the_package_lists_its_names_and_has_no_others():
    assert {"load", "Session", "flow_field", "Error"} <= set(dir(masume)) == set(masume.__all__)
    assert not hasattr(masume, "find_game")
