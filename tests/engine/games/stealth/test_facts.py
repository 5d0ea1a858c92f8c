"""Check what Stealth and Nightfall say about a position against the plain rules.

`test_hints.py` does the same for the hints.
"""

import re
from collections import Counter

import pytest

from masume.locales import sentence
from tests.engine.games.light import plain as light
from tests.engine.games.light.plain import name
from tests.engine.games.nightfall.plain import RugFloorplan
from tests.engine.games.stealth.plain import WAYS, Floorplan, beside, place
from tests.engine.games.stealth.positions import positions, shipped_start, start_of
from tests.support import LEVELS, Caller, level_text, shipped, stored

both_games = pytest.mark.parametrize("game", ["stealth", "nightfall"])


def told(messages):
    return list(map(sentence, messages))


def plural(count, noun):
    return f"{count} {noun}{'s' * (count != 1)}"


def doing(plain, guard):
    return {
        "patrol": "patrolling",
        "investigate": "coming to look",
        "return": "going back",
        "asleep": "asleep",
        "listen": f"listening for {plural(guard[5], 'more turn')}",
    }[plain.mode(guard)]


def report(plain, number, guard):
    return f"Guard {number} is on {name(guard[0])}, facing {WAYS[guard[1]]}, {doing(plain, guard)}."


def catch(plain, before, after):
    """Return the sentence that the engine should say for a turn on which the player is caught."""
    cell = after[1]
    for number, guard in enumerate(before[4], 1):
        if guard[0] == cell != before[1]:
            return f"You walk into guard {number} on {name(cell)}."
    number = plain.catcher(before, after)
    at = after[4][number - 1][0]
    if at == cell:
        return f"Guard {number} meets you on {name(cell)}."
    return f"Guard {number} sees you on {name(cell)}, from {name(at)}."


def who_hears(plain, state, sound):
    hearing = plain.hearers(state, sound)
    if len(hearing) != 1:
        numbers = ", ".join(map(str, hearing))
        return f"Guards {numbers} hear it." if hearing else "No guard hears it."
    [number] = hearing
    if steps := plain.distances(sound)[state[4][number - 1][0]]:
        return f"Guard {number} is {plural(steps, 'step')} from the sound and comes to look."
    return f"It lands at the feet of guard {number}, who stands and listens."


def sleepers(plain, state, sound):
    """Return the sentences that say which sleepers a sound wakes, if any guard hears it."""
    hearing, said = plain.hearers(state, sound), []
    asleep = [n for n, guard in enumerate(state[4], 1) if plain.mode(guard) == "asleep"]
    for wakes, one, several in ((True, "wakes", "wake"), (False, "sleeps on", "sleep on")):
        if hearing and (those := [str(n) for n in asleep if (n in hearing) == wakes]):
            numbers = ", ".join(those)
            said.append(f"Guards {numbers} {several}." if those[1:] else f"Guard {numbers} {one}.")
    return said


def gates(plain, before, after):
    is_open, count = plain.holds_gates(after[4]), plain.rows.count("G")
    if not count or is_open == plain.holds_gates(before[4]):
        return []
    verb = "open" if is_open else "shut"
    return [f"The gate {verb}s." if count == 1 else f"The gates {verb}."]


def coming_turns(plain, state, move, least):
    """Return the coming states with the player off the board, and each turn's sound.

    They run for at least `least` turns, and until every guard is back on patrol.
    """
    sound = plain.moves(state).get(move)
    states = [("playing", (-9, -9), *state[2:])]
    states.append(plain.play(states[0], move, sound))
    while len(states) <= least or not plain.all_patrol(states[-1]):
        states.append(plain.play(states[-1], "wait", None))
    return states, [sound] + [None] * len(states)


def kindles(lit):
    return f"On turn {lit.turn}, {lit.when}, guard {lit.guard} kindles {name(lit.beacon)}."


