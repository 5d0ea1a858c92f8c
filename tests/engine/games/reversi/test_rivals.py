import pytest

from masume.core.tasks import finish
from masume.games.reversi.rivals import planner, roster, theory
from masume.games.reversi.rules.gameplay import MASTERS, RIVALS
from masume.games.reversi.rules.position import set_up
from masume.games.reversi.search import weights
from tests.engine.games.reversi import plain
from tests.engine.games.reversi.support import cases_with, level, played_out

PLIES = [(board, side) for seed in (1, 2) for board, side, _ in plain.random_game(seed)]


def choice(rival, board, side, seed=0):
    return finish(roster.choose(rival, set_up(board, side), seed, seconds=20))


def choices(rival, board, side):
    return {choice(rival, board, side, seed) for seed in range(12)}


@pytest.mark.parametrize("case", cases_with("points"), ids=lambda case: case["name"])
def test_theorys_points_and_its_x_ray(case):
    board, side = case["position"].split()
    game, _, state = level(board, side, white="human")
    *cells, chosen = (step["marks"] for step in game.xray(state))
    assert {plain.name(marks["cell"]): int(marks["score"]) for marks in cells} == case["points"]
    assert (plain.name(chosen["cell"]), chosen["best"]) == (case["theory"], True)
    assert plain.name(choice("theory", board, side)) == case["theory"]


def test_greedy_takes_the_most_discs_from_three_up():
    for board, side in PLIES:
        counts = {cell: len(plain.flips(board, side, cell)) for cell in plain.legal(board, side)}
        most = max(counts, key=counts.get)
        expected = most if counts[most] >= 3 else theory.choose(*set_up(board, side).discs)
        assert choice("greedy", board, side) == expected


def test_showoff_plays_at_random_from_six_ahead():
    for board, side in PLIES:
        if board.count(side) - board.count(plain.OTHER[side]) < 6:
            assert choices("showoff", board, side) == {choice("theory", board, side)}
        elif len(plain.legal(board, side)) > 2:
            assert len(choices("showoff", board, side)) > 1


def test_slowstarter_wakes_at_43_discs():
    [asleep], [awake] = plain.endings(22, games=1), plain.endings(21, games=1)
    assert len(choices("slowstarter", *asleep)) > 1
    assert len({choice("slowstarter", *awake, seed) for seed in range(3)}) == 1


@pytest.mark.parametrize("rival", ["slowstarter", "master3", "master4", "master5"])
def test_the_deep_searchers_finish_perfectly(rival):
    for board, side in plain.endings(6, games=6):
        scores = plain.move_scores(board, side)
        assert scores[choice(rival, board, side)] == max(scores.values())


def test_planner_agrees_with_plain_minimax():
    def value(board, side, depth):
        other = plain.OTHER[side]
        ours, theirs = plain.legal(board, side), plain.legal(board, other)
        if not ours + theirs:
            lead = plain.margin(board, side)
            return lead + 100 * ((lead > 0) - (lead < 0))
        if depth == 0:
            corners = board[0] + board[7] + board[56] + board[63]
            return 10 * (corners.count(side) - corners.count(other)) + len(ours) - len(theirs)
        if not ours:
            return -value(board, other, depth)
        return max(-value(plain.play(board, side, cell), other, depth - 1) for cell in ours)

    for board, side in PLIES[2:8:3] + PLIES[50:60]:
        for score, (cell, *_) in finish(planner.analyse(*set_up(board, side).discs, 3)).moves:
            assert score == -value(plain.play(board, side, cell), plain.OTHER[side], 2)


@pytest.mark.parametrize("rival", [rival for rival in RIVALS if rival not in MASTERS])
def test_the_other_rivals_play_a_whole_game_without_masters_weights(rival, monkeypatch, tmp_path):
    monkeypatch.setattr(weights, "FILE", tmp_path / "absent.bin")
    monkeypatch.setattr(
        "masume.games.reversi.rivals.master.master_weights", weights.master_weights.__wrapped__
    )
    assert played_out(black=rival, white="random").status != "playing"


def test_the_seed_decides_the_game():
    first, again, other = (
        played_out(black="random", white="master1", seed=seed).attempt.moves for seed in (1, 1, 2)
    )
    assert first == again != other
