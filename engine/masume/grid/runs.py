"""Finds distances on a map of long, open rows by filling a whole *run* at a time.

A run is a stretch of floor in one row, between two walls.

From where a walk enters a run, the distance rises by 1 a cell in both directions, so two slices
fill the whole run. Dijkstra's algorithm then need only order the entries:

    # 5 4 3 4 5 6 #      entered at its third cell
    # # # # # 6 7 8 #    so this one is entered at the nearest cell that they share
"""

from bisect import bisect_left
from collections.abc import Generator
from heapq import heappop, heappush

from masume.grid.distance import UNREACHED
from masume.grid.terrain import FLOOR, WALL, PaddedIndex


def flood_by_runs(
    costs: bytearray, stride: int, goals: list[PaddedIndex]
) -> Generator[None, None, list[int]]:
    """Compute each cell's distance from the nearest goal. `costs` is padded, and has no mud.

    >>> from masume.core.tasks import finish
    >>> costs = bytearray([0] * 5 + [1, 1, 1, 1, 0] + [1, 0, 1, 1, 0] + [0] * 5)
    >>> finish(flood_by_runs(costs, 5, [10]))[5:14]
    [1, 2, 3, 4, -1, 0, -1, 4, 5]
    """
    # These are lists and not arrays, so that copying a slice shares the int objects and creates
    # none.
    distance, counting = [UNREACHED] * len(costs), list(range(stride))
    find, size = costs.find, len(costs)

    def fill(entry: PaddedIndex, least: int, left: PaddedIndex, right: PaddedIndex) -> bool:
        """Fill the run `left:right` from the cell `entry`, whose distance is `least`.

        Return whether that lowered any cell's distance.
        """
        if (before := distance[entry]) != UNREACHED:
            if before <= least:
                return False
            left = entry + 1 - _improved(distance, range(entry, left - 1, -1), least)
            right = entry + _improved(distance, range(entry, right), least)
        if least + stride > len(counting):
            counting.extend(range(len(counting), least + 2 * stride))
        distance[entry:right] = counting[least : least + right - entry]
        distance[left:entry] = counting[least + entry - left : least : -1]
        return True

    # An entry is its distance x size + its index, since one number is ordered faster than a pair.
    heap = sorted(goals)
    while heap:
        least, entry = divmod(heappop(heap), size)
        left, right = costs.rfind(WALL, 0, entry) + 1, find(WALL, entry)
        if not fill(entry, least, left, right):
            continue
        run = costs[left - 1 : right + 1]
        for step in -stride, stride:
            # Go straight through the rows that have the very same run, as in a room.
            rows, onward = step, least + 1
            while costs[left + rows - 1 : right + rows + 1] == run:
                if not fill(entry + rows, onward, left + rows, right + rows):
                    break
                rows, onward = rows + step, onward + 1
            else:
                beside, end = entry + rows, right + rows
                first = find(FLOOR, left + rows, end)
                while first >= 0:
                    past = find(WALL, first)
                    near = first if beside < first else beside if beside < past else past - 1
                    if not 0 <= distance[near] <= onward + abs(near - beside):
                        heappush(heap, (onward + abs(near - beside)) * size + near)
                    first = find(FLOOR, past, end) if past < end else -1
        yield
    return distance


def _improved(distance: list[int], cells: range, least: int) -> int:
    """Count the cells whose distance falls if they are walked in order, starting at distance
    `least`.

    Those cells are always the first few, so a binary search finds them.
    """
    if distance[cells[-1]] >= least + len(cells):
        return len(cells)
    return bisect_left(range(len(cells)), True, key=lambda n: distance[cells[n]] <= least + n)
