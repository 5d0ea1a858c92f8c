"""Jump point search (Harabor and Grastien, 2011), for maps whose open cells all cost the same.

On such a map most cheapest paths are the same steps in another order. This search is A* that
follows just one order, and so need queue only the *jump points*: the cells where a wall makes that
order turn. A wall that ends beside a line of travel opens a way that no earlier turn could take:

    # # . .      going east along the lower row,
    . . J .      J is a jump point

No cell is stepped through on a straight jump along a row. `bytes.find` looks for the wall that ends
it, and for a wall followed by floor in the rows on either side.
"""

from collections.abc import Callable, Generator, Sequence
from heapq import heappop, heappush
from itertools import pairwise

from masume.grid.terrain import PaddedIndex

Jumps = Callable[[PaddedIndex, int, int], list[PaddedIndex]]
"""This takes a jump point and how far across and down the jump to it went, which is 0, 0 at the
start. It returns where each jump from there ends, with `NOWHERE` for one that finds nothing.
"""
Jump = Callable[[PaddedIndex], PaddedIndex]
Record = tuple[list[PaddedIndex], list[int], list[int], list[PaddedIndex]]
"""This has the first four fields of `paths.Searched`, but its path has only the jump points."""

NOWHERE = 0
BATCH = 32
_TAKEN = -1
_OPENS, _CLOSES = b"\0\1", b"\1\0"


