"""Check what Tactics says about a position against the plain rules."""

import re
from collections import Counter
from functools import cache
from random import Random
from typing import NamedTuple

from masume.core.tasks import finish
from masume.games import load_level
from masume.games.tactics import GAME
from masume.games.tactics.solver import search
from masume.locales import sentence
from tests.engine.games.tactics.plain import KINDS, Field, random_battle
from tools.sitebuild.sentences import sentences

ENGLISH = sentences()["en"]
GOALS = (("rout", None, None), ("hold", "c3", 3), ("seize", "c3", 3), ("hold", None, 2))
GROUND = {".": "plain", "f": "forest", "~": "water", "1": "warp pad", "2": "warp pad"}


def keys_under(*prefixes):
    return {key for key in ENGLISH if key.startswith(tuple(f"tactics.{p}." for p in prefixes))}


def whom(unit):
    return f"{'your' if unit['side'] == 'player' else 'the enemy'} {unit['kind']}"


def who(unit):
    return whom(unit).capitalize()


class Position(NamedTuple):
    """A battle at the player's turn, held both in the plain rules' form and as the engine's
    state.
    """

    field: Field
    goal: tuple
    units: list
    round: int
    ours: object

    def on(self, cell):
        return next(unit for unit in self.units if unit["at"] == cell)

    def side(self, side):
        return [unit for unit in self.units if unit["side"] == side]

    def blow(self, move):
        """Return an attack's target, the damage dealt to it, and the damage that the attacker
        takes.
        """
        unit, foe = self.on(move.split("-")[0]), self.on(move.split("x")[1])
        left = {each["id"]: each["hp"] for each in self.field.play(self.units, move)}
        return foe, foe["hp"] - left.get(foe["id"], 0), unit["hp"] - left.get(unit["id"], 0)

    def ending(self):
        """Return ("won" or "lost", the sentence that says why), or None while the battle goes
        on.
        """
        goal, flag, rounds = self.goal
        if not self.side("enemy"):
            return "won", "The enemy is routed."
        if not self.side("player"):
            return "lost", "Your last unit has fallen."
        for unit in self.side("player" if goal == "seize" else "enemy"):
            if unit["at"] == flag:
                return "won" if goal == "seize" else "lost", f"{who(unit)} takes the flag."
        if rounds and self.round > rounds:
            is_held = goal == "hold"
            return ("won", "You have held out.") if is_held else ("lost", "The last round is over.")
        return None

    def after(self, move):
        ours = GAME.advance(self.ours, move)[0]
        if move == "end":
            return self._replace(ours=ours, units=[{**u, "acted": False} for u in self.units])
        mover = self.on(move.split("-")[0])
        units = [{**unit, "acted": True} if unit is mover else unit for unit in self.units]
        after = self._replace(ours=ours, units=self.field.play(units, move))
        is_last = mover["side"] == "enemy" and all(unit["acted"] for unit in after.side("enemy"))
        return after._replace(round=self.round + 1) if is_last and not after.ending() else after

    def enemy_round(self):
        """Play the enemy's turn. Return its (position, move) pairs, and the position afterwards."""
        position, moves = self.after("end"), []
        while thinking := GAME.reply(position.ours):
            moves.append((position, finish(thinking)))
            position = position.after(moves[-1][1])
        return moves, position


