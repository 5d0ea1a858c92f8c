"""The starters are short, pass their audit, and play as their own text says."""

import pytest

from masume.studio.reader import read_game
from masume.studio.starters import STARTERS, starter_source
from tests.engine.cli.test_commands import answer


def saved(tmp_path, name, levels=None):
    more = f"LEVELS = {levels!r}\n" if levels else ""
    (path := tmp_path / f"{name}.py").write_text(starter_source(name) + more, "utf-8")
    return path


@pytest.mark.parametrize("name", STARTERS)
def test_a_starter_is_short_and_every_level_is_surveyed_whole_and_passes(tmp_path, name):
    source = starter_source(name)
    levels = read_game(source).levels
    assert source.partition("\nLEVELS = ")[0].count("\n") + 1 < 80
    assert len({level.title for level in levels if level.caption}) == len(levels) == 6
    assert sum(bool(level.teaches) for level in levels) >= 4
    reports = answer("audit", saved(tmp_path, name))["levels"]
    for level, report in zip(levels, reports, strict=True):
        assert report["ok"]
        assert set(level.teaches) <= set(report["survey"]["needed"])
        assert report["survey"]["positions"] < 2500


def test_crates_takes_a_collection_in_xsb(tmp_path):
    levels = "; 1\n\n  ####\n###  #\n#@$ .#\n######\nTitle: One\nAuthor: Ann\n\n; 2\n\n#.*_#\n#_$+#"
    path = saved(tmp_path, "crates", levels)
    assert answer("solve", path)["solution"] == ["e", "e"]
    assert answer("play", path, "--level", 2)["state"]["cells"]["mark"] == ["b1", "c1", "d2"]


@pytest.mark.parametrize(
    ("name", "rows", "moves", "status", "cells"),
    [
        ("lanterns", "sOo\no..", "b1", "playing", {"lantern": ["b1", "a2"], "lit_lantern": ["c1"]}),
        ("ice", "@F.,.", "e", "playing", {"hero": ["d1"]}),
        ("ice", "@.~F", "e", "lost", {}),
        ("ice", "@o.~F", "e e", "playing", {"hero": ["d1"], "ford": ["d1"]}),
        ("portals", ">/.O\n.O..\n...*", "b1", "won", {}),
        ("portals", ">/.\n*+.\n.*.", "b1", "won", {}),
        ("portals", ">/\n.b\n.*", "b1", "lost", {}),
        ("watchman", "g...@s", "wait", "lost", {}),
        ("watchman", "g....@s", "wait", "playing", {"guard": ["b1"]}),
        ("watchman", "g.T@s", "w wait wait", "playing", {"guard": ["a1"]}),
        # The gravel is six steps from the watchman, and then seven.
        ("watchman", ".######\ng.....:\ns#####@", "n", "playing", {"guard": ["b2"]}),
        ("watchman", ".#######\ng......:\ns######@", "n", "playing", {"guard": ["a1"]}),
    ],
)
def test_a_starter_follows_its_stated_rules(tmp_path, name, rows, moves, status, cells):
    played = answer("play", saved(tmp_path, name, rows), *moves.split())
    assert played["status"] == status
    assert played["state"]["cells"].items() >= cells.items()
