import json
import re
import struct
from pathlib import Path

import pytest

from masume.core.messages import Refusal
from masume.games.reversi.files import game_files
from masume.games.reversi.files.written import replay
from masume.games.reversi.rules.openings import LINES, opening_of
from masume.games.reversi.study import ops as study_ops
from masume.games.reversi.study import record
from masume.games.reversi.study.game import split
from masume.locales import sentence
from tests.engine.games.reversi import plain
from tests.engine.games.reversi.support import PASSING, WIPE_OUT
from tests.engine.games.reversi.test_cli import run

CASES = json.loads((Path(__file__).parents[3] / "cases/reversi-records.json").read_bytes())["cases"]
FILES = Path(__file__).parents[3] / "cases/files"
GGF_START = plain.START.replace("X", "*")


def listed(text):
    return list(game_files.read_games(text.encode()))


def studies(text):
    return [record.read(study_ops.choose_game(game)["saved"]) for game in listed(text)]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_shared_cases(case, ending, tmp_path):
    def given(command, text):
        (tmp_path / "file").write_bytes(text.replace("\n", ending).encode("utf-8-sig"))
        return json.loads(run(command, tmp_path / "file", "--json").stdout)

    if "position" in case:
        assert given("solve", case["position"]) == given("solve", case["clean"])
    else:
        games = given("replay", case["text"])["games"]
        assert [{key: each[key] for key in ("board", "to_move")} for each in games] == case["games"]


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("1. f5d6c3\n2. f5f6\n3. c4e3", ["f5d6c3", "f5f6", "c4e3"]),
        ("1. f5 d6\n2. c3\n31-33\n\n1. f5 f6\n2. e6", ["f5d6c3", "f5f6e6"]),
        ("f5 d6\nc3 d3\nc4 e3", ["f5d6c3d3", "c4e3"]),
        ("「f5、d6」\n'f5 - f6'", ["f5d6", "f5f6"]),
        ('[A "b"]\n1. f5! {c4 (\n[B "c"]} d6 (1... f6 (f4)) 2. c3 $1 ; d3\n1-0', ["f5d6c3"]),
        ('[Event "a"]\n[Event "b"]\n1. f5 *', ["", "f5"]),
        ('{"moves": [{"m": "f5"}, {"s": "LOSE"}]}\n{"moves": [{"m": "c4"}]}', ["f5", "c4"]),
        (f"1 (;GM[Othello]BO[8\n{GGF_START} O]W[f4];)\n2 (;GM[Othello]B[f5];)", ["f4", "f5"]),
        (f"[8 {GGF_START} *] f5d6\n{plain.START} white to move f4", ["f5d6", "f4"]),
        (plain.START.replace("X", "●").replace("O", "○") + "\nblack\nf5 d6", ["f5d6"]),
        (plain.START.replace("X", "b").replace("O", "w") + " b f5", ["f5"]),
        (f"{plain.START} X; F5:+0; D3:+0;\n{plain.START} X; a1 is empty", ["", ""]),
        ('(;GM[Othello]C[\n[Black "A"]B[f5];)', ["f5"]),
        ('[Event "Cup [final "]\n[Site "C:\\games"]\n1. f5', ["f5"]),
        ('[Date "2025.1.1"]\n1. f5\n[Date "2026.1.1"]\n1. c4', ["f5", "c4"]),
        (f"{plain.START} X 1. f5 d6 2. c3\n{plain.START} b 1. f5", ["f5d6c3", "f5"]),
    ],
)
def test_where_games_begin_and_end(text, games):
    assert [each.moves for each in studies(text)] == games


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('[Event "a"]\n1. f5\n\n[Event "b"]\n1. f5 a1', "game 2, line 4: Move 2: White cannot"),
        ('[Event "a"]\n1. f5 (d6 2. c3', 'Move 2: "(" is not a move'),
        ("(;GM[Othello]B[f5];)\n(;GM[Othello]B[f5]", "Game 2, on line 2, is cut short"),
        ('{"moves": [{"m": "f5"', "damaged or cut short"),
        ('{"moves": ' + "[" * 9000, "damaged or cut short"),
        ('{"moves": 3}', "no list of moves"),
        (f"{plain.START} f5", "does not say who moves"),
        (f"{plain.START[1:]} X", "64 cells and then the side"),
        ('[Event "a"]\n1. f5 {d6 2. c3', 'Move 2: "{" is not a move'),
        ("f5\n" * 7_000_000, "limit of 20 MB"),
        ("8/8/8/3ppp3/3Pp2/8/8/8 w", "Row 4 of the position must have 8 cells, not 7"),
        ('[Event "a"]\n1. f5' + " (c4) {}" * 20_000 + " d6", "over the limit"),
    ],
    ids=range(12),
)
def test_a_fault_is_named(text, words, tmp_path):
    (tmp_path / "file").write_text(text)
    result = run("replay", tmp_path / "file")
    assert (result.exit_code, words in result.stderr) == (2, True), result.stderr


def end_of(path):
    [game] = json.loads(run("replay", path, "--json").stdout)["games"]
    return game["score"], game["to_move"]


