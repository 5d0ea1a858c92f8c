"""Check shoves, beasts and houses, and what is shown and said of them, against the plain rules."""

import re
from collections import Counter
from random import Random

import pytest

from masume.core.messages import BadLevel, Refusal
from masume.core.play.audit import audit
from masume.core.play.save import Save
from masume.core.play.search import breadth_first
from masume.core.tasks import finish
from masume.features import workshop
from masume.games import load_level
from masume.games.tactics import GAME
from masume.games.tactics.checks import answers
from masume.games.tactics.ranges import named_range
from masume.games.tactics.solver import search
from masume.locales import sentence
from tests.engine.games.sentence_keys import keys_under
from tests.engine.games.sizes import quick_and_full
from tests.engine.games.tactics.plain import battle_text
from tests.engine.games.tactics.plain_shoves import BEASTS, SHOVERS, random_battle
from tests.support import cases

ONE_ROUND = 'goal = "hold"\nrounds = 1'
COMPASS = {"n": "north", "e": "east", "s": "south", "w": "west"}


def battle(rows, units, keys=ONE_ROUND):
    """Load a battle in which a beast is written like `-boar:b1>e`."""
    return load_level(battle_text(rows, re.sub(r">(\w+)", r':facing="\1"', units), keys))


def facts(units):
    return [[unit.get(key) for key in ("side", "kind", "at", "hp", "facing")] for unit in units]


@pytest.mark.parametrize("case", cases("tactics-shoves"), ids=lambda case: case["name"])
def test_the_cases(case):
    state = GAME.after(load_level(case["level"]).start, case["moves"])
    assert GAME.status(state) == case["expect"]["status"]
    units, expected = GAME.summary(state)["units"], case["expect"]["state"]["units"]
    assert all(part.items() <= unit.items() for part, unit in zip(expected, units, strict=True))


def whom(unit):
    whose = "the" if unit["kind"] in BEASTS else "your" if unit["side"] == "player" else "the enemy"
    return f"{whose} {unit['kind']}"


def compass(way):
    return "-".join(COMPASS[letter] for letter in way)


def told(before, after, actor, mover, path, hit):
    """Return the sentences that must report a shove, a swap or a beast's action."""
    who, end, tile = whom(mover).capitalize(), path[-1], before.tile(hit)
    standing = {unit["id"] for unit in after.units}
    others = [unit for unit in before.units if unit["id"] != actor["id"]]
    other = next((unit for unit in others if unit["at"] == hit), actor)
    thing = {"edge": "the edge", "#": f"the rock on {hit}", "h": f"the house on {hit}"}.get(tile)
    is_miss = tile in ("edge", "#")
    if actor["kind"] == "fox":
        return [f"{who} changes places with your fox, to {end}."]
    moved = "is pulled" if actor["kind"] == "fisher" else "is shoved"
    if hit is None and mover["id"] not in standing:
        verb = "charges" if mover is actor else moved
        return [f"{who} {verb} into the water on {end}, and falls."]
    if hit is None:
        return [f"{who} {moved} to {end}."]
    if actor["kind"] == "cannon":
        said = f"fires from {path[0]}, and hits {'only ' * is_miss}{thing or whom(other)}"
    elif actor["kind"] == "boar" and is_miss:
        said = f"charges, and is stopped on {end} by {thing}"
    elif actor["kind"] == "boar":
        said = f"charges, and hits {thing or whom(other)} from {end}"
    else:
        harm = ", and takes 1" if thing else ": 1 each"
        said = f"bumps into {thing or whom(other)} from {end}{harm}"
    fallen = [unit for unit in before.units if unit["id"] not in standing]
    falls = [f"{whom(unit).capitalize()} falls." for unit in fallen]
    return [f"{who} {said}.", *(["Both fall."] if len(falls) == 2 else falls)]


