import copy
import pickle
from itertools import product
from math import inf, nan
from random import Random
from xml.etree import ElementTree

import numpy
import pytest

import masume
from tests.engine.grid import plain

ROWS = ["..#.", ".~.."]


def random_map(rng, least):
    """Return a random map with varied tile costs, small or large enough to use each algorithm."""
    most = rng.choice([1, 3, 4, 9, 255, 255])
    table = {tile: rng.choice([least, most, rng.randint(least, most)]) for tile in "ab木🌲"}
    width, height = rng.choice([(1, 9), (9, 1), (7, 6), (12, 11), (45, 30)])
    tiles = [*table, *"#." * rng.randint(0, 1)]
    rows = ["".join(rng.choices(tiles, k=width)) for _ in range(height)]
    costs = {
        (x, y): table[t] for y, row in enumerate(rows) for x, t in enumerate(row) if t in table
    }
    return rows, table, costs


@pytest.mark.parametrize("seed", range(80))
def test_a_field_with_any_costs_is_the_plain_one(seed):
    rng = Random(seed)
    rows, table, costs = random_map(rng, least=1)
    goals = rng.choices(list(costs), k=rng.randint(1, 3))
    field, found = masume.flow_field(rows, goals, costs=table), plain.distances(costs, goals)
    for x, y in product(range(len(rows[0])), range(len(rows))):
        around = [(x + dx, y + dy) for dx, dy in plain.STEPS]
        offers = [(found[n] + costs[n], way) for way, n in enumerate(around) if n in found]
        arrow = "nesw"[min(offers)[1]] if found.get((x, y)) else "."
        assert (field.distance[y][x], field.arrows[y][x]) == (found.get((x, y), -1), arrow)
    start = rng.choice(list(found))
    route = field.route(start)
    assert (route[0], route[-1] in goals) == (start, True)
    assert sum(map(costs.get, route[1:])) == found[start]


def test_a_distance_may_run_to_hundreds_of_millions():
    field = masume.flow_field(["x" * 600_000 + "#x"], [(0, 0)], costs={"x": 255})
    assert field.distance[0][-3:] == [255 * 599_999, -1, -1]
    assert field.arrows == ["." + "w" * 599_999 + ".."]
    assert field.route((600_001, 0)) == []


def plain_range(costs, start, points, hexes):
    left, changed = {start: points}, True
    while changed:
        changed = False
        for (x, y), had in list(left.items()):
            lean = 1 if y % 2 else -1
            steps = plain.STEPS + [(lean, -1), (lean, 1)] * hexes
            for near in ((x + dx, y + dy) for dx, dy in steps):
                if near in costs and had - costs[near] > left.get(near, -1):
                    left[near], changed = had - costs[near], True
    return left


@pytest.mark.parametrize("seed", range(80))
def test_a_range_with_any_costs_is_the_plain_one(seed):
    rng = Random(seed)
    rows, table, costs = random_map(rng, least=0)
    start, hexes = rng.choice(list(costs)), seed % 2 == 1
    points = rng.choice([0, 1, 4, 3 * max(table.values())])
    found = masume.movement_range(rows, start, points, hex=hexes, costs=table)
    assert found == plain_range(costs, start, points, hexes)


def test_rows_may_come_as_people_have_them():
    expected = masume.flow_field(ROWS, [(3, 0)])
    for rows in (
        "\n..#.\r\n.~..\n",
        ["..#.\n", ".~..\n"],
        [list(row) for row in ROWS],
        numpy.array([list(row) for row in ROWS]),
        iter(ROWS),
    ):
        assert masume.flow_field(rows, numpy.array([[3, 0]])) == expected
    assert masume.flow_field(ROWS, [(3, 1)]) != expected