def events_of(plain, state, move):
    """Return the sentences that the engine should say for a move, according to the plain rules."""
    after, sound = plain.after(state, move), plain.moves(state)[move]
    if sound and not any(guard[0] == after[1] != state[1] for guard in state[4]):
        made = f"The decoy lands on {name(sound)}." if ":" in move else "The gravel crunches."
        said = [made, who_hears(plain, state, sound), *sleepers(plain, state, sound)]
    elif move.startswith("turn:"):
        said = [f"The mirror on {move[5:]} turns."]
    else:
        said = ["You wait." if move == "wait" else f"You step to {name(after[1])}."]
    pairs = enumerate(zip(state[4], after[4], strict=True), 1)
    said += [report(plain, number, new) for number, (old, new) in pairs if old != new]
    said += gates(plain, state, after)
    if after[0] == "lost":
        return [*said, catch(plain, state, after)]
    if after[3] is True and not state[3]:
        said.append("You take the record.")
    lit = list(plain.kindlings([state, after], [sound]))
    said += [f"Beacon {name(each.beacon)} is kindled." for each in lit]
    if lit and plain.is_open(after):
        said.append("The exit opens.")
    later = plain.kindlings(*coming_turns(plain, state, move, 1)) if sound else ()
    for index, each in enumerate(each for each in later if each.turn > 1):
        said.append(f"Then {name(each.beacon)}, on turn {each.turn}." if index else kindles(each))
    return said


@both_games
def test_every_event_of_a_move_or_its_preview_is_what_happens(game):
    seen = set()
    for plain, state, engine, ours in positions(game):
        moves = list(plain.moves(state))
        for move in [move for at, move in enumerate(moves) if "throw" not in move or at % 3 == 0]:
            events = engine.advance(ours, move)[1]
            assert told(events) == events_of(plain, state, move), (plain.text(), state, move)
            seen |= {event["key"].split(".")[-1] for event in events}
    assert seen == {
        *("stepped", "waited", "thrown", "heard", "heard_by", "at_feet", "unheard", "guard"),
        *("seen", "met", "bumped", "crunched", "woke", "slept", "gate_opened", "gate_shut"),
        *(["record"] if game == "stealth" else ["turned", "kindled", "opened", "kindles", "later"]),
    }


@both_games
def test_each_cells_label_and_each_count_is_true(game):
    for plain, state, engine, ours in positions(game):
        scene, is_playing = engine.scene(ours), state[0] == "playing"
        coming = (*state[:4], plain.guards_turn(state[4], None))
        lit, around = plain.lit(state), [beside(state[1], way) for way in "nesw"]
        for (cell, tile), label in zip(plain.board.items(), scene["labels"], strict=True):
            said = told(label)
            guards = [
                f"guard {number}, facing {WAYS[guard[1]]}, {doing(plain, guard)}"
                for number, guard in enumerate(state[4], 1)
                if guard[0] == cell
            ]
            assert sorted(each for each in said if each.startswith("guard")) == guards
            assert ("you" in said) == (cell == state[1])
            assert ("wall" in said, "rug" in said) == (tile == "#", tile == "~")
            assert ("the record" in said) == (tile == "R" and not state[3])
            is_watched = is_playing and plain.is_watched(coming, cell)
            if is_playing and tile == ":" and cell in around:
                # A step onto gravel is judged by where the guards look once they have heard it.
                heard = (*state[:4], plain.guards_turn(state[4], cell))
                is_watched = is_watched if guards else plain.is_watched(heard, cell)
            assert ("gravel" in said, "plate" in said) == (tile == ":", tile == "_")
            is_shut = plain.is_shut(state[4], cell)
            assert ("gate, shut" in said, "gate, open" in said) == (
                is_shut,
                tile == "G" and not is_shut,
            )
            is_floor = cell in plain.floor
            assert ("danger: watched next turn" in said) == (is_watched and is_floor)
            is_bump = is_playing and bool(guards) and cell != state[1] and not is_watched
            assert ("danger: stepping onto a guard is a catch" in said) == is_bump
            is_dark = tile == "*" and cell not in lit
            assert ("in a gaze next turn" in said) == (is_watched and is_dark)
            assert ("beacon, dark" in said, "beacon, lit" in said) == (is_dark, cell in lit)
            gate = "the exit" + (", open" if plain.is_open(state) else ", shut") * (
                game != "stealth"
            )
            assert [each for each in said if "exit" in each] == [gate] * (cell == plain.exit)
        counts = [f"Lit {len(lit)} / {plain.rows.count('*')}"] * (game == "nightfall")
        counts += [f"{key.title()} {n}" for key, n in {"decoys": state[2], **plain.ranges}.items()]
        assert sorted(told(scene["stats"])) == sorted(counts)
        assert ("note" in scene) == (state[0] == "lost")


