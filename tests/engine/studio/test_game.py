"""A game's file plays on the ordinary session, with its scene, offers, events and hints."""

import pickle
from itertools import product

import pytest

import masume
from masume.core.level import write_level
from masume.core.play.hint import hint
from masume.core.play.session import Session
from masume.core.tasks import finish
from masume.games import ADDED, add_game, load_level
from masume.library.game_files import source_of
from masume.library.levels import puzzle_of
from masume.locales import sentence
from masume.studio import search
from masume.studio.game import as_game, as_level
from masume.studio.reader import read_game
from masume.studio.space import Space
from masume.studio.survey import Survey, count_positions
from masume.studio.variations import vary
from tests.support import HERE

GAMES = HERE / "cases/games"


def level_of(name, number=1):
    return masume.load_game(GAMES / f"{name}.py").levels[number - 1]


def session_of(name, number=1, moves=""):
    session = Session(puzzle_of(level_of(name, number)))
    for move in moves.split():
        session.play(move)
    return session


def said(session):
    return [sentence(clue["say"]) for clue in finish(hint(session, 10))["clues"]]


def test_a_hint_counts_the_moves_and_names_the_next_note():
    assert said(session_of("crates", 2, "s s")) == [
        "You can win from here in 13 moves.",
        "The next thing to do: push a crate off its mark.",
        "Move south.",
    ]


def test_a_hint_offers_to_rewind_from_a_position_that_cannot_be_won():
    wrong = masume.audit(level_of("crates", 2)).survey.wrong_turn
    answer = finish(hint(session_of("crates", 2, " ".join(wrong)), 10))
    assert answer["rewind"] == len(wrong) - 1


def test_a_push_moves_both_pieces_and_speaks_its_note():
    events = session_of("crates", 2, "w").play("w")
    assert events[0]["motions"] == [
        {"look": "crate", "path": [2, 1]},
        {"look": "hero", "path": [3, 2]},
    ]
    assert list(map(sentence, events)) == [
        "Moved west to c1.",
        "push a crate off its mark.",
        "b1: crate.",
        "c1: hero, mark.",
    ]


def test_the_scene_has_the_looks_and_what_the_pen_drew():
    scene = session_of("portals").scene()
    assert scene["picture"]["looks"][4] == ["🌀"]
    assert scene["picture"]["beams"] == [{"cells": [24, 25, 26, 27, 28, 29]}]
    assert list(map(sentence, scene["labels"][28])) == ["beacon", "lit"]
    assert "cursor" not in scene
    scene = session_of("watchman").scene()
    assert (scene["picture"]["danger"], scene["cursor"]) == ([22, 27, 29], 1)
    assert list(map(sentence, scene["stats"])) == ["Keys 0"]


def test_a_tap_beside_the_hero_is_a_step_unless_the_game_has_taps():
    source = (GAMES / "crates.py").read_text()
    assert session_of("crates").offers() == [
        {"move": "e", "taps": ["b1"], "shortcut": "e", "confirm": False}
    ]
    source += "def tap(board, cell): board.remove('crate', cell)\n"
    source += "def wait(board): board['n'] = 1\ndef lost(board): return board['n']\n"
    offers = Session(puzzle_of(masume.GameFile(read_game(source)).levels[0])).offers()
    assert [(*x["taps"], x["confirm"]) for x in offers] == [("e", 0), ("wait", 1), ("b1", 0)]


def test_the_levels_travel_as_level_files_and_earn_stars(request):
    file = read_game((GAMES / "portals.py").read_text())
    files = {"001.toml": write_level(as_level(file.levels[0], "portals", ("e4", "f4", "f5")))}
    add_game(as_game(file, "portals"), files)
    request.addfinalizer(lambda: ADDED.pop("portals"))
    session = Session(load_level(files["001.toml"]))
    for move in ("e4", "f4", "f5"):
        session.play(move)
    assert (session.stars, session.puzzle.level.par) == (3, 3)
    with pytest.raises(masume.Error, match="does not belong"):
        load_level(write_level(as_level(source_of(level_of("crates"))[1], "portals")))


