"""`masume link`."""

from pathlib import Path

import click

from masume.cli.levels import level_argument, session_after, words_of
from masume.cli.terminal import BadInput, bad_input, echo_json, json_option
from masume.core.limits import SAVED_MOVES
from masume.core.messages import say
from masume.locales import sentence


@click.command()
@level_argument
@click.argument("moves", nargs=-1, metavar="[MOVE]...")
@json_option
def link(level: Path, moves: tuple[str, ...], as_json: bool) -> None:
    """Print the part of an address that opens a level, a position or a replay in the page."""
    if len(words_of(moves)) > SAVED_MOVES:
        raise BadInput(sentence(say("link.too_many_moves", limit=SAVED_MOVES)))
    session = session_after(level, moves)
    with bad_input(f"{level}: "):
        fragment = session.link
    echo_json({"link": fragment}) if as_json else click.echo(fragment)