@pytest.mark.parametrize(
    ("name", "end", "facts"),
    [
        ("two-dates.pgn", ([5, 2], "O"), {"black": "A", "date": "2026.??.??"}),
        ("position-then-moves.txt", ([5, 2], "O"), {}),
        ("edax-fen.pgn", ([5, 2], "O"), {"white": "B"}),
        ("latin-1.pgn", ([5, 2], "O"), {"event": "Tournoi d'été"}),
        ("cp932.txt", ([5, 2], "O"), {}),
        ("name-looks-like-ggf.pgn", ([3, 3], "X"), {"black": "Ann (;B[x"}),
        ("one-game.wtb", ([5, 2], "O"), {"date": "2026"}),
    ],
)
def test_a_file_that_another_program_wrote(name, end, facts):
    assert end_of(FILES / name) == end
    [game] = game_files.read_games((FILES / name).read_bytes())
    assert {key: game[key] for key in facts} == facts


def wthor(games, size=8):
    """Return these games as a WTHOR file, where a move is one byte: 10 * row + column, from 1."""
    header = bytes([20, 26, 1, 2]) + struct.pack("<IHHBBBB", len(games), 0, 2025, size, 0, 22, 0)
    codes = ([10 * (cell // 8) + cell % 8 + 11 for *_, cell in plies] for plies in games)
    return header + b"".join(bytes(8) + bytes(each).ljust(60, b"\0") for each in codes)


def test_whole_wthor_games_are_read_and_a_damaged_file_is_named():
    games = [plain.random_game(seed) for seed in range(6)]
    listed_moves = [game["moves"] for game in game_files.read_games(wthor(games))]
    assert listed_moves == ["".join(plain.name(cell) for *_, cell in plies) for plies in games]
    for damaged in (wthor(games)[:-1], wthor(games, size=10)):
        with pytest.raises(Refusal, match="WTHOR"):
            list(game_files.read_games(damaged))
    [game] = game_files.read_games(wthor(games[:1])[:-1] + bytes([99]))
    with pytest.raises(Refusal, match="Move 60"):
        replay(game)


def test_edax_writes_any_position_as_fen_or_before_its_moves():
    for seed in range(12):
        (board, side, first), (*_, second) = plain.random_game(seed)[4 * seed :][:2]
        moves = plain.name(first) + plain.name(second)
        rows = "/".join(board[at : at + 8] for at in range(56, -1, -8))
        fen = re.sub("-+", lambda run: str(len(run[0])), rows).replace("X", "p").replace("O", "P")
        fen += f" {'b' if side == 'X' else 'w'} - - 0 1"
        for text in (
            f'[FEN "{fen}"]\n{moves}',
            f"{fen} {moves}",
            f"{board} {side};{moves.upper()}",
        ):
            assert [each[:2] for each in studies(text)] == [(f"{board} {side}", moves)]


@pytest.mark.parametrize(
    "text",
    ['[a "' * 100_000, '[a "\\' * 100_000, " " * 400_000 + "x", "1. f5\n" + "2. pass\n" * 400_000],
    ids=range(4),
)
def test_a_long_run_of_nonsense_is_refused(text):
    """Each of these inputs would take many minutes if parsing were quadratic in its length."""
    with pytest.raises(Refusal):
        replay(next(game_files.read_games(text)))


def test_a_position_with_no_side_takes_the_one_that_is_given():
    [game] = listed(plain.START)
    with pytest.raises(Refusal, match="who moves"):
        study_ops.choose_game(game)
    assert record.read(study_ops.choose_game(game, "O")["saved"]).start == f"{plain.START} O"


@pytest.mark.parametrize("form", ["pgn", "ggf"])
def test_a_saved_game_opens_as_the_same_game(form):
    ending = plain.random_game(4)[-9:]
    games = [
        (f"{plain.START} X", f"{PASSING} e3"),
        (f"{plain.START} X", WIPE_OUT),
        (" ".join(ending[0][:2]), "".join(plain.name(cell) for *_, cell in ending)),
    ]
    for start, moves in games:
        kept = record.Study(
            start, moves.replace(" ", ""), 'Ann "A" \\ B', "為則", "2027.01.02", "Cup"
        )
        assert studies(study_ops.write_study(record.write(kept), form, split(kept.moves))) == [kept]


def test_ggf_has_its_passes_written():
    kept = record.Study(f"{plain.START} X", PASSING.replace(" ", "") + "e3")
    assert "W[C1]B[PA]W[E3]" in study_ops.write_study(record.write(kept), "ggf", split(kept.moves))


@pytest.mark.parametrize("moves", ["f5d6c3d3c4", "c4e3f6e6f5", "d3c5f6f5e6", "e6f4c3c4d3d6"])
def test_an_opening_has_its_name_in_every_orientation(moves):
    assert sentence(opening_of(studies(moves)[0].positions())) == "Tiger"


def test_every_opening_is_legal_and_has_a_name_of_its_own():
    names = {sentence(opening_of(studies(moves)[0].positions())) for moves in LINES.values()}
    assert len(names) == len(LINES)