def look_ahead_of(plain, state, aimed):
    """Return the sentences of each moment of Look ahead, by the plain rules."""
    if aimed and (after := plain.after(state, aimed))[0] == "lost":
        return [["Turn 1.", catch(plain, state, after)]] * 2
    states, sounds = coming_turns(plain, state, aimed or "wait", 12)
    coming = list(plain.kindlings(states, sounds))
    away = [turn for turn, then in enumerate(states) if turn and not plain.all_patrol(then)]
    if coming:
        said = [[kindles(coming[0])]]
    elif away:
        back = max(away) + 1
        said = [
            [
                f"Every guard who is awake is back on his round after turn {back}. "
                "Slide along to watch."
            ]
        ]
    else:
        said = [["These are the guards' next turns. Slide along them."]]
    for turn, then in enumerate(states[1:], 1):
        news = gates(plain, states[turn - 1], then) + [
            f"Guard {lit.guard} faces {lit.way} {lit.when}, and kindles {name(lit.beacon)}."
            for lit in coming
            if lit.turn == turn
        ]
        rank = {"patrol": 1, "asleep": 2}
        guards = sorted(enumerate(then[4], 1), key=lambda each: rank.get(plain.mode(each[1]), 0))
        warning = ["Where you stand now is watched."] * plain.is_watched(then, state[1])
        said.append([f"Turn {turn}.", *(news or [report(plain, *guards[0])]), *warning])
    return said


@both_games
def test_look_ahead_says_what_would_happen_and_ends_where_an_aimed_move_is_caught(game):
    seen = Counter()
    for plain, state, engine, ours in positions(game)[::4]:
        moves = list(plain.moves(state))
        aims = [move for move in moves if "turn" in move] + [m for m in moves if "throw" in m][::7]
        aims += [way for way in "nesw" if plain.moves(state).get(way)]
        for aimed in [None, *aims] if moves else ():
            moments = engine.look_ahead(ours, aimed)
            said = [told(moment["say"]) for moment in moments]
            assert said == look_ahead_of(plain, state, aimed), (plain.text(), state, aimed)
            is_marked = [bool(re.search("and kindles|The gate", " ".join(each))) for each in said]
            assert [moment["marked"] for moment in moments] == is_marked
            seen[said[0][0].split()[0]] += 1
    assert len(seen) == (3 if game == "stealth" else 4)
    assert min(seen.values()) > 5


def test_a_mirror_that_would_light_you_is_not_said_to_kindle_the_beacon():
    position = shipped_start(LEVELS / "nightfall/03-borrowed-light.toml")
    for move in "ese":
        position = position.after(move)
    for moment in position.game.look_ahead(position.ours, "turn:c3"):
        assert told(moment["say"]) == ["Turn 1.", "Guard 1 sees you on c2, from a3."]
        assert (moment["picture"]["lit"], moment["picture"]["litOn"]) == ([], [])


def decision(plain, number, guard):
    """Return the sentence that the X-ray should say about a guard's next move."""
    then, mode = plain.guard_turn(guard, plain.routes[number - 1], None), plain.mode(guard)
    start, way = f"Guard {number} is", WAYS[then[1]]
    if mode == "asleep":
        return f"{start} asleep, and stays as it is until it hears a sound."
    if mode == "listen" and then[4] is None:
        return f"{start} listening. After this turn it gives up."
    if mode == "listen":
        return f"{start} listening, and stays as it is for {guard[5]} turns."
    if mode == "patrol":
        deed = "stays and faces" if then[0] == guard[0] else "steps"
        return f"{start} patrolling. Next on its route, it {deed} {way}."
    goal = guard[4] or guard[3]
    near = [plain.distances(goal).get(beside(guard[0], each), 999) for each in "nesw"]
    is_tie = near.count(min(near)) > 1
    why = f"A tie: in the order n, e, s, w, {way} wins." if is_tie else ""
    why = why or f"Its nearest neighbour is {way}."
    return f"{start} {'coming to look at' if guard[4] else 'going back to'} {name(goal)}. {why}"


