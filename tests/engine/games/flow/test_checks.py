"""Test that each of Flow's level checks fails on a level made to break it."""

import pytest

from masume.core.play.audit import audit
from masume.core.tasks import finish
from masume.games.flow.devices import devices
from tests.engine.games.flow.plain import keys
from tests.support import puzzle

TUTORIAL = "tutorial = true\n"


def failures(rows, quota, fences, more=""):
    level = puzzle(rows, keys(dict(zip("AB", quota, strict=True)), fences) + more, "flow")
    return {c.name: (c.figure, c.moves) for c in finish(audit(level, 60)) if not c.ok}


def test_a_sound_tutorial_passes():
    assert failures("A.3.B", (3, 0), 1, TUTORIAL + 'teaches = ["tie"]') == {}


def test_won_at_the_start():
    assert failures("A3..B", (3, 0), 1) == {"par": (0, ())}


def test_quotas_that_do_not_add_up():
    assert failures("A.3.B", (3, 1), 1) == {"par": (None, ())}


def test_a_second_solution():
    assert failures("A..3..B", (3, 0), 1, TUTORIAL) == {"unique": (2, ("f1",))}


def test_a_fence_left_over():
    assert failures("A.3.B", (3, 0), 2, TUTORIAL) == {"fences": ("1/2", ("d1",))}


def test_greedy_play_wins():
    assert failures("A.3.B", (3, 0), 1) == {"greedy": (100, ("d1",))}


def test_greedy_play_breaks_ties_at_random():
    # A fence on a1, b2, a3 or a4 changes nothing, and only after the first two can another win.
    figure, moves = failures(".3..B A.### .#### .####", (0, 3), 2)["greedy"]
    assert 20 < figure < 80
    assert set(moves) == {"a1", "b2"}


def test_a_device_that_is_not_there():
    assert failures("A.3.B", (3, 0), 1, TUTORIAL + 'teaches = ["mud"]') == {
        "teaches": ("0/1", ("d1",))
    }


@pytest.mark.parametrize(
    ("rows", "quota", "fences", "expected"),
    [
        ("A.3.B", (3, 0), "d1", "tie upheaval"),
        ("A.3~.B", (0, 3), "b1", "shut upheaval wade"),
        ("1A..3....B", (1, 3), "c1", ""),
        ("A.3.~.B ...####", (3, 0), "b1", "detour quiet mud"),
        ("A...3.....B", (0, 3), "c1", "shut upheaval"),
        (".3..B A.###", (0, 3), "a1 b2", "shut upheaval ambush quiet"),
    ],
)
def test_devices(rows, quota, fences, expected):
    game, _, start = puzzle(rows, keys(dict(zip("AB", quota, strict=True)), 2), "flow")
    won = start._replace(fences=frozenset(map(start.board.grid.cell, fences.split())))
    assert game.status(won) == "won"
    assert devices(won) == expected.split()