def jump_point_search(
    jumps: Jumps,
    stride: int,
    ys: Sequence[int],
    start: PaddedIndex,
    goals: list[PaddedIndex],
    lengths: tuple[int, int],
    most: float,
) -> Generator[int, None, Record]:
    """Run A* over jump points, yielding the count of those taken, up to about `most`.

    `ys` gives each padded row's place on the map, since a row that is the same as both of its
    neighbours may be left out if there are no diagonal steps. `lengths` are those of a straight and
    a diagonal step. Without diagonal steps, the second is twice the first.
    """
    straight, saved = lengths[0], 2 * lengths[0] - lengths[1]
    targets = [(goal % stride, ys[goal // stride]) for goal in goals]
    cells, parents, taken, least = [start], [-1], list[int](), {start: 0}
    queue = [(0, 0, start, 0, start % stride, ys[start // stride], 0, 0)]
    while queue and len(taken) < most:
        for _ in range(BATCH):
            if not queue:
                break
            _, _, index, entry, x, y, across, down = heappop(queue)
            if (so_far := least[index]) == _TAKEN:
                continue
            least[index] = _TAKEN
            taken.append(entry)
            if index in goals:
                return cells, parents, taken, path_to(entry, cells, parents)
            for near in jumps(index, across, down):
                if not near:
                    continue
                u, v = near % stride, ys[near // stride]
                wide, high = u - x if u > x else x - u, v - y if v > y else y - v
                g = so_far + (wide + high) * straight - (high * saved if wide else 0)
                if near in least and least[near] <= g:
                    continue
                least[near], h = g, -1
                for goal_x, goal_y in targets:
                    wide = u - goal_x if u > goal_x else goal_x - u
                    high = v - goal_y if v > goal_y else goal_y - v
                    rest = (wide + high) * straight - (wide if wide < high else high) * saved
                    if h < 0 or rest < h:
                        h = rest
                heappush(queue, (g + h, h, near, len(cells), u, v, u - x, v - y))
                cells.append(near)
                parents.append(entry)
        yield len(taken)
    return cells, parents, taken, []


def path_to(entry: int, cells: Sequence[PaddedIndex], parents: Sequence[int]) -> list[PaddedIndex]:
    """Return the cells of a search's entries, from the start to this entry."""
    path = []
    while entry >= 0:
        path.append(cells[entry])
        entry = parents[entry]
    return path[::-1]


def filled_in(points: list[PaddedIndex], stride: int) -> list[PaddedIndex]:
    """Return every cell of a path that goes in a line from each of these points to the next.

    >>> filled_in([5, 7, 15], stride=5)
    [5, 6, 7, 11, 15]
    """
    path = points[:1]
    for one, other in pairwise(points):
        steps = abs(other // stride - one // stride) or abs(other - one)
        step = (other - one) // steps
        path += range(one + step, other + step, step)
    return path


def straight_jumps(floor: bytes | bytearray, stride: int, goals: list[PaddedIndex]) -> Jumps:
    """Return the jumps on a map with no diagonal steps. `floor` is padded, and is 1 where open.

    The order that is followed is along a column first, and then along a row. So a jump along a
    column ends in the first row where a jump to the left or the right would find something.
    """
    find, rfind = floor.find, floor.rfind
    east, west = _along_rows(floor, stride, goals)
    before_goals = {rfind(0, 0, goal) for goal in goals}

    def along_column(index: PaddedIndex, step: int) -> PaddedIndex:
        """Return the end of a jump whose first step is to the open cell `index`."""
        # `left` and `right` are the walls at the two ends of the stretch of floor in this row.
        left, right = rfind(0, 0, index), find(0, index)
        if (
            find(_OPENS, index - step, right - step) > 0
            or rfind(_CLOSES, left + 1 - step, index + 1 - step) > 0
        ):
            return index
        while left not in before_goals:
            ahead, left, right = index + step, left + step, right + step
            # Most rows have no wall between `left` and `ahead`, and then one search is enough.
            if (next_right := find(0, left + 1)) > ahead:
                next_left = rfind(0, 0, left) if floor[left] else left
                if next_right == right and next_left == left:
                    index = ahead
                    continue
            elif floor[ahead]:
                next_left, next_right = rfind(0, 0, ahead), find(0, ahead)
            else:
                return index if find(1, left + 1, right) > 0 else NOWHERE
            # A new way can open only beside the part by which one stretch outruns the other.
            if (next_right < right and find(1, next_right, right) > 0) or (
                next_left > left and find(1, left + 1, next_left) > 0
            ):
                break
            index = ahead
            if (next_right > right and find(1, right - step, next_right - step) > 0) or (
                next_left < left and find(1, next_left + 1 - step, left - step) > 0
            ):
                break
            left, right = next_left, next_right
        return index

    def jumps(index: PaddedIndex, across: int, down: int) -> list[PaddedIndex]:
        above, below = index - stride, index + stride
        if across:
            back, ends = (-1, [east(index)]) if across > 0 else (1, [west(index)])
            goes_up, goes_down = not floor[above + back], not floor[below + back]
        else:
            ends, goes_up, goes_down = [east(index), west(index)], down <= 0, down >= 0
        if goes_up and floor[above]:
            ends.append(along_column(above, -stride))
        if goes_down and floor[below]:
            ends.append(along_column(below, stride))
        return ends

    return jumps


def diagonal_jumps(floor: bytes | bytearray, stride: int, goals: list[PaddedIndex]) -> Jumps:
    """Return the jumps on a map with diagonal steps, which may not cut past a wall.

    The order that is followed is diagonal first, and then straight. So a diagonal jump ends at the
    first cell from which a straight one would find something.
    """
    # Columns are searched as the rows of a transposed copy.
    rows = len(floor) // stride
    columns = b"".join([bytes(rows), *[floor[x::stride] for x in range(stride)]])

    def transposed(index: PaddedIndex) -> int:
        return (index % stride + 1) * rows + index // stride

    east, west = _along_rows(floor, stride, goals)
    south, north = _along_rows(columns, rows, list(map(transposed, goals)))

    def jump(index: PaddedIndex, across: int, down: int) -> PaddedIndex:
        in_row, in_column = east if across > 0 else west, south if down > 0 else north
        if not down:
            return in_row(index)
        twin = transposed(index)
        if not across:
            return (end := in_column(twin)) and index + (end - twin) * stride
        step, twin_step = down * stride, across * rows + down
        while floor[index + across] and floor[index + step] and floor[index + step + across]:
            index, twin = index + step + across, twin + twin_step
            if in_row(index) or in_column(twin) or index in goals:
                return index
        return NOWHERE

    def jumps(index: PaddedIndex, across: int, down: int) -> list[PaddedIndex]:
        across, down = (across > 0) - (across < 0), (down > 0) - (down < 0)
        if across and down:
            ways = [(across, 0), (0, down), (across, down)]
        elif across or down:
            ways, behind = [(across, down)], index - across - down * stride
            for x, y in (down, across), (-down, -across):
                if floor[index + (side := x + y * stride)] and not floor[behind + side]:
                    ways += (x, y), (across + x, down + y)
        else:
            ways = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]
        return [jump(index, x, y) for x, y in ways]

    return jumps


def _along_rows(floor: bytes | bytearray, stride: int, goals: list[int]) -> tuple[Jump, Jump]:
    """Return the jumps to the east and to the west. Each ends at a goal, or where a way opens in
    the row above or below.

    >>> east, west = _along_rows(bytes([0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 0]), stride=4, goals=[])
    >>> east(4), west(6)
    (6, 0)
    """
    find, rfind = floor.find, floor.rfind

    def east(index: int) -> int:
        if not floor[index + 1]:
            return NOWHERE
        end = wall = find(0, index)
        if (at := find(_OPENS, index - stride, end - stride)) >= 0:
            end = at + 1 + stride
        if (at := find(_OPENS, index + stride, end + stride)) >= 0:
            end = at + 1 - stride
        for goal in goals:
            if index < goal < end:
                end = goal
        return NOWHERE if end == wall else end

    def west(index: int) -> int:
        if not floor[index - 1]:
            return NOWHERE
        end = wall = rfind(0, 0, index)
        if (at := rfind(_CLOSES, end + 1 - stride, index + 1 - stride)) >= 0:
            end = at + stride
        if (at := rfind(_CLOSES, end + 1 + stride, index + 1 + stride)) >= 0:
            end = at - stride
        for goal in goals:
            if end < goal < index:
                end = goal
        return NOWHERE if end == wall else end

    return east, west
