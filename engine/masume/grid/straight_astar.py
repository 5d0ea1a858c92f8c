"""A* to one goal with no diagonal steps, at three times the speed of `paths.py`. It takes the same
cells in the same order, and keeps no record of them.

It needs no heap of cells. Each f = g + h has a bucket, which is sorted by h when its turn comes. A
neighbour with the same f is nearer the goal than all that is left there, so it goes on top. And h
is never worked out afresh: a step changes it by 1, up or down by which side of the goal it is on.
"""

from collections import defaultdict
from itertools import product

from masume.grid.terrain import PaddedIndex


def straight_astar(
    costs: bytearray, stride: int, start: PaddedIndex, goal: PaddedIndex, cheapest: int
) -> tuple[list[PaddedIndex], int]:
    """Return the path, which is empty if there is none, and the number of cells visited.

    Visited cells are overwritten with 0 in `costs`. No cell may cost less than `cheapest`.
    """
    steps, mask = (stride, 1, -1, -stride), (1 << len(costs).bit_length()) - 1
    row, column = divmod(goal, stride)
    # `sides` says where each cell lies from the goal: 0, 3 or 6 for above, level or below, plus 0,
    # 1 or 2 for left, level or right.
    above, level, below = (
        bytes([side]) * column + bytes([side + 1]) + bytes([side + 2]) * (stride - column - 1)
        for side in (0, 3, 6)
    )
    sides = above * row + level + below * (len(costs) // stride - row - 1)
    # An item of a bucket packs three values into one integer: h, the cell's index, and the
    # direction in which the cell was entered.
    moves = []
    for down, across in product((-1, 0, 1), repeat=2):
        away = down >= 0, across >= 0, across <= 0, down <= 0
        changes = zip(steps, (1 if each else -1 for each in away), strict=True)
        moves.append(
            [
                (step, change * cheapest, 4 * (change * (mask + 1) + step) + way)
                for way, (step, change) in enumerate(changes)
            ]
        )
    h = abs(start // stride - row) + abs(start % stride - column)
    buckets = defaultdict(list, {0: [4 * (h * (mask + 1) + start)]})
    entered, visited = bytearray(len(costs)), 0
    while buckets:
        stack = buckets.pop(f := min(buckets))
        stack.sort(reverse=True)
        while stack:
            item = stack.pop()
            if not costs[index := item >> 2 & mask]:
                continue
            costs[index] = 0
            entered[index] = way = item & 3
            visited += 1
            if index == goal:
                path = [goal]
                while index != start:
                    path.append(index := index - steps[entered[index]])
                return path[::-1], visited
            item -= way
            for step, change, onward in moves[sides[index]]:
                if cost := costs[index + step]:
                    if rise := cost + change:
                        buckets[f + rise].append(item + onward)
                    else:
                        stack.append(item + onward)
    return [], visited
