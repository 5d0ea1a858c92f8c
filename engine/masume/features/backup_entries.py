"""Each kind of stored entry: how it is checked, and how two of them compare or join.

A check raises `BadSave` for a damaged entry, and `NewerSave` for one from a later release.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from typing import Any

from masume.core.game import Puzzle
from masume.core.limits import SAVED_MOVES
from masume.core.messages import BadSave, NewerSave, Refusal
from masume.core.save import Boards, BoardSave, SavedAttempt
from masume.core.stored import parse
from masume.core.tasks import Task
from masume.games import find_game, load_level

Entry = Any
"""Text as a rule, but storage can hold any value."""

_MATCH = re.compile(r"reversi/game/(\w+)/(\w+)/([0-9]{1,6})")
_RESULTS = ("lost", "drawn", "won")


def made_source(entry: Entry) -> str:
    return _source(_of_version_1(entry))


def draft_source(entry: Entry) -> Task[str]:
    draft = yield from _record(entry)
    if not isinstance(draft.get("edited"), int | float):
        raise BadSave("save.damaged")
    return _source(draft)


def drafted(entries: Mapping[str, Entry]) -> Task[set[str]]:
    """The text of each draft."""
    sources = set()
    for key, entry in entries.items():
        if key.startswith("draft/"):
            with suppress(Refusal):
                sources.add((yield from draft_source(entry)))
            yield
    return sources


def rank(key: str, entry: Entry) -> Task[int]:
    """How good a daily win, a game's result or a Learner is. More is better."""
    if key == "kept/reversi/learner" and isinstance(entry, str):
        # Imported here, so that a backup with no Reversi in it does not load the game.
        from masume.games.reversi import learner_save

        return learner_save.read(entry).games
    match (yield from _record(entry)):
        case {"onTheDay": bool(on_the_day)} if key.startswith("kept/daily/"):
            return int(on_the_day)
        case {"status": str(status)} if key.startswith("kept/reversi/") and status in _RESULTS:
            return _RESULTS.index(status)
    raise BadSave("save.damaged")


def puzzle_at(address: str, source: str | None) -> Task[Puzzle | None]:
    """The level that a save is of, if it is known. A game against a rival is in its address."""
    if match := _MATCH.fullmatch(address):
        level = find_game("reversi").ops["level"](None, match[1], match[2], int(match[3]))
        source = (yield from level)["level"]
    return None if source is None else _load(source)


def check_moves(puzzle: Puzzle, boards: Boards) -> Task[None]:
    """One illegal move, once joined to a sound save, would spoil that too."""
    for attempt in boards[puzzle.board]["attempts"] if puzzle.board in boards else ():
        state = puzzle.start
        for move in attempt["moves"].split():
            try:
                state, _ = puzzle.game.advance(state, move)
            except Refusal:
                raise BadSave("save.damaged") from None
            yield


def join_boards(ours: Boards, theirs: Boards) -> Task[tuple[Boards, bool]]:
    """Both saves in one, and whether every attempt of theirs found room in it."""
    boards, whole = deepcopy(ours), True
    for board, record in theirs.items():
        if board in boards:
            whole &= yield from _join(boards[board], record)
        else:
            boards[board] = record
    return boards, whole


def _join(ours: BoardSave, theirs: BoardSave) -> Task[bool]:
    """Their attempts go under Undo. But a game that they took further is carried on from there."""
    ours["stars"] = max(ours["stars"], theirs["stars"])
    wins = [record["fewest"] for record in (ours, theirs) if record["fewest"] is not None]
    ours["fewest"] = min(wins, default=None)
    attempts, cursor = ours["attempts"], ours["cursor"]
    room, whole = SAVED_MOVES - sum(map(_length, attempts)), True
    in_play = theirs["attempts"][theirs["cursor"][0]]
    # Their position comes last, so that it is the first that Undo reaches.
    for attempt in [*(each for each in theirs["attempts"] if each is not in_play), in_play]:
        yield
        if not attempt["moves"]:
            continue
        if holder := next((each for each in attempts if _begins(each, attempt)), None):
            holder["hinted"] |= attempt["hinted"]
            continue
        current = attempts[cursor[0]]
        goes_on = attempt is in_play and _begins(attempt, current)
        needed = _length(attempt) - goes_on * _length(current)
        if needed > room:
            whole = False
            continue
        room -= needed
        if goes_on:
            current["moves"] = attempt["moves"]
            current["hinted"] |= attempt["hinted"]
            cursor[1] = max(cursor[1], theirs["cursor"][1])
        else:
            attempts.insert(cursor[0], attempt)
            cursor[0] += 1
    return whole


def _begins(attempt: SavedAttempt, opening: SavedAttempt) -> bool:
    return not opening["moves"] or f"{attempt['moves']} ".startswith(f"{opening['moves']} ")


def _length(attempt: SavedAttempt) -> int:
    return len(attempt["moves"].split())


def _record(entry: Entry) -> Task[dict[str, Any]]:
    try:
        return _of_version_1((yield from parse(entry)) if isinstance(entry, str) else None)
    except ValueError:
        raise BadSave("save.damaged") from None


def _of_version_1(record: Any) -> dict[str, Any]:
    match record:
        case {"version": int(version)} if version > 1:
            raise NewerSave("save.newer")
        case {"version": 1}:
            return dict(record)
    raise BadSave("save.damaged")


def _source(record: dict[str, Any]) -> str:
    if not isinstance(source := record.get("source"), str):
        raise BadSave("save.damaged")
    _load(source)
    return source


def _load(source: str) -> Puzzle:
    try:
        return load_level(source)
    except Refusal as refusal:
        if refusal.message["key"] == "level.format":
            raise NewerSave("save.newer") from None
        raise BadSave("save.damaged") from None
