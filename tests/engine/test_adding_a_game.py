"""Run the examples in docs/adding-a-game.md, and the one in the released manual, as printed."""

import ast
import doctest
import os
import re
import shutil
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from masume.games import ADDED
from tests.manual import CRATES, FILES, LANTERNS, PAGE, files_in, game_in
from tests.released import FOLDER
from tools.paths import ROOT

REGISTRY = "engine/masume/games/__init__.py"
IDS = ("lanterns", "oldlanterns")


def add_both_lanterns(checkout):
    """Copy the checkout, and build both manuals' Lanterns into it. The released one is renamed, so
    that one run of the tests and of the type checker serves for both.
    """
    for folder in ("docs", "engine", "levels", "tests", "tools", "web"):
        unwanted = shutil.ignore_patterns("node_modules", "pictures")
        shutil.copytree(ROOT / folder, checkout / folder, ignore=unwanted)
    shutil.copy(ROOT / "pyproject.toml", checkout)
    released = files_in((FOLDER / PAGE.name).read_text("utf-8").replace(*IDS))
    assert "web/games/oldlanterns/view.js" in released
    for name, text in (FILES | released).items():
        (checkout / name).parent.mkdir(exist_ok=True)
        # Mode "x" fails on a file that exists, so the examples cannot change anything shared.
        with (checkout / name).open("x", encoding="utf-8") as file:
            file.write(text)
    registry = (checkout / REGISTRY).read_text("utf-8")
    (checkout / REGISTRY).write_text(registry.replace("GAME_IDS = (", f"GAME_IDS = (*{IDS}, "))


@pytest.mark.exhaustive
def test_both_lanterns_pass_the_contract_the_audit_and_the_commands(tmp_path):
    add_both_lanterns(tmp_path)

    def run(*arguments):
        result = subprocess.run(
            [sys.executable, "-m", *arguments],
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": str(tmp_path / "engine"), "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    files = ("test_contract.py", "test_sentences.py", "cli/test_commands.py", "features")
    wanted = "lanterns or both_languages_have or every_key"
    report = run("pytest", "-v", "-k", wanted, *(f"tests/engine/{file}" for file in files))
    contract = re.findall(r"^def (test_\w+)", (ROOT / "tests/engine" / files[0]).read_text(), re.M)
    for game in IDS:
        for test in contract:
            assert re.search(rf"{test}\[{game}\S* PASSED", report)
        assert f"test_the_cases[{game}-a_wall_stays] PASSED" in report
        assert "1 of 1 passed" in run("masume.cli", "audit", f"levels/{game}")
        assert "a1 c1 c3" in run("masume.cli", "solve", f"levels/{game}/01-three-corners.toml")
    run("tools.sitebuild.generate")
    (tmp_path / "web" / "node_modules").symlink_to(ROOT / "web" / "node_modules")
    subprocess.run([ROOT / "web/node_modules/.bin/tsc"], cwd=tmp_path / "web", check=True)


def test_each_example_is_under_fifty_lines_of_python_and_gives_only_what_is_required():
    assert [name for name in FILES if name.endswith((".py", ".js"))] == [LANTERNS, CRATES]
    for name in LANTERNS, CRATES:
        assert len(FILES[name].splitlines()) < 50
        given = {each.arg for each in ast.parse(FILES[name]).body[-1].value.keywords}
        assert given == {"id", "tiles", "play", "status", "goal"}


def test_the_session_with_crates_runs_as_printed():
    crates = SimpleNamespace(GAME=game_in(CRATES))
    with patch.dict(sys.modules, crates=crates), patch.dict(ADDED):
        failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, tried > 5) == (0, True)
