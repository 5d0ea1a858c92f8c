"""This module has the commands `masume play`, `solve`, `explain` and `generate`."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, cast

import click

import masume
from masume.cli.game_files import is_game_file, level_option, read_any_level
from masume.cli.port.data import level_json, position_json
from masume.cli.terminal import (
    A_FILE,
    bad_input,
    echo_json,
    json_option,
    read_level,
    seconds_option,
    spinner,
)
from masume.core.files.text_input import to_ascii
from masume.core.game import TIERS, Tier
from masume.games import GAME_IDS
from masume.library.levels import puzzle_of
from masume.library.session import state_of
from masume.library.text import board_text

level_argument = click.argument("level", type=A_FILE)


def session_after(path: Path, moves: Sequence[str], number: int | None = None) -> masume.Session:
    level = read_any_level(path, number)
    with spinner(f"Playing {path}"):
        with bad_input(f"{path}: "):
            session = masume.Session(level)
        for count, move in enumerate(words_of(moves), 1):
            with bad_input(f"{path}: move {count}: "):
                session.play(move)
    return session


def words_of(moves: Sequence[str]) -> list[str]:
    """Return the moves one by one, since a single argument may hold several separated by spaces."""
    return to_ascii(" ".join(moves)).split()


@click.command()
@level_argument
@click.argument("moves", nargs=-1, metavar="[MOVE]...")
@level_option
@json_option
def play(level: Path, moves: tuple[str, ...], number: int | None, as_json: bool) -> None:
    """Play moves on a level and show the position."""
    session = session_after(level, moves, number)
    # The position is drawn even for --json, so that a mistake in an author's `draw` is reported.
    with bad_input(f"{level}: "):
        drawn = str(session)
    if as_json:
        with bad_input(f"{level}: "):
            position = position_json(session.level, state_of(session))
        echo_json(position | {"moves": len(session.played), "level": level_json(session.level)})
    else:
        click.echo(drawn)


@click.command()
@level_argument
@level_option
@seconds_option(default=30)
@json_option
def solve(level: Path, number: int | None, seconds: float, as_json: bool) -> None:
    """Find a shortest win, or prove that there is none."""
    loaded = read_any_level(level, number)
    with spinner(f"Searching {level}"), bad_input(f"{level}: "):
        found = masume.solve(loaded, seconds)
    if as_json:
        answer = {"solvable": found.solvable, "solution": found.solution, "optimal": found.optimal}
        echo_json(
            {**answer, "bound": found.bound} if found.bound and not found.solvable else answer
        )
        return
    puzzle = puzzle_of(loaded)
    click.echo(board_text(puzzle, puzzle.game.after(puzzle.start, found.solution)))
    click.echo(found)


@click.command()
@level_argument
@seconds_option(default=30, help="Give up after this long.")
@json_option
def explain(level: Path, seconds: float, as_json: bool) -> None:
    """Solve a Light level by reasoning, and give the reason for each step."""
    loaded = read_level(level)
    with spinner(f"Reasoning about {level}"), bad_input(f"{level}: "):
        explanation = masume.explain(loaded, seconds)
    if as_json:
        echo_json(asdict(explanation))
    else:
        click.echo(explanation)


class _GameOrFile(click.Choice[str]):
    """This argument is the id of a built-in game, or the path of a game's .py file."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return str(value) if is_game_file(Path(value)) else super().convert(value, param, ctx)


@click.command()
@click.argument("game", type=_GameOrFile(GAME_IDS, case_sensitive=False), metavar="GAME")
@click.option("--seed", type=int, required=True, help="The same seed gives the same level.")
@click.option(
    "--tier", type=click.Choice(TIERS, case_sensitive=False), default="medium", show_default=True
)
@level_option
@click.option("--lock", multiple=True, metavar="CELLS", help="Cells that a variation leaves alone.")
@json_option
def generate(
    game: str, seed: int, tier: Tier, number: int | None, lock: tuple[str, ...], as_json: bool
) -> None:
    """Print a new level file that passes the audit.

    GAME is nightfall, light, stealth, flow, tactics or reversi. If it is a game's .py file, print a
    variation of one of its levels instead.
    """
    if is_game_file(Path(game)):
        _echo_variation(Path(game), number, seed, words_of(lock), as_json)
        return
    if number or lock:
        raise click.UsageError("--level and --lock are only for a game's .py file.")
    with spinner(f"Making a level of {game}"), bad_input():
        level = masume.generate(game, seed, tier)
    if as_json:
        echo_json({"level": masume.dumps(level), "solution": level.solution, "par": level.par})
    else:
        click.echo(masume.dumps(level), nl=False)


def _echo_variation(
    path: Path, number: int | None, seed: int, lock: list[str], as_json: bool
) -> None:
    original = read_any_level(path, number)
    locked = " ".join(lock).replace(",", " ").split()
    with spinner(f"Varying {path}"), bad_input(f"{path}: "):
        level = cast(masume.GameLevel, masume.generate(original, seed, locked=locked))
    if as_json:
        echo_json({"rows": level.rows, "par": level.par, "solution": level.solution})
    else:
        click.echo(level.text)
        click.echo(f"Par {level.par}: {' '.join(level.solution or ())}", err=True)
