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


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", b"1,0,1\n1,1.5,1001\n"),
        ("a.txt", b"\xef\xbb\xbf1;inf;1;;\r\n1;1,5;1001;;\r\n;;;;\r\n"),
        ("a.tsv", "1\t0\t1\r\n1\t1,5\t1001\r\n".encode("utf-16")),
    ],
)
def test_both_commands_open_a_table_of_costs(tmp_path, name, content):
    (path := tmp_path / name).write_bytes(content)
    ends = "--from", "0,0", "--to", "2,0"
    assert answer("path", path, *ends)["length"] == 1 + 1.5 + 1001 + 1
    assert answer("path", path, *ends, "--hex")["cells"] == [[0, 0], [0, 1], [1, 1], [2, 0]]
    assert run("path", path, *ends, "--hex").stdout.split()[:6] == ["*", "#", "*", "*", "*", "1001"]
    assert "all cost the same" in run("path", path, *ends, "--method", "jps").stderr
    field = answer("field", path, "--goal", "0,0", "--png", tmp_path / "a.png")
    assert field["distance"] == [[0, -1, 1004.5], [1, 2, 3.5]]


def test_a_field_may_have_diagonals_and_a_table_is_known_by_its_name(tmp_path):
    (path := tmp_path / "a.tsv").write_text("22\t22\n22\t22")
    field = answer("field", path, "--goal", "0,0", "--diagonal")
    assert field["arrows"] == [[".", "w"], ["n", "nw"]]
    assert field["distance"][1] == pytest.approx([22, 22 * 2**0.5])
    path.write_text(".\t#\n2\t.")
    assert answer("field", path, "--goal", "0,0")["distance"] == [[0, -1], [1, 3]]
