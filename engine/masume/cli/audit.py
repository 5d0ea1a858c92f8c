"""The command `masume audit` runs the quality checks on levels and packs."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

import masume
from masume.cli.game_files import echo_survey, game_reports, is_game_file, level_option
from masume.cli.shipped import LEVELS
from masume.cli.terminal import (
    BadInput,
    bad_input,
    echo_json,
    json_option,
    note_unlisted,
    read_level,
    read_pack,
    seconds_option,
    spinner,
)
from masume.core.packs.pack import arrange, is_manifest, read_sources
from masume.library.packs import folder_at, is_folder, toml_files
from masume.library.text import printable

Report = dict[str, Any]


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...", type=click.Path(path_type=Path))
@level_option
@seconds_option(default=60)
@json_option
def audit(paths: tuple[Path, ...], number: int | None, seconds: float, as_json: bool) -> None:
    """Check level files, packs or other folders of them, and games' .py files. With no path, check
    the shipped levels.
    """
    games = [path for path in paths if is_game_file(path) and not is_folder(path)]
    if number and not games:
        raise click.UsageError("--level is only for a game's .py file.")
    found = [_contents(path) for path in paths or [LEVELS] if path not in games]
    packs, files = [], []
    for levels, manifests in found:
        checked = list(map(_pack_report, manifests))
        listed = [file for pack in checked for file in pack.pop("files")]
        # The sort is stable, so within each folder the pack's levels come first, in the pack's
        # order.
        files += sorted(listed + levels, key=lambda file: file.parent)
        packs += checked
    reports = [_file_report(file, seconds) for file in dict.fromkeys(files)]
    for path in filter(_is_archive, paths):
        reports += _archive_reports(path, seconds)
    for path in dict.fromkeys(games):
        reports += game_reports(path, number, seconds)
    passed = all(report["ok"] for report in packs + reports)
    if as_json:
        echo_json({"ok": passed, "levels": reports, "packs": packs})
    else:
        _echo_tables(reports)
    unread = any("error" in report for report in packs + reports)
    raise SystemExit(2 if unread else 0 if passed else 1)


def _is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not is_folder(path)


def _contents(path: Path) -> tuple[list[Path], list[Path]]:
    """Return the level files at this path, and separately any `pack.toml` files."""
    files = [] if _is_archive(path) else [path]
    if is_folder(path) and not (files := [path / name for name in toml_files(path)]):
        raise BadInput(f"{path}: There is no .toml file in this folder.")
    manifests = [file for file in files if is_manifest(file.name)]
    return [file for file in files if file not in manifests], manifests


def _pack_report(path: Path) -> Report:
    """Check a `pack.toml`, and return its report with the level files that it lists.

    An invalid level does not fail this report, since each level gets a report of its own.
    """
    try:
        with bad_input(f"{path.parent}: "):
            manifest, unlisted = arrange(folder := folder_at(path))
            read_sources(folder, manifest)
    except BadInput as error:
        error.show()
        return {"path": str(path), "ok": False, "error": error.message, "files": []}
    note_unlisted(path.parent, unlisted)
    files = [path.parent / name for name in manifest.levels]
    return {"path": str(path), "ok": True, "unlisted": unlisted, "files": files}


def _file_report(path: Path, seconds: float) -> Report:
    try:
        level = read_level(path)
    except BadInput as error:
        return _unread(path, error)
    return _report(path, level, seconds)


def _archive_reports(path: Path, seconds: float) -> list[Report]:
    try:
        levels = read_pack(path).levels
    except BadInput as error:
        return [_unread(path, error)]
    return [_report(path / name, level, seconds) for name, level in levels.items()]


def _unread(path: Path, error: BadInput) -> Report:
    """Print the error and return a failed report, so that the other files are still checked."""
    error.show()
    return {"path": str(path), "ok": False, "checks": [], "error": error.message}


def _report(path: Path, level: masume.Level, seconds: float) -> Report:
    with spinner(f"Checking {path}"):
        return {"path": str(path), "game": level.game, **asdict(masume.audit(level, seconds))}


def _echo_tables(reports: list[Report]) -> None:
    checked = [report for report in reports if "game" in report and "survey" not in report]
    surveyed = [report for report in reports if "survey" in report]
    # The console is made so wide that no column is ever cut. A table takes only the room it needs.
    console = Console(width=400, highlight=False)
    for game in dict.fromkeys(report["game"] for report in checked):
        console.print(_table(game, [report for report in checked if report["game"] == game]))
        click.echo()
    for report in checked:
        for check in report["checks"]:
            if check["why"]:
                click.echo(printable(f"{report['path']}: {check['name']}: {check['why']}"))
    for report in surveyed:
        echo_survey(report)
    if checked or surveyed:
        click.echo(f"{sum(report['ok'] for report in reports)} of {len(reports)} passed.")


def _table(game: str, reports: list[Report]) -> Table:
    rows = [{check["name"]: check for check in report["checks"]} for report in reports]
    fullest_first = sorted(rows, key=len, reverse=True)
    names = dict.fromkeys(name for row in fullest_first for name in row)
    table = Table(game, box=None, pad_edge=False, padding=(0, 1), collapse_padding=True)
    for name in (*names, "difficulty"):
        table.add_column(name, justify="right")
    for report, row in zip(reports, rows, strict=True):
        level = Text(printable(Path(report["path"]).stem))
        difficulty = "-" if report["difficulty"] is None else str(report["difficulty"])
        table.add_row(level, *(_entry(row.get(name)) for name in names), difficulty)
    return table


def _entry(check: dict[str, Any] | None) -> Text:
    if check is None:
        return Text("-", style="dim")
    figure = check["figure"]
    if check["ok"]:
        return Text("ok" if figure is None else str(figure))
    return Text("FAIL" if figure is None else f"FAIL {figure}", style="bold red")
