"""`masume link`."""

from pathlib import Path

import click

from masume.cli.levels import level_argument
from masume.cli.terminal import BadInput, echo_json, json_option, read_puzzle, work
from masume.cli.words import sentence
from masume.core.limits import SAVED_MOVES
from masume.core.messages import Refusal, say
from masume.core.session import Session
from masume.core.typed import plain_tiles
from masume.features.link import write_link


@click.command()
@level_argument
@click.argument("moves", nargs=-1, metavar="[MOVE]...")
@json_option
def link(level: Path, moves: tuple[str, ...], as_json: bool) -> None:
    """Print the part of an address that opens a level, a position or a replay in the page."""
    session, words = Session(read_puzzle(level)), plain_tiles(" ".join(moves)).split()
    if len(words) > SAVED_MOVES:
        raise BadInput(sentence(say("link.too_many_moves", limit=SAVED_MOVES)))
    try:
        if words:
            work(session.follow(words), f"Playing {level}")
    except Refusal as refusal:
        number = len(session.own_turns) + 1
        raise BadInput(f"{level}: move {number}: {sentence(refusal.message)}") from None
    try:
        fragment = write_link(session.puzzle.level, session.line)
    except Refusal as refusal:
        raise BadInput(f"{level}: {sentence(refusal.message)}") from None
    echo_json({"link": fragment}) if as_json else click.echo(fragment)
