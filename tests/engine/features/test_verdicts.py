"""Check the workshop's verdicts on seeded boards against each game's plain implementation."""

from collections import Counter
from random import Random

import pytest

from masume.core.tasks import finish
from masume.features import workshop
from masume.features.audit_report import with_summary
from masume.locales import sentence
from tests.engine.games.flow import plain as flow
from tests.engine.games.light import plain as light
from tests.engine.games.nightfall import plain as nightfall
from tests.engine.games.reversi import plain as reversi
from tests.engine.games.stealth import plain as stealth
from tests.support import level_text


def judged(source):
    return finish(workshop.audit(workshop.begin(source)["source"], 600))


def headline(fewest):
    if not fewest:
        return "No solution." if fewest is None else "Won before any move."
    return f"Solvable. Par is {fewest} move{'s' * (fewest > 1)}."


def words(message):
    return sentence(message).replace("**", "")


def light_boards(count):

    rng = Random(count)
    for _ in range(count):
        rows = light.random_rows(rng, most_mirrors=5)
        yield rows, light.read(rows)


def test_lights_headline_and_checks_say_what_every_setting_of_the_mirrors_shows():
    seen = Counter()
    for rows, board in light_boards(300):
        report, fewest = judged(level_text(rows)), light.fewest_turns(board)
        assert (words(report["say"]), report["finished"]) == (headline(fewest), True), rows
        seen[report["standing"]] += 1
        if not fewest:
            continue
        said = {check["name"]: words(check["say"]) for check in report["checks"]}
        wins = sum(map(light.won, light.settings(board)))
        lit, beacons = list(light.pictures(board).values()), rows.count("*")
        assert said["unique"] == ("Just one solution" if wins == 1 else "More than one solution")
        assert said["pictures"] == f"Paths that the light can take: {len(lit)}"
        assert said["near_misses"] == f"Paths one beacon short: {lit.count(beacons - 1)}"
        assert (said["sweep"] == "Turning all in order wins") == light.a_sweep_wins(board)
        is_uphill = light.wins_without_giving_up_light(board)
        assert (said["sacrifice"] == "The lit count never has to fall") == is_uphill
        for move in report["solution"]:
            board = light.turn(board, next(cell for cell in board if light.name(cell) == move))
        assert (light.won(board), len(report["solution"])) == (True, fewest)
        seen[said["unique"]] += 1
    assert (len(seen), min(seen.values()) >= 3) == (5, True), seen


def test_a_files_par_is_called_wrong_just_when_it_is_and_the_true_one_is_named():
    told = Counter()
    for rows, board in light_boards(60):
        if (fewest := light.fewest_turns(board)) == 0:
            continue
        for par in (fewest - 1, fewest, fewest + 1) if fewest else (2,):
            checks = judged(level_text(rows, f"par = {par}"))["checks"]
            said = [words(check["why"]) for check in checks if check["name"] == "par"]
            truth = f"par is {fewest}" if fewest else "nothing wins"
            assert said == ([] if par == fewest else [f"It gives {par}, but {truth}."]), rows
            told[bool(fewest)] += 1
    assert min(told[True], told[False]) >= 5


@pytest.mark.parametrize("oracle", [stealth, nightfall], ids=["stealth", "nightfall"])
def test_the_headline_gives_the_fewest_turns_past_the_guards(oracle):
    rng, seen = Random(1), set()
    for _ in range(20):
        floorplan = oracle.random_level(rng, side=4, most_decoys=1)
        report = judged(floorplan.text())
        assert words(report["say"]) == headline(floorplan.fewest_turns()), floorplan.text()
        seen.add(report["standing"])
    assert {"solvable", "unsolvable"} <= seen


def test_flows_headline_gives_the_fewest_fences_and_its_advice_the_true_sums():
    rng, seen = Random(1), set()
    for _ in range(40):
        rows = flow.random_board(rng, 4, 4)
        gates = sorted(flow.find(rows, "ABCD").values())
        counts, _ = flow.sharing(rows, rng.choice(flow.fence_sets(rows, 2)))
        quota = {gate: counts.get(gate, 0) for gate in gates}
        source = level_text(" ".join(rows), flow.keys(quota, 2), "flow")
        winning = next(iter(flow.winning_sets(rows, quota, flow.fence_sets(rows, 2))), None)
        report = judged(source)
        assert words(report["say"]) == headline(None if winning is None else len(winning)), source
        held, asked = sum(map(int, flow.find(rows, "123456789").values())), sum(quota.values())
        advice = workshop.begin(source)["advice"]
        expected = f"The homes hold {held}, but the quotas add up to {asked}."
        assert (advice and words(advice)) == (expected if held != asked else None)
        seen.add(report["standing"])
    assert seen == {"solvable", "unsolvable", "won"}


def test_reversis_verdict_is_solvable_just_when_minimax_wins():
    seen = set()
    for seed in range(24):
        board, side, _ = next(each for each in reversi.random_game(seed) if each[0].count("-") <= 4)
        rows = " ".join(board.replace("-", ".")[at : at + 8] for at in range(0, 64, 8))
        standing = judged(level_text(rows, f'to_move = "{side}"', "reversi"))["standing"]
        assert standing == ("solvable" if reversi.score(board, side) > 0 else "unsolvable"), rows
        seen.add(standing)
    assert len(seen) == 2


PASSED = {"ok": True, "say": {"key": "passed"}, "tags": []}
FAILED = {"ok": False, "say": {"key": "failed"}, "tags": []}
TAGGED = {"ok": True, "say": {"key": "tagged"}, "tags": [(0, {"key": "tag"})]}
BOUND = {"key": "bound"}
NO_WIN = {"solution": [], "optimal": False}


@pytest.mark.parametrize(
    ("changes", "tone", "key", "may_go_further"),
    [
        ({}, "good", "verdict.passes", False),
        ({"optimal": False}, "good", "verdict.passes_so_far", True),
        ({"optimal": False, "bound": BOUND}, "good", "verdict.passes_unproved", False),
        ({"checks": None, "finished": False}, "open", "verdict.checking", False),
        ({"finished": False}, "open", "verdict.unfinished", True),
        ({"finished": False, "bound": BOUND}, "open", "verdict.bound", False),
        ({"checks": [PASSED, TAGGED]}, "open", "tagged", False),
        ({"checks": [TAGGED, FAILED], "finished": False}, "flawed", "verdict.fails", True),
        ({"checks": [FAILED, FAILED]}, "flawed", "verdict.fails", False),
        (NO_WIN | {"standing": "unsolvable"}, "bad", "verdict.unsolvable.detail", False),
        (NO_WIN | {"standing": "won"}, "bad", "verdict.won.detail", False),
        (
            NO_WIN | {"standing": "unknown", "finished": False},
            "open",
            "verdict.unknown.detail",
            True,
        ),
    ],
)
def test_the_summary_names_the_worst_finding_and_offers_time_only_where_it_could_help(
    changes, tone, key, may_go_further
):
    proved = {"standing": "solvable", "solution": ["a1"], "optimal": True, "bound": None}
    report = with_summary(proved | {"checks": [PASSED], "finished": True} | changes)
    assert (report["tone"], report["detail"]["key"]) == (tone, key)
    assert report["mayGoFurther"] is may_go_further
    if key == "verdict.fails":
        named = report["detail"]["first"]["key"], report["detail"]["count"]
        assert named == ("failed", changes["checks"].count(FAILED))
