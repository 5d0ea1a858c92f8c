"""Play and the survey agree with a plain implementation on sets, for seeded random games."""

from collections import Counter
from dataclasses import asdict
from random import Random

import pytest

import masume
from masume.core.tasks import finish
from masume.studio import space
from masume.studio.reader import read_game
from masume.studio.survey import Survey, count_positions
from tests.engine.studio import plain
from tests.sampling import sampled


def load(source):
    return masume.GameFile(read_game(source)).levels[0]


def follow(game, moves):
    """Return the position after some moves, and the notes that they made."""
    position, notes = game.start, set()
    for move in moves:
        position, made = game.edges[position][move]
        notes |= made
    return position, notes


@pytest.mark.parametrize("first", sampled(range(0, 80, 20), 0))
def test_play_and_the_survey_agree_with_sets(first):
    pars = set()
    for seed in range(first, first + 20):
        source, rows = plain.random_game(seed)
        game, level, rng = plain.Game(source, rows), load(source), Random(seed)
        session, position = masume.Session(level), game.start
        for _ in range(12):
            assert session.moves == list(game.edges[position]), seed
            assert (session.status, session.state) == (game.status(position), game.state(position))
            if session.moves:
                session.play(move := rng.choice(session.moves))
                position = game.edges[position][move][0]
        alive = game.alive()
        assert masume.solve(session).solvable == (position in alive), seed

        survey, expected = masume.audit(level).survey, game.survey()
        assert {name: asdict(survey)[name] for name in expected} == expected, seed
        counts = Counter((depth, each in alive) for each, depth in game.depth.items())
        deepest = max(game.depth.values())
        assert survey.depths == [(counts[x, True], counts[x, False]) for x in range(deepest + 1)]
        for note, moves in survey.skipping.items():
            end, notes = follow(game, moves)
            assert (game.status(end), note in notes) == ("won", False), seed
        if game.par and survey.dead:
            nearest = min(depth for each, depth in game.depth.items() if each not in alive)
            assert len(survey.wrong_turn) == nearest
            assert follow(game, survey.wrong_turn)[0] not in alive
        if game.par and survey.positions < 150:
            same = [x for x in game.pieces if plain.Game(source, rows, x).par == game.par]
            assert sorted(survey.spare) == sorted((kind, str(cell)) for kind, cell in same), seed
        pars.add(game.par)
    assert len(pars) > 4


def test_the_survey_is_the_same_once_the_caches_are_full(monkeypatch):
    monkeypatch.setattr(space, "_MOST_NODES", 30)
    monkeypatch.setattr(space, "_MOST_CACHED_POSITIONS", 5)
    for seed in range(6):
        source, rows = plain.random_game(seed)
        file, survey = read_game(source), Survey()
        finish(count_positions(space.Space(file.rules, file.start(rows)), survey))
        expected = plain.Game(source, rows).survey()
        assert (survey.positions, survey.dead) == (expected["positions"], expected["dead"])


def test_random_play_wins_about_as_often_as_the_exact_chance():
    source, rows = plain.random_game(0)[0].rpartition("def won")[0], ["@--", "---"]
    source += 'def won(board): return board.has(board.cells[-1], "hero")\nLEVELS = "@--\\n---"'
    game = plain.Game(source, rows)
    chances, won = {game.start: 1}, 0
    for _ in range(3 * game.par):
        earlier, chances = chances, Counter()
        for position, chance in earlier.items():
            for after, _ in game.edges[position].values():
                chances[after] += chance / len(game.edges[position])
        won += sum(chances[win] for win in game.wins)
    assert masume.audit(load(source)).survey.random_wins == pytest.approx(1000 * won, abs=50)
