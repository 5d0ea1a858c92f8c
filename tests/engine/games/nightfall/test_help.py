"""Check walks, Look ahead, ranges and hints in Stealth and Nightfall against the plain rules."""

import re
from contextlib import suppress
from random import Random

import pytest

from masume.core.messages import IllegalMove
from masume.core.play.save import Save
from masume.core.play.search import solve
from masume.core.play.session import Session
from masume.core.tasks import finish
from masume.games import load_level
from masume.locales import sentence
from tests.engine.games.light.plain import name
from tests.engine.games.nightfall import plain as nightfall
from tests.engine.games.stealth import plain as stealth
from tests.support import LEVELS, puzzle, quick_and_long, refused, sample_then_rest, stored_solution

BOTH = pytest.mark.parametrize("rules", [stealth, nightfall], ids=["stealth", "nightfall"])


def positions(rules, count):
    """Yield (plain board, plain state, engine session) for random levels, a few safe moves in."""
    for seed in range(count):
        rng = Random(seed)
        plain = rules.random_level(rng)
        most = {"hearing": 9, "throw": 5} | ({"sight": 6} if rules is stealth else {})
        plain.ranges = {key: rng.randint(1, most[key]) for key in most if rng.random() < 0.5}
        state, session = plain.start, Session(load_level(plain.text()))
        for _ in range(rng.randint(0, 5)):
            move, sound = rng.choice(list(plain.moves(state).items()))
            if (after := plain.play(state, move, sound))[0] == "playing":
                state = after
                session.play(move)
        yield plain, state, session


@BOTH
@quick_and_long("boards", 15, 60)
def test_ranges_reach_the_moves_the_solver_and_the_screen(rules, boards):
    for plain, state, session in positions(rules, boards):
        game = session.game
        assert game.summary(session.state) == plain.summary(state)
        assert set(game.moves(session.state)) == set(plain.moves(state))
        verdict = finish(solve(game, session.state, 30))
        assert (len(verdict.solution) if verdict.solvable else None) == plain.fewest_turns(state)
        stats = list(map(sentence, game.scene(session.state)["stats"]))
        assert {f"{key.title()} {value}" for key, value in plain.ranges.items()} <= set(stats)


@pytest.mark.parametrize(
    "keys", ["sight = 0", "sight = 26", "hearing = 51", "throw = 11", "throw = 2.5", "throw = true"]
)
def test_a_range_out_of_bounds_is_refused(keys):
    with refused("stealth.level.range"):
        puzzle("@.R", keys, "stealth")


def shortest_ways(plain, state, goal):
    """Return the state at the end of every shortest walk to `goal`, by playing each one."""
    left = stealth.Floorplan._distances(plain, goal)
    if state[0] != "playing" or state[1] == goal:
        return [state]
    steps = [way for way in "nesw" if left.get(stealth.beside(state[1], way)) == left[state[1]] - 1]
    return [
        end for way in steps for end in shortest_ways(plain, plain.play(state, way, None), goal)
    ]


def far_mirrors(plain, state):
    """Map each reachable mirror's name to the walking distance of each cell beside it."""
    steps = stealth.Floorplan._distances(plain, state[1])
    sides = {
        name(cell): {
            side: steps[side] for way in "nesw" if (side := stealth.beside(cell, way)) in steps
        }
        for cell, tile in plain.board.items()
        if tile in "/\\"
    }
    return {mirror: near for mirror, near in sides.items() if near and state[1] not in near}


def test_a_walk_to_a_mirror_ends_on_its_nearest_side_that_has_a_safe_shortest_way():
    outcomes = set()
    for plain, state, session in positions(nightfall, 300):
        for mirror, sides in far_mirrors(plain, state).items():
            ends = {side: shortest_ways(plain, state, side) for side in sides}
            safe = [sides[side] for side in sides if any(end[0] != "lost" for end in ends[side])]
            end = plain.line(state, session.preview_walk(mirror).steps)[-1]
            assert (end[0] != "lost") == bool(safe)
            if end[0] == "playing":
                assert sides[end[1]] == min(safe)
                assert f"turn:{mirror}" in plain.moves(end)
            outcomes.add(min(safe) == min(sides.values()) if safe else None)
    assert outcomes == {True, False, None}


@BOTH
@quick_and_long("boards", 40, 150)
def test_a_walk_is_taken_just_when_a_shortest_way_is_safe_and_prefers_the_record(rules, boards):
    outcomes = set()
    for plain, state, session in positions(rules, boards):
        steps, before = stealth.Floorplan._distances(plain, state[1]), session.state
        far = [cell for cell in steps if steps[cell] > 1]
        assert set(session.game.walking.cells(before)) == {
            *map(name, far),
            *far_mirrors(plain, state),
        }
        for goal in far:
            safe = [end for end in shortest_ways(plain, state, goal) if end[0] != "lost"]
            with suppress(IllegalMove):
                session.walk(name(goal))
            outcomes.add(bool(safe))
            if not safe:
                assert session.state is before
                assert (
                    session.preview_walk(name(goal)).events[-1]["key"].startswith("stealth.caught")
                )
                continue
            best = [end for end in safe if end[3] is True] or safe
            assert session.game.summary(session.state) in map(plain.summary, best)
            session.undo()
            assert session.state is before
    assert outcomes == {True, False}


