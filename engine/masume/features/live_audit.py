"""The level editor runs this audit after each edit. It finds whether the draft can be won and what
its par is, and then runs the game's quality checks.
"""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from typing import Any

from masume.core.game import Check, Game, Puzzle, Search, Verdict
from masume.core.level import Level, Move
from masume.core.messages import Message, say
from masume.core.play.audit import audit
from masume.core.play.difficulty import difficulty
from masume.core.play.replay import Replay, replay
from masume.core.play.search import bound_words, solve
from masume.core.tasks import with_progress
from masume.features.audit_report import CheckLine, Findings, Report, Standing, with_summary

# These checks are not listed separately, since the report's headline already gives their results.
_IN_HEADLINE = ("solution", "par")
# These messages mention keys of the level file, so they are reworded for the editor, which shows
# those keys as settings.
_REWORDED = {
    "audit.unknown_device": "workshop.unknown_device",
    "audit.untaught": "workshop.untaught",
}


def report_on(puzzle: Puzzle, seconds: float) -> Generator[Report | None, None, Report]:
    """Audit a draft and return the report. As progress, yield None during the search for a win, and
    then the report without its checks while those run.
    """
    game, level, start = puzzle
    measure, stored = game.measure, level.solution or ()
    replayed = yield from with_progress(None, replay(game, start, stored))
    known = stored if replayed.won else ()
    verdict = (yield from with_progress(None, solve(game, start, seconds))).or_known(known, measure)
    # Keep the author's own solution if the search found none shorter.
    if known and measure.length(known) == measure.length(verdict.solution):
        verdict = replace(verdict, solution=known)
    wrong = list(map(_claim_line, _wrong_claims(puzzle, replayed, verdict)))
    figure = yield from with_progress(None, difficulty(puzzle, verdict.solution, []))
    found: Findings = {
        "standing": _standing(verdict),
        "say": _headline(puzzle, verdict),
        "solution": verdict.solution,
        "optimal": verdict.optimal,
        "difficulty": figure if verdict.solution else None,
        "bound": bound_words(verdict.bound) if verdict.bound else None,
        "checks": None,
        "finished": False,
    }
    if not verdict.solution:
        return with_summary(found | {"checks": wrong, "finished": verdict.solvable is not None})

    def searched(_: object) -> Search:
        yield verdict
        return verdict

    proved = with_proof(game, level, verdict.solution, verdict.optimal)
    checks = yield from with_progress(
        with_summary(found), audit(Puzzle(replace(game, search=searched), proved, start), seconds)
    )
    own = [_line(c) for c in checks if c.name not in (*_IN_HEADLINE, "finished")]
    unfinished = checks[-1].why if checks[-1].name == "finished" else None
    if unfinished:
        found |= {"bound": unfinished.get("bound")}
    if game.finale_bits is None:
        found |= {"difficulty": (yield from difficulty(puzzle, verdict.solution, checks))}
    return with_summary(found | {"checks": wrong + own, "finished": not unfinished})


def with_proof(game: Game[Any], level: Level, solution: Sequence[Move], optimal: bool) -> Level:
    if not solution:
        return replace(level, solution=None, par=None, best_known=False)
    par = game.measure.length(solution)
    return replace(level, solution=tuple(solution), par=par, best_known=not optimal)


def _wrong_claims(puzzle: Puzzle, replayed: Replay, verdict: Verdict) -> Iterator[Check]:
    """Yield a failed check if the solution in the level's file does not win, and another if its par
    is wrong.
    """
    level, measure = puzzle.level, puzzle.game.measure
    if level.solution is not None and not replayed.won:
        refusal = replayed.refusal
        why = say("workshop.solution_refused", cause=refusal.message) if refusal else None
        yield Check("solution", False, why=why or say("workshop.solution_loses"))
    length = measure.length(verdict.solution)
    if level.par is None or verdict.solvable is None:
        return
    if not verdict.solvable:
        yield Check("par", False, why=say("workshop.par_without_win", par=level.par))
    # A search that was cut short cannot show that a par lower than its own best win is wrong.
    elif level.par != length and (
        level.par > length or verdict.optimal or verdict.bound == "effort"
    ):
        key = "workshop.wrong_par" if verdict.optimal else "workshop.wrong_par.found"
        yield Check("par", False, why=say(key, par=level.par, length=length))


def _claim_line(check: Check) -> CheckLine:
    return _line(check) | {"mendable": True}


def _standing(verdict: Verdict) -> Standing:
    if verdict.solvable is None:
        return "unknown"
    return "solvable" if verdict.solution else "won" if verdict.solvable else "unsolvable"


def _headline(puzzle: Puzzle, verdict: Verdict) -> Message:
    if verdict.solvable is None and verdict.bound:
        return say(f"verdict.stopped.{verdict.bound}")
    if not verdict.solution:
        return say(f"verdict.{_standing(verdict)}")
    measure = puzzle.game.measure
    key = measure.key("verdict.par" if verdict.optimal else "verdict.best_known")
    return say(key, count=measure.length(verdict.solution))


def _line(check: Check) -> CheckLine:
    key = f"check.{check.name}" if check.ok else f"check.{check.name}.failed"
    why = check.why and {**check.why, "key": _REWORDED.get(check.why["key"], check.why["key"])}
    title = check.title or say(key, figure=check.figure)
    return CheckLine(
        name=check.name,
        ok=check.ok,
        say=title,
        why=why,
        moves=check.moves,
        tags=check.tags,
        mendable=False,
    )
