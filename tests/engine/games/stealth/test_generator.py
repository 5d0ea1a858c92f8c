"""Test the daily and endless boards of Stealth and Nightfall against the plain rules."""

from importlib import import_module

import pytest

from masume.core.level import write_level
from masume.core.tasks import finish
from masume.games import find_game
from tests.engine.games.stealth.positions import RULES
from tests.engine.games.stealth.test_checks import failed

PROMISES = {
    "stealth": {
        "one_decoy": "decoy",
        "gravel": "gravel two_guards",
        "patrols": "patrol two_guards",
        "gates": "gate",
        "sleeping_guard": "sleeper two_guards",
        "all_hands": "decoy gravel gate sleeper two_guards",
        "two_decoys": "decoy",
    },
    "nightfall": {
        "borrowed_light": "decoy",
        "gravel": "gravel rug",
        "split_gaze": "splitter",
        "two_guards": "two_guards",
        "gates": "gate sleeper two_guards",
        "all_hands": "decoy gravel gate splitter sleeper two_guards",
        "two_decoys": "decoy",
    },
}
DECOYS = {"one_decoy": 1, "gravel": 0, "two_decoys": 2}
TILES = {"gravel": ":", "gate": "G", "splitter": "+", "rug": "~"}
QUICK = {("stealth", "gravel"), ("nightfall", "gravel"), ("nightfall", "gates")}
"""The plain search is slow where there are decoys, so the default run takes days that have none."""


def without(plain, piece):
    """Return each plainer level whose par must differ if this piece matters."""
    rows, guards, decoys = plain.rows, plain.guards, plain.decoys
    if piece in TILES:
        changes = [(rows.replace(TILES[piece], "."), guards, decoys)]
    elif piece == "decoy":
        changes = [(rows, guards, decoys - 1)]
    elif piece == "sleeper":
        changes = [(rows, [guard[:2] for guard in guards], decoys)]
    elif piece == "patrol":
        changes = [(rows, [(at, f"face:{route[-1]}") for at, route, _ in guards], decoys)]
    else:
        assert len(guards) >= 2
        changes = [(rows, [g for g in guards if g != gone], decoys) for gone in guards]
    levels = [type(plain)(*change) for change in changes]
    for level in levels:
        level.ranges = plain.ranges
    return levels


@pytest.mark.parametrize(
    ("game", "theme"),
    [
        pytest.param(game, theme, marks=() if (game, theme) in QUICK else pytest.mark.exhaustive)
        for game, themes in PROMISES.items()
        for theme in themes
    ],
)
def test_a_day_is_won_at_par_and_needs_what_its_theme_promises(game, theme, tmp_path):
    week = import_module(f"masume.games.{game}.week")
    weekday = week.THEMES.index(theme)
    level = finish(week.generate_day(20270111 + weekday, weekday))
    (path := tmp_path / "day.toml").write_text(text := write_level(level))
    plain = RULES[game].from_file(path)
    assert plain.line(plain.start, level.solution)[-1][0] == "won"
    assert plain.fewest_turns() == level.par
    assert plain.decoys == DECOYS.get(theme, plain.decoys)
    for piece in PROMISES[game][theme].split():
        assert level.par not in [each.fewest_turns() for each in without(plain, piece)], piece
    assert failed(text) == {}


@pytest.mark.parametrize("game", RULES)
@pytest.mark.parametrize(
    ("tier", "least_par"),
    [("easy", 13), ("medium", 16), pytest.param("hard", 18, marks=pytest.mark.exhaustive)],
)
def test_an_endless_board_passes_every_check(game, tier, least_par):
    level = finish(find_game(game).generate(1, tier))
    assert level.par >= least_par
    assert failed(write_level(level)) == {}
