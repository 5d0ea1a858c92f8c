import json
import tomllib
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from masume.cli.main import masume
from masume.games import GAME_IDS, find_game
from tests.support import HERE, SHIPPED, cases, level_text

CASES = [
    pytest.param(case, id=f"{game}-{case['name']}")
    for game in (*GAME_IDS, "light-pieces")
    for case in cases(game)
    if "level" in case and "moves" in case
]


def run(*arguments):
    return CliRunner().invoke(masume, list(map(str, arguments)), catch_exceptions=False)


def answer(*arguments, exit_code=0):
    result = run(*arguments, "--json")
    assert result.exit_code == exit_code, result.output
    return json.loads(result.stdout)


@pytest.fixture
def write(tmp_path):
    def write(text, name="level.toml"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write


def in_any_order(value):
    is_cells = isinstance(value, list) and all(isinstance(item, str) for item in value)
    return sorted(value) if is_cells else value


@pytest.mark.parametrize("case", CASES)
def test_the_cases(case, write):
    path = write(case["level"])
    played = answer("play", path, *case["moves"])
    assert played["status"] == case["expect"]["status"]
    for key, expected in case["expect"].get("state", {}).items():
        assert in_any_order(played["state"][key]) == in_any_order(expected)
    for move in case.get("illegal", []):
        assert run("play", path, move).exit_code == 2
    if "par" in case:
        found = answer("solve", path)
        assert (found["solvable"], found["optimal"]) == (True, True)
        assert len(found["solution"]) == case["par"]
        assert answer("play", path, *found["solution"])["status"] == "won"


def test_play_draws_the_board(write):
    assert run("play", write(level_text(r">./ ..*")), "C1").stdout.splitlines() == [
        "   a b c",
        " 1 > ─ \\",
        " 2 . . O",
        "Lit 1 / 1, Moves 1: won",
    ]


@pytest.mark.parametrize(
    ("text", "moves", "words"),
    [
        (level_text(">/ .*"), ["a2"], ["move 1", "no mirror on a2"]),
        (level_text(">/ .*"), ["b1", "b1"], ["move 2", "already won"]),
        (level_text(">/ .*"), ["jump"], ['"jump" is not a move']),
        (level_text(">/ .q"), [], ["b2", '"q"']),
    ],
)
def test_bad_input_is_one_line_on_standard_error(write, text, moves, words):
    result = run("play", write(text), *moves, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert all(word in line for word in ["level.toml", *words])


@pytest.mark.parametrize("command", ["play", "solve", "audit"])
def test_a_missing_file_or_an_empty_folder_is_named(command, tmp_path):
    for path in (tmp_path / "absent.toml", tmp_path):
        result = run(command, path)
        assert result.exit_code == 2
        [line] = result.stderr.splitlines()
        assert str(path) in line


def test_a_title_cannot_steer_the_terminal(write):
    path = write(level_text(">*", 'title = "\\u001b[2J[red]Hi"'))
    assert run("play", path).stdout.splitlines()[0] == " [2J[red]Hi"


def test_a_title_in_japanese_alone_is_shown(write):
    assert run("play", write(level_text(">*", 'title.ja = "光"'))).stdout.splitlines()[0] == "光"


def test_solve_tells_no_solution_from_out_of_time(write):
    assert answer("solve", write(level_text(">#*")))["solvable"] is False
    assert "No solution" in run("solve", write(level_text(">#*"))).stdout
    assert answer("solve", write(level_text(">/ .*")), "--seconds", 1e-9)["solvable"] is None
    assert "Out of time" in run("solve", write(level_text(">/ .*")), "--seconds", 1e-9).stdout


def test_a_time_that_is_no_number_is_refused(write):
    assert run("solve", write(level_text(">/ .*")), "--seconds", "nan").exit_code == 2


def test_a_failed_audit_says_why_with_the_counter_example(write):
    path = write(level_text(">/ .*"))
    result = run("audit", path)
    assert result.exit_code == 1
    assert f"{path}: sweep: Turning every mirror in order wins: b1" in result.stdout
    [level] = answer("audit", path, exit_code=1)["levels"]
    assert (level["path"], level["ok"]) == (str(path), False)
    [sweep] = [check for check in level["checks"] if check["name"] == "sweep"]
    assert (sweep["ok"], sweep["figure"], sweep["moves"]) == (False, 1, ["b1"])


def test_one_unreadable_file_does_not_stop_an_audit(write, tmp_path):
    write("nonsense", "a.toml")
    write(level_text(">/ .*", "tutorial = true"), "b.toml")
    assert [level["ok"] for level in answer("audit", tmp_path, exit_code=2)["levels"]] == [
        False,
        True,
    ]


def test_with_no_path_the_shipped_levels_are_audited():
    # Allow almost no time, since only the list matters here. The contract tests audit each level.
    levels = answer("audit", "--seconds", 1e-9, exit_code=1)["levels"]
    assert [level["path"] for level in levels] == list(map(str, SHIPPED))


@pytest.mark.parametrize("game", [game for game in GAME_IDS if find_game(game).generate])
def test_generate_prints_the_same_passing_level_each_time(game, write):
    command = ("generate", game, "--seed", 5, "--tier", "easy")
    text = run(*command).stdout
    assert run(*command).stdout == text
    keys = tomllib.loads(text)
    assert find_game(game).measure.length(keys["solution"].split()) == keys["par"]
    assert run("audit", write(text)).exit_code == 0


def test_explain_gives_each_step_and_its_reason(write):
    path = write(level_text(">/. ./* ..."))
    explained = answer("explain", path)
    assert explained["needs"] == "glance"
    steps = {(step["cell"], step["tile"], step["rule"]) for step in explained["steps"]}
    assert steps == {("b1", "\\", "glance"), ("b2", "\\", "glance")}
    assert "no light could reach c2" in run("explain", path).stdout
    assert run("explain", write(level_text("@R", game="stealth"))).exit_code == 2


def every_command(group=masume, path=()):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        if isinstance(command, click.Group):
            yield from every_command(command, (*path, name))
        else:
            yield (*path, name), command


PATH_PARAMETERS = [
    pytest.param(words, command, parameter, id=f"{'-'.join(words)}-{parameter.name}")
    for words, command in every_command()
    for parameter in command.params
    if isinstance(parameter.type, click.Path | click.File)
]


@pytest.mark.parametrize(("words", "command", "tried"), PATH_PARAMETERS)
def test_a_path_that_cannot_be_used_gets_a_message(tmp_path, monkeypatch, words, command, tried):
    monkeypatch.chdir(tmp_path)
    Path("loop").symlink_to("loop")
    Path("map").write_text("..\n..\ngoals 0,0")
    others = {"field": "map", "path": "map", "learn": "wave"}
    for path in ("a\0b", "loop", "x" * 5000, "map/inside", "\udcff/" + "x" * 300):
        arguments = [
            path if each is tried else others.get(words[0], "a1")
            for each in command.params
            if isinstance(each, click.Argument) and (each.required or each is tried)
        ]
        option = [tried.opts[0], path] if isinstance(tried, click.Option) else []
        result = run(*words, *arguments, *option)
        assert (result.exit_code, bool(result.stderr)) == (2, True), path[:20]


@pytest.mark.parametrize(
    "url",
    [
        "https://[x/",
        "https://x]/",
        "https://:80/",
        "http://x:port/",
        "https://a℀b/",
        "http://\udcff",
    ],
    ids=ascii,
)
def test_export_refuses_an_address_that_is_none(tmp_path, url):
    result = run("export", tmp_path / "site", "--url", url)
    assert (result.exit_code, "whole address" in result.stderr) == (2, True)
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(
    ("name", "stems"),
    [
        ("cp932-names", ["はじめ", "表"]),
        ("cp932-listed", ["はじめ"]),
        ("unicode-extra-field", ["はじめ"]),
        ("pack-in-subfolder", ["a"]),
        ("stray-above-pack", ["a"]),
        ("numbered", [f"level{number}" for number in range(1, 13)]),
    ],
)
def test_audit_reads_the_archives_of_other_programs(name, stems):
    levels = answer("audit", HERE / "cases" / "files" / f"{name}.zip")["levels"]
    assert [Path(level["path"]).stem for level in levels] == stems


def test_a_level_may_be_saved_as_utf_16_and_its_name_need_not_be_utf_8(tmp_path):
    (tmp_path / "\udcff.toml").write_bytes(SHIPPED[0].read_text("utf-8").encode("utf-16"))
    assert "1 of 1 passed" in run("audit", tmp_path).stdout


def test_the_help_lists_every_command_and_each_has_its_own():
    listed = [line.split()[0] for line in run("--help").stdout.split("Commands:\n")[1].splitlines()]
    assert listed == sorted(masume.list_commands(click.Context(masume)))
    assert all(run(name, "--help").exit_code == 0 for name in listed)
