"""What the commands share: reading a level, failing clearly, progress and the board."""

import json
import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import IO, Any

import click
from rich.console import Console

from masume.cli.words import printable, sentence
from masume.core.game import Puzzle
from masume.core.limits import LEVEL_BYTES
from masume.core.messages import Refusal
from masume.core.tasks import Result, Task, finish
from masume.games import load_level
from masume.grid.board import cell_name


class BadInput(click.ClickException):
    exit_code = 2

    def show(self, file: IO[Any] | None = None) -> None:
        click.echo(f"masume: {printable(self.message)}", file=file, err=True)


json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


def _finite(_context: click.Context, _option: click.Parameter, seconds: float) -> float:
    if not math.isfinite(seconds):
        raise click.BadParameter(f"{seconds} is not a number of seconds.")
    return seconds


def seconds_option(
    default: float, help: str = 'Answer "out of time" after this long on a level.'
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(
        "--seconds",
        type=click.FloatRange(min=0, min_open=True),
        default=default,
        show_default=True,
        callback=_finite,
        help=help,
    )


def read_puzzle(path: Path) -> Puzzle:
    return read_file(path, load_level, LEVEL_BYTES)


def read_file(path: Path, read: Callable[[bytes], Result], most_bytes: int) -> Result:
    try:
        with path.open("rb") as file:
            # One byte more than the limit is enough to refuse a file of any size.
            return read(file.read(most_bytes + 1))
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}.") from None
    except Refusal as refusal:
        raise BadInput(f"{path}: {sentence(refusal.message)}") from None


def work(task: Task[Result], doing: str) -> Result:
    """Run a task, with a spinner if standard error is a terminal."""
    console = Console(stderr=True, markup=False)
    if not console.is_terminal:
        return finish(task)
    with console.status(printable(doing).replace("[", r"\[")):
        return finish(task)


def echo_json(answer: dict[str, Any]) -> None:
    click.echo(json.dumps(answer))


def echo_board(puzzle: Puzzle, state: Any) -> None:
    if title := puzzle.level.title.get("en"):
        click.echo(printable(title))
    echo_rows(puzzle.game.sketch(state), puzzle.game.scene(state).get("hex", False))


def echo_rows(rows: Sequence[Sequence[str]], hexes: bool) -> None:
    """Cells under their letters and beside their numbers. Every second row of hexes is shifted."""
    size = max(len(cell) for row in rows for cell in row)
    letters = [cell_name(x, 0)[0] for x in range(len(rows[0]))]
    for number, row in enumerate([letters, *rows]):
        shift = " " * ((size + 1) // 2) if hexes and number and number % 2 == 0 else ""
        cells = " ".join(cell.center(size) for cell in row)
        click.echo(f"{number or '':>2} {shift}{cells}".rstrip())
