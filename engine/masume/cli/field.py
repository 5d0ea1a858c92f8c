"""The command `masume field` computes the flow field of a map."""

from itertools import chain
from pathlib import Path
from time import perf_counter
from typing import Any

import click

import masume
from masume.cli.map_file import MapFile, open_map, read_point
from masume.cli.terminal import A_FILE, BadInput, bad_input, echo_json, json_option, spinner
from masume.grid.terrain import FLOOR
from masume.library.maps import WIDEST_PRINTED

PICTURE_SIDE = 768
SHADES = 250
NEAR, FAR = (150, 222, 255), (36, 34, 128)
GOAL_INK, WALL_INK, MUD_INK, CUT_OFF_INK = range(SHADES, SHADES + 4)
INKS = [(255, 200, 87), (6, 9, 20), (120, 86, 52), (58, 62, 76)]


@click.command()
@click.argument("path", metavar="MAP", type=A_FILE)
@click.option(
    "--goal",
    "goals",
    metavar="X,Y",
    multiple=True,
    help="Counted from 0,0 at the top left. Give it again for more goals."
    " It may be left out if the map lists its goals.",
)
@click.option("--diagonal", is_flag=True, help="Allow diagonal steps, but not past a wall.")
@click.option("--png", type=click.Path(path_type=Path), help="Write a picture to this file.")
@json_option
def field(
    path: Path, goals: tuple[str, ...], diagonal: bool, png: Path | None, as_json: bool
) -> None:
    """Find each cell's distance from the goal, on a Moving AI map, bare grid or CSV of costs."""
    opened = open_map(path)
    points = [read_point("--goal", goal) for goal in goals] or opened.goals
    if not points:
        raise click.UsageError("Missing option '--goal'. The map lists no goals of its own.")
    with spinner(f"Flooding {path}"), bad_input(f"{path}: "):
        began = perf_counter()
        flow = masume.flow_field(opened.rows, points, opened.costs, diagonal)
        # Both are computed lazily, so read them here to include that work in the timing.
        _ = flow.distance, flow.arrows
        seconds = perf_counter() - began
    if png:
        _write_picture(opened, flow, png, path)
    if as_json:
        echo_json({"distance": flow.distance, "arrows": flow.arrows, "seconds": seconds})
        return
    if flow.width <= WIDEST_PRINTED:
        click.echo(flow)
    click.echo(f"{flow.summary}, in {1000 * seconds:,.2f} ms.")
    if flow.width > WIDEST_PRINTED and not png:
        click.echo("The map is too wide to draw here: use --png or --json.")


def _write_picture(opened: MapFile, flow: masume.FlowField, path: Path, source: Path) -> None:
    from PIL import Image  # Pillow is slow to import, so it is imported only when `--png` is given.

    width, height, farthest = flow.width, flow.height, max(map(max, flow.distance))
    tiles = opened.costs or {}

    def ink(tile: Any, distance: float) -> int:
        # Any cell of a table may cost more than 1, so only a map of tiles shows its mud.
        if distance > 0:
            is_mud = tiles.get(tile, FLOOR) > FLOOR
            return MUD_INK if is_mud else int(distance / farthest * (SHADES - 1))
        is_open = tile in tiles if tiles else tile
        return GOAL_INK if distance == 0 else CUT_OFF_INK if is_open else WALL_INK

    inks = bytes(map(ink, chain(*opened.rows), chain(*flow.distance)))
    picture = Image.frombytes("P", (width, height), inks)
    fade = [
        [a + (b - a) * n // SHADES for a, b in zip(NEAR, FAR, strict=True)] for n in range(SHADES)
    ]
    picture.putpalette(b"".join(map(bytes, [*fade, *INKS])))
    scale = max(1, PICTURE_SIDE // max(width, height))
    try:
        if path.exists() and path.samefile(source):
            raise BadInput(f"{path}: The picture would overwrite the map.")
        picture.resize((width * scale, height * scale)).save(path, "PNG")
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}.") from None
