"""`masume field`."""

import re
from pathlib import Path

import click

from masume.cli.terminal import BadInput, echo_json, json_option, read_file, work
from masume.cli.words import sentence
from masume.core.limits import MAP_BYTES
from masume.core.messages import quote, say
from masume.core.tasks import timed
from masume.core.typed import plain_tiles
from masume.games.flow.lab.maps import read_map
from masume.grid.board import Cell
from masume.grid.distance import UNREACHED
from masume.grid.field import FlowField, flow_field
from masume.grid.terrain import MUD, WALL, Terrain

WIDEST_DRAWN = 40
PICTURE_SIDE = 768
X_Y = re.compile(r"\s*(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})\s*")
ARROWS = "↑→↓←*"
SHADES = 250
NEAR, FAR = (150, 222, 255), (36, 34, 128)
GOAL_INK, WALL_INK, MUD_INK, CUT_OFF_INK = range(SHADES, SHADES + 4)
INKS = [(255, 200, 87), (6, 9, 20), (120, 86, 52), (58, 62, 76)]


@click.command()
@click.argument("path", metavar="MAP", type=click.Path(path_type=Path, readable=False))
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
    grid = read_file(path, read_map, MAP_BYTES)
    terrain = grid.terrain()
    cells = [_goal(path, terrain, goal) for goal in goals] or list(grid.goals)
    if not cells:
        raise click.UsageError("Missing option '--goal'. The map lists no goals of its own.")
    flow, seconds = work(timed(flow_field(terrain, cells)), f"Flooding {path}")
    if png:
        _write_picture(terrain, flow, png, path)
    width, height, costs = terrain
    rows = [range(top, top + width) for top in range(0, len(costs), width)]
    if as_json:
        distance = [flow.distance[row.start : row.stop].tolist() for row in rows]
        arrows = flow.arrows.translate(b"nesw.".ljust(256)).decode()
        ways = [arrows[row.start : row.stop] for row in rows]
        echo_json({"distance": distance, "arrows": ways, "seconds": seconds})
        return
    farthest = max(flow.distance)
    if width <= WIDEST_DRAWN:
        for row in rows:
            marks = (_mark(terrain, flow, cell).rjust(len(str(farthest)) + 1) for cell in row)
            click.echo(" ".join(marks))
    reached = len(costs) - flow.distance.count(UNREACHED)
    click.echo(
        f"{width} x {height}: reached {reached:,} of {len(costs) - costs.count(WALL):,} open cells,"
        f" the farthest at {farthest:,}, in {1000 * seconds:,.2f} ms."
    )
    if width > WIDEST_DRAWN and not png:
        click.echo("The map is too wide to draw here: use --png or --json.")


def _goal(path: Path, terrain: Terrain, text: str) -> Cell:
    if not (found := X_Y.fullmatch(plain_tiles(text))):
        raise BadInput(f'--goal "{quote(text)}" is not X,Y. Give two whole numbers, such as 3,0.')
    x, y = map(int, found.groups())
    width, height, costs = terrain
    if not (0 <= x < width and 0 <= y < height):
        fault = say("flow.map.goal_outside", goal=f"{x},{y}", last=f"{width - 1},{height - 1}")
    elif costs[y * width + x] == WALL:
        fault = say("flow.map.goal_in_wall", goal=f"{x},{y}")
    else:
        return y * width + x
    raise BadInput(f"{path}: {sentence(fault)}")


def _mark(terrain: Terrain, flow: FlowField, cell: Cell) -> str:
    if flow.distance[cell] == UNREACHED:
        return "#" if terrain.costs[cell] == WALL else "."
    return f"{flow.distance[cell]}{ARROWS[flow.arrows[cell]]}"


def _write_picture(terrain: Terrain, flow: FlowField, path: Path, source: Path) -> None:
    from PIL import Image  # Only this option should wait for it to load.

    beyond = max(flow.distance) + 1

    def ink(cost: int, distance: int) -> int:
        if distance > 0:
            return MUD_INK if cost == MUD else distance * SHADES // beyond
        return GOAL_INK if distance == 0 else CUT_OFF_INK if cost else WALL_INK

    width, height, costs = terrain
    picture = Image.frombytes("P", (width, height), bytes(map(ink, costs, flow.distance)))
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
