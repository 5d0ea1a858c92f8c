"""What the Learn screens ask of the engine. The only code that runs here is a lesson's own."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Literal, TypedDict

from masume.core.files.link_format import decode_link, encode_link
from masume.core.messages import BadSave, Message, NewerSave, Refusal
from masume.core.programs.mending import mended
from masume.core.programs.report import check_size
from masume.core.records import Entry
from masume.grid.board import Cell
from masume.learn import LESSON_GAMES, find_lesson, record, results
from masume.learn.case import Case
from masume.learn.grading import MOST_STEPS, Grader

LINK_KIND = "learn"


class Exercise(TypedDict):
    start: str
    solution: str
    givenLines: int
    """Both begin with so many lines that the learner need not change."""
    mistake: tuple[str, str]


class LiveBoard(TypedDict):
    case: str
    """As JSON, to be sent back with the next tap."""
    drawing: results.Drawing
    difference: Message | None
    tappable: list[Cell]
    queues: list[list[Cell]]
    """The code's queue before each cell is taken and at the end, in a lesson that shows it."""
    isExample: bool


class LinkedCode(TypedDict):
    lesson: str
    id: str | None
    """The id under which the same code is stored already, if it is."""
    entry: str


class EditedCode(TypedDict):
    code: record.Code
    entry: str


def exercise(lesson: str) -> Exercise:
    found = find_lesson(lesson)
    start, solution = found.code(found.start), found.code(found.solution)
    given = len(found.given.strip().splitlines()) + 2
    return Exercise(start=start, solution=solution, givenLines=given, mistake=found.mistake)


def live_board(lesson: str, case: str | None, tap: Cell | None, mistaken: bool) -> LiveBoard:
    """The solution's answer on a board, or the classic mistake's, after a tap on a cell."""
    found = find_lesson(lesson)
    board = results.read_case(found, json.loads(case)) if case else found.example

    def after_tap(cell: Cell) -> Case:
        tile = board.grid.tiles[cell]
        # A mirror is a mirror whichever way it stands, unless the cycle tells them apart.
        at = found.cycle.find(tile if tile in found.cycle else tile.replace("\\", "/"))
        following = found.cycle[at + 1 :] + found.cycle[:at] if at >= 0 else ""
        changed = (board.with_tile(board.point(cell), each) for each in following)
        return next(filter(found.is_valid, changed), board)

    board = board if tap is None else after_tap(tap)
    source = found.code(found.solution.replace(*found.mistake) if mistaken else found.solution)
    report = Grader(found, source, lambda _: None).grade(board, MOST_STEPS * found.draws_visits)
    result = results.explain(lesson, json.dumps(report))
    assert result["board"]
    return LiveBoard(
        case=json.dumps(board),
        drawing=result["board"]["yours"],
        difference=result["difference"],
        tappable=[cell for cell in range(board.size) if after_tap(cell) != board],
        queues=[list(map(board.cell, queue)) for queue in found.queues(board, source)],
        isExample=board == found.example,
    )


def explain_run(lesson: str, report: str) -> results.RunResult:
    return results.explain(lesson, report)


def mended_code(source: str) -> str:
    return mended(source)


def stored_code(entry: Entry) -> record.Code:
    return record.read(entry)


def edit_code(
    entry: Entry, source: str, event: Literal["typed", "passed", "saw_solution"], now: int
) -> EditedCode:
    """Return the record with this source, and with what the learner has just done."""
    code = record.new_code(source, now)
    if entry is not None:
        code = record.read(entry) | {"source": source, "edited": now}
    if event == "passed":
        code = record.with_pass(code)
    code["sawSolution"] |= event == "saw_solution"
    return EditedCode(code=code, entry=record.write(code))


def link_to_code(lesson: str, source: str) -> str:
    check_size(source)
    return encode_link(LINK_KIND, f"{lesson}\n{source}")


def linked_code(link: str, stored: Mapping[str, Entry], now: int) -> LinkedCode:
    """Read a link. `stored` has the entries of all code, by their keys without the prefix."""
    lesson, _, source = decode_link(link)[1].decode(errors="replace").partition("\n")
    if lesson not in LESSON_GAMES:
        raise Refusal("link.newer")
    check_size(source)
    entry = record.write(record.new_code(source, now))
    for place, other in stored.items():
        with suppress(BadSave, NewerSave):
            if place.startswith(f"{lesson}/") and record.read(other)["source"] == source:
                return LinkedCode(lesson=lesson, id=place.partition("/")[2], entry=entry)
    return LinkedCode(lesson=lesson, id=None, entry=entry)


OPS = (
    *(exercise, live_board, explain_run, mended_code),
    *(stored_code, edit_code, link_to_code, linked_code),
)
