"""Test how a run reports a learner's faulty code, and that a forged report is refused."""

import json

import pytest

from masume.core.messages import Refusal
from masume.learn import ops
from masume.learn.jobs import Jobs
from masume.locales import sentence

SOLUTION = ops.exercise("wave")["solution"]


def report_of(source, case=None):
    request = {"job": "grade", "lesson": "wave", "source": source, "case": case}
    return Jobs(lambda _: None).answer(json.dumps(request))


def run(source, case=None):
    return ops.explain_run("wave", report_of(source, case))


def told(result):
    return sentence(result["problem"]["say"] if result["problem"] else result["difference"])


def returning(value):
    return f"def distances(rows, goal):\n    return {value}\n"


def test_an_error_has_only_the_learners_own_frames():
    source = "import json\ndef inner():\n    json.loads('')\n" + returning("inner()")
    result = run(source)
    assert result["problem"]["frames"] == [(5, "distances"), (3, "inner")]
    assert told(result).startswith("Line 3: json.decoder.JSONDecodeError: Expecting value")


@pytest.mark.parametrize(
    ("source", "status", "words"),
    [
        ("x = 1\ndef distances(rows, goal)\n", "failed", "Line 2: SyntaxError: expected ':'"),
        ("x = “a”", "failed", 'Line 1: Python cannot read “ here. Type the plain " in'),
        ("if 1:\n\u3000x = 1", "failed", "Line 2: Python cannot read a full-width space. Type"),
        ("x =\u00a01", "failed", "Line 1: This line has a special space"),
        ("x = \u200b1", "failed", "Line 1: This line has an invisible character"),
        ("x = 1 € 2  # “a”", "failed", "Line 1: SyntaxError: invalid character '€'"),
        ("x = '“a”' +", "failed", "Line 1: SyntaxError: invalid syntax"),
        ("", "failed", "must define a function `distances`"),
        ("distances = 3", "failed", "must define a function `distances`"),
        ("def distances(): pass", "failed", "takes 0 positional arguments"),
        ("raise SystemExit(0)", "failed", "Line 1: SystemExit"),
        (returning("distances(rows, goal)"), "failed", "Line 2: RecursionError"),
        (returning("None"), "failed", "returned None. It must return a list for each row"),
        (returning("[[float('inf')]]"), "failed", "returned [[inf]]"),
        (returning("[[False]]"), "failed", "returned [[False]]"),
        (returning("(row for row in rows)"), "failed", "returned ['.']"),
        (returning("10**9999"), "failed", "It must return"),
        (returning("iter(int, 1)"), "failed", "It must return"),
        (returning("(loop := [], loop.append(loop))"), "failed", "It must return"),
        (returning("[0] * 2**62"), "stopped", "ran out of memory"),
        ("while True: print('x' * 999)", "stopped", "printed more than 1 MB"),
        ("try: print('あ' * 400_000)\nexcept: pass\n" + SOLUTION, "stopped", "more than 1 MB"),
    ],
)
def test_each_way_to_go_wrong_has_its_sentence(source, status, words):
    result = run(source)
    assert result["status"] == status
    assert words in told(result)
    assert len(result["output"]) <= 2000


def test_what_is_printed_is_that_of_the_file_and_of_the_board_shown():
    source = "print('top')\ndef distances(rows, goal):\n    print(rows)\n    return []\n"
    assert run(source)["output"] == "top\n['.']\n"


def test_a_file_is_a_module_like_any_other():
    extras = "from dataclasses import dataclass\n@dataclass\nclass A:\n    x: 'int'\n"
    main = "if __name__ == '__main__':\n    raise SystemExit\n"
    assert run(extras + SOLUTION + main)["status"] == "passed"
    inside = "def distances(rows, goal):\n    @dataclass\n    class B:\n        x: 'int'\n"
    assert run(extras + SOLUTION.replace("def distances(rows, goal):\n", inside))["passed"] > 0
    assert "AssertionError" in told(run("assert False"))


