"""Open the map that `masume field` or `masume path` is given: rows of tiles, or a cost table."""

import re
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from masume.cli.terminal import BadInput, bad_input
from masume.core.files.cost_table import is_cost_table, read_cost_table
from masume.core.files.text_input import to_ascii
from masume.core.limits import MAP_BYTES
from masume.core.messages import quote
from masume.games.flow.lab.maps import decode, read_map
from masume.games.flow.lab.tiles import OPEN_COSTS
from masume.grid.cost_map import Point
from masume.library.levels import read_file
from masume.library.map_arguments import Costs

X_Y = re.compile(r"\s*(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})\s*")


class MapFile(NamedTuple):
    rows: list[Any]
    costs: Costs | None
    """The cost of each tile, or None if the rows hold the costs themselves."""
    goals: list[Point]


def open_map(path: Path) -> MapFile:
    with bad_input():
        return read_file(path, partial(_read, name=path.name), MAP_BYTES)


def _read(data: bytes, name: str) -> MapFile:
    text = decode(data)
    if is_cost_table(text, name):
        return MapFile(read_cost_table(text), None, [])
    grid = read_map(data)
    goals = [(cell % grid.width, cell // grid.width) for cell in grid.goals]
    return MapFile(grid.rows, OPEN_COSTS, goals)


def read_point(option: str, text: str) -> Point:
    if not (found := X_Y.fullmatch(to_ascii(text))):
        raise BadInput(f'{option} "{quote(text)}" is not X,Y. Give two whole numbers, such as 3,0.')
    return int(found[1]), int(found[2])
