import json
import re
from collections import Counter
from random import Random

import pytest

from masume.core.messages import BadLevel, Refusal
from masume.core.play.save import Save
from masume.core.tasks import finish
from masume.games import load_level
from masume.games.tactics import GAME
from masume.locales import sentence
from tests.engine.games.tactics.plain import battle_text, random_battle

HOLD = 'goal = "hold"\nrounds = 2\n'


def battle(rows, units, keys=""):
    return load_level(battle_text(rows, units, keys).encode())


def facts(units):
    return [[unit[key] for key in ("side", "kind", "at", "hp")] for unit in units]


def intents(rows, units, keys=""):
    return GAME.summary(battle(rows, units, keys).start)["intents"]


def test_random_battles_follow_the_plain_rules_and_the_enemy_does_what_was_shown():
    blows = 0
    for seed in range(120):
        text, field, units = random_battle(seed)
        rng, state, acted = Random(seed), load_level(text.encode()).start, set()
        while GAME.status(state) == "playing" and state.round < 5:
            ready = [u for u in units if u["side"] == "player" and u["at"] not in acted]
            legal = {move for unit in ready for move in field.moves(unit, units)}
            assert set(GAME.moves(state)) == legal - {f"{u['at']}-{u['at']}" for u in ready} | {
                "end"
            }
            if ready and rng.random() < 0.8:
                done = [rng.choice(sorted(legal))]
                acted.add(done[0].split("-")[1].split("x")[0])
                state, units = GAME.advance(state, done[0])[0], field.play(units, done[0])
                acted &= {unit["at"] for unit in units}
            else:
                picture = GAME.scene(state)["picture"]
                danger = {state.battle.grid.name(cell) for cell in picture["danger"]}
                state, done, acted = GAME.advance(state, "end")[0], [], set()
                while thinking := GAME.reply(state):
                    done.append(move := finish(thinking))
                    [unit] = [u for u in units if move.startswith(f"{u['at']}-")]
                    assert move in field.moves(unit, units)
                    state, units = GAME.advance(state, move)[0], field.play(units, move)
                assert done == [intent["move"] for intent in picture["intents"]]
                assert {move.split("x")[1] for move in done if "x" in move} <= danger
            blows += sum("x" in move for move in done)
            assert facts(GAME.summary(state)["units"]) == facts(units)
    assert blows > 300


def test_the_intents_foretell_all_that_each_unit_loses_counterblows_too():
    seen = Counter()
    for seed in range(120):
        text, field, units = random_battle(seed)
        state = load_level(text.encode()).start
        while GAME.status(state) == "playing" and state.round < 4:
            scene, drawn = GAME.scene(state), Counter()
            alive = scene["picture"]["units"]
            # Tag each unit with its starting cell, so that it can be identified after it moves.
            units = [{**unit, "began": unit["at"]} for unit in units]
            for intent in scene["picture"]["intents"]:
                drawn[intent["unit"]] += intent["taken"]
                drawn[intent["target"]] += intent["dealt"]
                units = field.play(units, intent["move"])
            left = {unit["began"]: unit["hp"] for unit in units}
            for unit in alive:
                lost = unit["hp"] - left.get(unit["name"], 0)
                label = ", ".join(map(sentence, scene["labels"][unit["at"]]))
                spoken = sum(map(int, re.findall(r"will take (\d+)", label)))
                assert (drawn[unit["id"]], spoken) == (lost, lost)
                assert ("will fall" in label) == (unit["name"] not in left)
                seen[unit["side"]] += lost > 0
            state = GAME.after(state, ["end"])
            assert facts(GAME.summary(state)["units"]) == facts(units)
    assert min(seen["player"], seen["enemy"]) > 40


