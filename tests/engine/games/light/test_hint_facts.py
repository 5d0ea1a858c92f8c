"""Check each sentence and picture of Light's hints and `masume explain` against the plain rules."""

import re
from functools import cache
from itertools import product
from random import Random

import pytest

import masume
from masume.core.level import write_level
from masume.core.tasks import finish, within_work
from masume.games import load_level
from masume.games.light import hints
from masume.games.light.generator import generate
from masume.games.light.knowledge import fact_about, opposite
from masume.games.light.proofs import proof
from masume.games.light.reasoner import BY_ROUTES, Deduction
from masume.locales import sentence
from tests.engine.games.light import plain_pieces as plain
from tests.engine.games.light.plain import STEP, name
from tests.engine.games.light.plain_pieces import cell_named
from tests.engine.games.light.test_reasoner import as_plain, reasoner_of
from tests.engine.games.sentence_keys import keys_in, keys_under
from tests.support import level_text, shipped

SHIPPED = {path.stem[3:]: path.read_text("utf-8") for path in shipped("light")}


class Oracle:
    """Answers questions about one level by trying every way that its light can go."""

    def __init__(self, text):
        self.level = level = plain.from_text(text)
        self.width = max(level.tiles)[0] + 1
        self.mirrors = plain.cells_of(level, "/\\")
        self.lightings = list(plain.every_lighting(level))
        self.wins = [setting for setting, on in self.lightings if plain.is_a_win(level, on)]

    def way(self, cell, now, turned):
        """Return the tiles of the mirror `cell` and those linked to it, as in `now` or else
        turned.
        """
        [switch] = [each for each in plain.switches(self.level) if cell_named(cell) in each]
        return {c: plain.OTHER[now[c]] if turned else now[c] for c in switch}

    def lights(self, case):
        return [on for setting, on in self.lightings if agree(setting, case)]

    def wins_with(self, case):
        return [setting for setting in self.wins if agree(setting, case)]

    def cell(self, number):
        return divmod(number, self.width)[::-1]

    def stretches(self, segments):
        """Return the midpoints of the engine's beam segments, with coordinates doubled to stay
        whole.
        """
        ends = ((self.cell(cell), STEP["nesw"[heading]]) for cell, heading, *_ in segments)
        return {(2 * x + dx, 2 * y + dy) for (x, y), (dx, dy) in ends}


oracle_of = cache(Oracle)


def agree(setting, case):
    return all(setting.get(cell, tile) == tile for cell, tile in case.items())


def stretches(arrivals):
    return {(2 * x - STEP[way][0], 2 * y - STEP[way][1]) for (x, y), way, _ in arrivals}


def at_stake(why):
    """Return each cell that a hint's reason mentions, with the primary colours that it refers
    to.
    """

    def primaries(value):
        key = why.get(value, {}).get("key", "")
        return set(key.rpartition(".")[2] if key.startswith("light.colour.") else "rgb")

    both = [
        (cell_named(why["cell"]), primaries("colour")),
        (cell_named(why["other"]), primaries("second")),
    ]
    return both if "parted" in why["key"] else both[:1]


def check_reason(oracle, case, why):
    """Assert that a hint's reason is true for every setting of the mirrors that `case` leaves
    open.
    """
    level, kind = oracle.level, why["key"].split(".")[2]
    lights, places = oracle.lights(case), at_stake(why)
    reached = {tuple(bool(on[cell] & colour) for cell, colour in places) for on in lights}
    if kind == "spilled":
        [(cell, colour)] = places
        assert reached == {(True,)}
        assert level.tiles[cell] == "o" if len(colour) == 3 else colour - set(level.colours[cell])
        return
    assert (True,) * len(places) not in reached
    for cell, colour in places:
        assert level.tiles[cell] == "*"
        assert len(colour) == 3 or colour <= set(level.colours[cell])


