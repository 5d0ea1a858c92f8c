"""Test `masume learn`, and using a rival's Python file in `masume reversi match` and `gtp`."""

import json

import pytest
from click.testing import CliRunner

from masume.cli import child, learn, players
from masume.cli.main import masume
from masume.games.reversi.own import record, sliders

FIRST = "def choose(board):\n    print('thinking')\n    return board.moves[0]\n"
ENDLESS = (
    "print('so far')\n    while True:\n        for m in board.moves:\n            board.flips(m)"
)


def run(*arguments, **options):
    return CliRunner().invoke(masume, list(map(str, arguments)), catch_exceptions=False, **options)


@pytest.fixture
def file(tmp_path):
    def write(content):
        path = tmp_path / "mine.py"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


def test_the_list_the_starting_code_and_a_solution(file):
    lessons = json.loads(run("learn", "--json").stdout)["lessons"]
    assert [each["id"] for each in lessons[:2]] == ["wave", "beam"]
    assert len(run("learn").stdout.splitlines()) == 13
    failed = run("learn", "beam", file(run("learn", "beam").stdout), "--json")
    assert (failed.exit_code, json.loads(failed.stdout)["passed"]) == (1, False)
    assert sorted("".join(json.loads(failed.stdout)["rows"]))[0] == "*"
    # Save the solution as Notepad would, with a byte order mark and CRLF line endings.
    saved = "\ufeffprint('hello')\n" + run("learn", "beam", "--solution").stdout
    passed = run("learn", "beam", file(saved.replace("\n", "\r\n")))
    assert (passed.exit_code, passed.stdout[:20]) == (0, "hello\nPassed on all ")
    assert "(-dy, dx)" in run("learn", "beam", "--hint", 2).stdout


def test_a_failure_is_drawn_beside_the_right_answer_with_its_steps(file):
    source = "def distances(rows, goal):\n    return [[0] * len(row) for row in rows]\n"
    shown = run("learn", "wave", file(source), "--steps").stdout
    assert "gives 0, and it should be 1" in shown
    assert "Yours    Right\n0 0      " in shown
    assert "   2  return [[0]" in shown


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("while True: pass", "time limit of 0.3 s. Line 2: The code goes on and on"),
        ("sum(range(10**15))", "time limit of 0.3 s"),
        ("import os; os._exit(0)", "Python itself stopped"),
        ("big = [bytearray(10**8) for _ in range(9)]", "ran out of memory"),
        ("global kept; kept = [bytes(480 << 20)]; kept += map(str, range(10**9))", "ran out of"),
        ("import os; os.write(1, b'stray')", "returned None"),
    ],
)
def test_a_file_that_runs_away_is_stopped_and_the_json_stays_whole(file, monkeypatch, body, words):
    monkeypatch.setattr(learn, "RUN_SECONDS", 0.3 if "limit" in words else 60)
    # Only a Python-level loop can report its line after the timeout, so only that case gets grace.
    monkeypatch.setattr(child, "_GRACE_SECONDS", 60 if "Line" in words else 0)
    done = run("learn", "wave", file(f"def distances(rows, goal):\n    {body}\n"), "--json")
    assert done.exit_code == 1
    assert words in json.loads(done.stdout)["why"]


@pytest.mark.parametrize(
    ("lesson", "content", "words"),
    [
        ("wav", "", "There is no lesson `wav`"),
        ("wave", "#" * 65_537, "64 kB"),
    ],
    ids=range(2),
)
def test_bad_input(file, lesson, content, words):
    done = run("learn", lesson, file(content))
    assert done.exit_code == 2
    assert words in done.stderr


@pytest.mark.parametrize("encoding", ["utf-16", "shift-jis"])
def test_a_file_in_another_encoding_is_read(file, encoding):
    source = "# 波の練習\nprint('こんにちは')\n"
    assert child.read_code(file(source.encode(encoding))) == source


def test_a_coding_line_that_names_no_text_encoding_gives_a_message(file):
    done = run("learn", "wave", file("# coding: hex\n"))
    assert (done.exit_code, done.stdout) == (1, "The code must define a function `distances`.\n")


def match(*arguments):
    return json.loads(run("reversi", "match", *arguments, "--json").stdout)


def test_the_sliders_file_is_theory_and_a_match_counts_for_its_first_side(file):
    theory = file(sliders.code_of(record.new_rival()["sliders"]))
    ours = match(theory, "random", "--games", 7)
    assert ours == match("theory", "random", "--games", 7)
    assert ours["wins"] == sum(margin > 0 for margin in ours["margins"]) > ours["losses"]
    assert ours["wins"] + ours["draws"] + ours["losses"] == 7
    # Each opening is played with both colours, so a rival's two margins against itself cancel.
    first, second, third, _ = match("theory", "theory", "--games", 4)["margins"]
    assert first == -second != third


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return 'a1'", "a move that cannot be played"),
        ("return (4, 5)", "returned (4, 5). It must return a cell"),
        ("return board.flips('z9')", "Line 2: ValueError"),
        (ENDLESS, "time limit of 0.3 s. Line 3: The code goes on and on"),
    ],
)
def test_a_rival_that_fails_ends_the_match_with_the_cause(file, monkeypatch, body, words):
    monkeypatch.setattr(players, "MOVE_SECONDS", 0.3 if "limit" in words else 60)
    monkeypatch.setattr(child, "_GRACE_SECONDS", 60)
    done = run("reversi", "match", "random", file(f"def choose(board):\n    {body}\n"))
    assert done.exit_code == 2
    assert words in done.stderr
    assert "Game 1: " in done.stderr
    assert ("so far\n" in done.stderr) == (body == ENDLESS)


def test_gtp_plays_a_file_and_keeps_its_printing_out_of_the_protocol(file):
    done = run("reversi", "gtp", "--rival", file(FIRST), input="name\ngenmove b\ngenmove w\n")
    assert done.stdout == "= Masume mine.py\n\n= d3\n\n= c3\n\n"
    assert done.stderr == "thinking\nthinking\n"