@pytest.mark.parametrize(
    ("rows", "advice"),
    [
        (".....", "Choose a cell or a foe. Numbers are move points left."),
        ("..#..", "Choose a cell. Numbers are move points left."),
        (".#...", "It has nowhere to go, and nobody to strike."),
    ],
)
def test_a_selected_unit_is_offered_only_what_it_can_do_and_its_numbers_are_explained(rows, advice):
    prompts = GAME.scene(battle(rows, "sword:a1 -sword:e1").start)["prompts"]
    assert sentence(prompts["a1"]).endswith(advice)
    assert "Numbers are move points left" in sentence(prompts["e1"])


def test_a_guard_that_would_take_the_flag_says_so():
    start = battle(".......", "sword:a1 -sword:g1:guard=true", f'{HOLD}flag = "e1"').start
    assert GAME.summary(start)["intents"] == ["g1-e1"]
    assert "stirs only for the flag or" in sentence(GAME.scene(start)["prompts"]["g1"])


def test_a_hint_passes_over_a_move_that_does_nothing():
    start = battle(".....", "sword:a1 -sword:e1").start
    assert sentence(GAME.clues(start, ["a1-a1", "end"])[-1]["say"]) == "End the turn."


def test_danger_is_every_cell_that_an_enemy_could_strike():
    for seed in range(60):
        text, field, units = random_battle(seed, armies=(2, 1))
        state, foe = load_level(text.encode()).start, units[-1]
        struck = {c for stop in field.range(foe, units) for c in field.in_reach(foe["kind"], stop)}
        labels = zip(field.tiles, GAME.scene(state)["labels"], strict=True)
        spoken = {cell for cell, label in labels if "in danger" in map(sentence, label)}
        assert spoken == {cell for cell in struck if field.tiles[cell] != "#"}


@pytest.mark.parametrize(
    ("rows", "units", "keys", "expected"),
    [
        pytest.param("..#.. ..#..", "sword:a1 -rider:e1", "", "e1-e1", id="walled off"),
        pytest.param("..~..", "sword:a1 -sword:e1", "", "e1-e1", id="across water"),
        pytest.param("..~..", "sword:a1 -flyer:e1", "", "e1-b1xa1", id="but for wings"),
        pytest.param(
            ".#... .#.#. ...#.", "sword:a1 -sword:e3", "", "e3-d1", id="away, to get round"
        ),
        pytest.param(".fff. .###. .....", "sword:a1 -rider:e1:move=2", "", "e1-e3", id="by cost"),
        pytest.param("....1#.1", "sword:a1 -sword:g1:move=2", "", "g1-d1", id="through a warp"),
        pytest.param("...", "rider:a1 sword:c1:hp=1 -sword:b1", "", "b1-b1xc1", id="a kill"),
        pytest.param("...", "sword:a1:hp=4 rider:c1 -sword:b1", "", "b1-b1xc1", id="least back"),
        pytest.param("f..", "rider:a1 rider:c1 -sword:b1", "", "b1-b1xc1", id="not into cover"),
        pytest.param("...", "sword:a1 -sword:c1:hp=2", "", "c1-c1", id="not to its death"),
        pytest.param("......", "sword:a1 -sword:f1:guard=true", "", "f1-f1", id="on guard"),
        pytest.param(".....", "sword:a1 -sword:e1:guard=true", "", "e1-b1xa1", id="drawn out"),
        pytest.param("....", "archer:a1 -sword:b1", f'{HOLD}flag = "d1"', "b1-d1", id="the flag"),
    ],
)
def test_what_the_enemy_chooses(rows, units, keys, expected):
    assert intents(rows, units, keys) == [expected]


