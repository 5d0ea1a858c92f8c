"""Test what the engine requires of a game, for every registered game and every built-in level."""

import json
import re
from dataclasses import replace
from functools import cache
from itertools import dropwhile, takewhile
from random import Random

import pytest

from masume.bridge import play
from masume.core.level import write_level
from masume.core.limits import SEARCH_NODES
from masume.core.messages import IllegalMove, MalformedMove
from masume.core.play.audit import audit
from masume.core.play.hint import hint
from masume.core.play.save import Save
from masume.core.play.search import breadth_first, solve
from masume.core.play.session import Session
from masume.core.tasks import finish
from masume.features import workshop
from masume.games import GAME_IDS, find_game, load_level
from masume.locales import sentence
from tests.support import (
    SHIPPED,
    address,
    context_of,
    each_level,
    sample_then_rest,
    shipped,
    stored,
)
from tools.sitebuild.sentences import sentences

SENTENCES = sentences()
every_game = pytest.mark.parametrize("game_id", GAME_IDS)
every_games_levels = sample_then_rest(*GAME_IDS)
PLAIN_ROOM = 300
"""The most positions that the plain search may try, so that all the levels take a few seconds."""


@cache
def searched_once(path):
    """Return a level whose game remembers each search that ran to its end, so that the audit, the
    hints and the comparison with the plain search never search one position twice.
    """
    puzzle, verdicts = load_level(path.read_bytes()), {}

    def search(state):
        if state not in verdicts:
            verdicts[state] = yield from puzzle.game.search(state)
        return verdicts[state]

    return puzzle._replace(game=replace(puzzle.game, search=puzzle.game.search and search))


def random_walk(paths, steps=12):
    """Yield (game, state) for the positions met in seeded random play on each level."""
    rng = Random(paths[0].parent.name)
    for path in paths:
        game, _, state = load_level(path.read_bytes())
        for _ in range(steps):
            yield game, state
            if game.status(state) != "playing":
                break
            state = game.after(state, [rng.choice(game.moves(state))])


def leaves(value, path=()):
    """Return every plain value nested in a state, with its path, looking inside objects too."""
    if isinstance(value, dict):
        parts = value.items()
    elif isinstance(value, list | tuple):
        parts = [*enumerate(value), ("length", len(value))]
    elif hasattr(value, "__dict__"):
        parts = vars(value).items()
    else:
        return {path: frozenset(value) if isinstance(value, set) else value}
    return {p: leaf for name, part in parts for p, leaf in leaves(part, (*path, name)).items()}


def changes(before, after):
    """Return the paths at which two snapshots of a state differ, ignoring the growth of caches."""
    return [
        path
        for path in before
        if after.get(path, ...) != before[path] and path[-1:] != ("_remembered",)
    ] + [
        path
        for path in after.keys() - before.keys()
        if not any(str(name).startswith("_") or name == "blows" for name in path)
    ]


@every_games_levels
def test_play_is_pure_and_every_listed_move_is_legal(paths):
    for game, state in random_walk(paths, steps=3):
        before = leaves(state)
        moves = list(game.moves(state))
        assert len(set(moves)) == len(moves)
        assert bool(moves) == (game.status(state) == "playing")
        for move in moves:
            after, events = game.advance(state, move)
            again, same_events = game.advance(state, move.upper())
            assert (after, hash(after), events) == (again, hash(again), same_events)
            assert all(map(sentence, events))
            assert events
        game.scene(state), game.offers(state), game.xray(state)
        assert changes(before, leaves(state)) == []


@every_games_levels
def test_all_else_is_refused_with_a_sentence(paths):
    for game, state in random_walk(paths, steps=2):
        for move in {"", "?", "a1", "z26", "n", "wait", "throw:a1", "end"} - set(game.moves(state)):
            with pytest.raises((IllegalMove, MalformedMove)) as refusal:
                game.advance(state, move)
            assert sentence(refusal.value.message)


@every_game
def test_every_tile_is_spoken_of_and_has_a_tool(game_id):
    """That each tile is also drawn is tested in `tests/browser/test_tiles.py`."""
    game = find_game(game_id)
    assert shipped(game_id)
    floor, *others = game.tiles.items()
    for _, tile in floor, *others:
        assert all(tile.label["key"] in language for language in SENTENCES.values())
    tools = {tool.name: tool for tool in game.kit.tools} if game.kit else {}
    shown = {tool["name"]: tool for tool in workshop.tools(game_id)} if game.kit else {}
    for character, tile in others if game.kit else ():
        source, cells = workshop.blank(game_id)["source"], tools[tile.name].sample
        made = workshop.stroke(source, tile.name, cells)
        grid = load_level(made["source"]).level.grid
        cell = grid.cell(cells[-1])
        assert game.tiles[grid.tiles[cell]].name == tile.name
        said = list(map(sentence, made["scene"]["labels"][cell]))
        # The player's starting tile has the floor's label, but its cell also names who stands
        # there.
        assert said != [sentence(floor[1].label)], character
        assert tile.label == floor[1].label or sentence(game.tiles[grid.tiles[cell]].label) in said
        for language in SENTENCES.values():
            assert {shown[tile.name][part]["key"] for part in ("label", "how")} <= language.keys()


