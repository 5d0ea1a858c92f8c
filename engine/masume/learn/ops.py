"""The page's Learn screens call these functions. They run a lesson's own code, but never the
learner's.
"""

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
    """The starting code and the solution both begin with this many lines of helpers, which the
    learner need not change.
    """
    mistake: tuple[str, str]


class LiveBoard(TypedDict):
    case: str
    """This is the board as JSON, which the page sends back with the next tap."""
    drawing: results.CaseDrawing
    difference: Message | None
    tappable: list[Cell]
    queues: list[list[Cell]]
    """In a lesson that shows its queue, this holds the queue before each cell is taken from it, and
    at the end.
    """
    isExample: bool


class LinkedCode(TypedDict):
    lesson: str
    id: str | None
    """If the same code is already stored, this is its id. Otherwise it is None."""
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
    """Return the lesson's interactive board after a tap on a cell, with the solution's answer drawn
    on it. With `mistaken`, the answer is that of the code with the classic mistake.
    """
    found = find_lesson(lesson)
    board = results.read_case(found, json.loads(case)) if case else found.example

    def after_tap(cell: Cell) -> Case:
        tile = board.grid.tiles[cell]
        # Treat `\` as `/` if the cycle lists only one of the two mirrors.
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
    """Return the stored record of an exercise, updated with this source code and with `event`,
    which is what the learner has just done.
    """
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
    """Decode a link to someone's code, and return it as an entry to store.

    `stored` holds all the stored code by key, without the `code/` prefix. It is used to find out
    whether the same code is already there.
    """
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
