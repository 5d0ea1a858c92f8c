"""This module puts the audit of one level into words, with the moves that show each claim."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Literal, TypedDict

from masume.core.level import Move
from masume.core.messages import Message, say
from masume.studio.audit import Report
from masume.studio.level_text import LevelText
from masume.studio.mistakes import Mistake
from masume.studio.survey import RANDOM_MOVES_PER_PAR, RANDOM_TRIES, Survey

Standing = Literal["searching", "won", "skips", "no_win", "at_start", "unknown", "mistake"]
"""A level `skips` if it can be won without a note that it teaches."""
_MOST_SPARE_CELLS = 6
_MOST_WINS_COUNTED = 1_000_000_000


class Fault(TypedDict):
    """This is a mistake in the file, as the Studio shows it."""

    say: Message
    line: int | None
    where: list[Message]
    rows: list[str]
    moves: list[Move]
    canMend: bool
    """This is True if the mistake is a lookalike character, such as a curly quote."""


class Claim(TypedDict):
    say: Message
    tone: Literal["good", "plain", "bad"]
    moves: list[Move] | None
    """These moves show the claim when they are played from the start."""


class Proof(TypedDict):
    """This is all that is known so far about one level."""

    standing: Standing
    par: int | None
    headline: Message
    basis: Message | None
    """This says how much was searched, or why the search stopped."""
    claims: list[Claim]
    depths: list[tuple[int, int]]
    needed: list[str] | None
    skipped: list[str]
    """A shortest win makes these notes or the level teaches them, but another win does without."""
    fault: Fault | None


def fault_of(mistake: Mistake) -> Fault:
    return Fault(
        say=mistake.message,
        line=mistake.line,
        where=mistake.where,
        rows=list(mistake.rows),
        moves=list(mistake.moves),
        canMend=mistake.cause["key"] == "studio.lookalike",
    )


def proof_of(level: LevelText, report: Report, mistake: Mistake | None = None) -> Proof:
    """Return what a report says so far. If the audit raised `mistake`, claim nothing else."""
    survey = Survey() if mistake else report.survey
    standing: Standing = "mistake" if mistake else _standing(report)
    stopped = [check.why for check in report.checks if check.name == "finished"]
    basis = stopped[0] if stopped else None
    if survey.positions:
        basis = say("studio_page.searched", count=survey.positions)
    return Proof(
        standing=standing,
        par=survey.par,
        headline=say(f"studio_page.is.{'won' if survey.par else standing}", count=survey.par or 0),
        basis=basis,
        claims=list(_claims(survey, level.teaches, report.meant)) if survey.par else [],
        depths=survey.depths or [],
        needed=survey.needed,
        skipped=list(survey.skipping),
        fault=fault_of(mistake) if mistake else None,
    )


def _standing(report: Report) -> Standing:
    failed = {check.name for check in report.checks if not check.ok}
    if not report.is_decided:
        return "searching"
    if "par" in failed:
        return "no_win" if report.survey.par is None else "at_start"
    return "skips" if "teaches" in failed else "unknown" if failed else "won"


def _claims(survey: Survey, taught: Sequence[str], meant: Mapping[str, str]) -> Iterator[Claim]:
    for note in taught:
        if win := survey.skipping.get(note):
            words = say("studio_page.untaught", note={"en": note}, count=len(win))
            if note in meant:
                words = say("studio_page.misspelt", note={"en": note}, meant={"en": meant[note]})
            yield Claim(say=words, tone="bad", moves=win)
    for note in survey.needed or ():
        yield Claim(say=say("studio_page.needed", note={"en": note}), tone="good", moves=None)
    yield Claim(say=_shortest(survey.shortest), tone="plain", moves=survey.solution)
    for note, win in survey.skipping.items():
        if note not in taught:
            words = say("studio_page.skippable", note={"en": note}, count=len(win))
            yield Claim(say=words, tone="plain", moves=win)
    if survey.positions:
        yield Claim(say=_dead_ends(survey), tone="plain", moves=survey.wrong_turn)
    if survey.random_wins is not None:
        moves = RANDOM_MOVES_PER_PAR * (survey.par or 0)
        words = say("studio_page.random", wins=survey.random_wins, tries=RANDOM_TRIES, moves=moves)
        yield Claim(say=words, tone="plain", moves=None)
    for kind, pieces in groupby(survey.spare or (), key=lambda piece: piece[0]):
        yield Claim(say=_spare(kind, [cell for _, cell in pieces]), tone="bad", moves=None)


def _shortest(count: int | None) -> Message:
    if not count:
        return say("studio_page.a_shortest")
    # The page's numbers would round a huge count.
    key = "studio_page.many_shortest" if count > _MOST_WINS_COUNTED else "studio_page.shortest"
    return say(key, count=min(count, _MOST_WINS_COUNTED))


def _dead_ends(survey: Survey) -> Message:
    dead, positions = survey.dead or 0, survey.positions or 1
    if not dead:
        return say("studio_page.no_dead")
    percent = (200 * dead + positions) // (2 * positions)
    # A share that rounds to 0% or 100% would be untrue, so it is given as a count.
    key = "studio_page.dead_share" if 0 < percent < 100 else "studio_page.dead_count"
    return say(key, percent=percent, dead=dead, count=len(survey.wrong_turn or ()))


def _spare(kind: str, cells: list[str]) -> Message:
    if len(cells) > _MOST_SPARE_CELLS:
        return say("studio_page.many_spare", kind={"en": kind}, count=len(cells))
    return say("studio_page.spare", kind={"en": kind}, cells=cells, count=len(cells))
