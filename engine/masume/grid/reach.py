"""Where a walker can get to on a map of any size, looking at no cell beyond its reach.

Dijkstra's algorithm, with a bucket for each number of points left. No step may have a negative
cost; `movement.py` is for boards on which a step can give points back.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from masume.grid.layout import Layout, offsets

Point = tuple[int, int]


def points_left(
    rows: Sequence[str], costs: Mapping[str, int], start: Point, points: int, layout: Layout
) -> dict[Point, int]:
    """Return the movement points that are left on each cell that can be reached from `start`.

    A cell costs the same from every side, so the first way that is found into it is the best.

    >>> points_left([".~."], {".": 1, "~": 3}, (0, 0), 3, "square")
    {(0, 0): 3, (1, 0): 0}
    """
    width, height, wall_cost = len(rows[0]), len(rows), points + 1
    ways = offsets(layout, 0), offsets(layout, 1)
    left = {start: points}
    buckets = defaultdict(list, {points: [start]})
    while buckets:
        # A cell that costs nothing joins the bucket while it is being read.
        for x, y in buckets[most := max(buckets)]:
            for across, down in ways[y & 1]:
                if (near := (u := x + across, v := y + down)) in left:
                    continue
                inside = 0 <= u < width and 0 <= v < height
                if inside and (then := most - costs.get(rows[v][u], wall_cost)) >= 0:
                    left[near] = then
                    buckets[then].append(near)
        del buckets[most]
    return left
