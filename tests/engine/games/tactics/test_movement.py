import json
from itertools import pairwise

import pytest
from click.testing import CliRunner

from masume.cli.main import masume
from masume.games import load_level
from masume.games.tactics.ranges import named_range
from tests.engine.games.tactics.plain import battle_text, random_battle
from tests.support import cases, level_text


def command(tmp_path, text, name, *arguments):
    (path := tmp_path / "battle.toml").write_text(text)
    return CliRunner().invoke(masume, [name, str(path), *arguments])


@pytest.mark.parametrize("case", cases("tactics"), ids=lambda case: case["name"])
def test_the_cases(case, tmp_path):
    answer = json.loads(command(tmp_path, case["level"], "range", case["unit"], "--json").stdout)
    assert answer["left"] == case["left"]
    assert answer["routes"].keys() == case["left"].keys()
    assert answer["routes"][case["unit"]] == [case["unit"]]


def test_a_range_is_the_plain_search_and_each_route_is_a_shortest_real_walk():
    recrossed = 0
    for seed in range(80):
        text, field, units = random_battle(seed, (8, 6), moves=[0, 1, 2, 3, 5, 8, 12])
        state = load_level(text.encode()).start
        for unit in units:
            found, expected = named_range(state, unit["at"]), field.range(unit, units)
            assert found["left"] == {cell: left for cell, (left, _) in expected.items()}
            for cell, route in found["routes"].items():
                assert (route[0], route[-1], len(route) - 1) == (
                    unit["at"],
                    cell,
                    expected[cell][1],
                )
                left = unit["move"]
                for here, there in pairwise(route):
                    left = max(n for c, n in field.steps(unit, here, left, units) if c == there)
                assert left == expected[cell][0]
                recrossed += len(set(route)) < len(route)
    assert recrossed > 100


def test_the_range_is_drawn_with_its_routes(tmp_path):
    text = battle_text("....... ##+####", "sword:a1 -sword:g1")
    lines = command(tmp_path, text, "range", "A1").stdout.splitlines()
    assert lines[1].split() == ["1", "[3]", "[2]", "[2]", "[1]", "[0]", ".", "s"]
    assert " e1  0 left  a1 b1 c1 c2 c1 d1 e1" in lines


@pytest.mark.parametrize(
    ("text", "cell", "words"),
    [
        (battle_text("...", "sword:a1"), "b1", "no unit on b1"),
        (battle_text("...", "sword:a1"), "d1", "off the board"),
        (battle_text("...", "sword:a1"), "1a", "not a cell"),
        (level_text(">/*"), "a1", "Only Tactics"),
    ],
)
def test_range_refuses_clearly(tmp_path, text, cell, words):
    result = command(tmp_path, text, "range", cell)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_play_takes_the_players_moves_and_the_enemy_answers(tmp_path):
    text = battle_text(".......", "sword:a1 -sword:g1")
    answer = json.loads(command(tmp_path, text, "play", "A1-C1", "end", "--json").stdout)
    assert (answer["status"], answer["state"]["round"]) == ("playing", 2)
    assert [(unit["at"], unit["hp"]) for unit in answer["state"]["units"]] == [("c1", 3), ("d1", 4)]