def test_a_walk_is_saved_as_steps_and_is_one_undo_after_a_reload():
    level = puzzle("@......R", game="stealth")
    save = Save(level)
    save.session.play("e")
    save.session.walk("e1")
    save.session.walk("g1")
    assert '"e e e e e e"' in save.write()
    session, stops = Save(level, save.write()).session, []
    for press in [session.undo] * 3 + [session.redo] * 3:
        press()
        stops.append(session.move_index)
    assert stops == [4, 1, 0, 1, 4, 6]
    # A move that replaces a walk's first step is undone alone, and not as part of that walk.
    session.rewind(2)
    session.play("wait")
    session.undo()
    assert session.move_index == 2


@BOTH
def test_look_ahead_equals_what_then_happens(rules):
    lengths = set()
    for plain, state, session in positions(rules, 80 if rules is stealth else 160):
        moves, grid = plain.moves(state), session.puzzle.level.grid
        for aimed in [None, *[move for move in moves if ":" in move][::3]]:
            now, *moments = session.game.look_ahead(session.state, aimed)
            assert now["picture"] == session.game.scene(session.state)["picture"] | (
                {"litOn": now["picture"]["litOn"]} if rules is nightfall else {}
            )
            if aimed and plain.after(state, aimed)[0] == "lost":
                assert [each["picture"]["caughtBy"] is None for each in moments] == [False]
                continue
            # Run the plain rules forward with the player moved off the board, as Look ahead does.
            then, away = ("playing", (-9, -9), *state[2:]), []
            for turn, moment in enumerate(moments):
                move = aimed if aimed and not turn else "wait"
                then = plain.play(then, move, moves.get(move))
                expected, picture = plain.summary((then[0], state[1], *then[2:])), moment["picture"]
                assert expected["guards"] == [
                    {"at": grid.name(g["at"]), "facing": "nesw"[g["facing"]], "mode": g["mode"]}
                    for g in picture["guards"]
                ]
                assert expected.get("lit", []) == list(map(grid.name, picture.get("lit", [])))
                watched = {name(c) for c in plain.floor if plain.is_watched(then, c)}
                assert watched == set(map(grid.name, picture["danger"]))
                away.append(any(guard["mode"] != "patrol" for guard in expected["guards"]))
            assert len(moments) >= 12
            assert not away[-1]
            assert len(moments) == 12 or away[-2]
            lengths.add(len(moments) > 12)
    assert lengths == {True, False}


def told(level, moves=""):
    game, _, start = level
    state = game.after(start, moves.split())
    clues = game.clues(state, finish(solve(game, state, 30)).solution)
    return [" ".join(map(sentence, [clue["say"], *clue.get("also", [])])) for clue in clues]


def shipped_level(path):
    return load_level((LEVELS / f"{path}.toml").read_bytes())


def test_a_hint_gives_the_idea_then_the_place_then_the_walk():
    idea, place, move = told(shipped_level("stealth/15-out-of-earshot"))
    assert idea.startswith("One way: guard 1 hears a decoy. Guard 2 does not.")
    assert (place, move) == ("Stand on e3 in 6 turns, and then throw it.", "Walk to e3.")

    way_home = shipped_level("nightfall/06-the-way-home")
    assert re.fullmatch(
        r"One way: turn a mirror, .* kindles e4 .* on his way back.", told(way_home)[0]
    )
    parasol = shipped_level("nightfall/08-the-parasol")
    assert told(parasol)[0].startswith("One way: turn a mirror for shade.")

    guard = "decoys = 1\n[[guards]]\nat = 'a1'\nroute = 'face:w'"
    corner = puzzle("..* #.# #.# @.E", guard, "nightfall")
    assert told(corner)[0].startswith("One way: use a decoy. Guard 1 then faces east on his way to")


@sample_then_rest("stealth", "nightfall")
def test_following_the_hinted_moves_wins_every_level_at_par(paths):
    for path in paths:
        session, plan = Session(load_level(path.read_bytes())), stored_solution(path)
        while session.status == "playing":
            rest = plan[session.move_index :]
            *_, last = session.game.clues(session.state, rest)
            if last["say"]["key"] == "stealth.hint.walk":
                session.walk(last["say"]["cell"])
            else:
                session.play(rest[0])
        assert (session.stars, session.length) == (3, len(plan))
