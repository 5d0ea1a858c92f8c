"""A solution is a plain implementation of the lesson's words, and the engine is its referee."""

import json

import pytest

from masume.core.rng import Rng
from masume.learn import LESSON_GAMES, find_lesson, ops
from masume.learn.grading import Grader
from masume.locales import sentence
from tools.sitebuild.sentences import sentences

every_lesson = pytest.mark.parametrize("name", LESSON_GAMES)

MISTAKES = {
    "wave": [
        ("0 <= u < width and 0 <= v < height", "-1 <= u < width and 0 <= v < height"),
        ('rows[v][u] != "#" and ', ""),
        ("in STEPS:", "in STEPS + [(1, 1), (-1, -1), (1, -1), (-1, 1)]:"),
        ("distance[goal[1]][goal[0]]", "distance[goal[0]][goal[1]]"),
        ("== -1:", "<= 0:"),
        ("len(rows[0]), len(rows)", "len(rows), len(rows)"),
    ],
    "beam": [
        ("(dx, dy), (-dy, dx)", "(dx, dy), (dy, -dx)"),
        ("(dx, dy), (-dy, dx)", "(dy, -dx), (-dy, dx)"),
        (" or tile in SOURCES", ""),
        ('tile == "#"', 'tile in "#*"'),
        ("lit.add((x, y))", "lit.add((y, x))"),
        ("0 <= x < len(rows[0])", "-1 <= x < len(rows[0])"),
        ("visit = (x, y, heading)", "visit = (x, y, abs(heading[0]))"),
        ("visit = (x, y, heading)", 'visit = (x, y) if rows[y][x] == "+" else (x, y, heading)'),
        ("    seen, lit =", "    queue = deque([queue[0]] if queue else [])\n    seen, lit ="),
        ("if visit in seen:\n            continue", "if visit in seen:\n            break"),
        ("if visit in seen:", "if visit in seen or len(seen) > 50:"),
    ],
    "field": [
        ("cost + COSTS[rows[y][x]]", "cost + 1"),
        ("in sorted(goals)", "in goals[:1]"),
        ("if (x, y) not in goals:", "if neighbours(rows, x, y):"),
        ("NAMES[u - x, v - y]", "NAMES[x - u, y - v]"),
    ],
    "hearing": [
        ("far > hearing", "far >= hearing"),
        ("[], post, 2", "[], post, 1"),
        ("*cell), key=to_post.get)", "*cell)[::-1], key=to_post.get)"),
        ("    if post not in to_sound:\n        return []\n", ""),
    ],
    "range": [
        ("then >= 0 and", "then > 0 and"),
        ("COSTS[rows[v][u]]", "COSTS[rows[y][x]]"),
        ("route[x, y] + [(u, v)]", "[(x, y), (u, v)]"),
        (
            "route[u, v] = route[x, y] + [(u, v)]",
            "route.setdefault((u, v), route[x, y] + [(u, v)])",
        ),
    ],
    "refunds": [
        ("then > left.get((u, v), -1)", "(u, v) not in left"),
        ("if then < 0:", 'if then < 0 and rows[v][u] != "+":'),
        ("min(then + REFUND, points)", "points"),
        ("min(then + REFUND, points)", "min(then + REFUND, points + 1)"),
    ],
    "astar": [
        ("paid + guess", "paid + 3 * guess"),
        ("abs(u - goal[0]) + abs(v - goal[1])", "abs(u - goal[0])"),
        ("cost + COSTS[rows[v][u]]", "cost + 1"),
        ("[(0, 0, [start])]", "[(0, 0, [goal])]"),
    ],
    "score": [
        ("discs <= 21", "discs < 21"),
        ("discs >= 43", "discs > 43"),
        (" and near not in flipped", ""),
        (" and discs < 43", ""),
    ],
    "minimax": [
        ("if alpha >= beta:", "if False:"),
        ("if alpha >= beta:", "if alpha > beta:"),
        ("-beta, -alpha", "alpha, beta"),
        ("max(best, -value)", "max(best, value)"),
        ("endings + count", "count"),
        (' + tiles.count(".") * ((lead > 0) - (lead < 0))', ""),
    ],
    "unique": [
        ("if mirror is not None:", "if mirror is not None and lit != beacons:"),
        ("elif lit == beacons:", "elif lit:"),
        ('{**chosen, mirror: "/"}', "{**chosen, mirror: rows[mirror[1]][mirror[0]]}"),
    ],
}
# A Reversi board is always 8 x 8.
MOST_CELLS = dict.fromkeys(LESSON_GAMES, 25) | {"score": 64, "minimax": 64}


def graded(name, source):
    def endless(report):
        raise TimeoutError(report)

    try:
        report = Grader(find_lesson(name), source, endless).grade()
    except TimeoutError as early:
        [report] = early.args
    return ops.explain_run(name, json.dumps(report))


def solution(name, old="", new=""):
    source = ops.exercise(name)["solution"]
    assert old in source
    return new.join(source.rsplit(old, 1)) if old else source


@every_lesson
def test_the_solution_passes_and_the_starting_code_fails_without_an_error(name):
    passed, started = graded(name, solution(name)), graded(name, ops.exercise(name)["start"])
    assert (passed["status"], passed["passed"]) == ("passed", passed["total"])
    assert passed["total"] >= 45
    assert (started["status"], started["problem"]) == ("failed", None)


@pytest.mark.parametrize(
    ("name", "mistake"),
    [(name, each) for name, own in MISTAKES.items() for each in (find_lesson(name).mistake, *own)],
)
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
def test_the_live_board_shows_the_mistake_and_stays_right_whatever_is_tapped(name):
    shown, mistaken = (ops.live_board(name, None, None, switch) for switch in (False, True))
    assert (shown["difference"], shown["drawing"]["wrong"]) == (None, [])
    assert mistaken["difference"]
    assert mistaken["drawing"]["wrong"]
    rng = Rng(name)
    for _ in range(25):
        before = shown["case"]
        shown = ops.live_board(name, before, rng.pick(shown["tappable"]), False)
        assert shown["case"] != before
        assert shown["difference"] is None
        ops.live_board(name, shown["case"], None, True)


@every_lesson
def test_a_lesson_has_all_its_words(name):
    parts = ("1", "2", "3", "mistake", "why", "task", "shape", "hint1", "hint2", "hint3")
    keys = {f"lesson.{name}.{part}" for part in parts}
    keys |= {f"learn.{name}.{part}" for part in ("title", "algorithm", "short")}
    for language in sentences().values():
        assert keys <= language.keys()
        assert f"`{find_lesson(name).function}(" in language[f"lesson.{name}.task"]
