import zlib
from importlib import import_module

import pytest
from click.testing import CliRunner

from masume.core.tasks import finish
from masume.games.reversi.rules.position import set_up
from masume.games.reversi.search import lookahead, weights
from masume.games.reversi.search.lookahead import Lookahead
from masume.grid.bits import members
from tests.engine.games.reversi import plain
from tests.engine.games.reversi.support import cases_with, played_out
from tests.support import refused

PLIES = [(board, side) for seed in (3, 4) for board, side, _ in plain.random_game(seed)]


def static_value(board, side):
    """Compute Master's evaluation straight from the tiles, with no incremental update."""
    tables, offsets = finish(weights.master_weights())
    patterns, discs = weights.master_patterns(), 64 - board.count("-")
    signs = [{side: 1, "-": 0}.get(tile, -1) for tile in board]
    return offsets[discs] + sum(
        tables[discs][
            empty_index + sum(signs[cell] * value for cell, value in place_values.items())
        ]
        for empty_index, place_values in zip(
            patterns.empty_indexes, patterns.place_values, strict=True
        )
    )


def minimax(board, side, depth):
    other = plain.OTHER[side]
    if depth == 0:
        return static_value(board, side)
    if cells := plain.legal(board, side):
        return max(-minimax(plain.play(board, side, cell), other, depth - 1) for cell in cells)
    if plain.legal(board, other):
        return -minimax(board, other, depth)
    return weights.DISC * plain.margin(board, side)


def test_with_nothing_skipped_the_search_is_minimax(monkeypatch):
    monkeypatch.setattr(lookahead, "_margin", lambda *_: 5000)
    trials = [(ply, 3) for ply in PLIES[4:50:15]] + [(ply, 5) for ply in plain.endings(7, 6)]
    for (board, side), depth in trials:
        search = Lookahead(finish(weights.master_weights()))
        analysis = finish(search.analyse(*set_up(board, side).discs, depth))
        for score, (cell, *_) in analysis.moves:
            reply = minimax(plain.play(board, side, cell), plain.OTHER[side], depth - 1)
            assert score * weights.DISC == -reply


def test_a_turned_or_mirrored_board_is_worth_the_same():
    for board, side in PLIES[::7]:
        transposed = "".join(board[column::8] for column in range(8))
        mirrored = "".join(board[at : at + 8][::-1] for at in range(0, 64, 8))
        assert (
            static_value(board, side)
            == static_value(transposed, side)
            == static_value(mirrored, side)
        )


def test_the_weights_foresee_exact_scores():
    errors = [
        abs(static_value(*case["position"].split()) / weights.DISC - case["score"])
        for case in cases_with("score")
    ]
    # For scale, predicting a draw for all these positions would be 26 discs out on average.
    assert sum(errors) / len(errors) < 8
    assert weights.FILE.stat().st_size <= 600_000


def test_a_middle_strength_beats_theory_with_either_colour():
    for seed in range(3):
        assert played_out(black="master3", white="theory", seed=seed).status == "won"
        assert played_out(black="theory", white="master3", seed=seed).status == "lost"


@pytest.mark.parametrize("data", [None, b"", b"nonsense", zlib.compress(b"short")])
def test_missing_or_damaged_weights_are_refused(data, tmp_path):
    if data is not None:
        (tmp_path / "master.bin").write_bytes(data)
    with refused("unreadable"):
        finish(weights.read_weights(tmp_path / "master.bin"))


@pytest.fixture
def trainer(monkeypatch):
    """Import the trainer with numba's JIT off, since compiling takes longer than the tests."""
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    return import_module("tools.reversi.train")


def test_the_trainers_rules_and_endings_agree_with_the_plain_ones(trainer):
    compiled = trainer.compiled
    for board, side, cell in plain.random_game(5):
        own, other = map(compiled.Board, set_up(board, "X").seen_by(side))
        assert list(members(int(compiled.legal_cells(own, other)))) == plain.legal(board, side)
        flipped = int(compiled.flips(own, other, compiled.Board(1 << cell)))
        after = plain.play(board, side, cell)
        assert list(members(flipped | 1 << cell)) == [c for c in range(64) if after[c] != board[c]]
        assert compiled.final_margin(own, other) == plain.margin(board, side)


def test_the_trainer_is_seeded_and_writes_what_the_engine_reads(trainer, tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "GAMES_A_ROUND", 1)
    monkeypatch.setattr(trainer, "PHASES", [trainer.Phase(1, 2, 4, 0.01, 0.01)])

    def trained(seed):
        options = ["--seed", str(seed), "--output", str(tmp_path / "new.bin")]
        CliRunner().invoke(trainer.train, options, catch_exceptions=False)
        return (tmp_path / "new.bin").read_bytes()

    assert trained(1) == trained(1) != trained(2)
    assert len(set(finish(weights.read_weights(tmp_path / "new.bin")).tables[60])) > 1
