"""The command `masume path` finds a path on a map, or checks a file of benchmark scenarios."""

from functools import partial
from pathlib import Path

import click

from masume.cli.map_file import open_map, read_point
from masume.cli.terminal import A_FILE, bad_input, echo_json, json_option, spinner
from masume.core.limits import MAP_BYTES
from masume.games.flow.lab.scenarios import matches, read_scenarios
from masume.games.flow.lab.tiles import TileMap
from masume.grid.cost_map import CostMap
from masume.grid.paths import METHODS, Method
from masume.library.levels import read_file
from masume.library.map_arguments import read_map
from masume.library.maps import WIDEST_PRINTED, figure
from masume.library.paths import search
from masume.library.text import table_text


@click.command()
@click.argument("file", metavar="MAP", type=A_FILE)
@click.option("--from", "start", metavar="X,Y", help="Counted from 0,0 at the top left.")
@click.option("--to", "goal", metavar="X,Y")
@click.option("--diagonal", is_flag=True, help="Allow diagonal steps, but not past a wall.")
@click.option("--hex", "hexes", is_flag=True, help="Rows 1, 3, 5... lie half a cell to the right.")
@click.option(
    "--method",
    type=click.Choice(METHODS, case_sensitive=False),
    help="If it is left out, a cheapest path is found by the fastest search for the map.",
)
@click.option("--scen", type=A_FILE, help="Check the lengths in this .scen file instead.")
@json_option
def path(
    file: Path,
    start: str | None,
    goal: str | None,
    diagonal: bool,
    hexes: bool,
    method: Method | None,
    scen: Path | None,
    as_json: bool,
) -> None:
    """Find a path on a Moving AI map, a bare grid or a CSV of costs."""
    if bool(scen) == bool(start) or bool(start) != bool(goal):
        raise click.UsageError("Give either --from and --to, or --scen.")
    if scen and hexes:
        raise click.UsageError("The lengths in a .scen file are for squares, so leave out --hex.")
    opened = open_map(file)
    grid = read_map(opened.rows, opened.costs)
    if scen:
        with bad_input(f"{file}: "):
            return _check(grid, scen, method, as_json)
    ends = read_point("--from", start or ""), read_point("--to", goal or "")
    with spinner(f"Searching {file}"), bad_input(f"{file}: "):
        found = search(grid, *ends, diagonal, method, hexes)
    if as_json:
        length = found.length if found.cells else None
        return echo_json({"length": length, "cells": found.cells, "visited": found.visited})
    if grid.width <= WIDEST_PRINTED:
        cells = set(found.cells)
        marks = [
            ["*" if (x, y) in cells else _mark(tile) for x, tile in enumerate(row)]
            for y, row in enumerate(opened.rows)
        ]
        is_spaced = hexes or not opened.costs
        click.echo(table_text(marks, hexes) if is_spaced else "\n".join(map("".join, marks)))
    outcome = f"Length {_rounded(found.length):,}" if found.cells else "There is no way"
    return click.echo(f"{outcome}. Cells visited: {found.visited:,}.")


def _mark(tile: str | float) -> str:
    return tile if isinstance(tile, str) else figure(tile) if tile else "#"


def _rounded(length: float) -> float:
    """Return a length to five decimal places, or to five figures if it is under 1."""
    return float(f"{length:.5g}") if 0 < length < 1 else round(length, 5)


def _check(grid: CostMap, scen: Path, method: Method | None, as_json: bool) -> None:
    """Compare our path lengths with those in a Moving AI `.scen` file, and exit with status 1 if
    any differ. Diagonal steps are always allowed, since the published lengths assume them.
    """
    size, differing = TileMap(grid.width, bytes(grid.width * grid.height)), []
    with bad_input():
        scenarios = read_file(scen, partial(read_scenarios, grid=size), MAP_BYTES)
    with spinner(f"Checking {scen}"):
        for number, each in enumerate(scenarios, 1):
            ends = [
                (cell % grid.width, cell // grid.width) for cell in (each["start"], each["goal"])
            ]
            length = None
            if all(grid.is_open(*end) for end in ends):
                found = search(grid, ends[0], ends[1], True, method, False)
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
