"""The command `masume link` prints a link to a level, a position, a pack or a one-file game."""

from pathlib import Path

import click

from masume.cli.game_files import is_game_file, read_game, warn_of_failing_level
from masume.cli.game_site import source_in
from masume.cli.levels import level_argument, session_after, words_of
from masume.cli.terminal import BadInput, bad_input, echo_json, json_option, read_pack
from masume.core.limits import CHAT_CHARACTERS, SAVED_MOVES
from masume.core.messages import say
from masume.core.packs.pack import is_manifest
from masume.features.game_files import link_to_game
from masume.library.packs import is_folder
from masume.locales import sentence


@click.command()
@level_argument
@click.argument("moves", nargs=-1, metavar="[MOVE]...")
@json_option
def link(level: Path, moves: tuple[str, ...], as_json: bool) -> None:
    """Print the part of an address that opens a level, a position or a replay in the page.

    LEVEL may also be a pack: a folder of levels, or a ZIP of one. Or it may be a game's .py file.
    """
    is_pack = is_folder(level) or level.suffix.lower() == ".zip" or is_manifest(level.name)
    make = _pack_link if is_pack else _game_link if is_game_file(level) else _level_link
    fragment = make(level, moves)
    if as_json:
        echo_json({"link": fragment})
    else:
        click.echo(fragment)


def _pack_link(path: Path, moves: tuple[str, ...]) -> str:
    if moves:
        raise BadInput(f"{path}: A link to a pack holds no moves.")
    pack = read_pack(path)
    with bad_input(f"{path}: "):
        fragment = pack.link
    return _noting_length(fragment, "a ZIP of the folder")


def _game_link(path: Path, moves: tuple[str, ...]) -> str:
    if moves:
        raise BadInput(f"{path}: A link to a game holds no moves.")
    warn_of_failing_level(path, read_game(path))
    with bad_input(f"{path}: "):
        return _noting_length(link_to_game(source_in(path)), "the file")


def _noting_length(fragment: str, instead: str) -> str:
    """Return the link, after a note on standard error if it is too long for a chat message."""
    if len(fragment) > CHAT_CHARACTERS:
        advice = f"Send {instead} instead, or use `masume export`."
        click.echo(f"masume: {sentence(say('link.long', count=len(fragment)))} {advice}", err=True)
    return fragment


def _level_link(level: Path, moves: tuple[str, ...]) -> str:
    if len(words_of(moves)) > SAVED_MOVES:
        raise BadInput(sentence(say("link.too_many_moves", limit=SAVED_MOVES)))
    session = session_after(level, moves)
    with bad_input(f"{level}: "):
        return session.link
