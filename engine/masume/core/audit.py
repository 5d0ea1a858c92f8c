"""The level audit: the checks that all games share, then each game's own."""

from collections.abc import Container, Generator, Iterator, Sequence
from contextlib import suppress

from masume.core.game import Check, Puzzle
from masume.core.level import Move
from masume.core.messages import Refusal, quote, say
from masume.core.search import solve
from masume.core.tasks import Task, within


class OutOfTime(Exception):
    """A check could not be settled. The level does not pass, and is not called unsolvable."""


def audit(puzzle: Puzzle, seconds: float) -> Task[list[Check]]:
    done: list[Check] = []

    def collect() -> Generator[None, None, bool]:
        for check in _checks(puzzle, seconds):
            if isinstance(check, Check):
                done.append(check)
            yield
        return True

    with suppress(OutOfTime):
        if (yield from within(seconds, collect())):
            return done
    return [*done, Check("finished", False, why=say("audit.out_of_time"))]


def check_taught(
    taught: Sequence[str], shown: Container[str], known: Sequence[str], solution: tuple[Move, ...]
) -> Check:
    """Each device in a level's `teaches` must be one that its solution shows."""
    missing = [quote(device) for device in taught if device not in shown]
    figure = f"{len(taught) - len(missing)}/{len(taught)}"
    if unknown := [device for device in missing if device not in known]:
        why = say("audit.unknown_device", devices=unknown, known=known)
        return Check("teaches", False, figure, why)
    if missing:
        return Check("teaches", False, figure, say("audit.untaught", devices=missing), solution)
    return Check("teaches", True, figure)


def _checks(puzzle: Puzzle, seconds: float) -> Iterator[object]:
    game, level, start = puzzle
    if level.solution is not None:
        yield _stored_solution(puzzle, level.solution)
    par = yield from _par(puzzle, seconds)
    yield par
    # The other checks all ask about a way to win, so they need one.
    if game.checks and par.figure:
        yield from game.checks(level, start)


def _stored_solution(puzzle: Puzzle, moves: tuple[Move, ...]) -> Check:
    try:
        status = puzzle.game.status(puzzle.game.after(puzzle.start, moves))
    except Refusal as refusal:
        why = say("audit.solution_refused", cause=refusal.message)
        return Check("solution", False, len(moves), why)
    if status != "won":
        return Check("solution", False, len(moves), say("audit.solution_loses"), moves)
    return Check("solution", True, len(moves))


def _par(puzzle: Puzzle, seconds: float) -> Task[Check]:
    solvable, solution, optimal = yield from solve(puzzle.game, puzzle.start, seconds)
    if solvable is False:
        return Check("par", False, why=say("audit.unsolvable"))
    if not optimal:
        raise OutOfTime
    if not solution:
        return Check("par", False, 0, say("audit.won_at_start"))
    if puzzle.level.par not in (None, len(solution)):
        why = say("audit.wrong_par", par=puzzle.level.par, moves=solution, count=len(solution))
        return Check("par", False, len(solution), why, solution)
    return Check("par", True, len(solution))
