"""`solve` finds a level's shortest win, and `audit` runs the checks of a level's quality."""

from dataclasses import dataclass, field
from typing import Literal

from masume.core.game import Measure, Verdict
from masume.core.messages import Message, say
from masume.core.play import audit as auditing
from masume.core.play import search
from masume.core.play.difficulty import difficulty
from masume.core.tasks import finish
from masume.library.arguments import duration
from masume.library.game_files import GameLevel, source_of
from masume.library.levels import Level, puzzle_of
from masume.library.session import Session, state_of
from masume.locales import sentence
from masume.studio.audit import audit as audit_with_survey
from masume.studio.survey import Survey


@dataclass(frozen=True)
class Solution:
    solvable: bool | None
    """This says whether the level can be won. It is None if the search ran out of time or met a
    `bound`, which proves nothing.
    """
    solution: list[str]
    optimal: bool
    """This is True if the search proved that no win is shorter than `solution`."""
    bound: Literal["memory", "effort", "depth"] | None
    summary: str = field(repr=False)

    def __str__(self) -> str:
        return self.summary


@dataclass(frozen=True)
class Check:
    name: str
    ok: bool
    figure: float | str | None
    why: str | None
    """This sentence explains a failure, or remarks on the figure. Otherwise it is None."""
    moves: list[str]
    """These moves demonstrate the failure, if there are any that do."""

    def __str__(self) -> str:
        figure = "" if self.figure is None else f" ({self.figure})"
        return f"{self.name}: {'ok' if self.ok else 'FAIL'}{figure} {self.why or ''}".rstrip()


@dataclass(frozen=True)
class Audit:
    ok: bool
    checks: list[Check]
    difficulty: float | None
    """This figure is for putting levels in order, and the built-in campaigns end near 10. It is
    None if no win is known.
    """

    def __str__(self) -> str:
        return "\n".join(map(str, self.checks))


@dataclass(frozen=True)
class GameAudit(Audit):
    """This is the audit of a level from `load_game`."""

    survey: Survey


def solve(level: Level | Session, seconds: float = 30) -> Solution:
    """Find a shortest win, or prove that there is none. Given a session, search from its current
    position.
    """
    game, _, start = puzzle_of(level.level if isinstance(level, Session) else level)
    state = state_of(level) if isinstance(level, Session) else start
    found = finish(search.solve(game, state, duration(seconds)))
    summary = sentence(_outcome(found, game.measure))
    return Solution(found.solvable, list(found.solution), found.optimal, found.bound, summary)


def audit(level: Level, seconds: float = 60) -> Audit:
    """Run the checks that every shipped level passes. For a level from `load_game`, return a
    `GameAudit`, which has its survey too.
    """
    puzzle = puzzle_of(level)
    if isinstance(level, GameLevel):
        report = finish(audit_with_survey(*source_of(level), duration(seconds)))
        done, survey = report.checks, report.survey
    else:
        done, survey = finish(auditing.audit(puzzle, duration(seconds))), None
    win = next((check.win for check in done if check.win), None)
    checks = [
        Check(name, ok, figure, sentence(why) if why else None, list(moves))
        for name, ok, figure, why, moves, *_ in done
    ]
    figure = None if win is None else finish(difficulty(puzzle, win, done))
    ok = all(check.ok for check in checks)
    return GameAudit(ok, checks, figure, survey) if survey else Audit(ok, checks, figure)


def _outcome(verdict: Verdict, measure: Measure) -> Message:
    if verdict.solvable is None:
        return search.stopped_message("solve.out_of_time", verdict.bound)
    if not verdict.solution:
        return say("audit.won_at_start" if verdict.solvable else "audit.unsolvable")
    win = {"count": measure.length(verdict.solution), "moves": verdict.solution}
    if not verdict.optimal and measure.always_proved:
        return search.stopped_message("solve.unproved", verdict.bound, **win)
    return say(measure.key("solve.shortest" if verdict.optimal else "solve.unproved"), **win)
