import json

import pytest
from click.testing import CliRunner

from masume.cli.main import masume
from tests.engine.games.reversi import plain
from tests.engine.games.reversi.support import PASSING, WIPE_OUT, cases_with


def run(*arguments, typed=None):
    words = ["reversi", *map(str, arguments)]
    return CliRunner().invoke(masume, words, input=typed, catch_exceptions=False)


@pytest.fixture
def on_file(tmp_path):
    def on_file(command, data, *options):
        (tmp_path / "lines.txt").write_bytes(data.encode() if isinstance(data, str) else data)
        return run(command, tmp_path / "lines.txt", *options)

    return on_file


def gtp(*commands, rival="theory", options=()):
    result = run("gtp", "--rival", rival, *options, typed="\n".join(commands))
    assert result.exit_code == 0
    return [response.strip() for response in result.stdout.split("\n\n")[:-1]]


def plays(moves):
    return [f"play {'bw'[number % 2]} {move}" for number, move in enumerate(moves.split())]


def test_perft():
    assert json.loads(run("perft", 5, "--json").stdout)["leaves"] == 1396
    assert "1,396" in run("perft", 5).stdout


def test_the_replay_cases(on_file):
    cases = cases_with("transcript")
    text = "\ufeff# Games\r\n,,\r\n" + "\r\n\r\n".join(case["transcript"] for case in cases)
    games = json.loads(on_file("replay", text, "--json").stdout)["games"]
    for case, game in zip(cases, games, strict=True):
        assert {key: game[key] for key in case["expect"]} == case["expect"]
    assert "Line 1: 64-0, game over" in on_file("replay", WIPE_OUT).stdout


def test_the_endgame_cases(on_file):
    cases = cases_with("score")
    text = "\n".join(case["position"] for case in cases)
    answers = json.loads(on_file("solve", text, "--json").stdout)["positions"]
    assert [answer["score"] for answer in answers] == [case["score"] for case in cases]
    assert answers[0]["move"] == "pass"


def test_solve_tells_a_finished_game_from_out_of_time(on_file):
    text = f"{'X' * 60}---- O\n{plain.START} X"
    over, deep = json.loads(on_file("solve", text, "--json", "--seconds", 0.2).stdout)["positions"]
    assert (over["score"], over["move"], deep["score"]) == (-64, None, None)
    assert "out of time" in on_file("solve", text, "--seconds", 0.01).stdout


@pytest.mark.parametrize(
    ("command", "data", "words"),
    [
        ("replay", "f5\n\nf5 d6 a1", "line 3: Move 3: Black cannot play a1"),
        ("replay", "f5 a1".encode("utf-16"), "Move 2: White cannot play a1"),
        ("replay", " " * 9000 + "f5", "line 1: The text is over the limit"),
        ("solve", "XO- X", "line 1: A position is 64 cells"),
        ("solve", "\n", "no line to read"),
    ],
    ids=range(5),
)
def test_a_bad_file_is_one_line_on_standard_error(on_file, command, data, words):
    result = on_file(command, data)
    assert (result.exit_code, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert "lines.txt" in line
    assert words in line


@pytest.mark.parametrize(
    "words",
    ["perft 99", "solve absent.obf", "gtp --rival nobody", "gtp --rival master --seconds nan"],
)
def test_bad_arguments_exit_2(words):
    assert run(*words.split()).exit_code == 2


def test_gtp_keeps_to_the_protocol():
    talk = {
        "7 protocol_version # a comment": "=7 2",
        "known_command genmove": "= true",
        "known_command dance": "= false",
        "8 dance": "?8 unknown command",
        "boardsize 9": "? unacceptable size",
        "komi 0": "=",
        "undo": "? cannot undo",
        "play black": "? syntax error",
        "play red f5": "? syntax error",
        "play white f4": "? illegal move",
        "play black pass": "? illegal move",
        "play black a1": "? illegal move",
        "genmove white": "? it is not white's turn",
        "final_score": "? cannot score",
        "PLAY\tBlack F5\r": "=",
        "quit": "=",
    }
    assert gtp("", *talk, "name") == list(talk.values())


@pytest.mark.parametrize(
    ("passing", "responses"),
    [([], []), (["play black pass"], ["="]), (["genmove black", "undo"], ["= pass", "="])],
)
def test_gtp_takes_a_pass_written_or_left_out(passing, responses):
    assert gtp(*plays(PASSING), *passing, "play white e3")[8:] == [*responses, "="]


def test_gtp_scores_undoes_and_clears():
    responses = gtp(*plays(WIPE_OUT), "final_score", "undo", "final_score", "clear_board", "undo")
    assert responses[9:] == ["= B+64", "=", "? cannot score", "=", "? cannot undo"]


@pytest.mark.parametrize(
    ("rival", "options"),
    [("random", []), ("master", ["--seconds", 0.005]), ("planner", ["--seconds", 1e-6])],
)
def test_gtp_plays_a_whole_legal_game(rival, options):
    *moves, score = gtp(
        *["genmove b", "genmove w"] * 60, "final_score", rival=rival, options=options
    )
    board = plain.START
    for response, side in zip(moves, "XO" * 60, strict=True):
        cells = {f"= {plain.name(cell)}": cell for cell in plain.legal(board, side)}
        assert response in (cells or ["= pass"])
        board = plain.play(board, side, cells[response]) if cells else board
    lead = plain.margin(board, "X")
    assert score == ("= 0" if lead == 0 else f"= {'WB'[lead > 0]}+{abs(lead)}")