def test_they_print_draw_and_pickle():
    field, reach = masume.flow_field(ROWS, [(3, 0)]), masume.movement_range(ROWS, (0, 0), 1)
    assert repr(field) == "<FlowField 4 x 2: reached 7 of 7 open cells, the farthest at 7>"
    assert str(reach).split() == ["1", "0", "#", ".", "0", ".", ".", "."]
    for each in field, reach:
        assert len(ElementTree.fromstring(each._repr_svg_()).findall("{*}g")) == 8
        assert str(pickle.loads(pickle.dumps(each))) == str(copy.deepcopy(each)) == str(each)
    large = masume.flow_field(["." * 100] * 100, [(0, 0)])
    assert (large._repr_svg_(), str(large)) == (None, large.summary)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rows": []}, "no cells"),
        ({"rows": ["..", "."]}, "Row 1 is 1 wide, but row 0 is 2"),
        ({"rows": [b"..", b".#"]}, "`rows` must be a list of strings"),
        ({"rows": [1, 1]}, "or a grid of costs"),
        ({"rows": [[1, 1], [1]]}, "Row 1 is 1 wide, but row 0 is 2"),
        ({"rows": [[1, 1], [1, -1]]}, "The cell 1,1 holds -1, which is negative"),
        ({"rows": [[1, 1], [nan, 1]]}, "The cell 0,1 holds nan, which is not a number"),
        ({"rows": [[1, "2"]]}, "The cell 1,0 holds '2', which is not a number"),
        ({"rows": [[1, None]]}, "holds None"),
        ({"rows": [[[1], [1]]]}, "The cell 0,0 holds [1]"),
        ({"rows": [[1e300, 2e300]]}, "1,0 holds 2e+300, which is over the limit of 1e300"),
        ({"rows": [[inf, 1]]}, "0,0 is a wall: a cell holds the cost of entering it"),
        ({"rows": "maps/cave.csv"}, "the map itself, read from its file"),
        ({"rows": ["S."]}, 'its "S" has no cost, unlike ".~"'),
        ({"point": (1, 3)}, "did you mean 3,1?"),
        ({"rows": [[1, 1]], "costs": {".": 1}}, "`costs` must be left out"),
        ({"rows": numpy.array([[1, nan]], "float32")}, "1,0 holds nan"),
        ({"rows": numpy.array([[1, -inf]])}, "1,0 holds -inf, which is negative"),
        ({"rows": numpy.array([[1, -1]], "int8")}, "1,0 holds -1"),
        ({"rows": numpy.array([[1, 1j]])}, "not a number"),
        ({"rows": numpy.ma.array([[1, 1]], mask=[[0, 1]])}, "1,0 holds masked"),
        ({"rows": numpy.ones((2, 2, 3))}, "the shape (2, 2, 3)"),
        ({"rows": numpy.ones((2, 0))}, "no cells"),
        ({"rows": numpy.ones((2048, 2049), bool)}, "2049 x 2048, over the limit"),
        ({"rows": [["..", ""]]}, "`rows` must be"),
        ({"rows": None}, "`rows` must be"),
        ({"rows": ["." * 2049] * 2048}, "over the limit of 4,194,304 cells"),
        ({"point": (2, 0)}, '2,0 is a wall: its "#" has no cost'),
        ({"point": (-1, 0)}, "-1,0 is off the map, which runs from 0,0 to 3,1"),
        ({"point": (0, 2)}, "0,2 is off the map"),
        ({"point": (0.5, 0)}, "two whole numbers"),
        ({"point": "a1"}, "two whole numbers"),
        ({"costs": {".": 2e300}}, "to 1e300, and not 2e+300"),
        ({"costs": {".": -1}}, "and not -1"),
        ({"costs": {".": nan}}, "and not nan"),
        ({"costs": {"..": 1}}, "single characters"),
        ({"costs": [1]}, "`costs` must be a dict"),
        ({"costs": {}}, "is a wall"),
    ],
)
def test_bad_input_names_its_cause(changes, cause):
    rows, point, costs = ({"rows": ROWS, "point": (0, 0), "costs": None} | changes).values()
    for call in (
        lambda: masume.flow_field(rows, [point], costs),
        lambda: masume.movement_range(rows, point, 3, costs=costs),
    ):
        with pytest.raises(masume.Error) as caught:
            call()
        assert cause in str(caught.value)


def test_each_function_has_refusals_of_its_own():
    for call, cause in [
        (lambda: masume.flow_field(ROWS, []), "at least one goal"),
        (lambda: masume.flow_field(ROWS, (3, 0)), "a list of points"),
        (lambda: masume.flow_field(ROWS, [(0, 0)], {".": 0}), "above 0. For a wall, leave"),
        (lambda: masume.find_path(ROWS, (0, 0), (4, 0)), r"to 3,1\.$"),
        (lambda: masume.find_path(ROWS, (0, 0), (3, 0), method="jps"), "0,0 and 1,1 differ"),
        (
            lambda: masume.movement_range(ROWS, (0, 0), -1),
            "`points` must be a number from 0",
        ),
        (lambda: masume.movement_range(ROWS, (0, 0), 1, refunds={"+": 1}), "that have a cost"),
        (lambda: masume.movement_range(ROWS, (0, 0), 1, refunds={(2, 0): 1}), "2,0 is a wall"),
        (lambda: masume.movement_range(ROWS, (0, 0), 1, refunds={".": -1}), "and not -1"),
    ]:
        with pytest.raises(masume.Error, match=cause):
            call()
