"""The command `masume field` computes the flow field of a map."""

import re
from itertools import chain
from pathlib import Path
from time import perf_counter

import click

import masume
from masume.cli.terminal import A_FILE, BadInput, bad_input, echo_json, json_option, spinner
from masume.core.files.text_input import to_ascii
from masume.core.limits import MAP_BYTES
from masume.core.messages import quote
from masume.games.flow.lab.maps import read_map
from masume.games.flow.lab.tiles import OPEN_COSTS
from masume.grid.terrain import FLOOR, Terrain
from masume.library.levels import read_file
from masume.library.maps import WIDEST_PRINTED

PICTURE_SIDE = 768
X_Y = re.compile(r"\s*(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})\s*")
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
@click.option("--png", type=click.Path(path_type=Path), help="Write a picture to this file.")
@json_option
def field(path: Path, goals: tuple[str, ...], png: Path | None, as_json: bool) -> None:
    """Find every cell's distance from the goal, on a Moving AI map or a bare grid."""
    with bad_input():
        grid = read_file(path, read_map, MAP_BYTES)
    points = [read_point("--goal", goal) for goal in goals] or [
        (cell % grid.width, cell // grid.width) for cell in grid.goals
    ]
    if not points:
        raise click.UsageError("Missing option '--goal'. The map lists no goals of its own.")
    rows = grid.rows
    with spinner(f"Flooding {path}"), bad_input(f"{path}: "):
        began = perf_counter()
        flow = masume.flow_field(rows, points, OPEN_COSTS)
        # Both are computed lazily, so read them here to include that work in the timing.
        _ = flow.distance, flow.arrows
        seconds = perf_counter() - began
    if png:
        _write_picture(grid.terrain(), flow, png, path)
    if as_json:
        echo_json({"distance": flow.distance, "arrows": flow.arrows, "seconds": seconds})
        return
    if flow.width <= WIDEST_PRINTED:
        click.echo(flow)
    click.echo(f"{flow.summary}, in {1000 * seconds:,.2f} ms.")
    if flow.width > WIDEST_PRINTED and not png:
        click.echo("The map is too wide to draw here: use --png or --json.")


def read_point(option: str, text: str) -> tuple[int, int]:
    if not (found := X_Y.fullmatch(to_ascii(text))):
        raise BadInput(f'{option} "{quote(text)}" is not X,Y. Give two whole numbers, such as 3,0.')
    return int(found[1]), int(found[2])


def _write_picture(terrain: Terrain, flow: masume.FlowField, path: Path, source: Path) -> None:
    from PIL import Image  # Pillow is slow to import, so it is imported only when `--png` is given.

    beyond = max(map(max, flow.distance)) + 1

    def ink(cost: int, distance: int) -> int:
        if distance > 0:
            return MUD_INK if cost > FLOOR else distance * SHADES // beyond
        return GOAL_INK if distance == 0 else CUT_OFF_INK if cost else WALL_INK

    width, height, costs = terrain
    picture = Image.frombytes("P", (width, height), bytes(map(ink, costs, chain(*flow.distance))))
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
