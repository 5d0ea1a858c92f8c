"""A* to one goal with no diagonal steps, at three times the speed of `paths.py`. It takes the same
cells in the same order, and keeps no record of them.

It needs no heap of cells. Each f = g + h has a bucket, which is sorted by h when its turn comes. A
neighbour with the same f is nearer the goal than all that is left there, so it goes on top. And h
is never worked out afresh: a step changes it by 1, up or down by which side of the goal it is on.

Many paths never step away from the goal, and are found in the first bucket. So the steps away are
queued only once that bucket has failed.
"""

from collections import defaultdict
from operator import add

from masume.grid.buckets import lowest_first
from masume.grid.distance import Costs
from masume.grid.terrain import PaddedIndex

Move = tuple[int, int, int]
"""A move is what a step adds to a cell's index, to f besides the cell's cost, and to an item."""


def straight_astar(
    costs: Costs, stride: int, start: PaddedIndex, goal: PaddedIndex, cheapest: int
) -> tuple[list[PaddedIndex], int, int]:
    """Return the path, which is empty if there is none, its cost, and the number of cells visited.

    Visited cells are overwritten with 0 in `costs`. No cell may cost less than `cheapest`.
    """
    steps, mask = (stride, 1, -1, -stride), (1 << len(costs).bit_length()) - 1
    row, column = divmod(goal, stride)
    # `sides` says where each cell lies from the goal: 0, 3 or 6 for above, level or below, plus 0,
    # 1 or 2 for left, level or right.
    right = stride - column - 1
    above = b"\0" * column + b"\1" + b"\2" * right
    level = b"\3" * column + b"\4" + b"\5" * right
    below = b"\6" * column + b"\7" + b"\10" * right
    sides = above * row + level + below * (len(costs) // stride - row - 1)
    # An item of a bucket packs three values into one integer: h, the cell's index, and the
    # direction in which the cell was entered.
    one_h = 4 * (mask + 1)
    (to_s, from_s), (to_e, from_e), (to_w, from_w), (to_n, from_n) = [
        ((step, -cheapest, 4 * step + way - one_h), (step, cheapest, 4 * step + way + one_h))
        for way, step in enumerate(steps)
    ]
    # These are the steps towards the goal from each side. The first by rows is listed last, so that
    # it goes on top.
    nearer: list[tuple[Move, ...]] = [
        *((to_s, to_e), (to_s,), (to_s, to_w)),
        *((to_e,), (), (to_w,)),
        *((to_e, to_n), (to_n,), (to_w, to_n)),
    ]
    moves = nearer
    h = abs(start // stride - row) + abs(start % stride - column)
    buckets = defaultdict(list, {h * cheapest: [h * one_h + 4 * start]})
    entered, visited = bytearray(len(costs)), 0
    for f, stack in lowest_first(buckets):
        stack.sort(reverse=True)
        taken = []
        while stack:
            item = stack.pop()
            if not costs[index := item >> 2 & mask]:
                continue
            costs[index] = 0
            entered[index] = way = item & 3
            taken.append(item := item - way)
            if index == goal:
                path = [goal]
                while index != start:
                    path.append(index := index - steps[entered[index]])
                return path[::-1], f, visited + len(taken)
            for step, change, onward in moves[sides[index]]:
                if cost := costs[index + step]:
                    if rise := cost + change:
                        buckets[f + rise].append(item + onward)
                    else:
                        stack.append(item + onward)
        visited += len(taken)
        if moves is nearer:
            farther = [
                down + across
                for down in ((from_n,), (from_s, from_n), (from_s,))
                for across in ((from_w,), (from_e, from_w), (from_e,))
            ]
            for item in taken:
                for step, change, onward in farther[sides[index := item >> 2 & mask]]:
                    if cost := costs[index + step]:
                        buckets[f + cost + change].append(item + onward)
            moves = list(map(add, nearer, farther))
    return [], 0, visited
