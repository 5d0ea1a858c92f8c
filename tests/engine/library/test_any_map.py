"""Compare fields, paths and ranges on grids of any costs with plain, exact searches."""

from decimal import Decimal, localcontext
from fractions import Fraction
from heapq import heappop, heappush
from itertools import pairwise, product
from math import inf
from random import Random

import numpy
import pytest

import masume
from masume.core.tasks import finish
from masume.grid import reach
from masume.grid.paths import PathFinder
from masume.library.map_arguments import read_map
from tests.engine.grid import plain

with localcontext(prec=40):
    ROOT_TWO = Fraction(Decimal(2).sqrt())
WAYS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
CORNERS = {"ne": (1, -1), "se": (1, 1), "sw": (-1, 1), "nw": (-1, -1)}
PALETTES = ["1", "0.3", "1001", "1 2 9", "1 31", "1 32", "2 255", "1 256", "1 1.5 0.25"]
PALETTES += ["0.1 0.2 0.3", "1/3 1 2", "1 1001 1e9", "1e-9 1 1e18"]


def random_grid(rng):
    """Return a grid of numbers, and the exact cost of each of its open cells."""
    palette = list(map(Fraction, rng.choice(PALETTES).split()))
    width, height, walls = rng.randint(1, 8), rng.randint(1, 7), rng.choice([0, 0.15, 0.35])
    cells = [each for each in product(range(width), range(height)) if rng.random() >= walls]
    costs = {cell: rng.choice(palette) for cell in [(0, 0), *cells]}
    grid = [[rng.choice([0, 0, 0, inf])] * width for _ in range(height)]
    for (x, y), cost in costs.items():
        grid[y][x] = int(cost) if cost.denominator == 1 else float(cost)
    return rng.choice([list, numpy.array])(grid), costs


def steps(costs, cell, kind):
    """Return the name and the cost of the step to each neighbour, in the order of their ties."""
    (x, y), lean = cell, 1 if cell[1] % 2 else -1
    more = {"square": {}, "diagonal": CORNERS, "hex": {"up": (lean, -1), "down": (lean, 1)}}[kind]
    return {
        (x + dx, y + dy): (name, costs[x + dx, y + dy] * (ROOT_TWO if name in CORNERS else 1))
        for name, (dx, dy) in (WAYS | more).items()
        if (x + dx, y + dy) in costs
        and (name not in CORNERS or ((x + dx, y) in costs and (x, y + dy) in costs))
    }


def distances(costs, goals, kind):
    found, heap = {}, sorted((0, goal) for goal in goals)
    while heap:
        distance, cell = heappop(heap)
        if cell not in found:
            found[cell] = distance
            for near in steps(costs, cell, kind).keys() - found.keys():
                heappush(heap, (distance + steps(costs, near, kind)[cell][1], near))
    return found


@pytest.mark.parametrize("kind", ["square", "diagonal"])
def test_a_field_is_exact(kind):
    rng = Random(1)
    for _ in range(70):
        grid, costs = random_grid(rng)
        goals = rng.choices(list(costs), k=rng.randint(1, 2))
        field = masume.flow_field(grid, goals, diagonal=kind == "diagonal")
        found = distances(costs, goals, kind)
        for x, y in product(range(field.width), range(field.height)):
            least, arrow = found.get((x, y), -1), "."
            if least > 0:
                around = steps(costs, (x, y), kind).items()
                arrow = next(name for near, (name, cost) in around if found[near] + cost == least)
            assert (float(field.distance[y][x]), field.arrows[y][x]) == (float(least), arrow)
        route = field.route(start := rng.choice(list(found)))
        assert sum(steps(costs, a, kind)[b][1] for a, b in pairwise(route)) == found[start]


@pytest.mark.parametrize("kind", ["square", "diagonal", "hex"])
def test_a_path_is_exact(kind):
    rng = Random(2)
    for _ in range(100):
        grid, costs = random_grid(rng)
        start, goal = rng.choices(list(costs), k=2)
        least = distances(costs, [goal], kind).get(start)
        can_jump = kind != "hex" and len(set(costs.values())) == 1
        for method in [None, "astar", "dijkstra", *["jps"] * can_jump]:
            path = masume.find_path(
                grid, start, goal, kind == "diagonal", method, hex=kind == "hex"
            )
            if least is None:
                assert path is None
                continue
            assert (path.cells[0], path.cells[-1]) == (start, goal)
            assert sum(steps(costs, a, kind)[b][1] for a, b in pairwise(path.cells)) == least
            error = 1e-15 * (kind == "diagonal")
            assert float(path.length) == pytest.approx(float(least), rel=error, abs=0)


@pytest.mark.parametrize("kind", ["square", "hex"])
def test_a_range_is_exact_with_and_without_refunds(kind):
    rng = Random(3)
    for _ in range(80):
        grid, costs = random_grid(rng)
        start, *springs = rng.choices(list(costs), k=rng.choice([1, 2, 4]))
        points = min(costs.values()) * rng.randint(0, 7)
        refunds = {cell: costs[cell] * rng.randint(0, 3) for cell in springs}
        left, waiting = {start: points}, [start]
        for cell in waiting:
            for near, (_, cost) in steps(costs, cell, kind).items():
                then = min(points, left[cell] - cost + refunds.get(near, 0))
                if cost <= left[cell] and then > left.get(near, -1):
                    left[near] = then
                    waiting.append(near)
        given = {cell: float(refund) for cell, refund in refunds.items()}
        found = masume.movement_range(grid, start, float(points), kind == "hex", refunds=given)
        assert found == {cell: float(most) for cell, most in left.items()}


