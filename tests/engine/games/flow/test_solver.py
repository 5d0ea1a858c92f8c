import re
from itertools import product
from operator import ne
from random import Random

import pytest

import masume
from masume.core.level import write_level
from masume.core.play.audit import audit
from masume.core.play.search import solve
from masume.core.tasks import finish
from masume.games import load_level
from masume.games.flow.generator import generate
from masume.locales import sentence
from tests.engine.games.flow import plain
from tests.engine.games.sizes import quick_and_full
from tests.support import puzzle, shipped, stored


def test_from_any_position_the_search_finds_the_nearest_winning_set():
    rng = Random(2)
    lengths = []
    for _ in range(700):
        rows = plain.random_board(rng, 5, 4)
        floor, most = plain.floor(rows), rng.randint(1, 3)
        quota, _ = plain.sharing(rows, rng.sample(floor, min(3, len(floor))))
        game, _, start = puzzle(" ".join(rows), plain.keys(quota, most), "flow")
        standing = set(rng.sample(floor, rng.randint(0, min(most, len(floor)))))
        state = start._replace(fences=frozenset(map(start.board.grid.cell, standing)))
        sets = sorted(plain.fence_sets(rows, most), key=lambda fences: len(standing ^ fences))
        nearest = next(plain.winning_sets(rows, quota, sets), None)
        moves = None if nearest is None else len(standing ^ nearest)
        verdict = finish(solve(game, state, 60))
        assert (verdict.solvable, len(verdict.solution)) == (moves is not None, moves or 0)
        if verdict.solvable:
            assert game.status(game.after(state, verdict.solution)) == "won"
        lengths.append(moves)
    assert {None, 0, 1, 2, 3, 4} <= set(lengths)


def test_hints_take_wrong_fences_down_first_on_every_level():
    for path in shipped("flow"):
        game, level, start = load_level(path.read_bytes())
        wrong = [move for move in game.moves(start) if move not in level.solution][: level.par]
        state = game.after(start, wrong)
        plan = finish(solve(game, state, 60)).solution
        assert (set(plan[: level.par]), set(plan[level.par :])) == (set(wrong), set(level.solution))
        assert sentence(game.clues(state, plan)[-1]["say"]) == f"Take down the fence on {plan[0]}."


@quick_and_full("most", 1, 2)
def test_the_small_shipped_levels_have_one_solution_by_brute_force(most):
    levels = [stored(path) for path in shipped("flow")]
    assert len(levels) == 32
    assert sum("tutorial" in keys for keys in levels) <= 6
    for keys in [keys for keys in levels if keys["fences"] <= most]:
        rows = keys["grid"].split()
        found = plain.winning_sets(rows, keys["quota"], plain.fence_sets(rows, keys["fences"]))
        assert list(found) == [set(keys["solution"].split())]


@pytest.mark.parametrize(("tier", "fences"), [("easy", 2), ("medium", 3), ("hard", 4)])
@quick_and_full("seeds", (1,), (2, 3, 4))
def test_generated_levels_differ_and_pass_every_check(seeds, tier, fences):
    files = {write_level(finish(generate(seed, tier))) for seed in seeds}
    assert len(files) == len(seeds)
    for text in files:
        checks = {check.name: check for check in finish(audit(load_level(text.encode()), 60))}
        assert all(check.ok for check in checks.values()), text
        assert checks["par"].figure == fences
        assert {"solution", "fences", "unique", "greedy"} <= set(checks)


def test_no_level_with_currents_falls_to_the_simplest_sum_or_to_fences_beside_homes():
    """Levels without currents are all won by reassigning the fewest homes that meet the quotas."""
    for keys in map(stored, shipped("flow")):
        rows, solution = keys["grid"].split(), keys["solution"].split()
        homes, quota = plain.find(rows, "123456789"), keys["quota"]
        before, after = (list(plain.gates_of_homes(rows, f).values()) for f in ([], solution))
        fitting = [
            gates
            for gates in product(quota, repeat=len(homes))
            if all(
                sum(int(n) for n, g in zip(homes.values(), gates, strict=True) if g == gate)
                == wanted
                for gate, wanted in quota.items()
            )
        ]
        fewest = min(sum(map(ne, before, gates)) for gates in fitting)
        has_currents = bool(plain.find(rows, "^>v<"))
        assert (sum(map(ne, before, after)) > fewest) == has_currents, keys["title"]
        beside = {plain.name((x + dx, y + dy)) for x, y in homes for dx, dy in plain.STEPS}
        assert not (has_currents and beside.issuperset(solution))


@pytest.mark.exhaustive
def test_the_finale_is_the_hardest():
    *others, finale = (masume.audit(masume.load(path)).difficulty for path in shipped("flow"))
    assert finale > max(others)


def test_a_hint_gives_a_true_sum_and_then_a_way_that_the_fence_cuts():
    for path in shipped("flow"):
        (game, level, state), keys = load_level(path.read_bytes()), stored(path)
        rows, standing = keys["grid"].split(), []
        while plan := finish(solve(game, state, 60)).solution:
            summed, way, move = game.clues(state, plan)
            gate, working = summed["say"]["gate"], summed["also"][0]["sum"]
            *terms, total = map(int, re.findall(r"-?\d+", working.replace("\N{MINUS SIGN} ", "-")))
            assert terms[0] == plain.sharing(rows, standing)[0][gate]
            assert sum(terms) == total == keys["quota"][gate]
            now, then = (plain.gates_of_homes(rows, f) for f in (standing, level.solution))
            home = divmod(way["cells"][0], level.grid.width)[::-1]
            assert now[home] in (way["say"]["gate"], None)
            assert then[home] == way["say"]["other"] != way["say"]["gate"]
            assert move["cells"][0] in way["cells"]
            standing.append(plan[0])
            state = game.after(state, plan[:1])


def test_the_first_hint_reads_as_a_reason():
    game, level, start = load_level(shipped("flow")[0].read_bytes())
    clues = game.clues(start, level.solution)
    assert [sentence(each) for c in clues for each in [c["say"], *c.get("also", [])]] == [
        "Gate A has 3 too many.",
        "Only one set of homes makes 2, so the marked homes must change gate."
        " From what it gets now: 5 \N{MINUS SIGN} 3 = 2.",
        "To send the 3 on c3 to B, cut this way to A.",
        "Put up a fence on c2.",
        "It cuts the way from the 3 on c3 to A, so that B can get 3.",
    ]