def check_impact(state, impact, before, after, path, hit):
    """Assert that an impact, as it is drawn, is what the plain rules did."""
    name, left = state.battle.grid.name, {unit["id"]: unit["hp"] for unit in after.units}
    losses = {unit["id"]: unit["hp"] - left.get(unit["id"], 0) for unit in before.units}
    assert list(map(name, impact["path"])) == path
    assert dict(impact["losses"]) == {unit: loss for unit, loss in losses.items() if loss}
    assert impact["isBlocked"] == (hit is not None)
    is_harmed = before.tile(hit) not in ("edge", "#")
    assert (None if impact["hits"] is None else name(impact["hits"])) == (
        hit if is_harmed else None
    )


def said_of_impacts(events):
    return [
        sentence(e) for e in events if re.match(r"tactics\.(shove|beast\.(?!turned))", e["key"])
    ]


def play_own(state, plain, move, seen):
    before, (state, events) = plain.copy(), GAME.advance(state, move)
    if result := plain.play(move):
        actor, mover = before.on(move.split("-")[0]), before.on(move.split("x")[1])
        check_impact(state, events[1]["impact"], before, plain, *result)
        assert said_of_impacts(events) == told(before, plain, actor, mover, *result)
        seen[f"{actor['kind']} on a {mover['side']}"] += 1
    seen.update(event["key"] for event in events)
    return state


def play_enemies(state, plain, seen):
    """End the turn, and assert that each enemy does just what the board showed beforehand."""
    picture, name = GAME.scene(state)["picture"], state.battle.grid.name
    warning = sentence(GAME.advance(state, "end")[1][0])
    own, coming = (
        list(map(whom, plain.side("player"))),
        {i["unit"]: i["nextFacing"] for i in picture["intents"]},
    )
    shown, state = iter(picture["intents"]), GAME.advance(state, "end")[0]
    numbers = [unit["order"] or 1 for unit in picture["units"] if unit["side"] == "enemy"]
    assert numbers == list(range(1, len(plain.side("enemy")) + 1))
    for unit in plain.waiting_enemies():
        if plain.status() != "playing":
            break
        intent, move, before = next(shown), finish(GAME.reply(state)), plain.copy()
        assert (intent["unit"], intent["move"]) == (unit["id"], move)
        state, events = GAME.advance(state, move)
        if unit["kind"] in BEASTS:
            actor, (path, hit) = before.on(unit["at"]), plain.attack(unit)
            check_impact(state, intent["impact"], before, plain, path, hit)
            assert events[0]["impact"] == intent["impact"]
            assert said_of_impacts(events) == told(before, plain, actor, actor, path, hit)
        else:
            assert move in plain.moves_of(unit)
            plain.play(move)
        seen.update(event["key"] for event in events)
    assert set(plain.harmed) <= set(map(name, picture["houses"]))
    if plain.status() == "playing":
        assert (picture["houses"], list(shown)) == ([], [])
        facings = [unit.get("facing") for unit in plain.units]
        plain.end_round()
        turned = [
            f"The {unit['kind']} on {unit['at']} turns {compass(unit['facing'])}."
            for unit, was in zip(plain.units, facings, strict=True)
            if unit.get("facing") != was
        ]
        said = [sentence(event) for event in events if event["key"] == "tactics.beast.turned"]
        assert said == turned or plain.status() != "playing"
    goes_on = plain.status() == "playing"
    ways = {unit["id"]: unit["facing"] for unit in plain.units if goes_on and "facing" in unit}
    assert {unit: way for unit, way in coming.items() if way} == ways
    assert warning == end_turn_warning(plain, own)
    return state


def end_turn_warning(after, own):
    """Return what End turn must have said, given the battle after the enemy's round and the names
    of the player's units before it.
    """
    if after.status() != "lost":
        return "You end the turn."
    if after.harmed:
        why = f"the house on {next(iter(after.harmed))} is hit"
    elif not after.side("player"):
        why = "all your units fall" if own[1:] else f"{own[0]} falls, your last unit"
    else:
        why = "the last round is over"
    return f"Ending the turn loses the battle: {why}."


