"""Check Light's reasoner against the plain rules, and test the hints and audit that use it."""

from collections import Counter
from functools import cache
from random import Random

import pytest

import masume
from masume.core.tasks import finish
from masume.features import workshop
from masume.games import load_level
from masume.games.light.knowledge import fact_about, facts_in, meaning, opposite
from masume.games.light.pictures import Goal, build_graph
from masume.games.light.reasoner import Reasoner
from masume.locales import sentence
from tests.engine.games.light import plain_pieces as plain
from tests.engine.games.light.plain import name
from tests.engine.games.light.test_solver import as_rows, field_of_mirrors
from tests.engine.games.sizes import quick_and_full
from tests.support import Caller, level_text, refused, shipped

HARDEST = [path.read_text("utf-8") for path in shipped("light")[24::3]]


@cache
def solutions_of(text):
    return plain.solutions(plain.from_text(text))


@quick_and_full("size", (40, 10, 1), (250, 10, 5))
def test_no_step_is_ever_false_and_each_is_of_the_easiest_rule(size):
    count, most_switches, least_seen = size
    seen = Counter()
    for text in plain.samples(count, most_switches):
        level, explained = plain.from_text(text), masume.explain(masume.loads(text))
        solutions, known = solutions_of(text), {}
        for step in explained.steps:
            [switch] = [each for each in plain.switches(level) if step.cell in map(name, each)]
            [cell] = [each for each in switch if name(each) == step.cell]
            right, wrong = sorted(plain.ways(level, switch), key=lambda way: way[cell] != step.tile)
            assert all(each[cell] == step.tile for each in solutions), text
            if step.rule == "glance":
                assert plain.broken(level, known | wrong), text
            else:
                assert not any(plain.deductions(level, known, plain.broken)), text
            known |= right
            seen[step.rule] += 1
        needs = plain.needs(level)
        assert explained.needs == needs or (needs, explained.needs) == ("guess", "suppose"), text
        assert explained.needs == "guess" or len(solutions) == 1
        seen[f"needs {explained.needs}"] += 1
    assert len(seen) == 5
    assert min(seen.values()) >= least_seen


def as_plain(level, board, knowledge):
    known, width = {}, board.grid.width
    for number, turned in map(meaning, facts_in(knowledge)):
        switch = [divmod(cell, width)[::-1] for cell in board.switches[number]]
        known |= plain.ways(level, switch)[turned]
    return known


def reasoner_of(board):
    return Reasoner(finish(build_graph(board)), Goal.of(board))


@quick_and_full("count", 20, 250)
def test_each_link_of_a_chain_is_a_glance_and_the_last_breaks(count):
    lengths = set()
    for text in plain.samples(count, most_switches=10) + HARDEST:
        level, board = plain.from_text(text), load_level(text).start
        for known, (deduction, *_), _ in finish(reasoner_of(board).solve()).stages:
            if deduction.chain and not deduction.uses_routes:
                supposed = known | opposite(deduction.fact)
                for fact, _ in deduction.chain:
                    assert not plain.broken(level, as_plain(level, board, supposed)), text
                    assert plain.broken(level, as_plain(level, board, supposed | opposite(fact)))
                    supposed |= fact
                assert plain.broken(level, as_plain(level, board, supposed)), text
                lengths.add(len(deduction.chain))
    assert {1, 2, 3} <= lengths


@quick_and_full("size", (40, 0), (250, 10))
def test_the_rules_about_routes_never_rule_out_a_win(size):
    """Real boards seldom need these rules, so test them on randomly chosen known mirrors."""
    rng, kinds = Random(1), Counter()
    for text in plain.samples(*size):
        level, board = plain.from_text(text), load_level(text).start
        look, solutions = reasoner_of(board).routes.look, solutions_of(text)
        for _ in range(20):
            chosen = rng.sample(
                range(len(board.switches)), rng.randint(0, min(2, len(board.switches)))
            )
            known = sum(fact_about(number, rng.random() < 0.5) for number in chosen)
            given = as_plain(level, board, known)
            left = [each for each in solutions if given.items() <= each.items()]
            broken, forced = look(known)
            assert not (broken and left), text
            assert all(as_plain(level, board, forced).items() <= s.items() for s in left), text
            kinds[broken and broken.kind] += 1
    assert kinds.keys() == {None, "missed", "spilled", "both_ways", "parted"}