def check_the_gazes(plain, state, said):
    """Assert that Nightfall's X-ray of the guards' light agrees with the plain Light's rays."""
    is_playing = state[0] == "playing"
    guards = plain.guards_turn(state[4], None) if is_playing else state[4]
    board = plain.as_lit(state[3][0], plain.holds_gates(guards))
    guards = [guard for guard in guards if plain.mode(guard) != "asleep"]
    first, *steps, last = said
    assert f" {plural(len(guards), 'ray')} in the queue" in first
    assert ("next pose" in first, "next turn" in last) == (is_playing, is_playing)
    assert steps[-1].endswith("Queue: 0.") if guards else not steps
    arrivals = light.arrivals(board, [guard[:2] for guard in guards])
    words = r"(\w+) (\w+) (?:is a new|lights|meets|splits)"
    traced = [match.groups() for step in steps if (match := re.match(words, step))]
    passed = [(name(cell), WAYS[way]) for cell, way in arrivals if board[cell] != "#"]
    assert sorted(traced) == sorted(passed)


@both_games
def test_the_xray_counts_each_ring_and_foretells_each_guards_move(game):
    """Where each guard stood when the decoy landed is checked in `test_showing.py` instead."""
    seen = set()
    for plain, state, engine, ours in positions(game):
        steps = [step["say"] for step in engine.xray(ours)]
        said, keys = told(steps), [step["key"] for step in steps]
        source, hearing = place(steps[0]["cell"]), plain.ranges.get("hearing", 6)
        rings = Counter(plain.distances(source).values())
        assert [each.split(".")[0] for each in said if each.startswith("Ring")] == [
            f"Ring {ring}: the wave spreads to {plural(rings[ring], 'new cell')}"
            for ring in sorted(rings)
            if 0 < ring <= hearing
        ]
        limits = [each.split(".")[0] for each in said if each.startswith("Hearing")]
        assert limits == [f"Hearing ends at {hearing}"] * (max(rings) > hearing)
        for step, words in zip(steps, said, strict=True):
            if "steps" in step and "number" in step:
                far = plain.distances(source).get(place(step["cell"]))
                verdict = "never reaches" if far is None else f"past {hearing}, so out"
                assert (f"within {hearing}" if far in range(hearing + 1) else verdict) in words
        decisions = [decision(plain, *each) for each in enumerate(state[4], 1)]
        is_playing = state[0] == "playing"
        assert [each for each in said if re.match(r"Guard \d is", each)] == decisions * is_playing
        if game == "stealth":
            assert said[-1].startswith(f"Numbers are steps from {name(source)}.")
            assert ("will watch next" in said[-1]) == is_playing
        else:
            start = next(at for at, key in enumerate(keys) if key.startswith("nightfall"))
            check_the_gazes(plain, state, said[start:])
        seen |= {key.removeprefix("stealth.xray.") for key in keys} | {is_playing}
    assert {"limit", "cut_off", "investigate", "return", "listen", "patrol_step", False} <= seen


@both_games
def test_a_walk_says_how_long_it_takes_or_at_which_step_it_is_caught(game):
    seen = Counter()
    for position in positions(game)[::2]:
        plain, state, engine, ours = position
        for goal in engine.walking.cells(ours)[::3]:
            steps, _, events = engine.walking.to(ours, goal)
            *_, before, end = plain.line(state, steps)
            if end[0] == "lost":
                assert told(events)[0].endswith(f"is safe now. At step {len(steps)}:")
                assert told(events)[1:] == [catch(plain, before, end)]
            else:
                words = f"You walk to {name(end[1])}, in {plural(len(steps), 'turn')}."
                assert told(events)[0] == words
            seen[end[0] == "lost"] += 1
    assert min(seen[True], seen[False]) > 100


def reachable(position):
    found, states = [position], {position.state}
    for each in found:
        for move in each.plain.moves(each.state):
            if (state := each.plain.after(each.state, move)) not in states:
                states.add(state)
                found.append(each.after(move))
    return found


def winnable(plain, states):
    """Return the states from which a win is possible. `states` must include all their
    successors.
    """
    following = {s: [plain.after(s, move) for move in plain.moves(s)] for s in states}
    wins = {state for state in states if state[0] == "won"}
    while more := {s for s in states if s not in wins and not wins.isdisjoint(following[s])}:
        wins |= more
    return wins


