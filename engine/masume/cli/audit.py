"""`masume audit`."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

import masume
from masume.cli.shipped import LEVELS
from masume.cli.terminal import (
    BadInput,
    echo_json,
    json_option,
    read_level,
    seconds_option,
    spinner,
)
from masume.library.text import printable

Report = dict[str, Any]


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...", type=click.Path(path_type=Path))
@seconds_option(default=60)
@json_option
def audit(paths: tuple[Path, ...], seconds: float, as_json: bool) -> None:
    """Check level files, or folders of them. With no path, check the shipped levels."""
    files = [file for path in paths or [LEVELS] for file in _level_files(path)]
    reports = [_report(file, seconds) for file in files]
    passed = all(report["ok"] for report in reports)
    if as_json:
        echo_json({"ok": passed, "levels": reports})
    else:
        _echo_tables(reports)
    unread = any("error" in report for report in reports)
    raise SystemExit(2 if unread else 0 if passed else 1)


def _level_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # Hidden files, such as the `._` twins that macOS leaves, are not levels.
    if files := sorted(path.rglob("[!.]*.[tT][oO][mM][lL]")):
        return files
    raise BadInput(f"{path}: There is no .toml file in this folder.")


def _report(path: Path, seconds: float) -> Report:
    """An unreadable file is reported, and does not keep the others from being checked."""
    try:
        level = read_level(path)
    except BadInput as error:
        error.show()
        return {"path": str(path), "ok": False, "checks": [], "error": error.message}
    with spinner(f"Checking {path}"):
        return {"path": str(path), "game": level.game, **asdict(masume.audit(level, seconds))}


def _echo_tables(reports: list[Report]) -> None:
    checked = [report for report in reports if "game" in report]
    # Wide enough that no column is ever cut; a table takes only the room that it needs.
    console = Console(width=400, highlight=False)
    for game in dict.fromkeys(report["game"] for report in checked):
        console.print(_table(game, [report for report in checked if report["game"] == game]))
        click.echo()
    for report in checked:
        for check in report["checks"]:
            if not check["ok"]:
                click.echo(printable(f"{report['path']}: {check['name']}: {check['why']}"))
    if checked:
        click.echo(f"{sum(report['ok'] for report in reports)} of {len(reports)} passed.")


def _table(game: str, reports: list[Report]) -> Table:
    rows = [{check["name"]: check for check in report["checks"]} for report in reports]
    fullest_first = sorted(rows, key=len, reverse=True)
    names = dict.fromkeys(name for row in fullest_first for name in row)
    table = Table(game, box=None, pad_edge=False, padding=(0, 1), collapse_padding=True)
    for name in names:
        table.add_column(name, justify="right")
    for report, row in zip(reports, rows, strict=True):
        level = Text(printable(Path(report["path"]).stem))
        table.add_row(level, *(_entry(row.get(name)) for name in names))
    return table


def _entry(check: dict[str, Any] | None) -> Text:
    if check is None:
        return Text("-", style="dim")
    figure = check["figure"]
    if check["ok"]:
        return Text("ok" if figure is None else str(figure))
    return Text("FAIL" if figure is None else f"FAIL {figure}", style="bold red")
