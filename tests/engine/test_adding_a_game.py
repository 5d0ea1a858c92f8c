"""Add the example from docs/adding-a-game.md to a copy of the checkout, and run the shared
tests.
"""

import os
import re
import shutil
import subprocess
import sys

from tools.paths import ROOT

PAGE = ROOT / "docs" / "adding-a-game.md"
FILE = re.compile(r"^`([\w./-]+)`:\n\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)
REGISTRY = "engine/masume/games/__init__.py"


def add_the_example(checkout):
    for folder in ("engine", "levels", "tests", "tools", "web"):
        unwanted = shutil.ignore_patterns("node_modules")
        shutil.copytree(ROOT / folder, checkout / folder, ignore=unwanted)
    shutil.copy(ROOT / "pyproject.toml", checkout)
    for name, text in FILE.findall(PAGE.read_text("utf-8")):
        (checkout / name).parent.mkdir(exist_ok=True)
        # Mode "x" fails on an existing file, which proves that the example changes no shared file.
        with (checkout / name).open("x", encoding="utf-8") as file:
            file.write(text)
    registry = (checkout / REGISTRY).read_text("utf-8")
    (checkout / REGISTRY).write_text(registry.replace("GAME_IDS = (", 'GAME_IDS = ("lanterns", '))


def test_the_example_passes_the_contract_the_audit_and_the_commands(tmp_path):
    add_the_example(tmp_path)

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
    for test in re.findall(
        r"^def (test_\w+)", (ROOT / "tests/engine" / files[0]).read_text(), re.M
    ):
        assert re.search(rf"{test}\[lanterns\S* PASSED", report)
    assert "test_the_cases[lanterns-a_wall_stays] PASSED" in report
    run("tools.sitebuild.generate")
    (tmp_path / "web" / "node_modules").symlink_to(ROOT / "web" / "node_modules")
    subprocess.run([ROOT / "web/node_modules/.bin/tsc"], cwd=tmp_path / "web", check=True)
    assert "1 of 1 passed" in run("masume.cli", "audit", "levels/lanterns")
    assert "a1 c1 c3" in run("masume.cli", "solve", "levels/lanterns/01-three-corners.toml")
