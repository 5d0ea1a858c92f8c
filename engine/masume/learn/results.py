"""This module validates a grader's report and turns it into sentences and drawings. It never runs
the learner's code.
"""

import json
from collections.abc import Sequence
from typing import Any, Literal, TypedDict

from masume.core.messages import Message, Refusal, say
from masume.core.programs.report import Problem, clean, garbled, read_problem, read_report
from masume.core.programs.tracing import MOST_VARIABLES, CodeStep
from masume.core.scene import Scene
from masume.grid.board import Cell
from masume.grid.reach import Point
from masume.learn import answers, find_lesson
from masume.learn.case import Case
from masume.learn.grading import MOST_STEPS
from masume.learn.lesson import Difference, Lesson, Sketch


class CaseDrawing(TypedDict):
    scene: Scene[Any]
    labels: list[tuple[Cell, str]]
    trails: list[list[Cell]]
    tinted: list[Cell]
    starts: list[Cell]
    goals: list[Cell]
    figures: list[Cell]
    """The scene has a rider or a guard on these cells, so their labels are drawn to one side."""
    wrong: list[Cell]
    summary: Message | None


class Comparison(TypedDict):
    case: str
    """This is the board as JSON, which the Step button sends back to run the same board again."""
    rows: list[str]
    call: str
    """This is the Python call that reproduces the result, for the learner to copy."""
    returned: str
    yours: CaseDrawing
    right: CaseDrawing


class RunResult(TypedDict):
    status: Literal["passed", "failed", "stopped"]
    passed: int
    total: int
    problem: Problem | None
    difference: Message | None
    board: Comparison | None
    aboutBoard: Message
    """After a failure, this sentence tells the learner why this board is the one shown."""
    output: str
    steps: list[CodeStep]
    hasAllSteps: bool


def explain(name: str, text: str) -> RunResult:
    lesson, report = find_lesson(name), read_report(text)
    problem, total = read_problem(report.get("trouble")), len(lesson.cases)
    match report:
        case {"passed": int(passed), "case": given, "shown": str(shown), "steps": list(kept)}:
            steps = [_read_step(step) for step in kept[:MOST_STEPS]]
        case _:
            raise garbled()
    board, difference = None, None
    if given is not None:
        case = read_case(lesson, given)
        answer, difference = (None, None) if problem else _judged(name, case, report)
        visited = [at for step in steps if (at := step["point"]) and case.holds(at)]
        board = Comparison(
            case=json.dumps(case),
            rows=list(case.rows),
            call=f"{lesson.function}({', '.join(map(repr, lesson.arguments(case)))})",
            returned=clean(shown, 400),
            yours=_drawing(lesson, case, answer, visited, difference),
            right=_drawing(lesson, case, lesson.right(case), [], difference),
        )
    elif not problem:
        raise garbled()
    is_stopped = problem is not None and problem["isStop"]
    return RunResult(
        status="stopped" if is_stopped else "failed" if problem or difference else "passed",
        passed=max(0, min(passed, total)),
        total=total,
        problem=problem,
        difference=difference.say if difference else None,
        board=board,
        aboutBoard=say("learn.leftover" if report.get("needsEarlierCalls") else "learn.smallest"),
        output=report["output"],
        steps=steps,
        hasAllSteps=len(kept) <= MOST_STEPS,
    )


def read_case(lesson: Lesson[Any], given: object) -> Case:
    try:
        rows, points, number = answers.read_list(given, 3)
        pairs = [
            map(answers.read_number, answers.read_list(p, 2)) for p in answers.read_list(points)
        ]
        case = Case(
            tuple(map(str, answers.read_list(rows))),
            tuple((x, y) for x, y in pairs),
            answers.read_number(number),
        )
    except answers.WrongShape:
        raise garbled() from None
    if not lesson.is_valid(case):
        raise garbled()
    return case


def _judged(name: str, case: Case, report: dict[str, Any]) -> tuple[Any, Difference | None]:
    lesson = find_lesson(name)
    try:
        answer = lesson.read(case, answers.plain(report.get("result")))
    except answers.WrongShape:
        shown, wanted = clean(report["shown"], 400), say(f"lesson.{name}.shape")
        return None, Difference(say("learn.shape", shown=shown, wanted=wanted))
    except Refusal as refusal:
        return None, Difference(refusal.message)
    return answer, lesson.judge(case, answer)


def _read_step(step: object) -> CodeStep:
    match step:
        case {
            "line": int(line),
            "function": str(name),
            "variables": list(pairs),
            "changed": list(names),
            "point": point,
        }:
            if all(type(pair) is list and len(pair) == 2 for pair in pairs):
                variables = [(str(a)[:100], str(b)[:400]) for a, b in pairs[:MOST_VARIABLES]]
                is_point = type(point) is list and list(map(type, point)) == [int, int]
                at = (point[0], point[1]) if is_point else None
                changed = [each for each, _ in variables if each in names]
                return CodeStep(
                    line=line, function=name[:100], variables=variables, changed=changed, point=at
                )
    raise garbled()


def _drawing(
    lesson: Lesson[Any],
    case: Case,
    answer: object,
    visited: Sequence[Point],
    difference: Difference | None,
) -> CaseDrawing:
    def cells(points: Sequence[Point]) -> list[Cell]:
        return list(map(case.cell, points))

    sketch = Sketch() if answer is None else lesson.sketch(case, answer)
    ends = list(zip(lesson.ends, case.points, strict=False))
    drawing = CaseDrawing(
        scene=lesson.scene(case, answer, visited),
        labels=[(case.cell(point), str(label)) for point, label in sketch.labels.items()],
        trails=list(map(cells, sketch.trails)),
        tinted=sorted(set(cells(sketch.tinted))),
        starts=cells([point for end, point in ends if end == "s"]),
        goals=cells([point for end, point in ends if end == "g"]),
        figures=cells([point for end, point in ends if end == "f"]),
        wrong=sorted(set(cells(difference.points))) if difference else [],
        summary=sketch.summary,
    )
    _speak(case, drawing)
    return drawing


def _speak(case: Case, drawing: CaseDrawing) -> None:
    """Add the drawing's labels and marks to the text that a screen reader says for each cell."""
    labels = dict(drawing["labels"])
    marked = {"start": drawing["starts"], "goal": drawing["goals"], "wrong": drawing["wrong"]}
    drawing["scene"]["labels"] = [
        [
            say("learn.cell.text", text=str(case.point(cell))),
            *own,
            *([say("learn.cell.text", text=labels[cell])] if cell in labels else []),
            *(say(f"learn.cell.{name}") for name, cells in marked.items() if cell in cells),
        ]
        for cell, own in enumerate(drawing["scene"]["labels"])
    ]
