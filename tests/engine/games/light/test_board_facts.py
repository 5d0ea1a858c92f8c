"""Check Light's speech, counters, previews, X-ray and level checks against the plain rules."""

from collections import defaultdict
from itertools import pairwise, product
from random import Random

from masume.games import load_level
from masume.locales import sentence
from tests.engine.games.light import plain_pieces as plain
from tests.engine.games.light.plain import SHINES, STEP, name
from tests.engine.games.light.plain_pieces import cell_named
from tests.engine.games.light.test_checks import GOOD, checks_of
from tests.engine.games.light.test_pieces import without_each
from tests.engine.games.sentence_keys import keys_in, keys_under
from tests.support import Caller, level_text

WAYS = {"n": "north", "e": "east", "s": "south", "w": "west"}
PRIMARIES = {"r": "red", "g": "green", "b": "blue"}
TILES = {".": "empty", "#": "wall", "+": "splitter"} | {
    "/": "mirror, rising to the right",
    "\\": "mirror, falling to the right",
    **{tile: f"source, shining {WAYS[way]}" for tile, way in SHINES.items()},
    **{tile: f"{colour} filter" for tile, colour in PRIMARIES.items()},
}


def random_levels(count):
    """Yield `count` seeded boards from `plain.random_level`, each with a wall added."""
    for rng in map(Random, range(count)):
        level = plain.random_level(rng)
        level.tiles[rng.choice(plain.cells_of(level, ".o"))] = "#"
        yield level


def colour_words(primaries):
    words = [word for letter, word in PRIMARIES.items() if letter in primaries]
    return "white" if len(words) == 3 else " and ".join(words)


def turned(level, moves):
    for move in moves:
        [switch] = [each for each in plain.switches(level) if cell_named(move) in each]
        level = level._replace(tiles=level.tiles | plain.ways(level, switch)[1])
    return level


def check_scene(level, pinned, scene):
    lit, woken = plain.lit_and_woken(level, {})
    arriving = defaultdict(set)
    for cell, way, primary in plain.arrivals(level, {}):
        arriving[cell, way].add(primary)
    for (cell, tile), label in zip(level.tiles.items(), scene["labels"], strict=True):
        words = {
            "*": "beacon, lit" if cell in lit else "beacon, dark",
            "o": "sleeper, woken" if cell in woken else "sleeper, asleep",
        }
        expected = [(TILES | words)[tile], *["pinned"] * (cell in pinned)]
        if cell in level.colours:
            expected.append("wants " * (tile == "*") + colour_words(level.colours[cell]))
        for group in (group for group in level.linked if cell in group):
            others = sorted(set(group) - {cell}, key=lambda each: each[::-1])
            expected.append("linked with " + " ".join(map(name, others)))
        for way in (way for way in STEP if arriving[cell, way]):
            words = f"{colour_words(arriving[cell, way])} light heading {WAYS[way]}"
            expected.append(words.removeprefix("white "))
        assert sorted(map(sentence, label)) == sorted(expected)
    counts = [f"Lit {len(lit)} / {len(plain.cells_of(level, '*'))}", f"Woken {len(woken)}"]
    assert list(map(sentence, scene["stats"])) == counts[: 1 + bool(woken)]


def expected_events(level, move):
    after = turned(level, [move])
    (lit, woken), (now_lit, now_woken) = (
        map(set, plain.lit_and_woken(b, {})) for b in (level, after)
    )
    moved = {cell for cell, tile in level.tiles.items() if after.tiles[cell] != tile}
    changes = {
        "The mirror on {} turns.": {cell_named(move)},
        "The one on {} turns with it.": moved - {cell_named(move)},
        "Beacon {} lights up.": now_lit - lit,
        "Beacon {} goes dark.": lit - now_lit,
        "The sleeper on {} wakes.": now_woken - woken,
        "The sleeper on {} settles again.": woken - now_woken,
    }
    return sorted(words.format(name(cell)) for words, cells in changes.items() for cell in cells)