def check_picture(oracle, clue, pins, supposed, why):
    """Assert that a clue's picture shows the case in its sentence, and the routes in its legend."""
    level, picture = oracle.level, clue["picture"]
    case = pins | {cell: tile for way in supposed for cell, tile in way.items()}
    shown, told = picture["proof"], {each["key"]: each for each in clue["also"]}
    drawn = {oracle.cell(number): tile for number, tile in enumerate(picture["tiles"])}
    assert case.items() <= drawn.items()
    assert set(map(oracle.cell, picture["pinned"])) == set(pins)
    assert [set(map(oracle.cell, step)) for step in shown["steps"]] == list(map(set, supposed))
    either = dict.fromkeys(oracle.mirrors, "/\\") | case
    may, must = plain.steps(level, either), plain.steps(level, dict.fromkeys(either, "") | case)
    assert oracle.stretches(picture["beams"]) == stretches(must)
    assert oracle.stretches(picture["may"]) == stretches(may)
    places = at_stake(why) if why else []
    assert list(map(oracle.cell, shown["ringed"])) == [cell for cell, _ in places]
    kind, dashed = why and why["key"].split(".")[2], oracle.stretches(shown["dashed"])
    forks = list(map(oracle.cell, shown["forks"]))
    assert not set(forks) & set(case)
    if kind in (None, "spilled"):
        assert not dashed
        return
    back = [plain.leading_to(level, either, *place) for place in places]
    if kind == "missed":
        if legend := told.get("light.legend.backwards"):
            assert (dashed, legend["cell"]) == (stretches(back[0]), why["cell"])
        else:
            solid = stretches(each for each in must if each[2] in places[0][1])
            assert ("light.legend.forwards" in told) == (dashed != solid)
            ways = {each for each in may if each[2] in places[0][1]}
            going = {each[:2] for each in ways if plain.onward(level, either, each)}
            assert dashed == stretches(ways)
            stopped = stretches(each for each in ways if each[:2] not in going)
            assert oracle.stretches(shown["ends"]) == stopped
        assert oracle.stretches(shown["ends"]) <= dashed
    elif kind == "both_ways":
        assert dashed == stretches(may & back[0]) != set()
        assert told["light.legend.clashes"]["cells"] == list(map(name, forks)) != []
        for fork, turned in product(forks, (False, True)):
            way = oracle.way(name(fork), level.tiles, turned)
            arriving = (each for each in may if each[0] in way)
            assert any(back[0] & {*plain.onward(level, way, each)} for each in arriving)
    else:
        one, other = ({each[:2] for each in may & ways} for ways in back)
        lines = [[(*each, "") for each in ways] for ways in (one & other, one - other, other - one)]
        assert [dashed, *map(oracle.stretches, shown["branches"])] == list(map(stretches, lines))
        assert told.get("light.legend.forks", {"cells": []})["cells"] == list(map(name, forks))
        for fork in forks:
            leaving = {
                after[:2]
                for arrival in may
                if arrival[0] == fork and arrival[:2] in one & other
                for after in plain.onward(level, either, arrival)
            }
            assert leaving & (one ^ other)


def check_proof(oracle, now, pins, clues):
    """Check a proof clue by clue, and return the mirror setting that it concludes."""
    supposed = []
    for clue in clues:
        why, argued = None, supposed
        for told in clue["say"], *clue["also"]:
            _, _, kind, *how = told["key"].split(".")
            way = how and oracle.way(told["cell"], now, how == ["turned"])
            if kind in ("suppose", "if"):
                assert not any(set(way) & set(each) for each in (pins, *supposed))
                argued = [*supposed, way]
            if kind == "suppose":
                supposed = argued
            elif kind == "follow":
                assert told["count"] == len(clues) - 2
            elif kind == "must":
                assert way.keys() == argued[-1].keys()
                assert way != argued[-1]
                supposed = [*supposed, way]
            if "why" in told:
                case = pins | {cell: tile for each in argued for cell, tile in each.items()}
                check_reason(oracle, case, why := told["why"])
        check_picture(oracle, clue, pins, argued, why)
    assert kind == "so"
    assert way.keys() == supposed[0].keys()
    assert not oracle.wins_with(pins | supposed[0])
    assert way != supposed[0]
    return way


def check_hint(oracle, now, pins, hint):
    level = oracle.level._replace(tiles=now)
    first, *rest = (clue["say"] for clue in hint["clues"])
    key, kept = first["key"], oracle.wins_with(pins)
    assert (key == "hint.unsolvable") == (not oracle.wins)
    if key in ("light.hint.wrong_pin", "light.hint.pins_clash"):
        assert not kept
        assert cell_named(first["cell"]) in pins
        assert hint["button"]["cell"] == first["cell"]
        alone = oracle.wins_with(oracle.way(first["cell"], now, False))
        assert bool(alone) == (key == "light.hint.pins_clash")
        assert oracle.wins_with(oracle.way(first["cell"], now, True))
    elif key == "light.hint.no_deduction":
        assert not any(plain.deductions(level, pins, plain.glances_break))
        check_search(oracle, now, kept, first, *rest)
    elif oracle.wins:
        assert kept
        button = hint["button"]
        turn = button["move"] == button["cell"]
        way = check_proof(oracle, now, pins, hint["clues"])
        assert way == oracle.way(button["cell"], now, turn)
        assert ("turn_and_pin" in button["label"]["key"]) == turn


