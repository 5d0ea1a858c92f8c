"""This module audits one level of a game's file: it proves par and `teaches`, and surveys it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches

from masume.core.game import Check
from masume.core.messages import say
from masume.core.play.search import stopped_message
from masume.core.tasks import Task, within
from masume.studio.level_text import LevelText
from masume.studio.program import written_notes
from masume.studio.reader import GameFile
from masume.studio.search import proved_win
from masume.studio.space import Space
from masume.studio.survey import Survey, count_positions, play_at_random, settle_notes, spare_pieces


@dataclass
class Report:
    """A report is filled in as the audit runs, so a caller can show what is known so far."""

    checks: list[Check] = field(default_factory=list)
    survey: Survey = field(default_factory=Survey)
    is_decided: bool = False
    """This is True once every check has been made. The survey may still be under way."""
    meant: dict[str, str] = field(default_factory=dict)
    """For each taught note that looks misspelt, this has the similar note of a shortest win."""


def audit(file: GameFile, level: LevelText, seconds: float) -> Task[Report]:
    """Audit a level, or raise `Mistake`. As progress, yield the report so far."""
    report = Report()
    for _ in within(seconds, _fill(report, file, level)):
        yield report
    if not report.is_decided:
        _give_up(report, None)
    return report


def _fill(report: Report, file: GameFile, level: LevelText) -> Task[None]:
    space, survey = Space(file.rules, file.start(level.rows)), report.survey
    win = yield from proved_win(space)
    verdict = win.verdict
    if verdict.solvable is None:
        _give_up(report, verdict.bound)
        return
    if verdict.solvable:
        survey.par, survey.solution = len(verdict.solution), list(verdict.solution)
    if not verdict.solution:
        why = say("audit.won_at_start") if verdict.solvable else say("audit.unsolvable")
        report.checks.append(Check("par", False, survey.par, why))
        report.is_decided, survey.needed = True, []
        yield from count_positions(space, survey)
        return
    report.checks.append(Check("par", True, survey.par, win=verdict.solution))
    report.is_decided = not level.teaches
    report.meant = _meant_notes(file, level.teaches, list(win.notes))
    needed = yield from settle_notes(space, win, level.teaches, survey)
    if level.teaches:
        _check_teaches(report, level.teaches, needed)
    yield from count_positions(space, survey)
    survey.random_wins = yield from play_at_random(space, len(verdict.solution))
    survey.spare = yield from spare_pieces(file.rules, file.written(level.rows), win)


def _meant_notes(file: GameFile, taught: Sequence[str], made: Sequence[str]) -> dict[str, str]:
    """Pair each taught note that the rules do not spell out with a similar one of those `made`."""
    known = {*made, *written_notes(file.rules.program.tree)} if taught else set()
    others = {note.lower(): note for note in made if note not in taught}
    return {
        note: others[near]
        for note in taught
        if note not in known
        for near in get_close_matches(note.lower(), others, 1)
    }


def _check_teaches(report: Report, taught: Sequence[str], needed: set[str]) -> None:
    skipping, unproved = report.survey.skipping, [note for note in taught if note not in needed]
    figure = f"{len(taught) - len(unproved)}/{len(taught)}"
    report.is_decided = True
    if note := next((note for note in unproved if note in skipping), None):
        why = say("studio.untaught", note=note, moves=skipping[note])
        if meant := report.meant.get(note):
            why = say("studio.misspelt_note", note=note, meant=meant, moves=skipping[note])
        report.checks.append(Check("teaches", False, figure, why, tuple(skipping[note])))
    elif unproved:
        _give_up(report, "effort")
    else:
        report.checks.append(Check("teaches", True, figure))


def _give_up(report: Report, bound: str | None) -> None:
    report.checks.append(Check("finished", False, why=stopped_message("audit.out_of_time", bound)))
    report.is_decided = True
