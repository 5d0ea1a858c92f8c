"""Walking distances by breadth-first search, and the way down them."""

from masume.grid.board import HEADINGS, OUTSIDE, Cell, Grid, Heading

UNREACHED = -1

Field = list[int]
"""The distance of each cell from a goal."""


def distances(grid: Grid, floor: str, goal: Cell) -> Field:
    """The fewest steps over `floor` tiles from each cell to the goal.

    >>> distances(Grid.of([".#.", "..."]), ".", goal=0)
    [0, -1, 4, 1, 2, 3]
    """
    tiles, neighbours = grid.tiles, grid.neighbours
    field = [UNREACHED] * len(tiles)
    field[goal] = 0
    queue = [goal]
    for cell in queue:
        for near in neighbours[cell]:
            if near != OUTSIDE and field[near] == UNREACHED and tiles[near] in floor:
                field[near] = field[cell] + 1
                queue.append(near)
    return field


def nearest_ways(grid: Grid, field: Field, cell: Cell) -> list[Heading]:
    """The headings to the neighbours of least distance, in the order n, e, s, w."""
    around = grid.neighbours[cell]
    reached = [h for h in HEADINGS if around[h] != OUTSIDE and field[around[h]] != UNREACHED]
    least = min(field[around[heading]] for heading in reached)
    return [heading for heading in reached if field[around[heading]] == least]
