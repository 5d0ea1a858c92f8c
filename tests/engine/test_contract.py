"""What the frame relies on, held for every registered game and every shipped level."""

import copy
import json
import re
from random import Random

import pytest

from masume.cli.words import sentence
from masume.core.audit import audit
from masume.core.level import write_level
from masume.core.messages import IllegalMove, MalformedMove
from masume.core.save import Save
from masume.core.search import breadth_first, solve
from masume.core.tasks import finish
from masume.games import GAME_IDS, load_level
from tests.support import SHIPPED, address, shipped, stored

every_game = pytest.mark.parametrize("game_id", GAME_IDS)
every_level = pytest.mark.parametrize("path", SHIPPED, ids=address)


def wander(game_id, steps=12):
    """Positions met in seeded random play on each level."""
    rng = Random(game_id)
    assert shipped(game_id)
    for path in shipped(game_id):
        game, _, state = load_level(path.read_bytes())
        for _ in range(steps):
            yield game, state
            if game.status(state) != "playing":
                break
            state = game.after(state, [rng.choice(game.moves(state))])


@every_game
def test_play_is_pure_and_every_listed_move_is_legal(game_id):
    for game, state in wander(game_id, steps=4):
        before = copy.deepcopy(state)
        moves = list(game.moves(state))
        assert len(set(moves)) == len(moves)
        assert bool(moves) == (game.status(state) == "playing")
        for move in moves:
            after, events = game.advance(state, move)
            assert (after, events) == game.advance(before, move.upper())
            assert hash(after) == hash(copy.deepcopy(after))
            assert all(map(sentence, events))
            assert events
        assert state == before


@every_game
def test_all_else_is_refused_with_a_sentence(game_id):
    for game, state in wander(game_id, steps=2):
        for move in {"", "?", "a1", "z26", "n", "wait", "throw:a1", "end"} - set(game.moves(state)):
            with pytest.raises((IllegalMove, MalformedMove)) as refusal:
                game.advance(state, move)
            assert sentence(refusal.value.message)


@every_game
def test_scenes_are_json_and_speak_of_every_cell(game_id):
    for game, state in wander(game_id):
        scene = json.loads(json.dumps(game.scene(state)))
        assert len(scene["labels"]) == scene["width"] * scene["height"]
        assert all(label and all(map(sentence, label)) for label in scene["labels"])
        assert all(map(sentence, scene["stats"]))
        assert [len(row) for row in game.sketch(state)] == [scene["width"]] * scene["height"]
        assert all(sentence(step["say"]) for step in json.loads(json.dumps(game.xray(state))))
        assert json.dumps(game.summary(state))


@every_game
def test_each_legal_move_has_its_own_taps(game_id):
    for game, state in wander(game_id):
        offers = game.offers(state)
        assert [offer["move"] for offer in offers] == list(game.moves(state))
        assert len({tuple(offer["taps"]) for offer in offers}) == len(offers)


@every_game
def test_the_fast_search_agrees_with_the_plain_one(game_id):
    for path in shipped(game_id)[:5]:
        game, _, start = load_level(path.read_bytes())
        fast, slow = finish(solve(game, start, 60)), finish(breadth_first(game, start))
        length = game.measure.length
        assert (fast.solvable, length(fast.solution)) == (slow.solvable, length(slow.solution))


@every_game
def test_a_save_brings_back_the_whole_history(game_id):
    rng = Random(game_id)
    for path in shipped(game_id):
        record = Save(load_level(path.read_bytes()))
        session = record.session
        for _ in range(30):
            moves = session.game.moves(session.state)
            if moves and rng.random() < 0.7:
                session.play(rng.choice(moves))
            else:
                rng.choice([session.undo, session.redo, session.restart])()
        reopened = Save(session.puzzle, record.write()).session
        assert (reopened.attempts, reopened.state) == (session.attempts, session.state)


@every_level
def test_a_shipped_level_passes_the_audit(path):
    checks = finish(audit(load_level(path.read_bytes()), 120))
    assert [check for check in checks if not check.ok] == []
    assert {"solution", "par"} <= {check.name for check in checks}


@every_level
def test_following_the_hints_wins_at_par(path):
    game, level, state = load_level(path.read_bytes())
    made = ()
    while game.status(state) == "playing":
        solution = finish(solve(game, state, 60)).solution
        assert game.measure.length(made + solution) == level.par
        made += solution[:1]
        clues = game.clues(state, solution)
        assert len(clues) == 2
        assert all(sentence(clue["say"]) and clue["cells"] for clue in clues)
        state = game.after(state, solution[:1])
    assert game.status(state) == "won"


@every_level
def test_a_shipped_level_is_named_in_both_languages_and_can_be_written_back(path):
    keys = stored(path)
    assert re.fullmatch(r"\d\d(-[a-z0-9]+)+", path.stem)
    assert keys["game"] == path.parent.name
    for name in {"title", "lesson", "chapter"} & set(keys) | {"title", "lesson"}:
        assert keys[name]["en"].strip()
        assert not keys[name]["ja"].isascii()
    level = load_level(path.read_bytes()).level
    assert load_level(write_level(level).encode()).level == level
