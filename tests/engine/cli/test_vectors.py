import json
import os
import subprocess
import sys
import tomllib
from functools import cache
from unittest.mock import patch

import pytest

import masume
from masume.games import ADDED
from tests.engine.cli import plain_ports
from tests.engine.cli.test_commands import answer, run
from tests.engine.games.light import plain_pieces
from tests.engine.games.reversi import plain as reversi
from tests.engine.games.stealth.plain import Floorplan
from tests.engine.games.tactics.plain_shoves import Battle
from tests.manual import FILES, LANTERNS, game_in
from tests.support import LEVELS, level_text
from tools.paths import ROOT

CRATES = ROOT / "engine/masume/studio/starters/crates.py"
SAMPLES = {
    "light": LEVELS / "light/59-red-sky-at-morning.toml",
    "stealth": LEVELS / "stealth/37-all-hands.toml",
    "nightfall": LEVELS / "nightfall/40-before-the-dawn.toml",
    "flow": LEVELS / "flow/32-the-great-wheel.toml",
    "tactics": LEVELS / "tactics/35-blade-and-belly.toml",
    "reversi": LEVELS / "reversi/23-four-corners-down.toml",
    "crates": CRATES,
}
FEW = ("--seed", 1, "--games", 5, "--moves", 12)
OPENING = "........ " * 3 + "...OX... ...XO... " + "........ " * 3


@cache
def vectors_of(game):
    return answer("vectors", SAMPLES[game], *FEW, *["--level", 2] * (game == "crates"))


@pytest.mark.parametrize("game", SAMPLES)
def test_a_port_that_has_only_the_json_reproduces_wins_and_losses(game):
    vectors = vectors_of(game)
    assert (vectors["masume"], vectors["version"], vectors["seed"]) == ("vectors", 1, 1)
    assert plain_ports.first_difference(vectors) is None
    ends = [each["status"] for each in vectors["games"]]
    assert ends == [each["steps"][-1]["status"] for each in vectors["games"]]
    assert (len(ends), ends[0]) == (5, "won")
    assert ("lost" in ends) == (game not in ("light", "flow", "crates"))


def deaf_to_gravel(_, state, move):
    return plain_ports.place(move[6:]) if move.startswith("throw:") else None


@pytest.mark.parametrize(
    ("game", "owner", "name", "wrong"),
    [
        ("light", plain_pieces, "BENDS", plain_pieces.BENDS | {"o": dict.fromkeys("nesw", "")}),
        ("stealth", Floorplan, "sound", deaf_to_gravel),
        ("nightfall", Floorplan, "holds_gates", lambda *_: True),
        ("flow", plain_ports.flow, "open_cells", lambda rows, _: plain_ports.flow.costs_of(rows)),
        ("tactics", Battle, "end_round", lambda battle: setattr(battle, "acted", set())),
        ("reversi", reversi, "WAYS", [(0, 1), (1, 0), (0, -1), (-1, 0)]),
        ("crates", plain_ports.Crates, "play", lambda port, way: None),
    ],
)
def test_a_wrong_rule_is_caught(monkeypatch, game, owner, name, wrong):
    # The plain Reversi caches its legal moves, and other tests must not see the wrong ones.
    monkeypatch.setattr(reversi, "legal", reversi.legal.__wrapped__)
    monkeypatch.setattr(owner, name, wrong)
    assert plain_ports.first_difference(vectors_of(game))


@pytest.mark.parametrize("game", ["stealth", "tactics", "reversi"])
def test_play_gives_the_same_level_and_position(game):
    vectors = vectors_of(game)
    steps = vectors["games"][1]["steps"]
    played = answer("play", SAMPLES[game], *(step["move"] for step in steps))
    last = {key: steps[-1][key] for key in ("status", "legal", "state", "detail")}
    assert played == last | {"moves": len(steps), "level": vectors["level"]}


def test_the_level_has_its_walls_routes_and_defaults(tmp_path):
    keys = '[[guards]]\nat = "A2"\nroute = "E face:s w"'
    (path := tmp_path / "level.toml").write_text(level_text("@#E ...", keys, "stealth"))
    route = {"route": ["e", "face:s", "w"], "posts": ["b2", "b2", "a2"]}
    assert answer("play", path)["level"] == {
        "game": "stealth",
        "title": "",
        "rules_version": 1,
        "width": 3,
        "height": 2,
        "grid": ["@#E", "..."],
        "walls": ["b1"],
        "start": "a1",
        "exit": "c1",
        "record": None,
        "decoys": 0,
        "sight": 3,
        "hearing": 6,
        "throw": 3,
        "guards": [{"at": "a2", "facing": "w", "asleep": False, **route}],
    }


def test_an_added_game_has_a_level_and_vectors_too(tmp_path):
    [text] = (text for name, text in FILES.items() if name.startswith("levels/lanterns/01"))
    (path := tmp_path / "level.toml").write_text(text)
    with patch.dict(ADDED):
        masume.add_game(game_in(LANTERNS))
        level, vectors = answer("play", path)["level"], answer("vectors", path, *FEW)
    assert (level["grid"], level["keys"]) == (tomllib.loads(text)["grid"].split(), {})
    assert (vectors["level"], vectors["games"][0]["status"]) == (level, "won")


def test_the_bytes_depend_on_the_seed_and_not_on_the_hash_seed():
    arguments = ["vectors", str(SAMPLES["nightfall"]), *map(str, FEW)]
    command = [sys.executable, "-m", "masume.cli", *arguments]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert printed == json.dumps(vectors_of("nightfall")).encode() + b"\n"
    assert answer(*arguments, "--seed", 2)["games"] != vectors_of("nightfall")["games"]


def test_a_large_counter_is_text_and_a_level_with_no_win_says_so(tmp_path):
    (path := tmp_path / "big.py").write_text(
        'TILES = {".": ""}\nLEVELS = "."\ndef won(board): return False\n'
        'def wait(board): board["n"] = (2**53 - 1, -(2**53))\ndef tap(board, cell): pass\n'
    )
    result = run("vectors", path, "--seed", 0, "--games", 1)
    [step] = json.loads(result.stdout)["games"][0]["steps"]
    assert step["state"]["counters"] == {"n": [2**53 - 1, "-9007199254740992"]}
    assert "No win was found" in result.stderr


def test_a_rival_who_moves_first_is_in_the_start_and_a_timed_one_is_refused(tmp_path):
    path = tmp_path / "level.toml"
    path.write_text(level_text(OPENING, 'to_move = "X"\nblack = "random"', "reversi"))
    vectors = answer("vectors", path, "--seed", 1, "--games", 1)
    assert len(vectors["start"]["replies"]) == 1
    assert vectors["games"][0]["status"] != "playing"
    assert plain_ports.first_difference(vectors) is None
    path.write_text(level_text(OPENING, 'to_move = "X"\nblack = "master"', "reversi"))
    result = run("vectors", path, "--seed", 1)
    assert (result.exit_code, "by the clock" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("games", "moves", "exit_code"), [(50, 1000, 0), (51, 1000, 2), (1001, 1, 2), (1, 1001, 2)]
)
def test_the_limits(tmp_path, games, moves, exit_code):
    (path := tmp_path / "level.toml").write_text(level_text(">*"))
    result = run("vectors", path, "--seed", 1, "--games", games, "--moves", moves)
    assert result.exit_code == exit_code