@quick_and_full("battles", 120, 1200)
def test_random_battles_follow_the_plain_rules_and_what_is_shown_is_what_happens(battles):
    seen = Counter()
    for seed in range(battles):
        text, plain = random_battle(seed)
        rng, state = Random(seed), load_level(text).start
        while plain.status() == "playing":
            legal = sorted(plain.moves())
            assert sorted(GAME.moves(state)[:-1]) == legal
            if legal and rng.random() < 0.85:
                move = rng.choice([each for each in legal if "x" in each] * 3 + legal)
                state = play_own(state, plain, move, seen)
            else:
                state = play_enemies(state, plain, seen)
            assert facts(GAME.summary(state)["units"]) == facts(plain.units), seed
            assert GAME.status(state) == plain.status(), seed
    assert keys_under("tactics.shove.", "tactics.beast.", "tactics.house.") <= seen.keys()
    assert all(seen[f"{kind} on a {side}"] for kind in SHOVERS for side in ("player", "enemy"))


def test_the_threatened_houses_are_drawn_spoken_and_counted_after_each_aimed_move():
    counts = Counter()
    for seed in range(80):
        text, plain = random_battle(seed, soldiers=False)
        start, move = load_level(text).start, Random(seed).choice(sorted(plain.moves()) or ["end"])
        if move == "end" or "h" not in plain.field.tiles.values():
            continue
        (state, events), _ = GAME.advance(start, move), plain.play(move)
        if plain.status() != "playing":
            continue
        scene, houses = GAME.scene(state), plain.threatened()
        labels = dict(zip(plain.field.tiles, scene["labels"], strict=True))
        spoken = {cell: list(map(sentence, label)) for cell, label in labels.items()}
        assert set(map(state.battle.grid.name, scene["picture"]["houses"])) == houses
        assert {cell for cell in spoken if "will be hit" in spoken[cell]} == houses
        count = f"{len(houses)} house{'s' * (len(houses) > 1)} threatened"
        if not houses and not plain.moves() and plain.ended().status() == "lost":
            assert sentence(events[-1]).endswith(": you lose.")
        else:
            assert sentence(events[-1]) == f"That leaves {count if houses else 'every house safe'}."
        counts[len(houses)] += 1
        for order, beast in enumerate(foes := plain.side("enemy"), 1):
            way = compass(beast["facing"])
            assert f"faces {way}" in spoken[beast["at"]]
            assert (f"number {order} to act" in spoken[beast["at"]]) == (len(foes) > 1)
            assert f" {way} from wherever" in sentence(scene["prompts"][beast["at"]])
    assert counts.keys() >= {0, 1, 2}


@quick_and_full("battles", 40, 250)
def test_the_answers_are_those_of_a_plain_search(battles):
    counts = []
    for seed in range(battles):
        text, plain = random_battle(seed, (4, 3), soldiers=False, rounds=1)
        if plain.threatened() or seed < 5:
            counts.append(finish(answers(load_level(text).start)).figure)
            assert counts[-1] == len(plain.answers()), seed
    assert {0, 1} < set(counts)


@quick_and_full("battles", 12, 60)
def test_the_search_is_exact_with_beasts(battles):
    lengths = set()
    for seed in range(battles):
        state = load_level(random_battle(seed, (3, 3), seed % 4 == 0, 1 + seed % 3)[0]).start
        fast, slow = finish(search(state)), finish(breadth_first(GAME, state, 500))
        if slow.solvable is not None:
            length = GAME.measure.length(fast.solution)
            assert (fast.solvable, length) == (slow.solvable, GAME.measure.length(slow.solution))
            assert (GAME.status(GAME.after(state, fast.solution)) == "won") == fast.solvable
            lengths.add(length)
    assert lengths >= {1, 2}


def test_the_audit_reports_the_answers_of_a_one_round_battle_only():
    def figures(keys):
        puzzle = battle("...h ....", "wrestler:b2 -cannon:b1>e", keys)
        return {check.name: check.figure for check in finish(audit(puzzle, 60))}

    # The wrestler can stand in the line, or shove the cannon to a1 from c1. Both leave it alive.
    assert figures(ONE_ROUND)["answers"] == 2
    assert "answers" not in figures('goal = "hold"\nrounds = 2')


