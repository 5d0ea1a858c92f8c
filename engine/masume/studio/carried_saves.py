"""This module brings a game's saves up to date with a new version of its file.

A level keeps its stars if the moves that won them still win. They are looked for in the level's own
save, which serves a level whose board has changed, and under the same board in any other save,
which serves a level that has been moved or renamed. Stars whose moves no longer win stay in the
save under another key, so they come back if the rules do.
"""

from collections.abc import Mapping
from contextlib import suppress

from masume.core.digest import digest
from masume.core.game import Puzzle
from masume.core.limits import SAVED_MOVES
from masume.core.messages import BadSave, IllegalMove, MalformedMove, Refusal
from masume.core.play.save import Save
from masume.core.play.save_format import BoardSave, SavedAttempt, StoredSave, read_save, write_save
from masume.core.play.session import Session
from masume.core.tasks import Task, with_progress
from masume.studio.mistakes import Mistake


def carry_saves(puzzles: Mapping[str, Puzzle], saves: Mapping[str, str]) -> Task[dict[str, str]]:
    """Return the saves that must change, by level name. Unreadable saves are left alone."""
    readable = {}
    for name, text in saves.items():
        with suppress(Refusal):
            readable[name] = read_save(text)
    changed = {}
    for name, puzzle in puzzles.items():
        if name in saves and name not in readable:
            continue
        own = readable.get(name, StoredSave({}))
        elsewhere = [
            board
            for other, save in readable.items()
            for key, board in save.boards.items()
            if other != name and key.startswith(puzzle.board)
        ]
        # A mistake in the rules shows when the level is played, and must not cost any progress.
        with suppress(Mistake):
            boards = yield from _carried(puzzle, own.boards, elsewhere)
            if boards != own.boards:
                changed[name] = write_save(own._replace(boards=boards))
    return changed


def _carried(
    puzzle: Puzzle, own: dict[str, BoardSave], elsewhere: list[BoardSave]
) -> Task[dict[str, BoardSave]]:
    """Return a level's boards, of which the current one has only what still holds."""
    boards, best = dict(own), None
    for board in sorted([*own.values(), *elsewhere], key=lambda each: -each["stars"]):
        if board["stars"] and (yield from _wins(puzzle, board.get("win", ""))):
            best = board
            break
    before = own.get(puzzle.board)
    if not (before or best):
        return boards
    current = BoardSave(
        stars=0, fewest=None, attempts=[SavedAttempt(moves="", hinted=False)], cursor=[0, 0]
    )
    if before:
        replays = yield from _replays(puzzle, before)
        if replays:
            current |= {"attempts": before["attempts"], "cursor": before["cursor"]}
        if not replays or before["stars"] > (best["stars"] if best else 0):
            boards[f"{puzzle.board}-{digest(repr(before), 8)}"] = before
    if best:
        fewest = before["fewest"] if before and before is best else len(best["win"].split())
        current |= {"stars": best["stars"], "fewest": fewest, "win": best["win"]}
    return boards | {puzzle.board: current}


def _wins(puzzle: Puzzle, moves: str) -> Task[bool]:
    session = Session(puzzle)
    for move in moves.split()[:SAVED_MOVES]:
        try:
            session.play(move)
        except (IllegalMove, MalformedMove):
            return False
        yield
    return bool(moves) and session.status == "won"


def _replays(puzzle: Puzzle, board: BoardSave) -> Task[bool]:
    try:
        saved = write_save(StoredSave({puzzle.board: board}))
        yield from with_progress(None, Save(puzzle).load(saved))
    except BadSave:
        return False
    return True