def test_a_level_draws_itself_and_can_be_pickled_but_has_no_file():
    level = level_of("portals")
    assert "&#127744;" in level._repr_svg_()
    assert pickle.loads(pickle.dumps(level)) == level != level_of("crates")
    with pytest.raises(masume.Error, match="no file or link"):
        masume.dumps(level)


def test_a_search_at_its_limit_claims_nothing():
    file, text = source_of(level_of("crates", 2))
    space, survey = Space(file.rules, file.start(text.rows)), Survey()
    assert finish(search.shortest_win(space, most=100)).verdict.solvable is None
    finish(count_positions(space, survey, most=1003))
    assert (survey.shortest, survey.positions, survey.dead) == (2, None, None)
    finish(count_positions(space, survey, most=1004))
    assert survey.positions == 1004


@pytest.mark.parametrize(("name", "number"), [("crates", 2), ("portals", 1), ("watchman", 1)])
def test_a_variation_keeps_its_size_its_locks_and_its_lesson(name, number):
    file, text = source_of(level_of(name, number))
    locked = [f"a{y}" for y in range(1, len(text.rows) + 1)]
    made = finish(vary(file, text, 1, locked, effort=100_000))
    assert made == finish(vary(file, text, 1, locked, effort=100_000))
    assert made.level.rows != text.rows
    assert [(row[0], len(row)) for row in made.level.rows] == [(x[0], len(x)) for x in text.rows]
    report = masume.audit(masume.GameLevel(file, made.level))
    assert (report.ok, report.survey.par) == (True, len(made.solution))
    assert set(text.teaches) <= set(report.survey.needed)


def test_moves_that_do_the_same_are_searched_once_and_counted_each():
    source = "TILES = {'.': ''}\nLEVELS = '.'\ndef step(board, way): board['n'] += 1\n"
    level = masume.GameFile(read_game(f"{source}def won(board): return board['n'] == 40")).levels[0]
    survey = masume.audit(level, seconds=5).survey
    assert (survey.par, survey.shortest, survey.positions) == (40, 4**40, 41)


def jumps(pegs, cells):
    """Yield each move of peg solitaire with the pegs that it leaves, in the order of the cells."""
    for (x, y), (u, v) in product(sorted(cells, key=lambda cell: cell[::-1]), repeat=2):
        over = (x + u) // 2, (y + v) // 2
        is_jump = sorted([abs(x - u), abs(y - v)]) == [0, 2]
        if is_jump and {(x, y), over} <= pegs and (u, v) not in pegs:
            yield f"{'abcd'[x]}{y + 1}-{'abcd'[u]}{v + 1}", pegs - {(x, y), over} | {(u, v)}


def test_a_tap_that_takes_two_cells_makes_one_move_of_two_presses():
    level, session = level_of("pegs", 2), session_of("pegs", 2)
    tiles = {(x, y): tile for y, row in enumerate(level.rows) for x, tile in enumerate(row)}
    cells = [cell for cell in tiles if tiles[cell] != "#"]
    start = frozenset(cell for cell in cells if tiles[cell] == "o")
    moves = [move for move, _ in jumps(start, cells)]
    assert [offer["taps"] for offer in session.offers()] == [move.split("-") for move in moves]
    assert session.game.scene(session.state)["prompts"].keys() == {move[:2] for move in moves}
    reached = [start]
    for pegs in reached:
        reached += [after for _, after in jumps(pegs, cells) if after not in reached]
    survey = masume.audit(level).survey
    assert min(map(len, reached)) == 1
    assert (survey.par, survey.positions) == (len(start) - 1, len(reached))
    assert said(session_of("pegs"))[-1] == "Tap a1, and then c1."
    for move in ("a1", "a1-a1", "a1-z9"):
        with pytest.raises(masume.Error, match="such as a1-b1"):
            session.play(move)

    file = read_game((GAMES / "pegs.py").read_text())
    file.start(["-" * 9] * 9)
    with pytest.raises(masume.Error, match="81 cells at most"):
        file.start(["-" * 21] * 4)
