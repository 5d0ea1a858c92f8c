"""The commands share these helpers for reading levels, reporting errors and showing progress."""

import json
import math
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import IO, Any

import click

from masume import Error, Level, Pack, load, load_pack
from masume.core.tasks import Result, Task, finish
from masume.library.text import printable


class BadInput(click.ClickException):
    exit_code = 2

    def show(self, file: IO[Any] | None = None) -> None:
        # A mistake in a game's file ends with a board, whose indented rows keep their lines.
        first, *board = self.message.split("\n    ")
        lines = [f"masume: {first}", *(f"    {row}" for row in board)]
        click.echo("\n".join(map(printable, lines)), file=file, err=True)


A_FILE = click.Path(path_type=Path, readable=False)
"""This is the type of a file argument. Click does not check that the file can be read, so that our
own reader reports any problem in one line.
"""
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


@contextmanager
def bad_input(prefix: str = "") -> Iterator[None]:
    """Turn the library's errors into a message and exit status 2."""
    try:
        yield
    except Error as error:
        raise BadInput(f"{prefix}{error}") from None


def read_level(path: Path) -> Level:
    with bad_input():
        return load(path)


def read_pack(path: Path) -> Pack:
    with bad_input():
        pack = load_pack(path)
    note_unlisted(path, pack.unlisted)
    return pack


def note_unlisted(folder: Path, paths: list[str]) -> None:
    if paths:
        note = f"masume: {folder}: Left out, since pack.toml does not list them: {', '.join(paths)}"
        click.echo(printable(note), err=True)


def spinner(doing: str) -> AbstractContextManager[object]:
    """Return a context manager that shows a spinner, if standard error is a terminal."""
    if not sys.stderr.isatty():
        return nullcontext()
    # Rich is slow to import, so it is imported only when a spinner is really shown.
    from rich.console import Console

    return Console(stderr=True, markup=False).status(printable(doing).replace("[", r"\["))


def work(task: Task[Result], doing: str) -> Result:
    with spinner(doing):
        return finish(task)


def echo_json(answer: dict[str, Any]) -> None:
    click.echo(json.dumps(answer))
