"""Flow fields that have diagonal steps, or costs too large for a byte.

`methods.py` and `field.py` are several times as fast, and serve every other field.
"""

from collections import defaultdict

from masume.grid.buckets import lowest_first
from masume.grid.distance import UNREACHED
from masume.grid.field import NO_ARROW
from masume.grid.paths import FINE_LENGTHS
from masume.grid.terrain import WALL, PaddedIndex

WAYS = {
    **dict(enumerate([(0, -1), (1, 0), (0, 1), (-1, 0)])),
    **dict(enumerate([(1, -1), (1, 1), (-1, 1), (-1, -1)], NO_ARROW + 1)),
}
"""This maps each arrow to its step across and down. A tie goes to the first."""


def straight_length(diagonal: bool) -> int:
    """Return the distance that a straight step into a cell of cost 1 adds."""
    return FINE_LENGTHS[0] if diagonal else 1


def general_distances(
    costs: list[int], stride: int, goals: list[PaddedIndex], diagonal: bool
) -> list[int]:
    """Return each cell's distance from the nearest goal, in the padded layout of `costs`.

    A cell gives one distance to all its straight neighbours, and another to its diagonal ones. It
    is queued under each, the second time as `~index`, so the first distance a cell gets is final.

    >>> general_distances([0, 0, 0, 1001, 7, 0, 0, 0, 0], 3, [3], diagonal=False)[3:5]
    [0, 1001]
    """
    straight, slanted = straight_length(diagonal), FINE_LENGTHS[1]
    distance, unvisited = [UNREACHED] * len(costs), costs.copy()
    sides = -stride, 1, stride, -1
    corners = [(down + across, down, across) for down in (-stride, stride) for across in (-1, 1)]
    buckets = defaultdict[int, list[int]](list)

    def reach(index: PaddedIndex, now: int) -> None:
        distance[index], unvisited[index] = now, WALL
        buckets[now + costs[index] * straight].append(index)
        if diagonal:
            buckets[now + costs[index] * slanted].append(~index)

    for goal in goals:
        reach(goal, 0)
    for now, items in lowest_first(buckets):
        for item in items:
            if item >= 0:
                for step in sides:
                    if unvisited[item + step]:
                        reach(item + step, now)
                continue
            index = ~item
            for step, down, across in corners:
                if unvisited[index + step] and costs[index + down] and costs[index + across]:
                    reach(index + step, now)
    return distance


def general_arrows(distance: list[int], costs: list[int], stride: int, diagonal: bool) -> bytearray:
    """Return the key in `WAYS` of each cell's first cheapest step, or else `NO_ARROW`."""
    moves = [
        (arrow, x + y * stride, x, y * stride, FINE_LENGTHS[bool(x and y)] if diagonal else 1)
        for arrow, (x, y) in WAYS.items()
        if diagonal or not (x and y)
    ]
    arrows = bytearray([NO_ARROW]) * len(costs)
    for index, own in enumerate(distance):
        for arrow, step, across, down, length in moves if own > 0 else ():
            if (
                0 <= (rest := distance[index + step]) < own
                and rest + costs[index + step] * length == own
                and costs[index + across]
                and costs[index + down]
            ):
                arrows[index] = arrow
                break
    return arrows