def test_a_last_action_that_saves_the_houses_but_loses_says_who_falls():
    start = battle(".h. ... ... ...", "fox:b4 -cannon:b2>n").start
    state, events = GAME.advance(start, "b4-b4xb2")
    assert sentence(events[-1]) == "But then your fox falls, your last unit: you lose."
    assert "loses the battle: your fox falls" in sentence(GAME.scene(state)["note"])
    state, events = GAME.advance(start, "b4-a3")
    assert "the house on b1 is hit" in sentence(GAME.scene(state)["note"])


def test_end_turn_names_the_enemy_that_would_take_the_flag():
    state = battle("... ...", "fox:a2 -rider:a1", f'{ONE_ROUND}\nflag = "c1"').start
    assert sentence(GAME.advance(state, "end")[1][0]).endswith(": the enemy rider takes the flag.")


@pytest.mark.parametrize(
    ("rows", "keys", "words"),
    [
        ("..h", ONE_ROUND, "Let no house come to harm. Last out 1 round with a unit left."),
        ("...", "", "Defeat every enemy."),
        ("...", 'goal = "seize"\nflag = "c1"\nrounds = 3', "Seize the flag. You have 3 rounds."),
        (
            "...",
            'goal = "hold"\nflag = "c1"\nrounds = 2',
            "Keep the enemy off the flag. Last out 2 rounds with a unit left.",
        ),
    ],
)
def test_a_board_states_its_own_goal(rows, keys, words):
    scene = GAME.scene(battle(rows, "fox:a1 -boar:b1>n", keys).start)
    assert " ".join(map(sentence, scene["goal"])) == words


@pytest.mark.parametrize(
    ("keys", "hp", "is_said"),
    [("tutorial = true", 6, True), ("tutorial = true", 4, False), ("", 6, False)],
)
def test_a_tutorial_explains_orange_badges_when_a_blow_leaves_some(keys, hp, is_said):
    # With 1 health left, the enemy holds back, since the counterblow would defeat it.
    state = battle("...", f"sword:a1 -sword:b1:hp={hp}", keys).start
    assert ("Orange" in sentence(GAME.advance(state, "a1-a1xb1")[1][-1])) == is_said


def test_no_tool_is_pictured_with_an_intent():
    samples = [tool["sample"] for tool in workshop.tools("tactics") if tool["sample"]]
    assert {len(sample["scene"]["picture"]["intents"]) for sample in samples} == {0}


def test_harm_to_a_house_loses_even_as_the_last_enemy_falls():
    state = GAME.after(battle("..h", "wrestler:a1 -boar:b1:hp=1>n").start, ["a1-a1xb1"])
    assert (GAME.status(state), len(GAME.summary(state)["units"])) == ("lost", 1)
    assert sentence(GAME.scene(state)["note"]) == "A house has been harmed."


def test_a_friend_who_is_shoved_onto_the_flag_seizes_it():
    puzzle = battle("... ...", "wrestler:a1 fox:b1 -boar:a2>s", 'goal = "seize"\nflag = "c1"')
    assert GAME.status(GAME.after(puzzle.start, ["a1-a1xb1"])) == "won"


def test_a_beast_has_no_range_even_beside_ice_or_on_a_pad():
    state = battle("1_. ..1", "fox:a2 -boar:a1>e").start
    assert named_range(state, "a1")["left"] == {"a1": 0}


def test_a_save_holds_the_beasts_moves_and_opens_again():
    puzzle = battle("....# ~....", "fox:e2 -boar:b1>e -cannon:c2>e -boar:b2>w", "rounds = 2")
    save = Save(puzzle)
    finish(save.session.follow(["end"]))
    assert list(save.session.line) == ["end", "b1-d1", "c2-c2xe2"]
    assert Save(puzzle, save.write()).session.state == save.session.state


