from random import Random

import pytest

from masume.core.audit import audit
from masume.core.level import write_level
from masume.core.search import solve
from masume.core.tasks import finish
from masume.games import load_level
from masume.games.flow.generator import generate
from masume.locales import sentence
from tests.engine.games.flow import plain
from tests.support import puzzle, shipped, stored


def test_from_any_position_the_search_finds_the_nearest_winning_set():
    rng = Random(2)
    lengths = []
    for _ in range(200):
        rows = plain.random_board(rng, 5, 4)
        floor, most = plain.floor(rows), rng.randint(1, 3)
        quota, _ = plain.sharing(rows, rng.sample(floor, min(3, len(floor))))
        game, _, start = puzzle(" ".join(rows), plain.keys(quota, most), "flow")
        standing = set(rng.sample(floor, rng.randint(0, min(most, len(floor)))))
        state = start._replace(fences=frozenset(map(start.board.grid.cell, standing)))
        moves = [len(standing ^ fences) for fences in plain.winning_sets(rows, quota, most)]
        verdict = finish(solve(game, state, 60))
        assert (verdict.solvable, len(verdict.solution)) == (bool(moves), min(moves, default=0))
        if moves:
            assert game.status(game.after(state, verdict.solution)) == "won"
        lengths.append(min(moves, default=None))
    assert {None, 0, 1, 2, 3, 4} <= set(lengths)


def test_hints_take_wrong_fences_down_first_on_every_level():
    for path in shipped("flow"):
        game, level, start = load_level(path.read_bytes())
        wrong = [move for move in game.moves(start) if move not in level.solution][: level.par]
        state = game.after(start, wrong)
        plan = finish(solve(game, state, 60)).solution
        assert (set(plan[: level.par]), set(plan[level.par :])) == (set(wrong), set(level.solution))
        assert sentence(game.clues(state, plan)[1]["say"]) == f"Take down the fence on {plan[0]}."


def test_the_small_shipped_levels_have_one_solution_by_brute_force():
    levels = [stored(path) for path in shipped("flow")]
    assert len(levels) == 24
    assert sum("tutorial" in keys for keys in levels) <= 5
    for keys in [keys for keys in levels if keys["fences"] <= 2]:
        found = plain.winning_sets(keys["grid"].split(), keys["quota"], keys["fences"])
        assert found == [set(keys["solution"].split())]


@pytest.mark.parametrize(("tier", "fences"), [("easy", 2), ("medium", 3), ("hard", 4)])
def test_generated_levels_differ_and_pass_every_check(tier, fences):
    files = {write_level(finish(generate(seed, tier))) for seed in range(5)}
    assert len(files) == 5
    for text in files:
        checks = {check.name: check for check in finish(audit(load_level(text.encode()), 60))}
        assert all(check.ok for check in checks.values()), text
        assert checks["par"].figure == fences
        assert {"solution", "fences", "unique", "greedy"} <= set(checks)
