"""A save holds the player's stars and attempts on one level.

If a release changes the level's board, the progress on the old board is kept untouched beside the
progress on the new one.
"""

import re
from collections.abc import Generator
from contextlib import suppress

from masume.core.game import Puzzle
from masume.core.messages import BadRules, BadSave, Refusal
from masume.core.play.save_format import (
    BoardSave,
    SavedAttempt,
    StoredSave,
    marks_in,
    read_save,
    with_marks,
    write_save,
)
from masume.core.play.session import Attempt, Session
from masume.core.tasks import finish

Loading = Generator[float, None, None]
"""A task of this type replays a save, and yields the fraction of its moves played so far."""


class Save:
    """A save holds the session in play, the best result so far, and any progress on earlier
    versions of the level's board.
    """

    def __init__(self, puzzle: Puzzle, saved: str | None = None) -> None:
        self.board = puzzle.board
        self.session = Session(puzzle)
        self.stars = 0
        self.fewest: int | None = None
        self._win = ""
        self.other_boards: dict[str, BoardSave] = {}
        self._last_entry = StoredSave({})
        finish(self.load(saved))

    def load(self, saved: str | None) -> Loading:
        """Replay a stored save. Raises `BadSave` if any of its moves cannot be played."""
        if saved is None:
            return
        self._last_entry = read_save(saved)
        if board := self._take_stars(self._last_entry):
            attempts: list[Attempt] = []
            try:
                yield from self._replay(board, attempts)
            except BadRules:
                raise
            except Refusal:
                raise BadSave("save.damaged") from None
            self.session.attempts = attempts
            self.session.attempt_index, self.session.move_index = board["cursor"]

    def salvage(self, saved: str, with_moves: bool) -> Loading:
        """Start afresh, but keep a damaged save's stars. With `with_moves`, also keep those of its
        moves that can still be played, where Undo reaches them.
        """
        if (board := self._take_stars(read_save(saved))) and with_moves:
            attempts: list[Attempt] = []
            for attempt in board["attempts"]:
                with suppress(Refusal):
                    yield from self._replay({**board, "attempts": [attempt]}, attempts)
            self.session.attempts[:0] = [attempt for attempt in attempts if attempt.is_begun]
            self.session.attempt_index = len(self.session.attempts) - 1

    @property
    def changed(self) -> bool:
        """Return whether the level was won before its board changed, and has not been since."""
        return not self.stars and any(board["stars"] for board in self.other_boards.values())

    def note_result(self) -> None:
        """If the position in play is won, record its stars and length where they are a best."""
        if stars := self.session.stars:
            if stars > self.stars and self.session.game.keeps_win:
                self._win = " ".join(self.session.line)
            self._improve(stars, self.session.length)

    def write(self) -> str:
        """Return the save's text without a timestamp, for use as the starting point of a link or a
        new game.
        """
        return write_save(StoredSave(self._boards()))

    def entry(self, now: int) -> str:
        """Return the text to store. Its time moves on to `now` only if the save has changed, so
        that looking at a level does not count as playing it.
        """
        boards = self._boards()
        if boards != self._last_entry.boards or not self._last_entry.edited:
            self._last_entry = StoredSave(boards, now)
        return write_save(self._last_entry)

    def _boards(self) -> dict[str, BoardSave]:
        session = self.session
        board = BoardSave(
            stars=self.stars,
            fewest=self.fewest,
            attempts=list(map(_saved, session.attempts)),
            cursor=[session.attempt_index, session.move_index],
        )
        if self._win:
            board["win"] = self._win
        return {**self.other_boards, self.board: board}

    def _take_stars(self, stored: StoredSave) -> BoardSave | None:
        """Copy the best result and the other boards' progress from a stored save. Return the part
        of it for the current board, or None.
        """
        self.other_boards = dict(stored.boards)
        if board := self.other_boards.pop(self.board, None):
            self._improve(board["stars"], board["fewest"])
            self._win = board.get("win", "")
        return board

    def _replay(self, board: BoardSave, attempts: list[Attempt]) -> Loading:
        game, _, start = self.session.puzzle
        played, total = 0, sum(len(each["moves"].split()) for each in board["attempts"])
        for saved in board["attempts"]:
            attempts.append(attempt := Attempt([], [start], saved["hinted"], saved.get("ended")))
            attempt.marks = marks_in(saved)
            for move in saved["moves"].split():
                state, _ = game.advance(attempt.states[-1], move)
                attempt.add(move, state, game.status(state))
                played += 1
                yield played / total
            spans = re.findall(r"\b([0-9]{1,5})-([0-9]{1,5})\b", saved.get("walks", ""))
            attempt.walks = {
                int(a): int(b) for a, b in spans if int(a) < int(b) <= len(attempt.moves)
            }

    def _improve(self, stars: int, fewest: int | None) -> None:
        self.stars = max(self.stars, stars)
        if fewest is not None and (self.fewest is None or fewest < self.fewest):
            self.fewest = fewest


def _saved(attempt: Attempt) -> SavedAttempt:
    saved = SavedAttempt(moves=" ".join(attempt.moves), hinted=attempt.hinted)
    if attempt.ended:
        saved["ended"] = attempt.ended
    if attempt.walks:
        saved["walks"] = " ".join(f"{first}-{end}" for first, end in attempt.walks.items())
    return with_marks(saved, attempt.marks)