def test_speech_counts_and_previews_are_true_after_turns_and_pins():
    rng, said, call = Random(5), set(), Caller()
    for level in [*random_levels(40), plain.from_text(level_text(".o. >/. .o* ..."))]:
        call("play.open_level", level=plain.to_text(level))
        position, pinned, moves = call("play.view"), set(), 0
        while position["status"] == "playing" and moves < 4:
            switch = rng.choice(plain.switches(level))
            move = name(rng.choice(switch))
            if switch[0] in pinned or rng.random() < 0.3:
                position, pinned = call("play.mark", cell=move), pinned ^ set(switch)
            else:
                preview, position = call("play.preview", move=move), call("play.move", move=move)
                assert sorted(map(sentence, preview["events"])) == expected_events(level, move)
                assert preview["scene"] == position["scene"]
                level, moves = turned(level, [move]), moves + 1
                assert (preview["status"] == "won") == plain.wins(level, {})
            check_scene(level, pinned, position["scene"])
            assert position["moves"] == moves
            said |= keys_in([position["scene"], position["events"]])
    assert keys_under("light.event.", "light.tile.", "light.label.", "light.arriving.") <= said


def expected_xray(level):
    """Yield the sentences that the X-ray should say, from a plain breadth-first trace of the
    light.
    """
    rays = defaultdict(set)
    for cell, way, primary in plain.first_arrivals(level):
        rays[cell, way].add(primary)
    queue, seen = list(rays.items()), set()
    each = "from the source" if len(queue) == 1 else "one a source"
    yield (
        f"The queue starts with {len(queue)} ray{'s' * (len(queue) > 1)}, {each}. "
        "Each step takes the oldest ray one cell on."
    )
    while queue:
        (cell, way), primaries = queue.pop(0)
        new = {each for each in primaries if (cell, way, each) not in seen}
        tile, where = level.tiles.get(cell), f"{name(cell)} {WAYS[way]}"
        following = defaultdict(set)
        for primary in sorted(new):
            for *ray, _ in plain.onward(level, {}, (cell, way, primary)):
                following[tuple(ray)].add(primary)
        queue += following.items()
        ways = [WAYS[onward] for _, onward in following]
        if tile is None:
            last = name((cell[0] - STEP[way][0], cell[1] - STEP[way][1]))
            words = f"The ray leaves the board {WAYS[way]} of {last}, so this branch ends."
        elif not new:
            words = f"{where} has happened before, so this branch ends, and only this one."
        elif not following:
            words = f"{where} is blocked, so this branch ends."
        elif tile in PRIMARIES and new != {tile}:
            words = f"{where} meets a filter, and only {PRIMARIES[tile]} goes on."
        elif tile in "/\\":
            words = f"{where} meets a mirror, which sends it {ways[0]}."
        elif tile == "+":
            words = f"{where} splits: two rays join the queue, {ways[0]} and {ways[1]}."
        elif tile in "*o":
            beacon = "adds to the beacon's colour" if cell in level.colours else "lights the beacon"
            words = (
                f"{where} {beacon if tile == '*' else 'wakes the sleeper'} and goes straight on."
            )
        else:
            words = f"{where} is a new arrival. The light goes straight on."
        seen |= {(cell, way, each) for each in new if tile}
        words = f"In {colour_words(new or primaries)}: {words} Queue: {len(queue)}."
        yield words.removeprefix("In white: ")
    lit, arrivals = plain.lit_and_woken(level, {})[0], {a[:2] for a in plain.arrivals(level, {})}
    yield (
        f"The queue is empty. Arrivals: {len(arrivals)}. "
        f"Beacons lit: {len(lit)} of {len(plain.cells_of(level, '*'))}."
    )