@cache
def positions():
    found = []
    for seed in range(140):
        goal, flag, rounds = objective = GOALS[seed // 2 % 4]
        keys = f'goal = "{goal}"' + f'\nflag = "{flag}"' * bool(flag)
        keys += f"\nrounds = {rounds}" * bool(rounds)
        size = (9, 9) if seed % 10 < 2 else (6, 5)
        text, field, units = random_battle(seed, size, moves=[0, 1, 2, 3, 5], keys=keys)
        if field.tiles["c3"] == "#":
            continue
        units = [
            {**unit, "id": at, "acted": False, "guard": False} for at, unit in enumerate(units)
        ]
        if seed % 3 == 0:
            text, units[-1]["guard"] = f"{text}guard = true\n", True
        rng, position = Random(seed), Position(field, objective, units, 1, load_level(text).start)
        while not position.ending() and position.round < 4:
            found.append(position)
            move = rng.choice(["end", *rng.choices(GAME.moves(position.ours), k=2)])
            position = position.enemy_round()[1] if move == "end" else position.after(move)
    return found


def events_of(position, move):
    (start, stop, *_), after = re.findall(r"[a-z]\d+", move.replace("x", " ")), position.after(move)
    unit = position.on(start)
    said = [f"{who(unit)} {'stays on' if start == stop else 'moves to'} {stop}."]
    if "x" in move:
        foe, dealt, taken = position.blow(move)
        if dealt == foe["hp"]:
            end = f"and defeats {whom(foe)}"
        elif taken == unit["hp"]:
            end = f"to {whom(foe)}, and falls to the counterblow"
        else:
            end = f"to {whom(foe)}, " + (f"and takes {taken}" if taken else "with no counterblow")
        said.append(f"{who(unit)} deals {dealt} {end}.")
    if ending := after.ending():
        assert GAME.status(after.ours) == ending[0]
        assert sentence(GAME.scene(after.ours)["note"]) == ending[1]
        return [*said, ending[1]]
    return said + [f"Round {after.round}: your turn."] * (after.round > position.round)


def test_every_forecast_and_event_is_what_happens():
    seen = set()
    for position in positions():
        replies, last = position.enemy_round()
        is_lost = (last.ending() or "?")[0] == "lost"
        [event] = GAME.advance(position.ours, "end")[1]
        assert ("loses the battle" in sentence(event)) == is_lost
        seen.add(event["key"])
        own = [(position, move) for move in GAME.moves(position.ours)[:-1][::4]]
        for before, move in own + replies:
            events = GAME.advance(before.ours, move)[1]
            assert list(map(sentence, events)) == events_of(before, move), (before, move)
            seen |= {event["key"] for event in events}
    assert seen == keys_under("event", "blow", "end")


def advice(position, unit):
    goal, flag, _ = position.goal
    moves = position.field.moves(unit, position.units) - {f"{unit['at']}-{unit['at']}"}
    if unit["guard"]:
        return "guard_flag" if goal == "hold" and flag else "guard"
    if unit["side"] == "enemy" or unit["acted"]:
        return "enemy" if unit["side"] == "enemy" else "acted"
    return "ready" if any("x" in move for move in moves) else "move" if moves else "stuck"


def test_every_label_prompt_and_count_is_true():
    seen = set()
    for position in positions()[1::2]:
        field, (goal, flag, rounds), units, round_, ours = position
        scene, (replies, _) = GAME.scene(ours), position.enemy_round()
        labels = dict(zip(field.tiles, scene["labels"], strict=True))
        pictures = {each["name"]: each for each in scene["picture"]["units"]}
        for unit in units:
            at, is_own = unit["at"], unit["side"] == "player"
            said, prompt = list(map(sentence, labels[at])), scene["prompts"][at]
            assert said[0] == f"{whom(unit)}, health {unit['hp']}"
            assert ("has acted" in said) == (is_own and unit["acted"])
            assert ("on guard" in said) == unit["guard"]
            _, _, blow, counterblow, _ = KINDS[unit["kind"]]
            numbers = f"move {unit['move']}, blow {blow}, counterblow {counterblow}."
            assert sentence(prompt).startswith(f"{who(unit)}: {numbers}")
            assert prompt["advice"]["key"] == f"tactics.advice.{advice(position, unit)}"
            seen.add(prompt["advice"]["key"])
            stops = {} if is_own and unit["acted"] else field.range(unit, units)
            shown = {ours.battle.grid.name(cell): left for cell, left in pictures[at]["range"]}
            assert shown == {cell: left for cell, (left, _) in stops.items()}
            if is_own:
                continue
            [move] = [move for _, move in replies if move.startswith(f"{at}-")] or [f"{at}-{at}"]
            stop, _, struck = move.split("-")[1].partition("x")
            plans = [f"will move to {stop}"] * (stop != at) + [f"will strike {struck}"] * (
                "x" in move
            )
            assert [each for each in said if re.match("will (move|strike)", each)] == plans
            # Leave out the enemy's allies, since one that blocks the way may move or fall first.
            alone = field.range(unit, position.side("player"))
            reach = {cell for each in alone for cell in field.in_reach(unit["kind"], each)}
            hatched = set(map(ours.battle.grid.name, pictures[at]["threat"]))
            assert hatched == {c for c in reach | {struck} if field.tiles.get(c, "#") != "#"}
            if unit["guard"] and stop != at:
                assert struck in hatched or (goal, stop) == ("hold", flag)
        flags = [cell for cell in labels if "the flag" in map(sentence, labels[cell])]
        assert flags == [flag] * bool(flag)
        aim = f"Foes {len(position.side('enemy'))}" if goal == "rout" else goal.title()
        clock = f"Round {round_} / {rounds}" if rounds else f"Round {round_}"
        assert list(map(sentence, scene["stats"])) == [clock, aim]
        assert ("note" in scene) == all(unit["acted"] for unit in position.side("player"))
    assert seen == keys_under("advice")


def reason(position, move):
    """Assert that an enemy's move is the one that the rules call for, and return the reason for
    it.
    """
    field, (goal, flag, _), units, *_ = position
    at, stop = move.partition("x")[0].split("-")
    unit, flag = position.on(at), flag if goal == "hold" else None
    blows = {each: position.blow(each) for each in field.moves(unit, units) if "x" in each}
    safe = [(foe, dealt, taken) for foe, dealt, taken in blows.values() if taken < unit["hp"]]
    if flag in field.range(unit, units):
        assert move == f"{at}-{flag}"
        return [f"{who(unit)} can reach the flag on {flag}, which comes before any blow."]
    if safe:
        foe, dealt, taken = blows[move]
        if any(hit == target["hp"] for target, hit, _ in safe):
            assert dealt == foe["hp"]
            return [f"{who(unit)} picks {whom(foe)}: a kill comes before any other blow."]
        assert dealt - taken == max(hit - back for _, hit, back in safe)
        if len(blows) == 1:
            return [
                f"{who(unit)} has one blow, at {whom(foe)}: it deals {dealt} and takes {taken}."
            ]
        sums = f"dealing {dealt} and taking {taken} is its best of {len(blows)} blows"
        return [f"{who(unit)} picks {whom(foe)}: {sums}."]
    if unit["guard"]:
        assert stop == at
        return [f"{who(unit)} is on guard, and has no blow worth striking."]
    if flag and field.cost_to(unit, [flag]) is not None:
        verb = "can get no nearer" if stop == at else "marches on"
        return [f"{who(unit)} has no blow worth striking, and {verb} the flag."]
    if blows:
        assert stop == at
        words = "{} holds back: the counterblow of {} would defeat it."
        return [words.format(who(unit), whom(foe)) for foe, _, _ in blows.values()]
    costs = [
        (cost, whom(foe))
        for foe in position.side("player")
        if (cost := field.cost_to(unit, field.in_reach(unit["kind"], foe["at"]))) is not None
    ]
    if not costs:
        assert stop == at
        return [f"{who(unit)} has no way to any of your units, so it holds."]
    words = "{} has no blow yet. The nearest by walking is {}, at a cost of {}."
    return [words.format(who(unit), foe, cost) for cost, foe in costs if cost == min(costs)[0]]


def test_the_xray_gives_each_enemys_true_reason():
    seen = set()
    for position in positions()[::2]:
        said = [step["say"] for step in GAME.xray(position.ours) if ".why." in step["say"]["key"]]
        for message, reply in zip(said, position.enemy_round()[0], strict=True):
            assert sentence(message) in reason(*reply), reply
            seen.add(message["key"])
    assert seen == keys_under("why")


def check_countdown(position, unit):
    """Check each step of the X-ray of a unit's movement range, and yield its message key."""
    field, units, name = position.field, position.units, position.ours.battle.grid.name
    best, held, taken = {}, set(), field.steps_taken(unit, units)
    for step in GAME.xray(position.ours, [unit["at"]]):
        say, kind = step["say"], step["say"]["key"].removeprefix("tactics.xray.")
        points = [(name(cell), left) for cell, left in step["marks"].get("points", ())]
        cell, left, by = say.get("cell"), say.get("left"), say.get("by")
        if kind == "start":
            assert sentence(say).startswith(
                f"{who(unit)} starts on {unit['at']} with {unit['move']}"
            )
        elif kind == "wave":
            assert say["count"] == len(dict(points)) == len(points)
            assert all(after > best.get(each, -1) for each, after in points)
            assert all(taken[each] == say["steps"] for each in points)
        elif kind == "better":
            assert say["was"] == best[cell] < left
            before = (each for each in taken if each[0] == by)
            assert any((cell, left) in field.steps(unit, *each, units) for each in before)
        elif not kind.startswith("tactics.why"):
            assert (by, say["had"]) in held or kind == "back"
            assert (cell, left) in field.steps(unit, by, say["had"], units)
            tile, had = field.tiles[cell], say["had"]
            if kind == "step":
                assert (had - say["cost"], sentence(say["tile"])) == (left, GROUND[tile])
            elif kind == "spring":
                assert (tile, say["cost"], say["refund"]) == ("+", 1, 3)
            elif kind != "back":
                assert (tile, left) == ("_" if kind == "ice" else field.tiles[by], had)
        best |= points
        held |= set(points)
        yield say["key"]
    assert {c: left for c, (left, _) in field.range(unit, units).items()}.items() <= best.items()


def test_the_xray_counts_a_range_down_by_true_sums():
    seen = Counter()
    for position in positions()[::3]:
        for unit in position.units:
            seen.update(key for key in check_countdown(position, unit) if ".why." not in key)
    assert set(seen) == keys_under("xray")


def test_a_hint_names_the_unit_and_the_move_of_a_win():
    seen = set()
    for position in positions()[::6]:
        if len(position.field.tiles) > 30 or not position.goal[2]:
            continue
        plan = finish(search(position.ours)).solution
        for move in plan:
            look, advised = (clue["say"] for clue in GAME.clues(position.ours, [move]))
            seen |= {look["key"], advised["key"]}
            if move == "end":
                assert sentence(advised) == "End the turn."
                position = position.enemy_round()[1]
                continue
            at, stop, *struck = re.split("[-x]", move)
            assert sentence(look) == f"Look at {whom(position.on(at))} on {at}."
            walk = f"Stay on {at} and" if at == stop else f"Move from {at} to {stop}, and"
            blow = f"strike {struck[0]}" if struck else "do not strike"
            assert sentence(advised) == f"{walk} {blow}."
            position = position.after(move)
        assert not plan or position.ending()[0] == "won"
    assert seen == keys_under("hint")


def test_the_rules_sheet_gives_each_kinds_numbers():
    for kind, (health, move, blow, counterblow, _) in KINDS.items():
        numbers = f"health {health}, move {move}, blow {blow}, counterblow {counterblow}."
        assert numbers in sentence({"key": f"tactics.rule.{kind}"})


def numbers_in(rule):
    return list(map(int, re.findall(r"\d+", sentence({"key": f"tactics.rule.{rule}"}))))


def test_the_rules_sheet_gives_the_grounds_numbers():
    def cost(kind, tile):
        unit = {"kind": kind, "side": "player", "move": 9}
        [(_, left)] = Field([f".{tile}"], False).steps(unit, "a1", 5, [])
        return 5 - left

    def loss(striker, defender, tile):
        struck = {"kind": defender, "at": "a1", "hp": 9}
        Field([tile], False).hit({"kind": striker}, struck, 3)
        return 9 - struck["hp"]

    cover = loss("sword", "sword", ".") - loss("sword", "sword", "f")
    assert numbers_in("ground") == [cost("sword", "."), cost("sword", "f"), cover]
    paid, refund = numbers_in("ice")
    assert (cost("sword", "_"), cost("sword", "+")) == (0, paid - refund)
    assert numbers_in("rider")[4:] == [cost("rider", "f")]
    assert numbers_in("archer")[4:] == [KINDS["archer"][4]]
    arrows = loss("archer", "flyer", "f") - loss("sword", "flyer", ".")
    assert numbers_in("flyer")[4:] == [cost("flyer", "~"), arrows]
