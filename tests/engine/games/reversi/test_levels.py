import pytest

from masume.games import load_level
from masume.locales import sentence
from tests.engine.games.reversi import plain
from tests.support import shipped, stored

LEVELS = [stored(path) for path in shipped("reversi")]
BY_IDEA = {keys["teaches"][0]: keys for keys in LEVELS}
CELLS = {plain.name(cell): cell for cell in range(64)}
CORNERS = {0, 7, 56, 63}


def opening_of(keys):
    """The board, the player's side, and the first move of the solution."""
    board = "".join(keys["grid"].split()).replace(".", "-")
    return board, keys["to_move"], CELLS[keys["solution"].split()[0]]


SMALL = [keys for keys in LEVELS if keys["grid"].count(".") <= 8]


def test_there_are_24_that_grow_and_each_has_its_own_idea():
    empties = [keys["grid"].count(".") for keys in LEVELS]
    assert (len(BY_IDEA), empties[0], empties[-1]) == (24, 4, 12)
    assert empties == sorted(empties)


def test_the_words_fit_the_screen():
    for keys in LEVELS:
        assert max(map(len, keys["title"].values())) <= 20
        assert len(keys["lesson"]["en"]) <= 80
        assert len(keys["lesson"]["ja"]) <= 38


def test_neither_the_caption_nor_the_xray_of_a_puzzle_points_at_a_move():
    for path in shipped("reversi"):
        game, level, start = load_level(path.read_bytes())
        side = {"X": "Black", "O": "White"}[stored(path)["to_move"]]
        assert sentence(game.scene(start)["note"]) == f"{side} to play and win."
        # Wherever a scene has no note, the page shows the lesson.
        for move in game.moves(start):
            for state in (game.advance(start, move)[0], game.after(start, [move])):
                assert "and win" not in sentence(game.scene(state)["note"])
        first, *scores, last = game.xray(start)
        assert "may lose" in sentence(first["say"])
        assert "may lose" in sentence(last["say"])
        assert [level.grid.name(step["marks"]["cell"]) for step in scores] == game.moves(start)
        assert not any("best" in step["marks"] for step in (*scores, last))


@pytest.mark.parametrize("keys", SMALL, ids=lambda keys: keys["title"]["en"])
def test_plain_minimax_finds_the_same_single_winning_move(keys):
    board, side, key = opening_of(keys)
    assert [cell for cell, score in plain.move_scores(board, side).items() if score > 0] == [key]


@pytest.mark.parametrize(("idea", "extreme"), [("harvest", max), ("quiet", min)])
def test_the_lessons_about_flips_are_true(idea, extreme):
    board, side, key = opening_of(BY_IDEA[idea])
    assert key == extreme(plain.legal(board, side), key=lambda c: len(plain.flips(board, side, c)))


@pytest.mark.parametrize(
    ("idea", "is_true"),
    [
        ("pass", lambda before, after: not after),
        ("forcing", lambda before, after: len(after) == 1),
        ("denial", lambda before, after: before & CORNERS and not after & CORNERS),
        ("sacrifice", lambda before, after: (after - before) & CORNERS),
    ],
)
def test_the_lessons_about_the_defenders_moves_are_true(idea, is_true):
    board, side, key = opening_of(BY_IDEA[idea])
    boards = board, plain.play(board, side, key)
    assert is_true(*(set(plain.legal(each, plain.OTHER[side])) for each in boards))
