"""The audit checks a level's quality. It runs the checks that all games share, and then the game's
own.
"""

from collections.abc import Container, Generator, Iterator, Sequence
from dataclasses import replace

from masume.core.game import Check, Measure, Puzzle, Verdict
from masume.core.level import Level, Move
from masume.core.messages import quote, say
from masume.core.play.replay import replay
from masume.core.play.search import solve, stopped_message
from masume.core.tasks import Task, within

MOST_LUCK = 0.01


class Inconclusive(Exception):
    """This is raised when a check gives up. The level does not pass, but it is not reported as
    unsolvable either.
    """

    def __init__(self, bound: str | None = "memory") -> None:
        """Record `bound`, the limit that the check met. Checks need not raise this for a timeout,
        which `audit` handles itself.
        """
        self.bound = bound


def audit(puzzle: Puzzle, seconds: float) -> Task[list[Check]]:
    done: list[Check] = []

    def collect() -> Generator[None, None, bool]:
        for check in _checks(puzzle, seconds):
            if isinstance(check, Check):
                done.append(check)
            yield
        return True

    bound = None
    try:
        if (yield from within(seconds, collect())):
            return done
    except Inconclusive as stop:
        bound = stop.bound
    return [*done, Check("finished", False, why=stopped_message("audit.out_of_time", bound))]


def check_taught(
    taught: Sequence[str], shown: Container[str], known: Sequence[str], solution: tuple[Move, ...]
) -> Check:
    """Check that each mechanic (a *device*) that the level claims to teach is among those `shown`
    by its solution. `known` lists all the game's mechanics.
    """
    missing = [quote(device) for device in taught if device not in shown]
    figure = f"{len(taught) - len(missing)}/{len(taught)}"
    if unknown := [device for device in missing if device not in known]:
        why = say("audit.unknown_device", devices=unknown, known=known)
        return Check("teaches", False, figure, why)
    if missing:
        return Check("teaches", False, figure, say("audit.untaught", devices=missing), solution)
    return Check("teaches", True, figure)


def check_luck(wins: Sequence[tuple[Move, ...]], trials: int, key: str) -> Check:
    """Check that random play hardly ever wins. `wins` holds the moves of each trial that did."""
    percent = round(100 * len(wins) / trials, 1)
    if len(wins) <= MOST_LUCK * trials:
        return Check("luck", True, percent)
    shortest = min(wins, key=len)
    why = say(key, percent=percent, limit=round(100 * MOST_LUCK), moves=shortest)
    return Check("luck", False, percent, why, shortest)


def _checks(puzzle: Puzzle, seconds: float) -> Iterator[object]:
    game, level, start = puzzle
    known: tuple[Move, ...] = ()
    if level.solution is not None:
        yield (stored := (yield from _stored_solution(puzzle, level.solution)))
        known = level.solution if stored.ok else ()
    yield (par := (yield from _par(puzzle, seconds, known)))
    # The game's own checks all need a win, so they run only if one is known, and get it as the
    # level's solution.
    if game.checks and par.win:
        yield from game.checks(replace(level, solution=known or par.win), start)


def _stored_solution(puzzle: Puzzle, moves: tuple[Move, ...]) -> Task[Check]:
    states, won, refusal = yield from replay(puzzle.game, puzzle.start, moves)
    if refusal:
        why = say("audit.solution_refused", cause=refusal.message)
        return Check("solution", False, len(moves), why, moves[: len(states) - 1])
    if not won:
        return Check("solution", False, len(moves), say("audit.solution_loses"), moves)
    return Check("solution", True, len(moves))


def _par(puzzle: Puzzle, seconds: float, known: tuple[Move, ...]) -> Task[Check]:
    game, level, start = puzzle
    measure = game.measure
    # If the par need not be proved, give the search only half the time, to leave some for the other
    # checks.
    verdict = yield from solve(game, start, seconds if measure.always_proved else seconds / 2)
    verdict = verdict.or_known(known, measure)
    # As in the level editor, keep the author's own solution if the search found none shorter.
    is_as_short = known and measure.length(known) == measure.length(verdict.solution)
    return _judge_par(level, measure, verdict)._replace(
        win=known if is_as_short else verdict.solution
    )


def _judge_par(level: Level, measure: Measure, verdict: Verdict) -> Check:
    solvable, solution, optimal = verdict.solvable, verdict.solution, verdict.optimal
    if solvable is False:
        return Check("par", False, why=say("audit.unsolvable"))
    if not optimal and (measure.always_proved or not solvable):
        raise Inconclusive(verdict.bound)
    if not solution:
        return Check("par", False, 0, say("audit.won_at_start"))
    length = measure.length(solution)
    figure = length if optimal else f"{length} (best known)"
    if level.par not in (None, length):
        why = say(measure.key("audit.wrong_par"), par=level.par, moves=solution, count=length)
        return Check("par", False, figure, why, solution)
    if not optimal and level.par is not None and not level.best_known:
        return Check("par", False, figure, say("audit.unproved_par"), solution)
    return Check("par", True, figure)
