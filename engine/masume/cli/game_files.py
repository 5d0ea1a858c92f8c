"""This module has `masume new`, and what the other commands do with a game's `.py` file."""

from dataclasses import asdict
from pathlib import Path
from time import perf_counter
from typing import Any

import click

import masume
from masume.cli.terminal import BadInput, bad_input, spinner
from masume.core.messages import Message, Refusal
from masume.library.game_files import GameLevel, source_of
from masume.library.text import printable
from masume.locales import sentence
from masume.studio.audit import audit
from masume.studio.starters import STARTERS, starter_source
from masume.studio.survey import RANDOM_TRIES

level_option = click.option(
    "--level",
    "number",
    type=click.IntRange(min=1),
    metavar="N",
    help="Which level of a game's .py file, counting from 1.",
)
_MOST_SPARE_SHOWN = 12
_QUICK_AUDIT_SECONDS = 3


@click.command()
@click.argument("starter", type=click.Choice(STARTERS, case_sensitive=False), default=STARTERS[0])
def new(starter: str) -> None:
    """Print a game in one Python file, to save and change."""
    click.echo(starter_source(starter), nl=False)


def is_game_file(path: Path) -> bool:
    return path.suffix.lower() == ".py"


def require_game_file(path: Path) -> None:
    if not is_game_file(path):
        raise BadInput(f"{path}: A game's file ends in .py. `masume new` prints one.")


def read_game(path: Path) -> masume.GameFile:
    with bad_input():
        return masume.load_game(path)


def read_any_level(path: Path, number: int | None) -> masume.Level:
    """Read a level file, or the level with this number in a game's file."""
    if is_game_file(path):
        return numbered_level(path, read_game(path), number or 1)
    if number is not None:
        raise BadInput(f"{path}: --level is only for a game's .py file.")
    with bad_input():
        return masume.load(path)


def numbered_level(path: Path, game: masume.GameFile, number: int) -> masume.Level:
    if number > len(game.levels):
        raise BadInput(f"{path}: There is no level {number}. The last is {len(game.levels)}.")
    return game.levels[number - 1]


def game_reports(path: Path, only: int | None, seconds: float) -> list[dict[str, Any]]:
    """Audit every level of a game's file, or only one. A mistake is printed and ends the list,
    since the same rules would show it again on the next level.
    """
    reports: list[dict[str, Any]] = []
    about: dict[str, Any] = {"path": str(path)}
    try:
        game = read_game(path)
        for number in [only] if only else range(1, len(game.levels) + 1):
            level = numbered_level(path, game, number)
            about |= {"level": number, "title": level.title}
            with (
                spinner(f"Checking {path}, level {number}"),
                bad_input(f"{path}: level {number}: "),
            ):
                reports.append(about | {"game": game.title} | asdict(masume.audit(level, seconds)))
    except BadInput as error:
        error.show()
        reports.append(about | {"ok": False, "checks": [], "error": error.message})
    return reports


def warn_of_failing_level(path: Path, game: masume.GameFile) -> None:
    """Print one line on standard error about the first level that fails a quick audit. The levels
    share a few seconds, and one that is undecided after its share is passed over.
    """
    end = perf_counter() + _QUICK_AUDIT_SECONDS
    for index, level in enumerate(game.levels):
        if why := _failure(level, (end - perf_counter()) / (len(game.levels) - index)):
            reason = sentence(why).partition("\n")[0]
            click.echo(printable(f"masume: {path}: Level {index + 1} fails: {reason}"), err=True)
            return


def _failure(level: GameLevel, seconds: float) -> Message | None:
    """Return why a level fails its audit, without waiting for the survey that follows."""
    task = audit(*source_of(level), seconds)
    try:
        report = next(task)
        while not report.is_decided:
            report = next(task)
    except StopIteration as end:
        report = end.value
    except Refusal as mistake:
        return mistake.message
    return next((x.why for x in report.checks if not x.ok and x.name != "finished"), None)


def echo_survey(report: dict[str, Any]) -> None:
    """Print one level's survey in words, with any check that failed."""
    title = f", {report['title']}" if report["title"] else ""
    verdict = "ok" if report["ok"] else "FAIL"
    click.echo(printable(f"{report['path']}, level {report['level']}{title}: {verdict}"))
    failures = [check["why"] for check in report["checks"] if check["why"]]
    for line in [*failures, *_findings(**report["survey"])]:
        click.echo(f"  {printable(line)}")


def _findings(**survey: Any) -> list[str]:
    lines = []
    if par := survey["par"]:
        count = survey["shortest"]
        wins = f", with {count:,} shortest win{'s' * (count != 1)}" if count else ""
        lines.append(f"Par {par}{wins}: {' '.join(survey['solution'])}")
    if survey["positions"] is not None:
        lines.append(f"Positions: {survey['positions']:,}. Dead ends: {survey['dead']:,}.")
    elif par:
        lines.append("The search met a limit before it had counted every position.")
    lines += [f"Every win must: {note}" for note in survey["needed"] or ()]
    if survey["random_wins"] is not None:
        lines.append(f"Random play won {survey['random_wins']:,} of {RANDOM_TRIES:,} tries.")
    if spare := [f"{kind} {cell}" for kind, cell in survey["spare"] or ()]:
        more = len(spare) - _MOST_SPARE_SHOWN
        listed = ", ".join(spare[:_MOST_SPARE_SHOWN]) + f" and {more} more" * (more > 0)
        lines.append(f"Par is the same without any one of: {listed}.")
    return lines
