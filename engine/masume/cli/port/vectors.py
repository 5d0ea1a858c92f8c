"""This module has the command `masume vectors`."""

import json
from itertools import islice
from pathlib import Path

import click

from masume.cli.game_files import level_option, read_any_level
from masume.cli.port.data import (
    LARGEST_EXACT,
    level_json,
    position_json,
    with_large_integers_as_text,
)
from masume.cli.port.games import GameMaker, Step
from masume.cli.port.keys import Json
from masume.cli.terminal import A_FILE, BadInput, bad_input, spinner
from masume.games.reversi.rules.gameplay import MASTERS
from masume.library.levels import Level, puzzle_of

VERSION = 1
MOST_GAMES = 1000
MOST_MOVES = 1000
MOST_MOVES_IN_ALL = 50_000


@click.command()
@click.argument("path", type=A_FILE, metavar="LEVEL")
@click.option(
    "--seed",
    type=click.IntRange(-LARGEST_EXACT, LARGEST_EXACT),
    metavar="N",
    required=True,
    help="The same seed gives the same bytes.",
)
@click.option(
    "--games",
    type=click.IntRange(1, MOST_GAMES),
    default=20,
    show_default=True,
    help="How many games to play.",
)
@click.option(
    "--moves",
    type=click.IntRange(1, MOST_MOVES),
    default=60,
    show_default=True,
    help="The most random moves in one game.",
)
@level_option
@click.option("--json", is_flag=True, expose_value=False, help="The output is JSON in any case.")
def vectors(path: Path, seed: int, games: int, moves: int, number: int | None) -> None:
    """Print seeded games as JSON, to test a port against."""
    if games * moves > MOST_MOVES_IN_ALL:
        raise BadInput(f"--games times --moves may be {MOST_MOVES_IN_ALL:,} at most.")
    level = read_any_level(path, number)
    with spinner(f"Playing {path}"), bad_input(f"{path}: "):
        described = level_json(level)
        if MASTERS[-1] in (described.get("black"), described.get("white")):
            raise BadInput(
                f"{path}: {MASTERS[-1]} thinks by the clock, so its games would differ between"
                " machines. Choose another rival."
            )
        maker = GameMaker(puzzle_of(level), seed, moves)
        start = {"replies": maker.opening.replies} | position_json(level, maker.opening.state)
        played = [_game_json(level, start, steps) for steps in islice(maker.games(), games)]
    answer = {"masume": "vectors", "version": VERSION, "seed": seed, "level": described}
    answer |= {"start": start, "games": played}
    # Bytes are printed so that the line ends in the same way on Windows.
    click.echo(json.dumps(with_large_integers_as_text(answer)).encode())
    if not any(game["status"] == "won" for game in played):
        click.echo("masume: No win was found, so these games do not test winning.", err=True)


def _game_json(level: Level, start: Json, steps: list[Step]) -> Json:
    listed = [
        {"move": move, "replies": replies} | position_json(level, state)
        for move, replies, state in steps
    ]
    return {"status": [start, *listed][-1]["status"], "steps": listed}
