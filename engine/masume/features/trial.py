"""A draft on trial: first whether it can be won and its par, then the audit's other checks."""

from collections.abc import Generator
from dataclasses import replace
from typing import Any

from masume.core.audit import audit
from masume.core.game import Check, Puzzle, Search, Verdict
from masume.core.level import Level
from masume.core.messages import Message, say
from masume.core.replay import replay
from masume.core.search import solve
from masume.core.tasks import showing

Json = dict[str, Any]

# The headline says what these would.
_IN_HEADLINE = ("solution", "par")


def judge(puzzle: Puzzle, seconds: float) -> Generator[Json | None, None, Json]:
    """Yields None until the search has answered, and then the report without its checks."""
    game, level, start = puzzle
    stored = level.solution or ()
    known = stored if (yield from showing(None, replay(game, start, stored))).won else ()
    verdict = yield from showing(None, solve(game, start, seconds))
    verdict = verdict.or_known(known, game.measure)
    report = {
        "standing": _standing(verdict),
        "say": _headline(puzzle, verdict),
        "solution": verdict.solution,
        "optimal": verdict.optimal,
        "checks": None,
    }
    if not verdict.solution:
        return report | {"checks": [], "finished": verdict.solvable is not None}

    def searched(_: object) -> Search:
        yield verdict
        return verdict

    proved = Puzzle(replace(game, search=searched), with_proof(puzzle, verdict), start)
    checks = yield from showing(report, audit(proved, seconds))
    return report | {
        "checks": [_line(c) for c in checks if c.name not in (*_IN_HEADLINE, "finished")],
        "finished": all(check.name != "finished" for check in checks),
    }


def with_proof(puzzle: Puzzle, verdict: Verdict) -> Level:
    if not verdict.solution:
        return replace(puzzle.level, solution=None, par=None, best_known=False)
    par = puzzle.game.measure.length(verdict.solution)
    return replace(puzzle.level, solution=verdict.solution, par=par, best_known=not verdict.optimal)


def _standing(verdict: Verdict) -> str:
    if verdict.solvable is None:
        return "unknown"
    return "solvable" if verdict.solution else "won" if verdict.solvable else "unsolvable"


def _headline(puzzle: Puzzle, verdict: Verdict) -> Message:
    if not verdict.solution:
        return say(f"verdict.{_standing(verdict)}")
    measure = puzzle.game.measure
    key = measure.key("verdict.par" if verdict.optimal else "verdict.best_known")
    return say(key, count=measure.length(verdict.solution))


def _line(check: Check) -> Json:
    key = f"check.{check.name}" if check.ok else f"check.{check.name}.failed"
    return {**check._asdict(), "say": say(key, figure=check.figure)}