def check_search(oracle, now, wins, count, line, turn):
    """Assert that a hint's count is that of a shortest win, which turns the mirror that it
    names.
    """
    turns = [
        [s for s in plain.switches(oracle.level) if win.get(s[0], now[s[0]]) != now[s[0]]]
        for win in wins
    ]
    assert count["count"] == min(map(len, turns))
    shortest = [each for each in turns if len(each) == count["count"]]
    assert any(cell_named(turn["cell"]) in switch for each in shortest for switch in each)
    assert str(line.get("row") or line["column"]) in (turn["cell"][0], turn["cell"][1:])


def hints_along(text, rng, slips, pinned=()):
    """Follow a level's hints to a win and check each, making stray turns and pins on the way."""
    oracle, (game, _, board) = oracle_of(text), load_level(text)
    pinned, said = set(pinned), set()

    def tiles():
        return {oracle.cell(number): tile for number, tile in enumerate(board.grid.tiles)}

    while game.status(board) == "playing":
        if slips and rng.random() < 0.6:
            slips -= 1
            cell, turn, pin = name(rng.choice(oracle.mirrors)), *rng.choices([True, False], k=2)
            turn, pin = turn and cell_named(cell) not in pinned, pin or not turn
        else:
            hint, now = finish(hints.hint(board, set(map(name, pinned)), 600)), tiles()
            check_hint(oracle, now, {cell: now[cell] for cell in pinned}, hint)
            said |= keys_in(hint)
            if not oracle.wins:
                break
            button = hint.get("button") or hint["clues"][-1]["say"] | {"move": True}
            cell, turn, pin = button["cell"], bool(button["move"]), "button" in hint
        board = game.play(board, cell)[0] if turn else board
        pinned ^= set(oracle.way(cell, tiles(), False) if pin else ())
    return said


def random_text(seed):
    """Return a seeded random level. Every seventh gets a beacon at random, so some cannot be
    won.
    """
    level = plain.random_level(rng := Random(seed))
    if seed % 7 == 0:
        level.tiles[rng.choice(plain.cells_of(level, ".*"))] = "*"
    return plain.to_text(level)


def test_hints_are_true_on_random_shipped_and_generated_boards_with_stray_turns_and_pins():
    rng, said = Random(3), set()
    texts = [*map(random_text, range(40)), write_level(finish(generate(1, "easy")))]
    for text in [*texts, SHIPPED["red-sky-at-morning"], SHIPPED["a-single-thread"]]:
        said |= hints_along(text, rng, slips=4)
    # These boards have several solutions, so reasoning alone cannot finish them and pins can
    # conflict.
    for text in map(level_text, (r".\*./ >/... .\\.\ ", r"... ..\ .\/ >\* .//", r".\*/ >*.\ /\/+")):
        said |= hints_along(text, rng, slips=0, pinned=oracle_of(text).mirrors)
        said |= hints_along(text, rng, slips=0)
    by_time = {"light.hint.some_pin", "light.hint.reasoning_out_of_time"}
    by_routes = {"light.why.parted.colour", "light.legend.clashes", *keys_under("light.why.both")}
    wanted = keys_under("light.hint.", "light.proof.", "light.why.", "light.legend.")
    by_view = {"light.proof.supposed"}
    assert wanted - said - by_routes - by_view == by_time
    assert "hint.unsolvable" in said


@pytest.mark.exhaustive
def test_hints_are_true_on_more_shipped_generated_and_random_boards():
    rng, said = Random(4), set()
    generated = [write_level(finish(generate(2, tier))) for tier in ("medium", "hard")]
    for text in [
        SHIPPED["walled-basin"],
        *[*SHIPPED.values()][:48:3],
        *generated,
        *map(random_text, range(40, 120)),
    ]:
        said |= hints_along(text, rng, slips=2)
    assert {"light.why.parted", "light.proof.must.turned"} <= said


def test_the_breaks_about_routes_are_true_and_marked():
    """Hints seldom need the rules about routes, so test those by supposing each mirror's
    settings.
    """
    said = set()
    for text in map(random_text, range(200)):
        board = load_level(text).start
        reasoner = reasoner_of(board)
        for number, turned in product(range(len(board.switches)), (False, True)):
            broken = reasoner.routes.look(fact := fact_about(number, turned)).broken
            if broken and broken.kind in BY_ROUTES:
                oracle = oracle_of(text)
                clues = proof(board, reasoner, 0, Deduction(opposite(fact), (), broken))
                way = check_proof(oracle, oracle.level.tiles, {}, clues)
                assert way == as_plain(oracle.level, board, opposite(fact))
                said |= keys_in(clues)
    assert keys_under("light.why.parted", "light.why.both", "light.legend.clashes") <= said


