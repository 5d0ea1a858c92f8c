"""Test that when a search stops at one of its own limits, every report of it names that limit."""

import json

import pytest
from click.testing import CliRunner

from masume.cli.main import masume
from masume.core.play.hint import hint
from masume.core.play.session import Session
from masume.core.tasks import finish
from masume.features import workshop
from masume.games import load_level
from masume.locales import sentence
from tests.support import shipped

MEMORY = "memory limit of 300,000 positions"


def told(text, tmp_path):
    """Return what `solve`, `audit`, a hint and the workshop say about a level, given ample time."""
    (path := tmp_path / "level.toml").write_text(text, "utf-8")
    run = CliRunner().invoke
    report = finish(workshop.audit(text, 600))
    return [
        run(masume, ["solve", str(path)]).stdout,
        run(masume, ["audit", str(path)]).stdout,
        sentence(finish(hint(Session(load_level(text)), 600))["clues"][-1]["say"]),
        f"{sentence(report['say'])} {sentence(report['bound'])}",
    ], json.loads(run(masume, ["solve", str(path), "--json"]).stdout)


def unproved(path):
    lines = path.read_text("utf-8").splitlines(True)
    return "".join(line for line in lines if not line.startswith(("par ", "solution ")))


@pytest.mark.parametrize("game", ["stealth", "nightfall"])
def test_the_memory_bound_is_not_called_time(game, monkeypatch, tmp_path):
    monkeypatch.setattr("masume.games.stealth.solver.MOST_ENTRIES", 10)
    sentences, answer = told(unproved(shipped(game)[-1]), tmp_path)
    assert [each for each in sentences if MEMORY not in each or "time" in each] == []
    assert answer == {"solvable": None, "solution": [], "optimal": False, "bound": "memory"}


def test_a_battle_that_the_search_gives_up_is_not_called_time(monkeypatch, tmp_path):
    monkeypatch.setattr("masume.games.tactics.solver.SEARCH_NODES", 10)
    sentences, answer = told(unproved(shipped("tactics")[-1]), tmp_path)
    assert [each for each in sentences if "positions tried" not in each or "time" in each] == []
    assert answer["bound"] == "effort"


def test_a_check_that_meets_the_bound_names_it(monkeypatch):
    monkeypatch.setattr("masume.games.light.checks.SEARCH_NODES", 1)
    report = finish(workshop.audit(shipped("light")[-1].read_text("utf-8"), 600))
    assert (report["standing"], report["finished"]) == ("solvable", False)
    assert MEMORY in sentence(report["bound"])
