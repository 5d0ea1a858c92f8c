"""Test each lesson's reference solution, a plain version of its text, against the engine."""

import json

import pytest

from masume.core.rng import Rng
from masume.core.tasks import finish
from masume.learn import LESSON_GAMES, find_lesson, ops
from masume.learn.case import Case
from masume.learn.grading import Grader
from masume.locales import sentence
from masume.studio.reader import read_game
from masume.studio.search import shortest_win
from masume.studio.space import Space
from masume.studio.starters import starter_source
from tests.engine.learn.support import every_lesson, every_mistake, graded, solution
from tools.sitebuild.sentences import sentences

# A Reversi board is always 8 x 8.
MOST_CELLS = dict.fromkeys(LESSON_GAMES, 25) | {"score": 64, "minimax": 64}


@every_lesson
def test_the_solution_passes_and_the_starting_code_fails_without_an_error(name):
    passed, started = graded(name, solution(name)), graded(name, ops.exercise(name)["start"])
    assert (passed["status"], passed["passed"]) == ("passed", passed["total"])
    assert passed["total"] >= 45
    assert (started["status"], started["problem"]) == ("failed", None)


@every_mistake
def test_a_plausible_mistake_is_caught_on_a_small_board_with_a_sentence_and_steps(name, mistake):
    result = graded(name, solution(name, *mistake))
    assert result["status"] == "failed"
    assert len("".join(result["board"]["rows"])) <= MOST_CELLS[name]
    assert sentence(result["difference"] or result["problem"]["say"])
    assert result["steps"]


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("wave", ("return distance", "return tuple(tuple(map(float, row)) for row in distance)")),
        ("wave", ("    return distance", "    rows.clear()\n    return distance")),
        ("beam", ("queue.popleft()", "queue.pop()")),
        ("beam", ("return lit", "return frozenset(lit)")),
        ("field", ("min(neighbours(rows, x, y)", "min(neighbours(rows, x, y)[::-1]")),
        ("range", ("in neighbours(rows, x, y)", "in neighbours(rows, x, y)[::-1]")),
        ("astar", ("rank = paid + guess", "rank = paid + guess + guess / 1000")),
        ("astar", ("return [], taken", "return None, taken")),
        ("minimax", ('"O", -65, 65', '"O", -64, 64')),
        ("unique", ("waiting.pop()", "waiting.pop(0)")),
    ],
)
def test_another_right_answer_passes(name, change):
    assert graded(name, solution(name, *change))["status"] == "passed"


def test_what_is_kept_from_an_earlier_board_is_named_as_the_cause():
    source = solution("beam", "    seen, lit = set(), set()", "    lit = set()") + "seen = set()"
    result = graded("beam", source)
    assert result["status"] == "failed"
    assert "kept from one call to the next" in sentence(result["aboutBoard"])


def test_any_other_failure_can_be_repeated_with_the_call_that_is_shown():
    kept = "calls = []\ndef distances(rows, goal):\n    calls.append(0)\n"
    kept += "    return [[0]] if len(calls) == 1 else [[len(calls)] * len(row) for row in rows]"
    board, names = graded("wave", kept)["board"], {}
    exec(kept, names)
    assert repr(eval(board["call"], names)) == board["returned"]


def test_a_failure_is_shrunk_until_nothing_more_can_go():
    source = solution("wave", "return distance", "return distance if width < 6 else []")
    assert graded("wave", source)["board"]["rows"] == ["......"]


@pytest.mark.parametrize(
    ("name", "mistake"),
    [("beam", ("seen.add(visit)", "pass")), ("refunds", ("then > left.get", "then >= left.get"))],
)
def test_a_loop_that_never_ends_is_reported_ahead_with_its_board_and_line(name, mistake):
    result = graded(name, solution(name, *mistake))
    assert result["status"] == "stopped"
    assert len("".join(result["board"]["rows"])) <= 25
    assert result["problem"]["frames"]


def test_code_that_is_only_slow_passes_even_with_a_bare_except():
    early = []
    slow = (
        "    try:\n        for _ in range(40_000):\n            pass\n    except:\n        return\n"
    )
    source = solution("wave", "    return distance", slow + "    return distance")
    report = Grader(find_lesson("wave"), source, early.append).grade()
    assert len(early) == 1
    assert ops.explain_run("wave", json.dumps(report))["status"] == "passed"


@every_lesson
@pytest.mark.parametrize("taps", [5, pytest.param(25, marks=pytest.mark.exhaustive)])
def test_the_live_board_shows_the_mistake_and_stays_right_whatever_is_tapped(name, taps):
    shown, mistaken = (ops.live_board(name, None, None, switch) for switch in (False, True))
    assert (shown["difference"], shown["drawing"]["wrong"]) == (None, [])
    assert mistaken["difference"]
    assert mistaken["drawing"]["wrong"]
    rng = Rng(name)
    for _ in range(taps):
        before = shown["case"]
        shown = ops.live_board(name, before, rng.pick(shown["tappable"]), False)
        assert shown["case"] != before
        assert shown["difference"] is None
        assert shown["isExample"] == (shown["case"] == mistaken["case"])
        ops.live_board(name, shown["case"], None, True)


@pytest.mark.parametrize("mistaken", [False, True])
def test_the_waves_queue_is_that_of_a_plain_search(mistaken):
    shown, rng = ops.live_board("wave", None, None, mistaken), Rng("queue")
    for _ in range(30):
        rows, [(x, y)], _ = json.loads(shown["case"])
        width, tiles = len(rows[0]), "".join(rows)
        queues = [[y * width + x]]
        while queue := list(queues[-1]):
            cell = queue.pop(-1 if mistaken else 0)
            across = [cell + 1] * (cell % width < width - 1), [cell - 1] * (cell % width > 0)
            around = [cell - width, *across[0], cell + width, *across[1]]
            free = [near for near in around if 0 <= near < len(tiles) and tiles[near] == "."]
            queues.append(queue + [near for near in free if all(near not in q for q in queues)])
        assert shown["queues"] == queues
        shown = ops.live_board("wave", shown["case"], rng.pick(shown["tappable"]), mistaken)


def test_the_crates_lesson_agrees_with_the_studio_on_its_starter():
    lesson, file = find_lesson("crates"), read_game(starter_source("crates"))
    for case in lesson.cases:
        verdict = finish(shortest_win(Space(file.rules, file.start(case.rows)))).verdict
        assert lesson.right(case) == (len(verdict.solution) if verdict.solvable else -1)


@pytest.mark.parametrize(
    ("rows", "answer", "said"),
    [
        ("@$-.", -1, "no win, but there is one, and the fewest moves are 2."),
        ("@$-.", 3, "gives 3, and the fewest moves are 2."),
        ("@$#.", 2, "gives 2, but this board cannot be won"),
    ],
)
def test_a_wrong_number_of_moves_is_told_with_the_right_one(rows, answer, said):
    assert said in sentence(find_lesson("crates").judge(Case.of(rows), answer).say)


@every_lesson
def test_a_lesson_has_all_its_words(name):
    parts = ("1", "2", "3", "mistake", "why", "task", "shape", "hint1", "hint2", "hint3")
    keys = {f"lesson.{name}.{part}" for part in parts}
    keys |= {f"learn.{name}.{part}" for part in ("title", "algorithm")}
    keys |= {f"learn.{name}.short"} if LESSON_GAMES[name] else set()
    for language in sentences().values():
        assert keys <= language.keys()
        assert f"`{find_lesson(name).function}(" in language[f"lesson.{name}.task"]
