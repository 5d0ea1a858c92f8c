from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest

from masume.core.play.audit import audit
from masume.core.tasks import finish
from masume.games import load_level
from masume.games.light.shortcuts import chance_by_luck
from tests.engine.games.light import plain
from tests.engine.games.sizes import quick_and_full
from tests.support import cases, puzzle

GOOD = r"\..*# ....v ..#\+ ../\. /...+ \./.. \*.*."
TWO_WAYS = r">.+. \^** ^./\ "
GOOD_SOLUTION = ["a1", "d3", "d4", "a5", "a6"]


def checks_of(level):
    return {check.name: check for check in finish(audit(level, 60))}


def failures(rows, keys=""):
    return {name: check for name, check in checks_of(puzzle(rows, keys)).items() if not check.ok}


def lit_counts(level, moves):
    states = [level.game.after(level.start, moves[:made]) for made in range(len(moves) + 1)]
    assert level.game.status(states[-1]) == "won"
    return [len(level.game.summary(state)["lit"]) for state in states]


def test_a_good_level_passes_every_check():
    keys = f'par = 5\nsolution = "{" ".join(GOOD_SOLUTION)}"\nteaches = ["splitter"]'
    checks = checks_of(puzzle(GOOD, keys))
    assert all(check.ok for check in checks.values())
    assert list(checks) == [
        *("solution", "par", "unique", "splitters", "teaches"),
        *("sweep", "sacrifice", "luck", "pictures", "near_misses", "reasoning"),
    ]


@pytest.mark.parametrize(
    ("rows", "keys", "name", "why"),
    [
        (">*/", "", "par", "audit.won_at_start"),
        (">#* ./.", "", "par", "audit.unsolvable"),
        (GOOD, "par = 6", "par", "audit.wrong_par"),
        (GOOD, "par = 4", "par", "audit.wrong_par"),
        (GOOD, 'solution = "a1"', "solution", "audit.solution_loses"),
        (GOOD, 'solution = "b1"', "solution", "audit.solution_refused"),
        (r">/. .*/", "tutorial = true", "unique", "light.audit.idle_mirror"),
        (TWO_WAYS, "tutorial = true", "unique", "light.audit.second_solution"),
        (r">+/ ..*", "tutorial = true", "splitters", "light.audit.idle_splitter"),
        (r">/. .*+", "tutorial = true", "splitters", "light.audit.idle_splitter"),
        *[
            (
                r">/ .*",
                f'tutorial = true\nteaches = ["{device}"]',
                "teaches",
                "audit.untaught",
            )
            for device in ("splitter", "crossing", "loop", "revisit")
        ],
        (r">/ .*", 'tutorial = true\nteaches = ["prism"]', "teaches", "audit.unknown_device"),
    ],
)
def test_a_bad_level_fails_just_its_check(rows, keys, name, why):
    failed = failures(rows, keys)
    assert list(failed) == [name]
    assert failed[name].why["key"] == why


def test_only_a_tutorial_may_be_clicked_through():
    assert list(failures(r">/ .*")) == ["sweep", "sacrifice", "luck"]
    assert failures(r">/ .*", "tutorial = true") == {}


@pytest.mark.parametrize(
    ("rows", "devices"),
    [
        (r">+/ .**", ["splitter"]),
        (r"../\ >..\ ..*.", ["crossing"]),
        (r"./\.. >.+./ .\/.*", ["splitter", "loop", "revisit"]),
    ],
)
def test_devices_are_found_in_the_winning_light(rows, devices):
    assert checks_of(puzzle(rows, f"teaches = {devices}"))["teaches"].ok


@quick_and_full("size", (4, 150), (30, 500))
def test_each_check_agrees_with_a_plain_one_on_random_boards(size):
    rng = Random(7)
    seen = set()
    # Random boards nearly all fail the checks, so add a good one, with many scrambled starts.
    starts = ["".join(rng.choice("/\\") if t in "/\\" else t for t in GOOD) for _ in range(size[0])]
    for rows in [GOOD, *starts, *(plain.random_rows(rng) for _ in range(size[1]))]:
        board, level = plain.read(rows), puzzle(rows)
        checks = checks_of(level)
        if not checks["par"].ok:
            continue
        pictures = plain.pictures(board)
        assert checks["pictures"].figure == len(pictures), rows
        beacons = rows.count("*")
        assert checks["near_misses"].figure == list(pictures.values()).count(beacons - 1), rows
        assert checks["unique"].figure == sum(map(plain.won, plain.settings(board))), rows
        assert checks["sweep"].ok != plain.a_sweep_wins(board), rows
        assert checks["sacrifice"].ok != plain.wins_without_giving_up_light(board), rows
        for name in ("unique", "sweep", "sacrifice"):
            seen.add((name, checks[name].ok))
            if not checks[name].ok:
                counts = lit_counts(level, checks[name].moves)
                assert name != "sacrifice" or all(a <= b for a, b in pairwise(counts)), rows
    assert len(seen) == 6, "the boards should both pass and fail each check"


@pytest.mark.parametrize(
    "case", [c for c in cases("light") if "pictures" in c], ids=lambda c: c["name"]
)
def test_pictures_of_the_cases(case):
    assert checks_of(load_level(case["level"].encode()))["pictures"].figure == case["pictures"]


def test_luck_is_exact():
    assert round(100 * chance_by_luck(8, 5), 2) == 10.70
    assert round(100 * chance_by_luck(12, 4), 2) == 1.09
    assert chance_by_luck(12, 5) < 0.01
    # Compute the same chance directly, over every setting of five mirrors, where 0 is the win.
    chances = {0b00111: Fraction(1)}
    for _ in range(40):
        after = {0: chances.pop(0, 0)}
        for setting, chance in chances.items():
            for mirror in range(5):
                after[setting ^ 1 << mirror] = after.get(setting ^ 1 << mirror, 0) + chance / 5
        chances = after
    assert chance_by_luck(5, 3) == float(chances[0])
