"""A hint is a list of clues, shown one at a time: the level's own clue, whether the position can be
won, where to look, and then the move.
"""

from typing import Any

from masume.core.game import Clue, Hint
from masume.core.level import Move
from masume.core.messages import say
from masume.core.play.replay import replay
from masume.core.play.search import solve, stopped_message
from masume.core.play.session import Session
from masume.core.scene import only_clue
from masume.core.tasks import Task, timed, with_progress, within


def hint(session: Session, seconds: float) -> Task[Hint]:
    """Return a hint for the position in play. All its searches share a budget of `seconds`."""
    opening = _level_clue(session)
    found = yield from _searched_hint(session, seconds)
    if opening:
        session.attempt.hinted = True
        found["clues"] = [opening, *found["clues"]]
    return found


def _level_clue(session: Session) -> Clue | None:
    """Return the level's own clue, unless the player has had a hint and has played on since.

    A level with no clue gives its lesson instead, if the game's own caption hides that.
    """
    level, attempt = session.puzzle.level, session.attempt
    is_begun = bool(session.own_turns or attempt.marks)
    if session.status != "playing" or (is_begun and attempt.hinted):
        return None
    words = level.clue
    if level.lesson and not (words or is_begun) and "note" in session.game.scene(session.state):
        words = level.lesson
    return Clue(say=say("hint.clue", clue=words), cells=[]) if words else None


def _searched_hint(session: Session, seconds: float) -> Task[Hint]:
    game, state, attempt = session.game, session.state, session.attempt
    if session.status == "won":
        return only_clue(say("status.won_already"))
    if game.marking:
        own = yield from with_progress(None, game.marking.hint(state, attempt.marks, seconds))
        attempt.hinted |= own["clues"][0]["say"]["key"] != "hint.out_of_time"
        return own
    measure, known = game.measure, session.known_wins
    if not (known or measure.always_proved):
        yield from _remember(session, session.puzzle.start, session.puzzle.level.solution or ())
    verdict, spent = yield from timed(with_progress(None, solve(game, state, seconds)))
    verdict = verdict.or_known(known.get(state, ()), measure)
    if verdict.solvable is None:
        return _inconclusive(session, verdict.bound)
    if verdict.solvable:
        attempt.hinted = True
        if not measure.always_proved:
            yield from _remember(session, state, verdict.solution)
        key = measure.key("hint.winnable" if verdict.optimal else "hint.winnable_within")
        first = Clue(say=say(key, count=measure.length(verdict.solution)), cells=[])
        return Hint(clues=[first, *game.clues(state, verdict.solution)], rewind=None)
    answer = yield from within(seconds - spent, _find_rewind(session, seconds))
    attempt.hinted = True
    return answer or _back_to_known(session, "hint.lost_since") or only_clue(say("hint.lost"))


def _remember(session: Session, state: Any, moves: tuple[Move, ...]) -> Task[None]:
    """Cache these moves if they win, since a search that is not exhaustive may not find
    them again.
    """
    states, won, _ = yield from replay(session.game, state, moves)
    if won:
        session.known_wins.update((states[made], moves[made:]) for made in range(len(moves)))


def _inconclusive(session: Session, bound: str | None) -> Hint:
    """Return the hint for a search that stopped with neither a win nor a proof of none."""
    if answer := _back_to_known(session, "hint.unsettled_since", bound):
        session.attempt.hinted = True
    return answer or only_clue(stopped_message("hint.out_of_time", bound))


def _back_to_known(session: Session, key: str, bound: str | None = None) -> Hint | None:
    """Offer to rewind to the last position with a cached win, or return None if there is none."""
    for count, turn in enumerate(reversed(session.own_turns), 1):
        if session.attempt.states[turn] in session.known_wins:
            return only_clue(stopped_message(key, bound, count=count), rewind=turn)
    return None


def _find_rewind(session: Session, seconds: float) -> Task[Hint | None]:
    """Return a hint that offers to rewind to the last position that can still be won, or None if a
    search is inconclusive.

    This is a binary search, since every position before a winnable one is winnable too. It first
    steps back from the end in doubling strides, since most mistakes are recent.
    """
    turns, states = session.own_turns, session.attempt.states
    low, high = 0, len(turns)
    while low < high:
        middle = (low + high) // 2 if low else max(0, high - max(1, len(turns) - high))
        verdict = yield from with_progress(
            None, solve(session.game, states[turns[middle]], seconds)
        )
        if verdict.solvable is None:
            return None
        low, high = (middle + 1, high) if verdict.solvable else (low, middle)
    if low == 0:
        return only_clue(say("hint.unsolvable"))
    return only_clue(say("hint.rewind", count=len(turns) - low + 1), rewind=turns[low - 1])
