from dataclasses import replace

import pytest

from masume.core.play.audit import audit
from masume.core.play.search import breadth_first
from masume.core.tasks import finish
from masume.games.reversi.rivals import roster
from masume.games.reversi.rules.position import set_up
from masume.games.reversi.search import endgame
from masume.games.reversi.search.endgame import Endgame
from tests.engine.games.reversi import plain
from tests.engine.games.reversi.support import cases_with, level
from tests.support import refused, solved


@pytest.mark.parametrize(("empties", "games"), [(1, 12), (2, 12), (5, 12), (7, 5), (8, 2)])
def test_the_solver_agrees_with_plain_minimax(empties, games):
    for board, side in plain.endings(empties, games):
        scores, discs = plain.move_scores(board, side), set_up(board, side).discs
        first_best = max(scores, key=scores.get)
        assert finish(Endgame().best_move(*discs)) == (first_best, scores[first_best])
        moves = finish(Endgame().analyse(*discs)).moves
        assert {scored.cell: scored.score for scored in moves} == scores


def test_an_exact_line_ends_at_its_score():
    for board, side in plain.endings(10, games=4):
        for score, line in finish(Endgame().analyse(*set_up(board, side).discs)).moves:
            end, mover = board, side
            for cell in line:
                assert cell in plain.legal(end, mover)
                end = plain.play(end, mover, cell)
                mover = plain.next_side(end, mover)
            assert (mover, plain.margin(end, side)) == (None, score)


def test_running_out_of_memory_changes_no_score(monkeypatch):
    monkeypatch.setattr(endgame, "SEARCH_NODES", 300)
    for case in cases_with("score")[1:6]:
        position = set_up(*case["position"].split())
        assert finish(Endgame().score(*position.discs)) == case["score"]


def test_the_search_and_the_audit_agree_with_plain_play():
    counts = set()
    for board, side in plain.endings(6, games=30):
        puzzle = level(board, side)
        fast, slow = solved(puzzle), finish(breadth_first(puzzle.game, puzzle.start))
        assert (fast.solvable, len(fast.solution)) == (slow.solvable, len(slow.solution))
        wins = [plain.name(cell) for cell, n in plain.move_scores(board, side).items() if n > 0]
        counts.add(min(len(wins), 2))
        failed = {check.name: check for check in finish(audit(puzzle, 60)) if not check.ok}
        assert list(failed) == (["par"] if not wins else ["unique"] if wins[1:] else [])
        if wins[1:]:
            assert failed["unique"].why["moves"] == wins
            assert (
                puzzle.game.status(puzzle.game.after(puzzle.start, failed["unique"].moves)) == "won"
            )
    assert counts == {0, 1, 2}


@pytest.mark.parametrize("rival", ["random", "theory", "human"])
def test_a_win_against_a_rival_is_one_that_the_rival_allows(rival):
    outcomes = set()
    for board, side in plain.endings(6, games=12):
        puzzle = level(board, side, white=rival)
        fast, slow = solved(puzzle), finish(breadth_first(puzzle.game, puzzle.start))
        assert (fast.solvable, len(fast.solution)) == (slow.solvable, len(slow.solution))
        outcomes.add(fast.solvable)
    assert outcomes == {True, False}


def test_a_defence_that_is_out_of_reach_is_refused(monkeypatch):
    monkeypatch.setattr(roster, "_DEFENCE_STEPS", 200)
    game, _, start = level()
    with refused("too_deep"):
        game.after(start, ["f5"])


def test_a_wide_open_board_that_ends_soon_is_still_defended():
    game, _, start = level("XO-O----" + "-" * 40 + "OX------" + "X-------")
    assert game.summary(game.after(start, ["c1"]))["board"][48:51] == "OOO"


@pytest.mark.parametrize(
    ("ideas", "why"),
    [
        (("corner",), None),
        (("decline",), "audit.untaught"),
        (("x",), "audit.unknown_device"),
    ],
)
def test_the_audit_holds_a_puzzle_to_its_ideas(ideas, why):
    puzzle = level("-O" + "X" * 62)
    claimed = puzzle._replace(level=replace(puzzle.level, teaches=ideas))
    [check] = [check for check in finish(audit(claimed, 60)) if check.name == "teaches"]
    assert (check.ok, check.why and check.why["key"]) == (why is None, why)
