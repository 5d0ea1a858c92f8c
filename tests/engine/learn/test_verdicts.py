"""Test that a failed run's feedback is true of the function call that it shows.

The expected values come from running the faulty code and the solution on that call with `exec`.
"""

from ast import literal_eval
from contextlib import suppress
from itertools import pairwise

import pytest

from masume.learn import find_lesson
from tests.engine.learn.support import MISTAKES, every_mistake, graded, solution

STEP = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
COSTS = {".": 1, "~": 3, "f": 3}


def answer(source, call):
    exec(source, names := {})
    return eval(call, names)


def cost(rows, path):
    return sum(COSTS[rows[y][x]] for x, y in path[1:])


def least_costs(rows, start):
    """Return the least cost from `start` to each cell, by relaxing every step repeatedly."""
    best = {start: 0}
    for _ in "".join(rows):
        for (x, y), paid in [*best.items()]:
            for u, v in ((x + dx, y + dy) for dx, dy in STEP.values()):
                if 0 <= v < len(rows) and 0 <= u < len(rows[0]) and rows[v][u] in COSTS:
                    best[u, v] = min(best.get((u, v), 999), paid + COSTS[rows[v][u]])
    return best


def by_cell(name, result, arguments):
    """Return the code's result as a dict from each cell to its value as the feedback words it."""
    if name in ("wave", "field"):
        cells = {(x, y): each for y, row in enumerate(result) for x, each in enumerate(row)}
        return {cell: f'"{each}"' if name == "field" else each for cell, each in cells.items()}
    if name == "range":
        return {end: arguments[2] - cost(arguments[0], route) for end, route in result.items()}
    if name == "minimax":
        return {cell: margin for cell, (margin, _) in result.items()}
    return result


def plain(text):
    return text if text.startswith('"') else literal_eval(text.replace("\u2212", "-"))


def is_true(name, said, yours, right, arguments):
    rows, key = arguments[0], said["key"].rpartition(".")[2]
    cell = literal_eval(said.get("cell", "None"))
    match name, key:
        case "range", "left":
            return is_true(name, said["difference"], yours, right, arguments)
        case "beam", _:
            return (cell in yours, cell in right) == (key == "extra", key == "lacks")
        case "crates", _:
            how = "lacks" if yours == -1 else "extra" if right == -1 else "differs"
            return yours != right and (key, said["yours"], said["right"]) == (
                how,
                str(yours),
                str(right),
            )
        case "unique", _:
            setting = literal_eval(said["setting"])
            times = yours.count(setting), right.count(setting)
            return {"lacks": times == (0, 1), "extra": times[0] > times[1] == 0}[key]
        case "hearing", "turn":
            turn = said["turn"] - 1
            told = [said[who] if isinstance(said[who], str) else "" for who in ("yours", "right")]
            true = ["".join(map(str, turns[turn : turn + 1])) for turns in (yours, right)]
            return told == true and yours[:turn] == right[:turn] and true[0] != true[1]
        case "hearing", _:
            steps = least_costs(rows, arguments[2]).get(arguments[1], -1)
            how = "cut_off" if steps < 0 else "deaf" if steps <= arguments[3] else "too_far"
            return (key, said["steps"], said["hearing"]) == (how, steps, arguments[3])
        case "astar", "dear":
            return (said["yours"], said["right"]) == (cost(rows, yours[0]), cost(rows, right[0]))
        case "astar", "wasted":
            paid, (x, y) = least_costs(rows, arguments[1]), arguments[2]
            rank = paid[cell] + abs(cell[0] - x) + abs(cell[1] - y)
            return cell in yours[1] and rank > said["right"] == paid[x, y]
        case "minimax", "unpruned" | "uncounted":
            are_right = by_cell(name, yours, arguments) == by_cell(name, right, arguments)
            return are_right and (said["yours"], said["right"]) == (yours[cell][1], right[cell][1])
        case _, "ends":
            ends = literal_eval(said["start"]), literal_eval(said["end"])
            route = yours[0] if name == "astar" else yours[ends[1]]
            return ends[0] == arguments[1] and ends != (route[0], route[-1])
        case _, "step":
            (x, y), (u, v) = step = literal_eval(said["start"]), literal_eval(said["end"])
            is_taken = any(step in pairwise(route) for route in yours.values())
            return is_taken and ((u - x, v - y) not in STEP.values() or rows[v][u] == "#")
        case _, "off_board":
            return cell in yours and not (0 <= cell[0] < len(rows[0]) and 0 <= cell[1] < len(rows))
    told = plain(said["yours"]), plain(said["right"])
    true = tuple(by_cell(name, each, arguments).get(cell) for each in (yours, right))
    how = "lacks" if true[0] is None else "extra" if true[1] is None else "differs"
    return told == true and true[0] != true[1] and key == how


@every_mistake
def test_the_verdict_on_a_planted_mistake_is_true(name, mistake):
    result = graded(name, source := solution(name, *mistake))
    call, said = result["board"]["call"], result["difference"]
    arguments = literal_eval(f"[{call.removeprefix(find_lesson(name).function)[1:-1]}]")
    right = answer(solution(name), call)
    if result["problem"]:
        with pytest.raises((LookupError, ValueError)) as raised:
            answer(source, call)
        assert result["problem"]["say"]["cause"]["text"] == raised.exconly()
        return
    yours = answer(source, call)
    if said["key"] == "learn.shape":
        assert [*map(len, yours)] != [*map(len, right)]
    elif said["key"] == "learn.off_board":
        assert is_true("", said, yours, right, arguments)
    else:
        assert is_true(name, said, yours, right, arguments), (said, call, yours, right)


@pytest.mark.parametrize("name", ["wave", "beam", "hearing", "refunds", "score", "crates"])
def test_the_count_of_boards_passed_is_of_those_before_the_first_that_differs(name):
    """These lessons have just one right answer for each board."""
    lesson, right = find_lesson(name), {}
    exec(solution(name), right)
    for mistake in MISTAKES[name]:
        exec(source := solution(name, *mistake), yours := {})
        passed = 0
        with suppress(LookupError):
            for case in lesson.cases:
                one, other = (f[lesson.function](*lesson.arguments(case)) for f in (yours, right))
                if one != other:
                    break
                passed += 1
        result = graded(name, source)
        assert (result["passed"], result["total"]) == (passed, len(lesson.cases))
