"""Insert mistakes into each lesson's solution, and test that the error names the right line."""

import ast
import re
import signal
import sys
from random import Random

import pytest

from masume.core.programs.mending import mended
from masume.core.programs.running import Program
from masume.core.programs.tracing import Tracer
from masume.learn import find_lesson
from masume.learn.grading import Grader
from masume.locales import sentence
from tests.engine.learn.support import every_lesson, graded, solution

SIMPLE = (ast.Assign, ast.AugAssign, ast.Expr)
sampled = pytest.mark.parametrize("count", [4, pytest.param(99, marks=pytest.mark.exhaustive)])


def running_lines(name, count):
    """Return some one-line statements in the solution's functions that its example board
    executes.
    """
    source, lesson, names, ran = solution(name), find_lesson(name), {}, set()
    exec(compile(source, "solution", "exec"), names)

    def trace(frame, event, _):
        if frame.f_code.co_filename == "solution" and event == "line":
            ran.add(frame.f_lineno)
        return trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    names[lesson.function](*lesson.arguments(lesson.example))
    sys.settrace(earlier)
    nodes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, SIMPLE)]
    lines = sorted({node.lineno for node in nodes if node.end_lineno == node.lineno} & ran)
    return Random(name).sample(lines, min(count, len(lines)))


def planted(name, line, mistake):
    """Return the lesson's solution with `mistake` inserted before `line`, at that line's indent."""
    lines = solution(name).split("\n")
    indent = re.match(" *", lines[line - 1])[0]
    lines[line - 1 : line - 1] = [indent + each for each in mistake.split("\n")]
    return "\n".join(lines)


def on_example(name, source):
    lesson = find_lesson(name)
    arguments = lesson.arguments(lesson.example)
    program = Program(source, lesson.function)
    loaded = program.load()
    return loaded if loaded.trouble else program.call(*arguments, convert=id, tracer=Tracer(60_000))


@every_lesson
@sampled
def test_an_error_is_shown_at_its_line(name, count):
    errors = {
        "unknown": "NameError",
        "[][0]": "IndexError",
        "max([])": "ValueError",
        "if rows": "SyntaxError",
        "x = = 1": "SyntaxError",
    }
    dice = Random(name)
    for line in running_lines(name, count):
        mistake, error = dice.choice([*errors.items()])
        trouble = on_example(name, planted(name, line, mistake)).trouble
        assert (trouble["frames"][-1][0], trouble["text"].partition(":")[0]) == (line, error)


LOOPS = {
    "while True:\n    pass": 0,
    "while 1 < 2:\n    for i in range(40):\n        j = i": 0,
    "for _ in range(3):\n    while True:\n        j = [i for i in range(9)]": 1,
    "more = [0]\nfor i in more:\n    while i < 5:\n        i += 1\n    more.append(0)": 1,
    "def sound():\n    for i in range(500):\n        pass\nwhile True:\n    sound()": 3,
}
"""Endless loops, each with the offset of the line that should be blamed. The inner or outer loops
that do end must not be.
"""


@every_lesson
@sampled
def test_a_planted_endless_loop_is_blamed_and_no_sound_loop_in_it_or_round_it(name, count):
    dice = Random(name)
    for line in running_lines(name, count):
        loop, down = dice.choice([*LOOPS.items()])
        trouble = on_example(name, planted(name, line, loop)).trouble
        assert (trouble["kind"], trouble["frames"][-1][0]) == ("endless", line + down), loop