@pytest.mark.parametrize(
    ("units", "keys", "moves", "status", "words"),
    [
        ("sword:a1 -archer:c1", "", "a1-b1xc1", "won", "routed"),
        ("archer:a1 -sword:c1", "", "end", "lost", "has fallen"),
        ("sword:a1 -sword:f1", 'goal = "seize"\nflag = "c1"', "a1-c1", "won", "takes the flag"),
        ("sword:a1 -sword:f1", HOLD, "end end", "won", "held out"),
        ("sword:a1 -sword:f1", f'{HOLD}flag = "b1"', "end end", "lost", "takes the flag"),
        ("sword:a1 -sword:f1", "rounds = 1", "end", "lost", "last round"),
    ],
)
def test_each_way_to_end(units, keys, moves, status, words):
    state = GAME.after(battle("......", units, keys).start, moves.split())
    assert GAME.status(state) == status
    assert words in sentence(GAME.scene(state)["note"])


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("a1", "not a move"),
        ("a1-z1", "off the board"),
        ("c1-b1", "no unit on c1"),
        ("e1-d1", "the enemy's"),
        ("a1-b1", "not in its range"),
        ("a1-c1xe1", "exactly 1"),
        ("a1-c1xb1", "same side"),
        ("a1-c1 c1-d1", "already acted"),
    ],
)
def test_an_illegal_move_says_why(moves, words):
    with pytest.raises(Refusal) as refusal:
        GAME.after(battle(".....", "sword:a1 archer:b1 -sword:e1").start, moves.split())
    assert words in sentence(refusal.value.message)


@pytest.mark.parametrize(
    ("rows", "units", "keys", "words"),
    [
        (".1.", "sword:a1", "", "pad 1 exactly twice"),
        ("...", "-sword:a1", "", "one unit on the player's side"),
        ("...", "", "units = 3", "must be tables"),
        ("...", "wizard:a1", "", 'Unit 1: Key `kind` is "wizard"'),
        ("...", "sword:a2", "", "not a cell of this board"),
        ("...", "sword:a1 -sword:A1", "", "A unit already stands on a1"),
        ("~..", "sword:a1", "", "a1 is water, where no sword can stand"),
        ("...", "sword:a1:hp=7", "", "from 1 to 6"),
        ("...", "sword:a1:move=-1", "", "whole number"),
        ("...", "sword:a1:guard=true", "", "enemy's units only"),
        ("...", "sword:a1:speed=2", "", "`speed` is unknown"),
        ("...", "sword:a1 " * 41, "", "limit of 40"),
        ("...", "sword:a1", 'layout = "round"', "square hex"),
        ("...", "sword:a1", 'goal = "seize"', "`flag` is missing"),
        ("...", "sword:a1", 'goal = "hold"', "`rounds`"),
        ("...", "sword:a1", 'flag = "b1"', "needs goal"),
        (".#.", "sword:a1", 'goal = "seize"\nflag = "b1"', "which is rock"),
    ],
)
def test_a_battle_that_cannot_be_played_says_why(rows, units, keys, words):
    with pytest.raises(BadLevel) as refusal:
        battle(rows, units, keys)
    assert words in sentence(refusal.value.message)


def test_a_save_replays_what_the_enemy_did_and_not_what_it_would_choose():
    level = battle(".......", "sword:a1 -sword:g1")
    record = Save(level)
    for move in ("a1-b1", "end", "g1-f1"):
        record.session.play(move)
    [board] = json.loads(record.write())["boards"].values()
    assert board["attempts"][0]["moves"] == "a1-b1 end g1-f1"
    session = Save(level, record.write()).session
    assert facts(GAME.summary(session.state)["units"])[1] == ["enemy", "sword", "f1", 6]
    session.undo()
    assert (session.state.round, GAME.moves(session.state)) == (1, ["end"])


def test_the_xray_counts_down_improves_a_cell_traces_back_and_gives_reasons():
    state = battle("....... ##+####", "sword:a1 -sword:g1").start
    told = [sentence(step["say"]) for step in GAME.xray(state, ["a1", "d1"])]
    assert told[1] == "From a1 to b1: plain costs 1, so 3 − 1 leaves 2."
    assert "c1 improves from 1 to 2 by way of c2, so it spreads again." in told
    assert [line.split()[5] for line in told if "route" in line] == ["d1", "c1", "c2", "c1", "b1"]
    assert told[-1].endswith("is your sword, at a cost of 5.")
    assert "enemy sword starts on g1" in sentence(GAME.xray(state, ["g1"])[0]["say"])
