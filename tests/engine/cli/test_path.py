import pytest

from tests.engine.cli.test_commands import answer, run

MAP = "type octile\nheight 3\nwidth 4\nmap\n..T.\n..T.\n...W\n"
SCENARIOS = "version 1\n0\tmy map.map\t4\t3\t0\t0\t2\t2\t3.41421\n0 a.map 4 3 0 0 1 1 1.41\n"


@pytest.fixture
def files(tmp_path):
    def files(scenarios=SCENARIOS):
        (tmp_path / "a.map").write_text(MAP)
        (tmp_path / "a.scen").write_text(scenarios, "utf-8")
        return tmp_path / "a.map", "--scen", tmp_path / "a.scen"

    return files


def test_a_path_and_no_path(files):
    path = files()[0]
    found = answer("path", path, "--from", "0,2", "--to", "2,2", "--method", "bfs")
    assert (found["length"], found["cells"]) == (2, [[0, 2], [1, 2], [2, 2]])
    none = answer("path", path, "--from", "0,0", "--to", "3,0", "--diagonal")
    assert none == {"length": None, "cells": [], "visited": 7}
    assert run("path", path, "--from", "0,0", "--to", "0,1").stdout.startswith("*.T.\n*.T.\n")
    for wrong in (
        ["--from", "0,0"],
        ["--from", "2,0", "--to", "0,0"],
        ["--from", "a", "--to", "b"],
    ):
        assert run("path", path, *wrong).exit_code == 2


def test_published_lengths_are_checked(files):
    typed = "\ufeff" + SCENARIOS.replace("\n", "\r\n\r\n").replace("version", "Version")
    assert answer("path", *files(typed)) == {"scenarios": 2, "matched": 2, "differing": []}
    wrong = SCENARIOS + "0 a.map 4 3 0 0 1 1 1\n0 a.map 4 3 3 2 3 1 1\n"
    checked = answer("path", *files(wrong), exit_code=1)
    assert (checked["matched"], [each["scenario"] for each in checked["differing"]]) == (2, [3, 4])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("version 1\n", "no scenarios"),
        (SCENARIOS + "0 a.map 4 3 0 0 1\n", "Line 4 is not a scenario"),
        ("0 a.map 49 49 0 0 1 1 1\n", "is for a map of 49 x 49"),
        ("0 a.map 4 3 4 0 1 1 1\n", "off the map"),
    ],
)
def test_a_bad_scenario_file_is_refused_with_its_cause(files, text, cause):
    result = run("path", *files(text))
    assert (result.exit_code, cause in result.stderr) == (2, True)