@pytest.mark.parametrize(
    ("name", "mistake", "loop"),
    [
        ("wave", (" and distance[v][u] == -1", ""), "while queue:"),
        ("wave", ("queue.popleft()", "queue[0]"), "while queue:"),
        ("beam", ("seen.add(visit)", "pass"), "while queue:"),
        ("field", ("if (x, y) in distance:", "if False:"), "while heap:"),
        ("hearing", ("listening -= 1", "pass"), "while listening or cell != post:"),
        ("range", ("queue.popleft()", "queue[0]"), "while queue:"),
        ("refunds", ("then > left.get", "then >= left.get"), "while queue:"),
        ("astar", ("heappop(heap)", "heap[0]"), "while heap:"),
        ("score", ("u, v = u + dx, v + dy", "pass"), 'while tile_at(rows, u, v) == "O":'),
        ("minimax", ("u, v = u + dx, v + dy", "pass"), "while 0 <= u < 8 and"),
        ("unique", ("waiting.pop()", "waiting[0]"), "while waiting:"),
    ],
)
def test_a_lessons_own_loop_that_never_ends_is_blamed(name, mistake, loop):
    result = graded(name, source := solution(name, *mistake))
    line = result["problem"]["frames"][-1][0]
    assert source.split("\n")[line - 1].strip().startswith(loop)
    assert sentence(result["problem"]["say"]).startswith(f"Line {line}: The code goes on and on")


def test_a_loop_on_a_board_that_is_not_traced_is_found_when_the_time_is_up():
    """The learner's code raises the timeout signal itself, from inside its loop, to avoid
    waiting.
    """
    loop = (
        "if len(calls) == 100:\n    print('so far')\n    turns = 0\n    while True:\n"
        "        for i in range(40):\n            turns += 1\n"
        "            if turns == 99:\n                signal.raise_signal(signal.SIGINT)\n"
        "calls.append([i for i in range(5000)])"
    )
    source = planted("wave", 7, loop) + "import signal\ncalls = []"
    reports = []

    def tell(report):
        reports.append(report)
        raise TimeoutError

    grader = Grader(find_lesson("wave"), source, tell)
    earlier = signal.signal(signal.SIGINT, lambda _, frame: grader.watch(frame))
    try:
        grader.grade()
    finally:
        signal.signal(signal.SIGINT, earlier)
    [report] = reports
    assert (report["trouble"]["frames"], report["output"]) == ([(10, "distances")], "so far\n")
    assert (report["passed"], report["case"]) == (100, find_lesson("wave").cases[100])


def as_typed(line, way):
    """Return a line of code as typed with curly quotes, a full-width colon or full-width spaces."""
    if way == "quotes":
        return re.sub('"([^"]*)"', "\u201c\\1\u201d", line)
    if way == "colon":
        return re.sub(":$", "\uff1a", line)
    return re.sub("^( {4})+", lambda indent: "\u3000" * (len(indent[0]) // 4 * way), line)


@every_lesson
@pytest.mark.parametrize("way", ["quotes", "colon", 1, 2, 4])
def test_a_lookalike_is_named_on_its_line_and_mending_gives_the_code_back(name, way):
    source = re.sub('(?s)""".*?"""|  # .*?(?=\n)|(?<=  )# .*?(?=\n)', "", solution(name))
    lines = [line for line in source.split("\n") if line.strip() and not line.startswith("#")]
    changed = [at for at, line in enumerate(lines) if as_typed(line, way) != line]
    dice = Random(f"{name} {way}")
    for chosen in [changed, *([at] for at in dice.sample(changed, min(3, len(changed))))]:
        typed = "\n".join(as_typed(s, way) if at in chosen else s for at, s in enumerate(lines))
        trouble = Program(typed, "none").load().trouble
        if chosen:
            assert (trouble["kind"], trouble["frames"][0][0]) == ("lookalike", chosen[0] + 1)
            assert trouble["text"] in typed.split("\n")[chosen[0]]
        # Mending may have to guess the depth of a lone full-width indent, but the result must
        # parse.
        ast.parse(mended(typed))
        assert mended(typed) == "\n".join(lines) or (way in (1, 4) and chosen != changed)


def test_mending_leaves_the_words_of_strings_and_comments_alone():
    words = "\u201c\u6ce2\u201d\u3000\uff08\u2019\uff09"
    sound = f'a = "{words}"  # {words}\nb = """\n\u3000{words}"""\n\u6ce2 = \'"\'\n'
    assert mended(sound) == sound
    assert (
        mended(f'{sound}print(\u2018#\u3000\u2019, "x\u201d)') == f"{sound}print('#\u3000', \"x\")"
    )
