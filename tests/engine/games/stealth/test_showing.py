"""Test that what Stealth and Nightfall draw of a position matches what playing from it does."""

from collections import Counter
from random import Random

import pytest

from masume.games import load_level
from masume.locales import sentence
from tests.engine.games.nightfall.plain import random_level as random_nightfall_level
from tests.engine.games.stealth import plain
from tests.support import quick_and_long
from tools.paths import LEVELS

both_games = pytest.mark.parametrize("random_level", [plain.random_level, random_nightfall_level])


def random_walk(random_level, positions):
    """Yield positions of safe random play: the plain state, the engine's, and the throws so far."""
    rng = Random(random_level.__module__)
    while positions > 0:
        floorplan = random_level(rng, side=8, most_decoys=3)
        game, level, ours = load_level(floorplan.text().encode())
        state, throws = floorplan.start, []
        for _ in range(12):
            yield floorplan, state, game, level.grid, ours, throws
            positions -= 1
            moves = floorplan.moves(state)
            safe = [
                move for move in moves if floorplan.play(state, move, moves[move])[0] == "playing"
            ]
            if not safe:
                break
            kind = rng.choice(sorted({move[:4] for move in safe}))
            move = rng.choice([move for move in safe if move[:4] == kind])
            if moves[move]:
                throws = [*throws, (moves[move], [guard[0] for guard in state[4]])]
            state, ours = floorplan.play(state, move, moves[move]), game.advance(ours, move)[0]


def shipped_after(level, moves):
    game, level, start = load_level((LEVELS / f"{level}.toml").read_bytes())
    return game, level.grid, game.after(start, moves.split())


def dangers(scene):
    """Return the cells drawn as dangerous, after asserting that just those are labelled
    "danger".
    """
    spoken = [", ".join(map(sentence, label)) for label in scene["labels"]]
    assert scene["picture"]["danger"] == [c for c, words in enumerate(spoken) if "danger" in words]
    return scene["picture"]["danger"]


@both_games
def test_a_move_is_shown_as_danger_exactly_when_it_is_caught(random_level):
    seen = Counter()
    for floorplan, state, game, grid, ours, _ in random_walk(random_level, 500):
        danger = dangers(game.scene(ours))
        for move, sound in floorplan.moves(state).items():
            status, player, *_ = floorplan.play(state, move, sound)
            cell, after = grid.cell(plain.name(player)), game.advance(ours, move)[0]
            hatched = danger
            if ":" in move:
                # A throw or a mirror turn changes what the guards see, so use the cells from its
                # preview.
                guards = game.scene(after)["picture"]["guards"]
                hatched = [each for guard in guards for each in guard["sees"]]
            assert (cell in hatched) == (status == "lost"), (floorplan.text(), move)
            seen[":" in move, after.catch and after.catch.reason] += 1
    assert min(seen[False, reason] for reason in ("bumped", "met", "seen", None)) > 5
    assert min(seen[True, reason] for reason in ("seen", None)) > 5


def test_a_guard_that_is_walking_away_is_still_a_danger_where_it_stands():
    game, grid, state = shipped_after("nightfall/04-over-here", "e s throw:d3")
    assert grid.cell("c4") in dangers(game.scene(state))
    assert game.status(game.after(state, ["e"])) == "lost"


@both_games
@quick_and_long("positions", 400, 1500)
def test_the_xray_gives_each_guards_distance_as_it_was_at_the_throw(random_level, positions):
    seen = Counter()
    for floorplan, state, game, _, ours, throws in random_walk(random_level, positions):
        told = [step["say"] for step in game.xray(ours)]
        if told[0]["key"] == "stealth.xray.suppose":
            assert not any(guard[4] for guard in state[4])
            sound, stood = state[1], [guard[0] for guard in state[4]]
        else:
            sound, stood = [t for t in throws if plain.name(t[0]) == told[0]["cell"]][-1]
        for verdict, cell, guard in zip(
            [each for each in told if "steps" in each and "number" in each],
            stood,
            state[4],
            strict=True,
        ):
            steps = floorplan.distances(sound).get(cell, -1)
            assert (verdict["cell"], verdict["steps"]) == (plain.name(cell), steps)
            assert ("in earshot" in sentence(verdict)) == (0 <= steps <= 6)
            seen[0 <= steps <= 6, cell != guard[0]] += 1
    assert len(seen) == 4


def test_a_guard_that_walks_into_earshot_afterwards_has_heard_nothing():
    game, _, state = shipped_after("stealth/17-out-of-step", "throw:b2 s")
    told = [sentence(step["say"]) for step in game.xray(state)]
    assert [line for line in told if "earshot" in line] == [
        "Guard 1 stood at 8, on f6, when the decoy landed: past 6, so out of earshot.",
        "Guard 2 stood at 6, on f4, when the decoy landed: within 6, so in earshot.",
    ]


@pytest.mark.parametrize(
    ("move", "opening", "when"),
    [
        ("throw:b1", "The decoy on b1 is 0 steps from itself.", "the decoy landed"),
        ("e", "Your step on the gravel on b1 made a sound.", "the gravel crunched"),
    ],
)
def test_the_xray_tells_a_throw_from_a_step_onto_the_same_gravel(move, opening, when):
    game, _, start = load_level(plain.Floorplan("@:.....E", [((6, 0), "face:e")], 1).text())
    told = [sentence(step["say"]) for step in game.xray(game.after(start, [move]))]
    assert told[0].startswith(opening)
    assert f"Guard 1 stood at 5, on g1, when {when}: within 6, so in earshot." in told