def test_steps_give_each_line_before_it_runs_with_its_variables():
    source = "def distances(rows, goal):\n    x, y = goal\n    x += 1\n    return [[0, 1]]\n"
    result = run(source, json.dumps([[".."], [[0, 0]], 0]))
    assert result["status"] == "passed"
    seen = [(s["line"], dict(s["variables"]).get("x"), s["point"]) for s in result["steps"]]
    assert seen == [(2, None, None), (3, "0", (0, 0)), (4, "1", (1, 0))]


def test_a_step_names_what_changed_in_its_own_call_even_past_what_is_shown():
    source = (
        "def twice(n):\n    return 2 * n\n"
        "def distances(rows, goal):\n    long = [0] * 50\n    a = twice(1)\n"
        "    long.append(a)\n    return [[0, 1]]\n"
    )
    steps = run(source, json.dumps([[".."], [[0, 0]], 0]))["steps"]
    assert [(step["line"], step["changed"]) for step in steps] == [
        (4, ["rows", "goal"]),
        (5, ["long"]),
        (2, ["n"]),
        (6, ["a"]),
        (7, ["long"]),
    ]


@pytest.mark.parametrize(("lines", "is_whole"), [(1000, True), (1001, False)])
def test_a_thousand_steps_are_kept(lines, is_whole):
    source = "def distances(rows, goal):\n" + "    a = 1\n" * (lines - 1) + "    return [[0]]"
    result = run(source, json.dumps([["."], [[0, 0]], 0]))
    assert (len(result["steps"]), result["hasAllSteps"]) == (1000, is_whole)


@pytest.mark.parametrize(("size", "status"), [(2**20, "passed"), (2**20 + 1, "stopped")])
def test_a_megabyte_may_be_printed(size, status):
    source = f"def distances(rows, goal):\n    print('x' * {size - 1})\n    return [[0]]"
    assert run(source, json.dumps([["."], [[0, 0]], 0]))["status"] == status


@pytest.mark.parametrize(
    "forgery",
    [
        {"case": [["." * 5000], [[0, 0]], 0]},
        {"case": [["..", "."], [[0, 0]], 0]},
        {"case": [[".'"], [[0, 0]], 0]},
        {"case": [[".."], [[5, 0]], 0]},
        {"case": [[".."], [], 0]},
        {"case": None},
        {"steps": [{"line": "<b>"}]},
        {"trouble": {"kind": "save.newer", "text": "", "frames": []}},
        {"trouble": {"kind": "error", "text": {"key": "title"}, "frames": []}},
        {"trouble": {"kind": "lookalike", "text": "<b>", "frames": []}},
        {"output": 7},
        {"passed": "all"},
    ],
    ids=str,
)
def test_a_forged_report_is_refused(forgery):
    forged = json.dumps(json.loads(report_of(SOLUTION)) | forgery)
    with pytest.raises(Refusal, match="cannot be read"):
        ops.explain_run("wave", forged)


@pytest.mark.parametrize("text", ["", "[]", "[" * 10**5, "{", '{"output": NaN}'], ids=len)
def test_so_is_one_that_is_no_report(text):
    with pytest.raises(Refusal, match="cannot be read"):
        ops.explain_run("wave", text)


def test_a_link_holds_a_lesson_and_its_code_up_to_the_limit():
    source = "# 波\n".ljust(64 * 1024 - 2)
    linked = ops.linked_code(link := ops.link_to_code("wave", source), {}, 5)
    assert (linked["lesson"], linked["id"]) == ("wave", None)
    assert ops.stored_code(linked["entry"])["source"] == source
    # Stored code is reused only if it came from a link for this lesson, not from the learner.
    stored = dict.fromkeys(("wave", "beam/a", "wave/b"), linked["entry"])
    assert ops.linked_code(link, {"wave/c": "damaged"} | stored, 6)["id"] == "b"
    with pytest.raises(Refusal, match="64 kB"):
        ops.link_to_code("wave", source + " ")
