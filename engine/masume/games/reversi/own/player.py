"""Asks a rival's code for a move, and reads its answer. Only `Player` runs that code."""

from collections.abc import Callable
from random import Random
from types import FrameType
from typing import NamedTuple, TypedDict

from masume.core.messages import Message, Refusal, say
from masume.core.programs.report import Problem, clean, garbled, read_problem, read_report
from masume.core.programs.running import Program, Trouble
from masume.core.programs.tracing import brief
from masume.games.reversi.own.board import Board
from masume.games.reversi.rules.bitboard import NAMES
from masume.games.reversi.rules.position import Position
from masume.grid.board import Cell


class MoveReport(TypedDict, total=False):
    output: str
    trouble: Trouble | None
    move: str | None
    """What `choose` returned, or None if that is not a string."""
    shown: str
    notes: dict[str, str]


class Player:
    def __init__(self, source: str) -> None:
        self._program = Program(source, "choose")

    def load(self) -> MoveReport:
        _, output, trouble = self._program.load()
        return MoveReport(output=output, trouble=trouble)

    def watch(self, frame: FrameType, tell: Callable[[MoveReport], None]) -> None:
        """Call `tell` with a report of where the code is stuck, given the stack frame that is
        running.

        A signal handler calls this once the time is up.
        """
        self._program.watch(
            frame, lambda stuck: tell(MoveReport(output=stuck.output, trouble=stuck.trouble))
        )

    def move(self, position: Position, seed: str) -> MoveReport:
        notes: dict[str, str] = {}
        board = Board(position, Random(f"{seed} {position.board}"), notes)
        value, output, trouble = self._program.call(
            board, convert=lambda cell: (cell[:40] if isinstance(cell, str) else None, brief(cell))
        )
        move, shown = value or (None, "")
        return MoveReport(output=output, trouble=trouble, move=move, shown=shown, notes=notes)


class Reply(NamedTuple):
    output: str
    problem: Problem | None
    cell: Cell | None = None
    notes: dict[Cell, str] = {}  # noqa: RUF012


def read_last_reply(text: str, stop: Message) -> Reply:
    """Read the report of code whose time was up, and add the reason for the stop to its problem."""
    output, problem, *_ = read_reply(text, None)
    if problem is None:
        raise garbled()
    return Reply(output, problem | {"say": say("code.stopped_in", stop=stop, cause=problem["say"])})


def read_reply(text: str, position: Position | None) -> Reply:
    """Read the report of a move in `position`, or of loading the code if `position` is None."""
    report = read_report(text)
    output, problem = report["output"], read_problem(report.get("trouble"))
    if problem or position is None:
        return Reply(output, problem)
    match report:
        case {"move": str(move), "notes": dict(notes)}:
            try:
                cell = position.cell_of(move.strip().lower())
            except Refusal as refusal:
                words = say("reversi.own.illegal", cause=refusal.message)
            else:
                noted = [each for each in position.legal if NAMES[each] in notes]
                return Reply(
                    output, None, cell, {c: clean(str(notes[NAMES[c]]), 80) for c in noted}
                )
        case {"shown": str(shown)}:
            words = say("reversi.own.wrong_type", shown=clean(shown, 400))
        case _:
            raise garbled()
    return Reply(output, Problem(say=words, frames=[], isStop=False, canMend=False))