def test_every_step_of_the_xray_is_that_of_a_plain_trace():
    said = set()
    loop = plain.from_text(level_text(r"./\.. >.+.* .\/.."))
    for level in [loop, *random_levels(100)]:
        game, _, start = load_level(plain.to_text(level))
        steps = game.xray(start)
        assert [sentence(step["say"]) for step in steps] == list(expected_xray(level))
        said |= keys_in(steps)
    assert keys_under("light.xray.") <= said


def luck(level):
    """Return the exact chance, in percent, that forty random mirror turns reach a win."""
    switches, wins = plain.switches(level), plain.solutions(level)
    goals = {sum((w[s[0]] != level.tiles[s[0]]) << n for n, s in enumerate(switches)) for w in wins}
    chances = {0: 100.0}
    for _ in range(40):
        after = defaultdict(float)
        for (setting, chance), switch in product(chances.items(), range(len(switches))):
            after[setting ^ 1 << switch] += chance / len(switches)
        chances = {setting: chance for setting, chance in after.items() if setting not in goals}
    return 100 - sum(chances.values())


def check_complaint(level, check):
    why, kind = check.why, check.why["key"].removeprefix("light.audit.")
    won = turned(level, why.get("first", check.moves))
    cells = list(map(cell_named, why.get("cells", [])))
    assert why.get("count", len(cells)) == len(cells)
    if kind in ("second_solution", "idle_mirror"):
        other = turned(level, why["moves"])
        assert (plain.wins(won, {}), plain.wins(other, {}), won != other) == (True, True, True)
        assert not any(map(plain.shining(won, {}).get, cells))
    elif kind == "idle_splitter":
        without = {c: won._replace(tiles=won.tiles | {c: "."}) for c in plain.cells_of(won, "+")}
        assert cells == [cell for cell, each in without.items() if plain.wins(each, {})]
        assert check.figure == f"{len(without) - len(cells)}/{len(without)}"
    elif kind == "idle_piece":
        only = plain.solutions(level)
        idle = [each for each in without_each(level) if plain.solutions(each) == only]
        assert len(cells) == len(idle)
        for cell in cells:
            assert any(piece_on(each, cell) != piece_on(level, cell) for each in idle)
    elif kind in ("sweep", "sacrifice"):
        boards = [turned(level, why["moves"][:made]) for made in range(len(why["moves"]) + 1)]
        counts = [len(plain.lit_and_woken(each, {})[0]) for each in boards]
        assert plain.wins(boards[-1], {})
        assert kind == "sweep" or all(a <= b for a, b in pairwise(counts))
    elif kind == "luck":
        assert why["percent"] == check.figure > why["limit"] == 11
    else:
        assert kind == "guess"
        known = {c: tile for c, tile in plain.solutions(level)[0].items() if c not in cells}
        assert not any(plain.deductions(level, known, plain.glances_break))


def piece_on(level, cell):
    return level.tiles[cell], level.colours.get(cell), any(cell in each for each in level.linked)


def test_every_complaint_and_figure_of_the_level_checks_is_true():
    said, lucky = set(), set()
    good = plain.from_text(level_text(GOOD))
    for text in [*plain.samples(50, most_switches=6), plain.to_text(good)]:
        level, checks = plain.from_text(text), checks_of(load_level(text))
        if not checks["par"].ok:
            continue
        lights = [on for _, on in plain.every_lighting(level)]
        beacons, wants = plain.cells_of(level, "*"), level.colours
        dark = [
            sum(on[c] != set(wants[c]) if c in wants else not on[c] for c in beacons)
            for on in lights
        ]
        assert (checks["pictures"].figure, checks["near_misses"].figure) == (
            len(dark),
            dark.count(1),
        )
        if "luck" in checks:
            chance = luck(level)
            assert (checks["luck"].figure, checks["luck"].ok) == (round(chance, 2), chance <= 11)
            lucky.add(checks["luck"].ok)
        for check in checks.values():
            if check.why:
                check_complaint(level, check)
                said.add(check.why["key"])
    assert (said, lucky) == (keys_under("light.audit."), {True, False})
