"""The command `masume path` finds a path on a map, or checks a file of benchmark scenarios."""

from functools import partial
from pathlib import Path

import click

from masume.cli.field import read_point
from masume.cli.terminal import A_FILE, bad_input, echo_json, json_option, spinner
from masume.core.limits import MAP_BYTES
from masume.games.flow.lab.maps import read_map
from masume.games.flow.lab.scenarios import matches, read_scenarios
from masume.games.flow.lab.tiles import OPEN_COSTS, TileMap
from masume.grid.paths import METHODS, Method
from masume.library.levels import read_file
from masume.library.maps import WIDEST_PRINTED
from masume.library.paths import search


@click.command()
@click.argument("file", metavar="MAP", type=A_FILE)
@click.option("--from", "start", metavar="X,Y", help="Counted from 0,0 at the top left.")
@click.option("--to", "goal", metavar="X,Y")
@click.option("--diagonal", is_flag=True, help="Allow diagonal steps, but not past a wall.")
@click.option(
    "--method", type=click.Choice(METHODS, case_sensitive=False), default="astar", show_default=True
)
@click.option("--scen", type=A_FILE, help="Check the lengths in this .scen file instead.")
@json_option
def path(
    file: Path,
    start: str | None,
    goal: str | None,
    diagonal: bool,
    method: Method,
    scen: Path | None,
    as_json: bool,
) -> None:
    """Find a path on a Moving AI map or a bare grid."""
    if bool(scen) == bool(start) or bool(start) != bool(goal):
        raise click.UsageError("Give either --from and --to, or --scen.")
    with bad_input():
        grid = read_file(file, read_map, MAP_BYTES)
    if scen:
        return _check(grid, scen, method, as_json)
    ends = read_point("--from", start or ""), read_point("--to", goal or "")
    with spinner(f"Searching {file}"), bad_input(f"{file}: "):
        found = search(grid.rows, *ends, diagonal, method, OPEN_COSTS)
    if as_json:
        length = found.length if found.cells else None
        return echo_json({"length": length, "cells": found.cells, "visited": found.visited})
    if grid.width <= WIDEST_PRINTED:
        cells = set(found.cells)
        for y, row in enumerate(grid.rows):
            click.echo("".join("*" if (x, y) in cells else tile for x, tile in enumerate(row)))
    outcome = f"Length {round(found.length, 5):,}" if found.cells else "There is no way"
    return click.echo(f"{outcome}. Cells visited: {found.visited:,}.")


def _check(grid: TileMap, scen: Path, method: Method, as_json: bool) -> None:
    """Compare our path lengths with those in a Moving AI `.scen` file, and exit with status 1 if
    any differ. Diagonal steps are always allowed, since the published lengths assume them.
    """
    with bad_input():
        scenarios = read_file(scen, partial(read_scenarios, grid=grid), MAP_BYTES)
    rows, differing = grid.rows, []
    with spinner(f"Checking {scen}"):
        for number, each in enumerate(scenarios, 1):
            length, ends = None, (each["start"], each["goal"])
            if all(map(grid.cost, ends)):
                start, goal = ((cell % grid.width, cell // grid.width) for cell in ends)
                found = search(rows, start, goal, True, method, OPEN_COSTS)
                length = found.length if found.cells else None
            if not matches(each["length"], length):
                differing.append(
                    {"scenario": number, "published": float(each["length"]), "length": length}
                )
    matched = len(scenarios) - len(differing)
    if as_json:
        echo_json({"scenarios": len(scenarios), "matched": matched, "differing": differing})
    else:
        for miss in differing:
            ours = "no way" if miss["length"] is None else round(miss["length"], 5)
            click.echo(
                f"Scenario {miss['scenario']}: {miss['published']} is published, not {ours}."
            )
        click.echo(f"{matched:,} of {len(scenarios):,} published lengths match.")
    raise SystemExit(1 if differing else 0)
