"""The save of one level: for each board it has had, the stars and the position in play.

A board that a release has changed keeps its record beside the new one, untouched.
"""

import json
from typing import Any, TypedDict

from masume.core.game import Puzzle
from masume.core.limits import SAVED_MOVES
from masume.core.messages import BadSave, NewerSave, Refusal
from masume.core.session import Attempt, Session
from masume.core.stored import parse
from masume.core.tasks import Task, finish

VERSION = 1


class SavedAttempt(TypedDict):
    moves: str
    hinted: bool


class BoardSave(TypedDict):
    stars: int
    fewest: int | None
    """The shortest win, counted as par is."""
    attempts: list[SavedAttempt]
    cursor: list[int]
    """The attempt in play, and how many of its moves stand."""


Boards = dict[str, BoardSave]
"""By each board's fingerprint."""


class Save:
    """A session, and all else that its level's save holds."""

    def __init__(self, puzzle: Puzzle, saved: str | None = None) -> None:
        self.board = puzzle.board
        self.session = Session(puzzle)
        self.stars = 0
        self.fewest: int | None = None
        self.other_boards = {} if saved is None else finish(read_boards(saved))
        if record := self.other_boards.pop(self.board, None):
            self.session.attempts = _replay(puzzle, record)
            self.session.attempt_index, self.session.move_index = record["cursor"]
            self._improve(record["stars"], record["fewest"])

    @property
    def changed(self) -> bool:
        """The level was won on another board, and not yet on this one."""
        return not self.stars and any(record["stars"] for record in self.other_boards.values())

    def note_result(self) -> None:
        if stars := self.session.stars:
            self._improve(stars, self.session.length)

    def merge(self, saved: str) -> None:
        """Take in what another tab saved: the better stars, and its position under Undo."""
        theirs = Save(self.session.puzzle, saved)
        self._improve(theirs.stars, theirs.fewest)
        for board, record in theirs.other_boards.items():
            if record["stars"] >= self.other_boards.get(board, record)["stars"]:
                self.other_boards[board] = record
        self.session.keep(theirs.session.attempt)

    def write(self) -> str:
        session = self.session
        record = BoardSave(
            stars=self.stars,
            fewest=self.fewest,
            attempts=[{"moves": " ".join(a.moves), "hinted": a.hinted} for a in session.attempts],
            cursor=[session.attempt_index, session.move_index],
        )
        return write_boards({**self.other_boards, self.board: record})

    def _improve(self, stars: int, fewest: int | None) -> None:
        self.stars = max(self.stars, stars)
        if fewest is not None and (self.fewest is None or fewest < self.fewest):
            self.fewest = fewest


def write_boards(boards: Boards) -> str:
    return json.dumps({"version": VERSION, "boards": boards}, separators=(",", ":"))


def read_boards(saved: object) -> Task[Boards]:
    """Check a save's form whole before any of it is used."""
    try:
        entry = (yield from parse(saved)) if isinstance(saved, str) else None
    except ValueError:
        raise BadSave("save.damaged") from None
    match entry:
        case {"version": int(version)} if version > VERSION:
            raise NewerSave("save.newer")
        case {"version": 1, "boards": dict(boards)} if all(map(_is_sound, boards.values())):
            return boards
    raise BadSave("save.damaged")


def _is_sound(record: Any) -> bool:
    match record:
        case {
            "stars": int(0 | 1 | 2 | 3),
            "fewest": int() | None,
            "attempts": list(attempts),
            "cursor": [int(attempt_index), int(move_index)],
        } if all(map(_is_attempt, attempts)):
            lengths = [len(attempt["moves"].split()) for attempt in attempts]
            if sum(lengths) > SAVED_MOVES:
                raise BadSave("save.too_long", limit=SAVED_MOVES)
            return 0 <= attempt_index < len(lengths) and 0 <= move_index <= lengths[attempt_index]
    return False


def _is_attempt(attempt: Any) -> bool:
    match attempt:
        case {"moves": str(), "hinted": bool()}:
            return True
    return False


def _replay(puzzle: Puzzle, record: BoardSave) -> list[Attempt]:
    try:
        return [Attempt.replay(puzzle, a["moves"].split(), a["hinted"]) for a in record["attempts"]]
    except Refusal:
        raise BadSave("save.damaged") from None
