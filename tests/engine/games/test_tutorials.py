"""Test that following a tutorial's lesson text wins, however the player fills in its gaps."""

import re

import pytest

from masume.games import load_level
from tests.support import SHIPPED, address, stored
from tools.paths import LEVELS


def tutorial(name, words):
    """Load a tutorial, asserting that its text still has `words`, so a rewrite fails the test."""
    game, level, start = load_level((LEVELS / f"{name}.toml").read_bytes())
    assert words in level.lesson["en"] + level.clue.get("en", "")
    return game, level.grid, start


def endings(game, state, plan):
    """Return the outcomes of every line of play whose moves match the regexes in `plan`, in
    order.
    """
    if not plan or game.status(state) != "playing":
        return {game.status(state)}
    moves = [move for move in game.moves(state) if re.fullmatch(plan[0], move)]
    found = [endings(game, game.after(state, [move]), plan[1:]) for move in moves]
    return set().union(*found) if found else {"stuck"}


STRIKE, FROM_FOREST = r".*x.*", r"..-d4x.."


@pytest.mark.parametrize(
    ("name", "words", "plan"),
    [
        ("01-first-blow", "your sword, then the enemy", [STRIKE, "end", STRIKE]),
        (
            "02-under-the-pines",
            "spend round 1 on c5, then strike from the forest",
            ["b6-c5", "end", FROM_FOREST, "end", FROM_FOREST],
        ),
        (
            "03-forest-road",
            "ride round it on the right",
            [r"d7-(g5|g6|f5)", "end", r"..-[fg][12]", "end", r"..-e1"],
        ),
        ("04-bow-and-blade", "both blows on one enemy", [r".*xf3", r".*xf3", "end", r"e3-.*x.*"]),
        ("05-the-ice-slide", "Fell the archer nearer", [r".*xd4", "end", "..-b1", "end", "..-e1"]),
    ],
)
def test_a_battle_fought_as_its_lesson_says_is_won(name, words, plan):
    game, _, start = tutorial(f"tactics/{name}", words)
    assert endings(game, start, plan) == {"won"}


@pytest.mark.parametrize(
    ("name", "words", "landings"),
    [
        ("stealth/04-a-noise-in-the-dark", "past the hatching", {"e3", "f3", "f4", "f5", "e5"}),
        ("nightfall/04-over-here", "beside the beacon", {"d3"}),
    ],
)
def test_a_decoy_thrown_where_its_lesson_says_can_win_from_any_cell(name, words, landings):
    game, _, start = tutorial(name, words)

    def walks(state):
        found = [state]
        for each in found:
            steps = [move for move in game.moves(each) if ":" not in move]
            found += {game.after(each, [step]) for step in steps} - set(found)
        return found

    thrown = [
        game.after(state, [move])
        for state in walks(start)
        for move in game.moves(state)
        if move.removeprefix("throw:") in landings
    ]
    assert len(thrown) >= 4
    assert all("won" in map(game.status, walks(state)) for state in thrown)


def test_no_lesson_asks_for_a_finger_or_for_a_decoy_that_may_be_spent():
    orders = re.compile(r"\b(tap|click|swipe|press decoy)\b|タップ|スワイプ|」を押して", re.I)
    lessons = {
        address(path): str([stored(path).get(key) for key in ("lesson", "clue")])
        for path in SHIPPED
    }
    assert [name for name, words in lessons.items() if orders.search(words)] == []


@pytest.mark.parametrize("game", ["stealth", "nightfall"])
@pytest.mark.parametrize("piece", ["gravel", "gate", "sleeper"])
def test_the_first_level_that_needs_a_piece_states_its_rule(game, piece):
    chapters = stored(LEVELS / game / "pack.toml")["chapters"]
    levels = (stored(LEVELS / game / name) for chapter in chapters for name in chapter["levels"])
    first = next(level for level in levels if piece in level.get("teaches", ()))
    assert piece in first["lesson"]["en"].lower()