@pytest.mark.parametrize(
    ("units", "keys", "words"),
    [
        ("fox:a1 -boar:b1", "", "facing"),
        ("fox:a1 -boar:b1>ne", "", "must be one of: n"),
        ("fox:a1 -boar:b1>n", 'layout = "hex"', "must be one of: ne"),
        ("fox:a1>e", "", "`facing` is for a boar or a cannon only"),
        ("fox:a1 boar:b1>e", "", 'A boar must have side = "enemy"'),
        ("fox:a1 -fisher:b1", "", 'A fisher must have side = "player"'),
        ("fox:a1 -boar:b1:move=2>e", "", "`move` is not for"),
        ("fox:a1 -boar:b1:guard=true>e", "", "`guard` is not for"),
        ("flyer:c1", "", "c1 is house, where no flyer can stand"),
        ("fox:a1", 'goal = "seize"\nflag = "c1"', "which is a house"),
    ],
)
def test_a_battle_that_cannot_be_played_says_why(units, keys, words):
    with pytest.raises(BadLevel) as refusal:
        battle("..h", units, keys)
    assert words in sentence(refusal.value.message)


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("a1-a1xc1", "a wrestler shoves a neighbour"),
        ("a1-b1xa1", "a wrestler shoves a neighbour"),
        ("c2-c2xc1", "2 or more cells off"),
        ("a3-a3xe3", "within 3 cells"),
        ("end c1-d1", "its move is c1-e1"),
    ],
)
def test_an_illegal_move_says_why(moves, words):
    units = "wrestler:a1 fisher:c2 fox:a3 -boar:c1>e -cannon:e3>s"
    state, (*before, last) = battle("..... ..... .....", units).start, moves.split()
    for move in before:
        state = GAME.advance(state, move)[0]
    with pytest.raises(Refusal) as refusal:
        GAME.advance(state, last)
    assert words in sentence(refusal.value.message)


def test_the_xray_shows_a_shove_each_beast_in_order_and_their_turning():
    state = battle(".... .... ..h.", "wrestler:a2 -cannon:c1>e -boar:b2>s", "rounds = 2").start
    said = [sentence(step["say"]) for step in GAME.xray(state, ["a2", "b1"])]
    assert said[-6:] == [
        "If it acts from b1: The cannon is shoved to d1.",
        "If it acts from b1: The boar is shoved to b3.",
        "Facing east: The cannon fires from c1, and hits only the edge.",
        "Facing south: The boar charges, and is stopped on b3 by the edge.",
        *(
            f"The {turn}. That is its first line, clockwise, to a house or a unit of yours."
            for turn in ("cannon on c1 turns south", "boar on b3 turns east")
        ),
    ]
    assert [sentence(step["say"]) for step in GAME.xray(state, ["b2"])] == said[-4:]


def test_the_workshop_turns_and_orders_beasts_and_keeps_them_facing_on_hexes():
    def beasts(source):
        units = load_level(source).level.options["units"]
        return [(unit["at"], unit.get("facing")) for unit in units if unit["side"] == "enemy"]

    source = workshop.blank("tactics")["source"]
    for tool, cell in [("enemy_boar", "b2"), ("enemy_boar", "b2"), ("enemy_cannon", "f2")]:
        source = workshop.stroke(source, tool, [cell])["source"]
    assert beasts(source) == [("d1", None), ("b2", "s"), ("f2", "e")]
    for setting, value in [("order f2", 1), ("facing f2", "n"), ("layout", "hex")]:
        source = workshop.change(source, setting, value)["source"]
    assert beasts(source) == [("f2", "ne"), ("d1", None), ("b2", "sw")]


def test_the_rules_sheet_gives_the_numbers_of_the_shovers_and_the_beasts():
    def numbers_in(rule):
        return list(map(int, re.findall(r"\d+", sentence({"key": f"tactics.rule.{rule}"}))))

    spans = {"wrestler": [], "fisher": [2], "fox": [3]}
    for kind, health in SHOVERS.items():
        assert numbers_in(kind) == [health, 3, *spans[kind]]
        [unit] = load_level(battle_text("...", f"{kind}:a1")).start.battle.units
        assert (unit.hp, unit.move) == (health, 3)
    assert numbers_in("beasts") == [*set(BEASTS.values())]
    assert [numbers_in(rule) for rule in ("house", "boar", "shove")] == [[3], [3], [1]]