def test_a_single_thread_marks_where_the_ways_to_its_two_beacons_part():
    """From each of e9 and g8, one route ends at the beacon g9 and the other leads on to e1."""
    game, _, board = load_level(SHIPPED["a-single-thread"])
    board = game.after(board, ["b6", "b8"])
    [clue] = finish(hints.hint(board, {"c9", "b6", "b8", "f6"}, 600))["clues"]
    assert list(map(sentence, clue["also"]))[:2] == [
        "Then one beam could reach e1 or g9, but not both.",
        "The ways part at each Y: g8 e9.",
    ]


def test_a_hint_that_is_cut_short_at_any_point_says_that_it_ran_out_of_time(monkeypatch):
    """A count of work replaces the clock. Reasoning can finish all of these boards, given time."""
    for module in "masume.games.light.hints", "masume.core.play.search":
        monkeypatch.setattr(f"{module}.within", lambda work, task: within_work(int(work), task))
    said = set()
    for text, pinned in (
        (SHIPPED["dominoes"], set()),
        (SHIPPED["dominoes"], {"e4"}),
        (level_text(r">\. ./* ..."), set()),
        (level_text(r">/. ./* ..."), {"b1"}),
        (level_text(r">\.. ./.\ ...*"), set()),
    ):
        oracle, board = oracle_of(text), load_level(text).start
        now = oracle.level.tiles
        pins = {cell: now[cell] for cell in map(cell_named, pinned)}
        for work in *range(12), 20, 40, 80, 1000:
            clues = finish(hints.hint(board, pinned, 2 * work))["clues"]
            said.add(key := (first := clues[0]["say"])["key"])
            if key == "light.hint.reasoning_out_of_time":
                check_search(oracle, now, oracle.wins_with(pins), *(c["say"] for c in clues))
            elif key == "light.hint.some_pin":
                assert not oracle.wins_with(pins)
            if not key.startswith(("light.proof.", "light.hint.wrong_pin")):
                assert "ran out of time" in sentence(first)
    assert {"hint.out_of_time", "light.hint.some_pin", "light.hint.reasoning_out_of_time"} <= said


def test_explain_gives_the_true_reasons_of_the_hints_and_a_true_summary():
    summaries = set()
    for text in [*map(random_text, range(70)), SHIPPED["dominoes"], SHIPPED["red-glass"]]:
        oracle, (game, _, board) = oracle_of(text), load_level(text)
        now, known, found = oracle.level.tiles, {}, finish(game.explain(board))
        for step in found.steps:
            supposed = {}
            for told in (each for line in step.why for each in line):
                _, _, kind, *how = told["key"].split(".")
                way = oracle.way(told["cell"], now, how == ["turned"]) if how else {}
                if "why" in told:
                    # The engine reasoned from what it knew at the stage's start, which is part of
                    # `known`.
                    check_reason(oracle, known | supposed | way, told["why"])
                supposed |= way if kind in ("suppose", "must") else {}
            assert (kind, way[cell_named(step.cell)]) == ("so", step.tile)
            assert {step.cell, *step.linked} == set(map(name, way))
            assert step.chain == max(0, len(step.why) - 2)
            known |= way
        summaries.add(key := found.summary["key"])
        assert set(found.unsettled) == {name(c) for c in oracle.mirrors if c not in known}
        if key == "audit.unsolvable":
            assert not oracle.wins
        elif key == "light.explain.guess":
            assert found.summary["cells"] == found.unsettled != []
            assert not any(plain.deductions(oracle.level, known, plain.glances_break))
        else:
            assert oracle.wins == [known]
            assert (plain.needs(oracle.level) == "glance") == (key == "light.explain.glance")
    assert summaries == {"audit.unsolvable", *keys_under("light.explain.")}


def test_the_manual_shows_what_explain_prints():
    [path] = [path for path in shipped("light") if path.stem.endswith("dominoes")]
    manual = (path.parents[2] / "docs/light.md").read_text("utf-8")
    shown = re.search(r"\$ masume explain .*\n((?:.*\n)*?) +2\. \.\.\.", manual)[1]
    assert str(masume.explain(masume.load(path))).split()[: len(shown.split())] == shown.split()