def test_a_refund_goes_by_character_or_by_point_and_its_laps_are_limited(monkeypatch):
    def left(points, refunds):
        costs = {".": 1, "+": 1, "~": 50}
        return masume.movement_range([".~+."], (0, 0), points, costs=costs, refunds=refunds)

    assert left(52, {"+": 3}) == {(0, 0): 52, (1, 0): 2, (2, 0): 52, (3, 0): 51}
    assert left(52, {"+": 3, (2, 0): 1}) == {(0, 0): 52, (1, 0): 2, (2, 0): 2, (3, 0): 1}
    monkeypatch.setattr(reach, "MOST_RETURNS", 50)
    with pytest.raises(masume.Error, match="comes back to its cells"):
        left(52, {"+": 3})


@pytest.mark.parametrize("digits", [2, 17])
def test_every_cell_may_have_a_cost_of_its_own(digits):
    rng = Random(digits)
    grid = [[round(rng.uniform(0.5, 9), digits) for _ in range(20)] for _ in range(20)]
    exact = Fraction if digits == 17 else lambda cost: Fraction(str(cost))
    costs = {(x, y): exact(cost) for y, row in enumerate(grid) for x, cost in enumerate(row)}
    found = distances(costs, [(3, 4)], "square")
    distance = masume.flow_field(grid, [(3, 4)]).distance
    assert {(x, y): distance[y][x] for x, y in found} == {c: float(d) for c, d in found.items()}
    assert masume.find_path(grid, (19, 19), (3, 4)).length == float(found[19, 19])


@pytest.mark.parametrize(
    ("grid", "dtypes", "distance"),
    [
        ([[1, 0, 1], [1, 1, 1]], "? u1 i1 >i4 u8 f2 f8 O", [[0, -1, 4], [1, 2, 3]]),
        ([[257, 0, 1], [1, 9, 1]], "i2 >u4 i8 f2 f4", [[0, -1, 268], [257, 258, 267]]),
        ([[0.1, inf, 1], [0.2, 1.5, 1]], "f2 f4 >f8 g O", [[0, -1, 2.8], [0.1, 0.3, 1.8]]),
    ],
)
def test_an_array_may_have_any_type_and_order_and_is_left_unchanged(grid, dtypes, distance):
    for dtype in dtypes.split():
        array = numpy.array(grid, dtype)
        strided = numpy.repeat(array[::-1], 2, axis=1)[::-1, ::2]
        for rows in array, numpy.asfortranarray(array), strided, list(array), tuple(grid):
            assert masume.flow_field(rows, [(0, 0)]).distance == distance, dtype
        assert (array == numpy.array(grid, dtype)).all()


def test_whole_costs_give_ints_of_any_size():
    assert masume.find_path([[1, 10**18, 1.0]], (0, 0), (2, 0)).length == 10**18 + 1
    assert masume.flow_field([[10**18, 1.0, 1]], [(0, 0)]).distance == [[0, 10**18, 10**18 + 1]]


def blocks(rng, height):
    """Return a tall map of a few rectangular walls, in which most rows repeat the one above."""
    rows = [["."] * 24 for _ in range(height)]
    for _ in range(rng.randint(0, 8)):
        x, y, across, down = (rng.randrange(n) for n in (24, height, 20, 30))
        for row in rows[y : y + down + 1]:
            row[x : x + across + 1] = "#" * len(row[x : x + across + 1])
    rows[0][0] = "."
    return rows


def test_on_a_tall_map_the_library_jumps_as_the_lab_does_unless_there_is_mud():
    rng = Random(4)
    for n in range(40):
        rows = blocks(rng, 50)
        (x, y), (u, v) = ends = rng.choices(list(plain.costs_of(rows)), k=2)
        if has_mud := n % 4 == 0:
            rows[(y + v) // 2] = ["~" if tile == "." else tile for tile in rows[(y + v) // 2]]
        least = plain.distances(plain.costs_of(rows), [(u, v)]).get((x, y))
        path = masume.find_path(rows, *ends)
        assert (path and path.length) == least
        if path and not has_mud:
            terrain = read_map(rows, None).terrain()
            shown = finish(PathFinder(terrain, [v * 24 + u]).search(y * 24 + x, "jps"))
            cells = [divmod(terrain.cell_at(index), 24)[::-1] for index in shown.path]
            assert (path.cells, path.visited) == (cells, len(shown.taken))


@pytest.mark.parametrize("cost", [1, 1001])
def test_a_goal_in_a_short_or_long_shaft_of_a_tall_map_has_the_plain_field(cost):
    for top, depth in product([0, 40, 93], [1, 5, 6, 7]):
        rows = [[cost * (top <= y < top + depth), 0, cost] for y in range(100)]
        costs = {(x, y): cost for y, row in enumerate(rows) for x in (0, 2) if row[x]}
        for goal in (0, top), (0, top + depth - 1):
            field, found = masume.flow_field(rows, [goal]), plain.distances(costs, [goal])
            assert field.distance == [[found.get((0, y), -1), -1, -1] for y in range(100)]
            assert [len(field.route((0, y))) for y in range(100)] == [
                found.get((0, y), -cost) // cost + 1 for y in range(100)
            ]
