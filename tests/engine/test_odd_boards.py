"""Test the audit on half-built, huge and absurd boards, such as the workshop can give it."""

import json
import sys

import pytest

from masume.core.play.audit import audit
from masume.core.play.search import breadth_first
from masume.core.tasks import finish
from masume.games import load_level
from masume.locales import sentence
from tests.engine.odd_boards import DRAFTERS, LARGE, SMALL, odd_board
from tests.support import quick_and_long

MOST_CALLS = 200_000
"""The most function calls and returns allowed between two yields: about 20 ms natively."""
WITHOUT_MOVES = {
    *("audit.out_of_time", "audit.unsolvable", "audit.won_at_start", "light.audit.luck"),
    *("audit.solution_refused", "audit.solution_loses"),
}
"""The message keys of the failed checks that may come without moves to demonstrate them."""


@pytest.fixture
def audited(monkeypatch):
    """Return an audit function whose clock counts calls, so that it times out alike on any
    machine.
    """
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    def audited(puzzle, budget):
        task, longest = audit(puzzle, budget), 0
        sys.setprofile(count)
        try:
            while True:
                began = calls
                next(task)
                longest = max(longest, calls - began)
        except StopIteration as end:
            return end.value, max(longest, calls - began)
        finally:
            sys.setprofile(None)

    monkeypatch.setattr("masume.core.tasks.perf_counter", lambda: calls)
    return audited


def assert_failures_are_shown(puzzle, checks):
    game, _, start = puzzle
    assert json.dumps(checks)
    failed = {check.name: check for check in checks if not check.ok}
    for name, check in failed.items():
        assert sentence(check.why)
        assert check.moves or check.why["key"] in WITHOUT_MOVES
        # If the "errand" check failed, the first wait wins, so the "waiting" moves show nothing.
        if check.moves and (name != "waiting" or "errand" not in failed):
            won = game.status(game.after(start, check.moves)) == "won"
            assert won == (name != "waiting") or name == "solution"


@pytest.mark.parametrize("game_id", DRAFTERS)
def test_a_verdict_is_true_however_little_time_there_is(game_id, audited):
    endings = set()
    for seed in range(30):
        puzzle = load_level(odd_board(game_id, seed, SMALL).encode())
        if game_id == "reversi" and puzzle.start.position.empties > 8:
            continue
        for budget in (1, 300, 3000, 100_000):
            checks, _ = audited(puzzle, budget)
            assert_failures_are_shown(puzzle, checks)
            endings.add(checks[-1].why and checks[-1].why["key"])
            if checks[-1].why == {"key": "audit.unsolvable"}:
                assert not finish(breadth_first(puzzle.game, puzzle.start, 150)).solvable
            if checks[-1].name != "finished":
                break
    assert {"audit.out_of_time", "audit.unsolvable"} < endings


@pytest.mark.parametrize("game_id", DRAFTERS)
@quick_and_long("seeds", range(2), range(2, 12))
def test_the_audit_yields_often_on_the_largest_boards(game_id, seeds, audited):
    for seed in seeds:
        puzzle = load_level(odd_board(game_id, seed, LARGE).encode())
        checks, longest = audited(puzzle, 500_000)
        assert longest < MOST_CALLS, seed
        if game_id != "reversi":
            assert_failures_are_shown(puzzle, checks)