@both_games
def test_a_tutorials_guide_is_true_in_every_position(game):
    seen = set()
    for path in (path for path in shipped(game) if stored(path).get("tutorial")):
        everywhere = reachable(start := shipped_start(path))
        wins = winnable(start.plain, [position.state for position in everywhere])
        for plain, state, engine, ours in (p for p in everywhere if p.state[0] == "playing"):
            key = engine.scene(ours).get("guide", {"key": "lesson"})["key"].split(".")[-1]
            assert (key == "lost") == (not state[2] and state not in wins), (path.stem, state)
            coming = (*state[:4], plain.guards_turn(state[4], None))
            beam = {c for c in plain.floor if plain.is_watched(state, c)} - {g[0] for g in state[4]}
            assert {
                "lost": True,
                "lesson": state[2] or not plain.decoys or game == "stealth",
                "harmless": beam and not any(plain.is_watched(coming, cell) for cell in beam),
                "move": plain.after(state, "wait")[0] == "lost",
                "mirror": any(move.startswith("turn:") for move in plain.moves(state)),
                "ahead": not plain.all_patrol(state),
                "wait": plain.is_open(state),
                "leave": plain.is_open(state),
            }[key], (path.stem, state)
            seen.add(key)
    assert len(seen) == (2 if game == "stealth" else 8)


def numbers_in(key):
    return list(map(int, re.findall(r"\d+", sentence({"key": key}))))


def test_the_numbers_on_the_rules_sheet_are_the_games():
    [sight], [listening] = numbers_in("stealth.rule.sight"), numbers_in("stealth.rule.listen")
    flight, hearing = numbers_in("stealth.rule.decoy")
    for beyond in (0, 1):
        gap = "." * (sight + beyond)
        _, _, game, ours = start_of(Floorplan(f"{gap}@R", [((0, 0), "face:e")], 0))
        assert (game.status(game.after(ours, ["wait"])) == "lost") == (not beyond)
        gap = "." * (hearing + beyond + 1)
        _, _, game, ours = start_of(Floorplan(f"{gap}@{'.' * 9}R", [((0, 0), "face:n")], 1))
        assert (f"throw:{name((len(gap) + flight + beyond, 0))}" in game.moves(ours)) != beyond
        thrown = game.after(ours, [f"throw:{name((hearing + beyond, 0))}"])
        assert (game.summary(thrown)["guards"][0]["at"] == "b1") != beyond
    _, _, game, ours = start_of(Floorplan(".. ## @R", [((0, 0), "face:n")], 1))
    lines = (["throw:b1", *["wait"] * waits] for waits in (listening, listening + 1))
    cells = [game.summary(game.after(ours, line))["guards"][0]["at"] for line in lines]
    assert cells == ["b1", "a1"]


def test_a_rug_counts_as_many_steps_as_the_rules_sheet_says():
    [rug] = numbers_in("nightfall.rule.rug")
    for hearing, is_heard in ((rug + 1, True), (rug, False)):
        plain = RugFloorplan(".~. ### @.E", [((0, 0), "face:n")], 1)
        plain.ranges = {"hearing": hearing, "throw": 4}
        _, _, game, ours = start_of(plain).after("throw:c1")
        assert (game.summary(ours)["guards"][0]["mode"] == "investigate") == is_heard


@pytest.mark.parametrize("par", [2, 8, 9, 14])
def test_a_win_is_told_its_length_and_earns_the_stars_that_the_rules_sheet_promises(par):
    level = level_text(f"@{'.' * (par - 1)}E", f"par = {par}", "stealth")
    ask = Caller()
    two_stars = ask("level.describe", level=level)["nearPar"]
    assert two_stars == par + max(2, par // 3)
    for length, stars in ((par, 3), (par + 1, 2), (two_stars, 2), (two_stars + 1, 1)):
        ask("play.open_level", level=level)
        for _ in range(length - par):
            ask("play.move", move="wait")
        won = ask("play.walk", to=name((par, 0)))
        words = "Won at par, with no hint." if stars == 3 else f"Won in {length}. Par is {par}."
        assert (won["moves"], won["stars"], sentence(won["resultWords"])) == (length, stars, words)
