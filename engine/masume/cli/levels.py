"""This module has the commands `masume play`, `solve`, `explain` and `generate`."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import click

import masume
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
from masume.library.text import board_text

level_argument = click.argument("level", type=A_FILE)


def session_after(path: Path, moves: Sequence[str]) -> masume.Session:
    level = read_level(path)
    with spinner(f"Playing {path}"):
        with bad_input(f"{path}: "):
            session = masume.Session(level)
        for number, move in enumerate(words_of(moves), 1):
            with bad_input(f"{path}: move {number}: "):
                session.play(move)
    return session


def words_of(moves: Sequence[str]) -> list[str]:
    """Return the moves one by one, since a single argument may hold several separated by spaces."""
    return to_ascii(" ".join(moves)).split()


@click.command()
@level_argument
@click.argument("moves", nargs=-1, metavar="[MOVE]...")
@json_option
def play(level: Path, moves: tuple[str, ...], as_json: bool) -> None:
    """Play moves on a level and show the position."""
    session = session_after(level, moves)
    if as_json:
        echo_json({"status": session.status, "state": session.state, "moves": len(session.played)})
    else:
        click.echo(session)


@click.command()
@level_argument
@seconds_option(default=30)
@json_option
def solve(level: Path, seconds: float, as_json: bool) -> None:
    """Find a shortest win, or prove that there is none."""
    loaded = read_level(level)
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


@click.command()
@click.argument("game", type=click.Choice(GAME_IDS, case_sensitive=False))
@click.option("--seed", type=int, required=True, help="The same seed gives the same level.")
@click.option(
    "--tier", type=click.Choice(TIERS, case_sensitive=False), default="medium", show_default=True
)
@json_option
def generate(game: str, seed: int, tier: Tier, as_json: bool) -> None:
    """Print a new level file that passes the audit."""
    with spinner(f"Making a level of {game}"), bad_input():
        level = masume.generate(game, seed, tier)
    if as_json:
        echo_json({"level": masume.dumps(level), "solution": level.solution, "par": level.par})
    else:
        click.echo(masume.dumps(level), nl=False)