[THREAD] = [path for path in shipped("light") if path.stem == "31-a-single-thread"]


@pytest.mark.exhaustive
def test_the_two_rules_cannot_settle_a_single_thread():
    assert plain.needs(plain.from_text(THREAD.read_text("utf-8"))) == "guess"


def test_one_unsplit_beam_settles_a_single_thread():
    explained = masume.explain(masume.load(THREAD))
    assert explained.needs == "suppose"
    assert "one beam could reach" in str(explained)


def test_explain_says_when_it_cannot():
    unsolvable = masume.explain(masume.loads(level_text(">#* ./.")))
    assert (unsolvable.needs, unsolvable.steps) == ("guess", [])
    with refused("other_game"):
        masume.explain(masume.load(shipped("flow")[0]))
    corners = field_of_mirrors(a13=">", a1="*", z1="*", a26="*", z26="*")
    with refused("out_of_time"):
        masume.explain(masume.loads(level_text(as_rows(corners))), seconds=0.05)


def opened(text):
    call = Caller()
    call("play.open_level", level=text)
    return call


def told(hint):
    return " ".join(sentence(m) for c in hint["clues"] for m in [c["say"], *c.get("also", [])])


def test_a_hint_starts_from_the_pins_and_points_out_a_wrong_one():
    call = opened(level_text(">/. ./* ..."))
    assert told(call("play.hint")) == (
        "Suppose b1 stayed as it is. Then no light could reach c2. So turn b1, and pin it."
    )
    call("play.mark", cell="b2")
    hint = call("play.hint")
    assert told(hint).startswith("The pin on b2 is wrong.")
    assert (hint["button"]["cell"], hint["button"]["move"]) == ("b2", None)
    call("play.mark", cell="b2")
    call("play.mark", cell="b2", move="b2")
    assert call("play.hint")["button"]["cell"] == "b1"
    assert call("play.mark", cell="b1", move="b1")["stars"] == 1


@quick_and_full("count", 80, 150)
def test_hints_tell_wrong_pins_from_right_ones_and_lead_to_a_win(count):
    rng, kinds = Random(2), Counter()
    for text in map(plain.random_text, range(count)):
        level, call = plain.from_text(text), opened(text)
        solutions, position = solutions_of(text), call("play.view")
        if position["status"] == "won":
            continue
        pins = {each[0]: level.tiles[each[0]] for each in rng.sample(plain.switches(level), 2)}
        for cell in pins:
            position = call("play.mark", cell=name(cell))
        hint = call("play.hint")
        kinds[key := hint["clues"][0]["say"]["key"]] += 1
        is_right = any(pins.items() <= each.items() for each in solutions)
        assert is_right != (key in ("light.hint.wrong_pin", "light.hint.pins_clash")), text
        if key == "light.hint.wrong_pin":
            [switch] = [s for s in plain.switches(level) if hint["button"]["cell"] in map(name, s)]
            assert all(each[switch[0]] != level.tiles[switch[0]] for each in solutions), text
        for _ in range(30):
            assert told(hint)
            if button := hint.get("button"):
                position = call("play.mark", cell=button["cell"], move=button["move"])
            else:
                position = call("play.move", move=hint["clues"][-1]["say"]["cell"])
            if position["status"] == "won":
                break
            hint = call("play.hint")
        assert position["status"] == "won", text
    assert {"light.hint.wrong_pin", "light.hint.no_deduction"} < kinds.keys()


@pytest.mark.parametrize("rows", [">#* ./.", r">o/ ..*"])
def test_a_hint_says_when_nothing_wins(rows):
    assert told(opened(level_text(rows))("play.hint")).startswith("This level cannot be won")


def test_a_guess_is_shown_to_the_maker_and_fails_nothing():
    checks = finish(workshop.audit(level_text(r">/. .*/", "tutorial = true"), 10))["checks"]
    [line] = [each for each in checks if each["name"] == "reasoning"]
    assert (line["ok"], [cell for cell, _ in line["tags"]]) == (True, [5])
    assert sentence(line["why"]) == "Reasoning stops before it settles c2"


def test_reasoning_that_meets_its_bound_fails_nothing(monkeypatch):
    monkeypatch.setattr("masume.games.light.checks.REASONING_WORK", 1)
    audit = masume.audit(masume.load(shipped("light")[9]))
    assert (audit.ok, audit.checks[-1].figure, audit.difficulty) == (True, "unknown", None)
