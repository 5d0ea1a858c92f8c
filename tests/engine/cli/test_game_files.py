"""The commands take a game that is written as one Python file."""

import json

import pytest

from masume.library import game_files
from masume.studio.starters import STARTERS
from masume.studio.variations import vary
from tests.engine.cli.test_commands import answer, run
from tests.support import HERE

CASES = json.loads((HERE / "cases/one-file-games.json").read_text())["cases"]
CRATES = HERE / "cases/games/crates.py"


def crates_with(tmp_path, more):
    (path := tmp_path / "game.py").write_text(f"{CRATES.read_text()}{more}\n")
    return path


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['file']}-{case['level']}")
def test_the_cases(case):
    level = (HERE / "cases" / case["file"], "--level", case["level"])
    assert answer("play", *level, *case["moves"]).items() >= case["expect"].items()
    assert len(answer("solve", *level)["solution"]) == case["survey"]["par"]
    report = answer("audit", level[0])["levels"][case["level"] - 1]
    assert report["survey"].items() >= case["survey"].items()


def test_new_prints_a_game_that_plays(tmp_path):
    (path := tmp_path / "mine.py").write_text(run("new").stdout, "utf-8")
    assert run("new").stdout == run("new", "crates").stdout
    assert answer("solve", path)["solvable"]
    assert all(name in run("new", "chess").stderr for name in STARTERS)


def test_the_audit_fails_a_level_with_no_win_a_won_one_and_a_lesson_that_is_skipped(tmp_path):
    levels = "@.$\n\n@*\n\n; teaches: push a crate off its mark\n@$-."
    path = crates_with(tmp_path, f"LEVELS = {levels!r}")
    reports = answer("audit", path, exit_code=1)["levels"]
    assert [(x["ok"], x["survey"]["par"]) for x in reports] == [(0, None), (0, 0), (0, 2)]
    assert reports[2]["checks"][-1]["moves"] == ["e", "e"]
    assert "this win never makes that note: e e" in run("audit", path, "--level", 3).stdout


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("", ""),
        ("LEVELS = '@$.\\n\\n@.$\\n\\n@.$'", "Level 2 fails: "),
        ("def step(board, way): 1 / 0", "Level 1 fails: Line "),
    ],
)
def test_link_warns_in_one_line_of_a_level_that_fails(tmp_path, more, said):
    result = run("link", crates_with(tmp_path, more))
    assert (result.exit_code, result.stdout[:7]) == (0, "#/link/")
    assert said in result.stderr
    assert len(result.stderr.splitlines()) == bool(said)


@pytest.mark.parametrize("command", [["play"], ["solve"], ["audit"], ["generate", "--seed", 1]])
def test_a_mistake_is_bad_input_and_shows_its_board(tmp_path, command):
    result = run(*command, crates_with(tmp_path, "def draw(board, pen): 1 / 0"), "--json")
    assert result.exit_code == 2
    assert f"Line {CRATES.read_text().count(chr(10)) + 1}: ZeroDivisionError" in result.stderr
    assert result.stderr.endswith("board:\n    @$-.\n")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["play", CRATES, "--level", 3], "no level 3"),
        (["play", CRATES, "w"], "w would change nothing"),
        (["play", CRATES, "wait"], "The moves are: n e s w"),
        (["solve", "absent.py"], "No such file"),
        (["generate", CRATES, "--seed", 1, "--lock", "e9"], "a1 to d1"),
        (["generate", CRATES, "--seed", 1, "--lock", "a1,b1 c1,d1"], "No variation"),
    ],
)
def test_bad_input_names_its_cause(arguments, said):
    result = run(*arguments)
    assert (result.exit_code, said in result.stderr) == (2, True)


def test_a_folder_is_audited_without_running_its_python(tmp_path):
    (tmp_path / "game.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    run("audit", tmp_path)
    assert not (tmp_path / "ran").exists()


def test_a_printed_variation_can_be_pasted_into_the_file(tmp_path, monkeypatch):
    monkeypatch.setattr(game_files, "vary", lambda *given: vary(*given, effort=100_000))
    arguments = ("generate", CRATES, "--level", 2, "--seed", 1)
    made, path = answer(*arguments), crates_with(tmp_path, f"LEVELS = {run(*arguments).stdout!r}")
    assert answer("audit", path)["levels"][0]["survey"]["par"] == made["par"]
    assert answer("play", path, *made["solution"])["status"] == "won"
