import copy
from random import Random

import pytest

from masume.core.messages import IllegalMove, MalformedMove
from masume.core.play.session import Session
from masume.games import load_level
from masume.locales import sentence
from tests.engine.core.test_reader import complaint
from tests.engine.games.stealth import plain
from tests.support import level_text, puzzle, quick_and_long


def guard(at, route):
    return f'[[guards]]\nat = "{at}"\nroute = "{route}"\n'


def random_play(actions, seed):
    """Yield random play as an engine session, the matching plain state, and the next move."""
    rng = Random(seed)
    while actions > 0:
        floorplan = plain.random_level(rng, side=8, most_decoys=3)
        session, state = Session(load_level(floorplan.text().encode())), floorplan.start
        for _ in range(25):
            moves = floorplan.moves(state)
            if not moves:
                break
            kind = rng.choice(list(moves)[:6])
            move = rng.choice(list(moves)) if kind.startswith("throw") else kind
            after = floorplan.play(state, move, moves[move])
            yield floorplan, session, state, move, after
            state, actions = after, actions - 1


@quick_and_long("moves", 2000, 10_000)
def test_play_matches_the_plain_rules_and_preview_and_undo_are_exact(moves):
    endings = set()
    for floorplan, session, state, move, after in random_play(moves, seed=1):
        game, before = session.game, copy.deepcopy(session.state)
        assert sorted(game.moves(before)) == sorted(floorplan.moves(state))
        preview = session.preview(move)
        assert session.state == before
        events = session.play(move)
        assert (session.state, events) == preview
        assert (session.status, game.summary(session.state)) == (after[0], floorplan.summary(after))
        session.undo()
        assert session.state.guards == before.guards
        assert session.state == before
        session.redo()
        endings.add(session.state.catch.reason if session.state.catch else session.status)
    assert endings == {"playing", "won", "bumped", "met", "seen"}


def test_the_board_tells_the_truth_about_the_next_turn():
    for floorplan, session, state, move, _ in random_play(2000, seed=2):
        game, name = session.game, session.puzzle.level.grid.name
        picture = game.scene(session.state)["picture"]
        coming = floorplan.play(state, "wait", None)[4]
        deadly = floorplan.watched(coming) | {guard[0] for guard in state[4]} - {state[1]}
        assert set(map(name, picture["danger"])) == set(map(plain.name, deadly))
        ghosts = [(name(g["next"][0]), "nesw"[g["nextFacing"]]) for g in picture["guards"]]
        assert ghosts == [(plain.name(cell), facing) for cell, facing, *_ in coming]
        for offer in game.offers(session.state):
            throws = offer["move"].startswith("throw")
            assert offer["confirm"] == (
                throws or floorplan.play(state, offer["move"], None)[0] == "lost"
            )
        session.play(move)


def test_a_throw_tells_its_wave_who_hears_and_their_paths():
    keys = "decoys = 1\n" + guard("c1", "face:e") + guard("e3", "face:s")
    game, level, start = puzzle(".#... .#.#. ...#. @####", keys, "stealth")
    _, (thrown, heard, *_) = game.play(start, "throw:a1")
    name = level.grid.name
    assert {name(cell): steps for cell, steps in thrown["wave"]} == {
        "a1": 0,
        "a2": 1,
        "a3": 2,
        "a4": 3,
        "b3": 3,
        "c3": 4,
        "c2": 5,
        "c1": 6,
    }
    assert [list(map(name, path)) for path in thrown["paths"]] == [
        ["c1", "c2", "c3", "b3", "a3", "a2", "a1"]
    ]
    assert sentence(heard) == "Guard 1 is 6 steps from the sound and comes to look."


def test_a_sentry_shows_when_it_will_turn():
    game, _, start = puzzle("@.. ..E", guard("c1", "face:n face:n face:e face:n"), "stealth")
    [sentry] = game.scene(game.after(start, ["wait"]))["picture"]["guards"]
    assert [("nesw"[facing], turns) for _, facing, turns in sentry["looks"]] == [("e", 2), ("n", 3)]


def test_a_catch_names_the_guard_and_the_reason():
    keys = guard("a2", "face:s") + guard("e1", "face:w")
    game, _, start = puzzle("@...E .####", keys, "stealth")
    endings = [sentence(game.scene(game.after(start, [move]))["note"]) for move in "es"]
    assert endings == ["Guard 2 sees you on b1, from e1.", "You walk into guard 1 on a2."]


def test_xray_explains_a_tie():
    game, _, start = puzzle("...#E ...#@ ...#.", "decoys = 1\n" + guard("a3", "face:w"), "stealth")
    sentences = [sentence(step["say"]) for step in game.xray(game.after(start, ["throw:c1"]))]
    assert sentences[-2].endswith("A tie: in the order n, e, s, w, north wins.")


@pytest.mark.parametrize(
    "move", ["", "ne", "north", "c1", "throw", "throw:", "throw:1c", "turn:b1"]
)
def test_malformed_moves(move):
    game, _, start = puzzle("@...E", "decoys = 1", "stealth")
    with pytest.raises(MalformedMove):
        game.advance(start, move)


def test_a_throw_needs_a_decoy():
    game, _, start = puzzle("@...E", "decoys = 1", "stealth")
    with pytest.raises(IllegalMove):
        game.after(start, ["throw:b1", "throw:b1"])


def test_keys_of_guards_in_any_case():
    clean = level_text("@.R ..E", guard("b1", "s face:e n"), "stealth")
    for typed in (clean.upper(), clean.lower()):
        game, _, start = load_level(typed.encode())
        assert game.summary(start)["guards"] == [{"at": "b1", "facing": "n", "mode": "patrol"}]


@pytest.mark.parametrize(
    ("rows", "keys", "words"),
    [
        ("..E", "", ["no start"]),
        ("@.@", "", ["only one @", "a1 c1"]),
        ("@RR", "", ["only one R"]),
        ("@.E", "decoys = -1", ["`decoys`"]),
        ("@.E", 'guards = "b1"', ["[[guards]]"]),
        ("@.E", '[guards]\nat = "b1"', ["[[guards]]"]),
        ("@.E", '[[guards]]\nat = "b1"', ["Guard 1", "`route` is missing"]),
        ("@.E", guard("b1", "e w") + "speed = 2", ["Guard 1", "`speed`"]),
        ("@.E", guard("b1", "e w") + "decoys = 2", ["`decoys`", "Move it above"]),
        ("@#E", guard("b1", "face:e"), ["Guard 1", '"b1"', "floor"]),
        ("@.E", guard("b1", "e w") + guard("z9", "face:e"), ["Guard 2", '"z9"']),
        ("@.E", guard("b1", ""), ["empty"]),
        ("@.E", guard("b1", "e west"), ["Step 2", '"west"']),
        ("@.#E", guard("b1", "e w"), ["Step 1", "east from b1 into a wall"]),
        ("@.E", guard("b1", "e e w w"), ["Step 2", "east from c1 into a wall"]),
        ("@.E", guard("b1", "e"), ["ends on c1", "b1"]),
    ],
)
def test_a_level_that_cannot_be_played_names_the_place_and_the_cause(rows, keys, words):
    message = complaint(level_text(rows, keys, "stealth"))
    assert [word for word in words if word not in message] == [], message
