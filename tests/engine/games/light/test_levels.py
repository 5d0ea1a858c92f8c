"""What the shipped set promises as a whole. `test_contract.py` audits each level."""

from functools import cache

from masume.core.audit import audit
from masume.core.tasks import finish
from masume.games import load_level
from tests.engine.games.light import plain
from tests.support import chapters, shipped, stored

LEVELS = shipped("light")


@cache
def figures(path):
    checks = finish(audit(load_level(path.read_bytes()), 60))
    return {check.name: check.figure for check in checks}


def test_36_levels_in_chapters_grow_from_5x7_to_7x9():
    grids = [stored(path)["grid"].split() for path in LEVELS]
    sizes = [(len(rows[0]), len(rows)) for rows in grids]
    assert (len(sizes), min(sizes), max(sizes)) == (36, (5, 7), (7, 9))
    assert (sizes[0], sizes[-1]) == ((5, 7), (7, 9))
    assert len(chapters("light")) >= 4


def test_few_tutorials_teach_every_device():
    tutorials = [stored(path) for path in LEVELS if stored(path).get("tutorial")]
    assert len(tutorials) <= 8
    taught = {device for level in tutorials for device in level.get("teaches", [])}
    assert taught == {"splitter", "crossing", "loop", "revisit"}


def test_most_levels_do_not_fall_to_luck():
    assert sum(figures(path).get("luck", 100) <= 1 for path in LEVELS) >= 18


def test_many_levels_start_one_beacon_short():
    grids = [stored(path)["grid"] for path in LEVELS if not stored(path).get("tutorial")]
    assert sum(g.count("*") == 3 and len(plain.lit(plain.read(g))) == 2 for g in grids) >= 12


def test_the_finale_is_large_and_has_splitters():
    assert figures(LEVELS[-1])["pictures"] >= 500
    assert stored(LEVELS[-1])["grid"].count("+") >= 2
