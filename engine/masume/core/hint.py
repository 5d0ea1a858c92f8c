"""Hints that climb: whether the position can be won, where to look, and then the move."""

from typing import TypedDict

from masume.core.game import Clue
from masume.core.messages import Message, say
from masume.core.search import solve
from masume.core.session import Session
from masume.core.tasks import Task, within


class Hint(TypedDict):
    rungs: list[Clue]
    rewind: int | None
    """For a position that cannot be won, the move index of the last one that can."""


def hint(session: Session, seconds: float) -> Task[Hint]:
    game, state, attempt = session.game, session.state, session.attempt
    if session.status == "won":
        return _only(say("status.won_already"))
    verdict = yield from solve(game, state, seconds)
    if verdict.solvable is None:
        return _only(say("hint.out_of_time"))
    if verdict.solvable:
        attempt.hinted = True
        key = "hint.winnable" if verdict.optimal else "hint.winnable_within"
        first = Clue(say=say(key, count=len(verdict.solution)), cells=[])
        return Hint(rungs=[first, *game.clues(state, verdict.solution)], rewind=None)
    answer = yield from within(seconds, _way_back(session, seconds))
    attempt.hinted = True
    return answer or _only(say("hint.lost"))


def _way_back(session: Session, seconds: float) -> Task[Hint]:
    """Bisect the attempt: every position before one that can be won can be won too."""
    turns, states = session.own_turns, session.attempt.states
    low, high = 0, len(turns)
    while low < high:
        middle = (low + high) // 2
        verdict = yield from solve(session.game, states[turns[middle]], seconds)
        if verdict.solvable is None:
            return _only(say("hint.lost"))
        low, high = (middle + 1, high) if verdict.solvable else (low, middle)
    if low == 0:
        return _only(say("hint.unsolvable"))
    return _only(say("hint.rewind", count=len(turns) - low + 1), rewind=turns[low - 1])


def _only(message: Message, rewind: int | None = None) -> Hint:
    return Hint(rungs=[Clue(say=message, cells=[])], rewind=rewind)
