"""Test Light's sleepers, colours and linked mirrors in play, solver, audit, files and workshop."""

import re
import tomllib

import pytest

import masume
from masume.features import workshop
from masume.games import load_level
from masume.locales import sentence
from tests.engine.games.light import plain_pieces as plain
from tests.engine.games.light.plain import name
from tests.engine.games.light.test_checks import checks_of
from tests.engine.games.sizes import quick_and_full
from tests.support import level_text, puzzle, refused, solved


@quick_and_full("size", (30, 6), (150, 8))
def test_play_the_solver_and_the_audit_agree_with_the_plain_rules(size):
    verdicts = set()
    for text in plain.samples(*size):
        level = plain.from_text(text)
        game, _, start = loaded = load_level(text)
        state, (lit, woken) = game.summary(start), plain.lit_and_woken(level, {})
        assert (state["lit"], state["woken"]) == ([*map(name, lit)], [*map(name, woken)]), text
        arrivals = {f"{name(cell)} {way}" for cell, way, _ in plain.arrivals(level, {})}
        assert sorted(state["arrivals"]) == sorted(arrivals), text
        steps = game.xray(start)
        assert all(sentence(step["say"]) for step in steps)
        assert steps[-2]["marks"]["waiting"] == 0
        solutions, switches = plain.solutions(level), plain.switches(level)
        par = min(sum(each[s[0]] != level.tiles[s[0]] for s in switches) for each in solutions)
        verdict = solved(loaded)
        assert len(verdict.solution) == par, text
        assert game.status(game.after(start, verdict.solution)) == "won"
        if par:
            checks = checks_of(loaded)
            assert checks["unique"].figure == len(solutions), text
            if "pieces" in checks:
                idle = [each for each in without_each(level) if plain.solutions(each) == solutions]
                assert checks["pieces"].ok == (not idle), text
                verdicts.add(not idle)
    assert verdicts == {True, False}


def without_each(level):
    tiles, colours, linked = level
    for cell in plain.cells_of(level, "orgb"):
        yield level._replace(tiles={**tiles, cell: "."})
    for cell in colours:
        yield level._replace(colours={c: each for c, each in colours.items() if c != cell})
    for group in linked:
        yield level._replace(linked=[each for each in linked if each != group])


def test_sleepers_colours_and_links_are_spoken_of():
    keys = 'colours = { a1 = "rg", e1 = "r" }\nlinked = ["f1 f2"]'
    game, _, start = puzzle(r">or.*/ ....o\ ", keys)
    said = [", ".join(map(sentence, label)) for label in game.scene(start)["labels"]]
    assert said[0] == "source, shining east, red and green"
    assert said[1] == "sleeper, woken, red and green light heading east"
    assert said[2].startswith("red filter")
    assert said[4] == "beacon, lit, wants red, red light heading east"
    assert "linked with f2" in said[5]
    assert list(map(sentence, game.play(start, "f1")[1])) == [
        "The mirror on f1 turns.",
        "The one on f2 turns with it.",
        "The sleeper on e2 wakes.",
    ]


ROWS = r">/* ./. .\."


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ('colours = "r"', "wants_colours"),
        ("colours = { a1 = 3 }", "wants_colours"),
        ('colours = { a1 = "red" }', "bad_colour"),
        ('colours = { a1 = "" }', "bad_colour"),
        ('colours = { b1 = "r" }', "colours.wrong_tile"),
        ('colours = { d1 = "r" }', "no_cell"),
        ('colours = { a1 = "r", A1 = "g" }', "colours.twice"),
        ('linked = "b1 b2"', "wants_linked"),
        ('linked = ["b1", "b2"]', "short_group"),
        ('linked = ["b1 c1"]', "linked.wrong_tile"),
        ('linked = ["b1-b2"]', "no_cell"),
        ('linked = ["b1 b2", "b2 b3"]', "linked.twice"),
    ],
)
def test_a_wrong_key_is_refused_with_its_cause(keys, why):
    with refused(why) as refusal:
        puzzle(ROWS, keys)
    assert re.search("colour|linked", str(refusal.value))


def test_keys_may_be_typed_in_many_ways_and_are_written_back():
    clean = puzzle(ROWS, 'colours = { c1 = "rg" }\nlinked = ["b1 b2"]').start
    for keys in (
        'Colours = { C1 = "G R" }\nLINKED = ["B2, b1"]',
        'linked = ["ｂ１　ｂ２"]\n[colours]\nc1 = "ｒｇ"',
    ):
        written = masume.dumps(masume.loads(level_text(ROWS, keys)))
        assert puzzle(ROWS, keys).start == load_level(written).start == clean


def test_the_workshop_keeps_colours_and_links_with_their_pieces():
    source = level_text(r">/*. ./.. .\..", "# mine")

    def after(tool, *cells):
        nonlocal source
        source = workshop.stroke(source, tool, cells)["source"]
        keys = tomllib.loads(source)
        return keys.get("colours"), keys.get("linked")

    assert after("colour", "c1") == ({"c1": "r"}, None)
    assert after("link", "b1", "b2")[1] == ["b1 b2"]
    assert after("link", "b3", "b2")[1] == ["b1 b2 b3"]
    source = workshop.shift(source, 1, 0)["source"]
    assert after("mirror", "c1") == ({"d1": "r"}, ["c1 c2 c3"])
    assert after("wall", "c2") == ({"d1": "r"}, ["c1 c3"])
    assert after("erase", "c1") == ({"d1": "r"}, None)
    assert after("sleeper", "d1") == (None, None)
    assert tomllib.loads(source)["grid"].split() == [r".>\o", "..#.", r"..\."]
    assert "# mine" in source
    with refused("no_colour"):
        after("colour", "c1")
