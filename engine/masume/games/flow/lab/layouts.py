"""Generates the costs of square maps from a seed: scattered walls, rooms or a maze."""

from collections.abc import Callable
from itertools import pairwise

from masume.core.rng import Rng
from masume.core.tasks import Task
from masume.grid.terrain import FLOOR, WALL

ROOM = 7


def scatter(rng: Rng, side: int, percent: int) -> Task[bytearray]:
    """Return a map on which `percent` of the cells, chosen at random, are walls.

    A cell's chance is the walls left to place over the cells left, which makes the count exact.
    """
    costs = bytearray([FLOOR]) * side**2
    owed = round(len(costs) * percent / 100)
    for cell in range(len(costs)):
        if rng.below(len(costs) - cell) < owed:
            costs[cell] = WALL
            owed -= 1
        if not cell % side:
            yield
    return costs


def rooms(rng: Rng, side: int, _: int) -> Task[bytearray]:
    """Return a map of square rooms, with a door at a random place in each wall between two."""
    costs = bytearray([FLOOR]) * side**2
    count = max(2, round(side / ROOM))
    lines = [room * (side + 1) // count - 1 for room in range(count + 1)]
    for line in lines[1:-1]:
        costs[line * side : (line + 1) * side] = costs[line::side] = bytes([WALL]) * side
        for before, after in pairwise(lines):
            across, down = (before + 1 + rng.below(after - before - 1) for _ in range(2))
            costs[line * side + across] = costs[down * side + line] = FLOOR
        yield
    return costs


def maze(rng: Rng, side: int, _: int) -> Task[bytearray]:
    """Return a maze that is dug depth first, so there is exactly one path between any two cells."""
    costs = bytearray([WALL]) * side**2
    costs[0] = FLOOR
    trail = [(0, 0)]
    while trail:
        x, y = trail[-1]
        around = (x, y - 2), (x + 2, y), (x, y + 2), (x - 2, y)
        if solid := [
            (u, v) for u, v in around if 0 <= u < side and 0 <= v < side and not costs[v * side + u]
        ]:
            u, v = rng.pick(solid)
            costs[v * side + u] = costs[(y + v) // 2 * side + (x + u) // 2] = FLOOR
            trail.append((u, v))
        else:
            trail.pop()
            yield
    return costs


LAYOUTS: dict[str, Callable[[Rng, int, int], Task[bytearray]]] = {
    "scatter": scatter,
    "rooms": rooms,
    "maze": maze,
}
