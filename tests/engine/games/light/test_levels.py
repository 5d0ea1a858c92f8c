"""Test Light's built-in levels as a set. `test_contract.py` audits each one separately."""

from functools import cache

import pytest

import masume
from tests.engine.games.light import plain_pieces as plain
from tests.engine.games.light.plain import name
from tests.engine.games.sizes import quick_and_full
from tests.support import chapters, shipped, stored

*MAIN, ENCORE = chapters("light")
CAMPAIGN = shipped("light")[: -len(ENCORE["levels"])]


@cache
def explained_level(path):
    return masume.explain(masume.load(path))


def pieces(path):
    keys = stored(path)
    found = {
        "sleeper": "o" in keys["grid"],
        "filter": set(keys["grid"]) & set("rgb"),
        "colour": "colours" in keys,
        "link": "linked" in keys,
    }
    return {piece for piece, is_there in found.items() if is_there}


def test_48_levels_rise_in_difficulty_from_glances_to_suppositions():
    explained = [explained_level(path) for path in CAMPAIGN]
    assert (len(explained), ENCORE["title"]["en"]) == (48, "Encore")
    figures = [each.difficulty for each in explained]
    assert figures == sorted(figures)


@quick_and_full("hardest", CAMPAIGN[-6:-5], CAMPAIGN[-6:])
def test_by_the_plain_rules_the_first_levels_need_glances_and_the_last_suppositions(hardest):
    plainly = [plain.needs(plain.from_text(p.read_text("utf-8"))) for p in CAMPAIGN[:8] + hardest]
    assert plainly == ["glance"] * 8 + ["suppose"] * len(hardest)


@pytest.mark.parametrize("path", shipped("light"), ids=lambda path: path.stem)
def test_reasoning_alone_finds_the_solution(path):
    explained, level = explained_level(path), plain.from_text(path.read_text("utf-8"))
    assert explained.needs != "guess"
    tiles = {step.cell: step.tile for step in explained.steps}
    setting = {}
    for switch in plain.switches(level):
        [way] = [w for w in plain.ways(level, switch) if w[switch[0]] == tiles[name(switch[0])]]
        setting |= way
    assert plain.wins(level, setting)


def test_each_new_piece_is_in_six_levels_and_the_last_chapter_mixes_them():
    for piece in "sleeper", "filter", "colour", "link":
        assert sum(piece in pieces(path) for path in CAMPAIGN) >= 6
    last = [pieces(path) - {"filter"} for path in CAMPAIGN[-len(MAIN[-1]["levels"]) :]]
    assert min(map(len, last)) >= 2
    assert len(last[-1]) == 3


def test_each_piece_and_device_comes_first_in_a_tutorial():
    tutorials = [path for path in CAMPAIGN if stored(path).get("tutorial")]
    taught = {device for path in tutorials for device in stored(path).get("teaches", [])}
    assert taught == {"splitter", "crossing", "loop", "revisit"}
    for piece in "sleeper", "filter", "colour", "link":
        assert next(path for path in CAMPAIGN if piece in pieces(path)) in tutorials
    assert len(tutorials) <= 13
