"""These helpers let lessons use the games' own searches and scenes on a lesson's board."""

from collections.abc import Mapping, Sequence
from typing import Any

from masume.core.scene import Scene
from masume.games import find_game, load_level
from masume.grid.distance import weighted_distances
from masume.grid.reach import Point
from masume.grid.terrain import WALL, Terrain
from masume.learn.case import Case

MEADOW_COSTS = {".": 1, "~": 3}

NEIGHBOURS = '''
STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # n, e, s, w


def neighbours(rows, x, y):
    """The cells beside (x, y) that are not walls."""
    found = []
    for dx, dy in STEPS:
        u, v = x + dx, y + dy
        if 0 <= u < len(rows[0]) and 0 <= v < len(rows):
            if rows[v][u] != "#":
                found.append((u, v))
    return found
'''
"""This is the source of a helper function that several exercises give to the learner."""


def costs_from(case: Case, start: Point, costs: Mapping[str, int]) -> dict[Point, int]:
    """Return the cost of the cheapest walk from `start` to each cell, or -1 where there is none."""
    field = weighted_distances(case.grid, costs, case.cell(start))
    return {case.point(cell): distance for cell, distance in enumerate(field)}


def level_scene(game: str, rows: Sequence[str], keys: str = "") -> Scene[Any]:
    grid = "\n".join(rows)
    puzzle = load_level(f"game = '{game}'\ngrid = '''\n{grid}\n'''\n{keys}")
    return puzzle.game.scene(puzzle.start)


def meadow(case: Case) -> Scene[Any]:
    """Return a Flow scene that shows only the terrain of this board."""
    width, height, tiles = case.grid
    nobody = {"fences": [], "gates": [], "streams": [], "undecided": [], "won": False}
    picture = {"tiles": tiles, "owners": "." * len(tiles), "distance": [-1] * len(tiles), **nobody}
    labels = [[find_game("flow").tiles[tile].label] for tile in tiles]
    return Scene(width=width, height=height, picture=picture, labels=labels, stats=[])


def battlefield(case: Case) -> Scene[Any]:
    """Return a Tactics scene of this board, with a rider placed on its start cell."""
    at = case.grid.name(case.cell(case.points[0]))
    unit = f"{{side = 'player', kind = 'rider', at = '{at}'}}"
    return level_scene("tactics", case.rows, f"units = [{unit}]")


def meadow_terrain(case: Case) -> Terrain:
    width, height, tiles = case.grid
    return Terrain(width, height, bytes(MEADOW_COSTS.get(tile, WALL) for tile in tiles))