@every_games_levels
def test_scenes_are_json_and_speak_of_every_cell(paths):
    for game, state in random_walk(paths):
        scene = json.loads(json.dumps(game.scene(state)))
        assert len(scene["labels"]) == scene["width"] * scene["height"]
        assert all(label and all(map(sentence, label)) for label in scene["labels"])
        assert all(map(sentence, scene["stats"]))
        assert [len(row) for row in game.sketch(state)] == [scene["width"]] * scene["height"]
        assert all(sentence(step["say"]) for step in json.loads(json.dumps(game.xray(state))))
        assert json.dumps(game.summary(state))


@every_games_levels
def test_each_legal_move_has_its_own_taps(paths):
    for game, state in random_walk(paths):
        offers = game.offers(state)
        assert [offer["move"] for offer in offers] == list(game.moves(state))
        assert len({tuple(offer["taps"]) for offer in offers}) == len(offers)


@each_level()
def test_the_fast_search_agrees_with_the_plain_one(path):
    """Compare the two searches at each position of the solution, and one stray move off it.

    It works back from the end for as long as the plain search can answer. On each game's first
    levels, that search may try enough positions to reach the start.
    """
    game, level, start = searched_once(path)
    rng, length = Random(path.stem), game.measure.length

    def agree(state, room):
        slow = finish(breadth_first(game, state, room))
        if slow.solvable is not None:
            fast = finish(solve(game, state, 60))
            assert (fast.solvable, length(fast.solution)) == (slow.solvable, length(slow.solution))
            assert game.status(game.after(state, fast.solution)) == "won" or not fast.solvable
        return slow.solvable is not None

    def with_stray_move(state):
        return game.after(state, [rng.choice(game.moves(state))])

    ends = (game.after(start, level.solution[:made]) for made in range(len(level.solution))[::-1])
    compared = list(takewhile(lambda state: agree(state, PLAIN_ROOM), ends))
    assert compared
    for state in compared[-2:]:
        agree(with_stray_move(state), PLAIN_ROOM)
    if path in shipped(game.id)[:5]:
        assert agree(start, SEARCH_NODES)


@every_games_levels
def test_a_save_brings_back_the_whole_history(paths):
    rng = Random(paths[0].parent.name)
    for path in paths:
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


@each_level()
def test_a_shipped_level_passes_the_audit(path):
    checks = finish(audit(searched_once(path), 600))
    assert [check for check in checks if not check.ok] == []
    assert {"solution", "par"} <= {check.name for check in checks}


def follow(session, clue):
    """Make the walk, or the one legal move, that a hint's last clue describes."""
    game, state = session.game, session.state
    if clue["say"]["key"].endswith(".walk"):
        return session.walk(clue["say"]["cell"])
    [move] = [
        move for move in game.moves(state) if game.clues(state, [move])[-1]["say"] == clue["say"]
    ]
    return finish(session.follow([move]))


@each_level()
def test_following_the_hints_wins_at_par(path):
    game, level, _ = puzzle = searched_once(path)
    session = Session(puzzle)
    finish(session.follow([]))
    while session.status == "playing" and game.marking:
        button = finish(hint(session, 60))["button"]
        play.mark(context_of(session), button["cell"], button["move"])
    while session.status == "playing":
        # If a game's search need not finish, a hint falls back on the stored solution, so 0.02 s
        # will do.
        clues = finish(hint(session, 60 if game.measure.always_proved else 0.02))["clues"]
        forecast, *steps = dropwhile(lambda clue: clue["say"]["key"] == "hint.clue", clues)
        closed = sum(game.measure.closes(session.line[turn]) for turn in session.own_turns)
        assert closed + forecast["say"]["count"] == level.par
        assert len(steps) > 1
        assert all(sentence(clue["say"]) and clue["cells"] for clue in steps)
        follow(session, steps[-1])
    assert (session.status, session.length, session.stars) == ("won", level.par, 2)


@pytest.mark.parametrize("path", SHIPPED, ids=address)
def test_a_shipped_level_is_named_in_both_languages_and_can_be_written_back(path):
    keys = stored(path)
    assert re.fullmatch(r"\d\d(-[a-z0-9]+)+", path.stem)
    assert keys["game"] == path.parent.name
    assert keys.keys() & {"lesson", "clue"}
    for name in {"title"} | keys.keys() & {"lesson", "clue"}:
        assert keys[name]["en"].strip()
        assert not keys[name]["ja"].isascii()
    level = load_level(path.read_bytes()).level
    assert load_level(write_level(level).encode()).level == level
