"""This module has the command `masume daily`."""

from datetime import date

import click

from masume.cli.terminal import BadInput, echo_json, json_option
from masume.core.files.text_input import to_ascii
from masume.core.messages import Refusal, quote, say
from masume.features.daily_books import Page, puzzles_on, read_date
from masume.games import load_level
from masume.library.text import board_text
from masume.locales import sentence


@click.command()
@click.argument("written", metavar="[DATE]", required=False)
@json_option
def daily(written: str | None, as_json: bool) -> None:
    """Print the daily puzzles of a date, such as 2027-01-14, or else of today.

    The boards are drawn without their solutions. With --json, each is given as a level file.
    """
    day = date.today() if written is None else _date_in(written)
    try:
        puzzles = puzzles_on(day)
    except Refusal as refusal:
        raise BadInput(sentence(refusal.message)) from None
    lead = next(iter(puzzles))
    if as_json:
        levels = [
            {"game": game, "theme": puzzle["theme"], "level": puzzle["source"]}
            for game, puzzle in puzzles.items()
        ]
        echo_json({"date": day.isoformat(), "lead": lead, "levels": levels})
    else:
        _echo_boards(day, puzzles, lead)


def _date_in(written: str) -> date:
    try:
        return read_date(to_ascii(written).strip())
    except Refusal:
        advice = "Give a year, a month and a day, such as 2027-01-14."
        raise BadInput(f"“{quote(written)}” is not a date. {advice}") from None


def _echo_boards(day: date, puzzles: Page, lead: str) -> None:
    click.echo(f"Masume Daily, {day:%A} {day}")
    for game in puzzles:
        heading = sentence(say(f"{game}.name"))
        if theme := puzzles[game]["theme"]:
            heading += f": {sentence(say(f'theme.{theme}'))}"
        puzzle = load_level(puzzles[game]["source"])
        click.echo(f"\n{heading}{' (start here)' if game == lead else ''}")
        click.echo(board_text(puzzle, puzzle.start))
