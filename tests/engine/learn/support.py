"""The lessons' solutions, and plausible mistakes that the tests insert into them."""

import json
from functools import cache

import pytest

from masume.learn import LESSON_GAMES, find_lesson, ops
from masume.learn.grading import Grader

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
    "crates": [
        ("visit = (x, y, crates)", "visit = crates"),
        ("queue.popleft()", "queue.pop()"),
        ("marks <= crates", "marks & crates"),
        ("marks <= crates", "marks == crates"),
        ("marks <= crates", "moves and marks <= crates"),
        ("moves + 1", "moves + (after != crates)"),
        ("return -1", "return 0"),
        ("in floor - crates", "in floor"),
    ],
}
every_mistake = pytest.mark.parametrize(
    ("name", "mistake"),
    [(name, each) for name, own in MISTAKES.items() for each in (find_lesson(name).mistake, *own)],
)


@cache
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
