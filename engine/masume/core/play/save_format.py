"""This module reads, validates, writes and merges saves as they are stored. No move is
played here.
"""

from typing import Any, NamedTuple, NotRequired, TypedDict

from masume.core.files.stored import read_fields, time_in, write_fields
from masume.core.game import Status
from masume.core.limits import SAVED_MOVES
from masume.core.marking import Marks
from masume.core.messages import BadSave

VERSION = 1
_OPTIONAL_TEXTS = ("walks", "pins")


class SavedAttempt(TypedDict):
    moves: str
    hinted: bool
    ended: NotRequired[Status]
    """This is how the attempt last ended. Undoing its moves does not clear this."""
    walks: NotRequired[str]
    """These ranges of move indexes, such as "0-4 6-9", are walks: steps that were made with one
    press, and that one Undo takes back.
    """
    pins: NotRequired[str]
    """These are the attempt's marks, separated by spaces. Stored saves have them under this key."""


class BoardSave(TypedDict):
    stars: int
    fewest: int | None
    """This is the length of the player's shortest win, in the same unit as par."""
    attempts: list[SavedAttempt]
    cursor: list[int]
    """This is the index of the attempt in play, and how many of its moves have not been undone."""
    win: NotRequired[str]
    """These are the moves that won the stars, in a game that `keeps_win`."""


class StoredSave(NamedTuple):
    boards: dict[str, BoardSave]
    """This holds the progress on each version of the level's board, keyed by the board's hash."""
    edited: int = 0


def write_save(save: StoredSave) -> str:
    dated = {"edited": save.edited} if save.edited else {}
    return write_fields(VERSION, {"boards": save.boards, **dated})


def read_save(entry: object) -> StoredSave:
    """Parse a stored save, and raise `BadSave` unless all of it is well formed."""
    fields = read_fields(entry, VERSION)
    boards = fields.get("boards")
    if (
        isinstance(entry, str)
        and isinstance(boards, dict)
        and all(map(_is_valid_board, boards.values()))
    ):
        return StoredSave(boards, time_in(fields))
    raise BadSave("save.damaged")


def _is_valid_board(board: Any) -> bool:
    match board:
        case {
            "stars": int(0 | 1 | 2 | 3),
            "fewest": int() | None,
            "attempts": list(attempts),
            "cursor": [int(attempt_index), int(move_index)],
        } if all(map(_is_attempt, attempts)) and isinstance(board.get("win", ""), str):
            lengths = list(map(_length, attempts))
            if sum(lengths) > SAVED_MOVES:
                raise BadSave("save.too_long", limit=SAVED_MOVES)
            return 0 <= attempt_index < len(lengths) and 0 <= move_index <= lengths[attempt_index]
    return False


def _is_attempt(attempt: Any) -> bool:
    match attempt:
        case {"moves": str(), "hinted": bool()}:
            is_ending = attempt.get("ended", "won") in ("won", "lost", "drawn")
            return is_ending and all(
                isinstance(attempt.get(key, ""), str) for key in _OPTIONAL_TEXTS
            )
    return False


def join_saves(ours: StoredSave, theirs: StoredSave) -> tuple[StoredSave, bool]:
    """Merge two saves. Also return whether every attempt in `theirs` fitted within the limit."""
    boards, whole = dict(ours.boards), True
    for name, board in theirs.boards.items():
        boards[name], fitted = (
            _join_boards(boards[name], board) if name in boards else (board, True)
        )
        whole &= fitted
    if boards == ours.boards:
        return ours, whole
    return StoredSave(boards, max(ours.edited, theirs.edited)), whole


def _join_boards(ours: BoardSave, theirs: BoardSave) -> tuple[BoardSave, bool]:
    """Merge two saves of one board, and return the result and whether everything fitted.

    Their attempts go before our current one, where Undo reaches them. If their current attempt
    continues ours, it replaces ours, with the marks of both.
    """
    attempts, (index, step) = list(ours["attempts"]), ours["cursor"]
    room, whole = SAVED_MOVES - sum(map(_length, attempts)), True
    in_play, current = theirs["attempts"][theirs["cursor"][0]], attempts[index]
    # An empty attempt after others means that the player chose to restart, so do not replace it.
    restarted = index > 0 and not _is_begun(current)
    further = _length(in_play) - _length(current)
    if not restarted and in_play not in attempts:
        if _covers(longer := with_marks(in_play, marks_in(current)), current) and further <= room:
            attempts[index], room = longer, room - further
            step = max(step, theirs["cursor"][1]) if further else step
        elif not index and _covers(longer := with_marks(current, marks_in(in_play)), in_play):
            attempts[index] = longer

    # Most attempts are in both saves, and a set finds those without comparing every pair.
    known = set(map(repr, attempts))
    # Their current attempt is inserted last, so that it is the first that Undo reaches.
    for attempt in sorted(theirs["attempts"], key=lambda each: each is in_play):
        if not _is_begun(attempt) or repr(attempt) in known:
            continue
        if any(_covers(each, attempt) for each in attempts):
            continue
        shorter = next(
            (at for at, each in enumerate(attempts) if at != index and _covers(attempt, each)), None
        )
        needed = _length(attempt) - (0 if shorter is None else _length(attempts[shorter]))
        if needed > room:
            whole = False
            continue
        room -= needed
        if shorter is None:
            attempts.insert(index, attempt)
            index += 1
        else:
            attempts[shorter] = attempt

    wins = [board["fewest"] for board in (ours, theirs) if board["fewest"] is not None]
    stars, fewest = max(ours["stars"], theirs["stars"]), min(wins, default=None)
    joined = BoardSave(stars=stars, fewest=fewest, attempts=attempts, cursor=[index, step])
    if win := (theirs if theirs["stars"] > ours["stars"] else ours).get("win"):
        joined["win"] = win
    return joined, whole


def _covers(attempt: SavedAttempt, other: SavedAttempt) -> bool:
    """Return whether `attempt` holds all that `other` does, so that `other` can be dropped."""
    moves, opening = attempt["moves"], other["moves"]
    return (
        moves.startswith(opening)
        and (not opening or moves[len(opening) : len(opening) + 1] in ("", " "))
        and attempt["hinted"] >= other["hinted"]
        and other.get("ended") in (None, attempt.get("ended"))
        and marks_in(attempt) >= marks_in(other)
    )


def marks_in(attempt: SavedAttempt) -> Marks:
    return frozenset(attempt.get("pins", "").split())


def with_marks(attempt: SavedAttempt, marks: Marks) -> SavedAttempt:
    """Return the attempt with these marks added to its own."""
    words = " ".join(sorted(marks_in(attempt) | marks))
    return attempt | {"pins": words} if words else attempt


def _is_begun(attempt: SavedAttempt) -> bool:
    return bool(attempt["moves"] or attempt.get("pins"))


def _length(attempt: SavedAttempt) -> int:
    return len(attempt["moves"].split())
