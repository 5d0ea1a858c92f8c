from itertools import pairwise
from math import sqrt
from random import Random

import pytest

import masume
from masume.core.tasks import finish
from masume.grid.paths import METHODS, PathFinder
from masume.library.map_arguments import read_map
from tests.engine.grid import plain

TABLES = [{".": 1}, {".": 1, "~": 3}, {".": 2, "~": 255}, {".": 4, "~": 5}]


def trips(count):
    rng = Random(count)
    while count:
        table, width = rng.choice(TABLES), rng.randint(1, 14)
        rows = ["".join(rng.choices(".~#", [6, 2, 2], k=width)) for _ in range(rng.randint(1, 11))]
        costs = {
            (x, y): table[t] for y, r in enumerate(rows) for x, t in enumerate(r) if t in table
        }
        if costs:
            count -= 1
            yield rows, table, costs, *rng.choices(list(costs), k=2)


@pytest.mark.parametrize("diagonal", [False, True])
def test_each_method_finds_a_real_way_and_the_kind_that_it_promises(diagonal):
    dearer = set()
    for rows, table, costs, start, goal in trips(300):
        least = plain.cheapest(costs, start, diagonal)
        found = {m: masume.find_path(rows, start, goal, diagonal, m, table) for m in METHODS[:4]}
        if goal not in least:
            assert set(found.values()) == {None}
            continue
        for method, path in found.items():
            steps = [dict(plain.steps_from(costs, a, diagonal))[b] for a, b in pairwise(path.cells)]
            assert (path.cells[0], path.cells[-1]) == (start, goal)
            assert path.length == pytest.approx(sum(steps), abs=1e-9)
            assert len(found["bfs"].cells) <= len(path.cells) <= path.visited <= len(least)
            if path.length > least[goal] + 1e-9:
                dearer.add(method)
        nearer = sum(cost < least[goal] - 1e-9 for cost in least.values())
        as_near = sum(cost < least[goal] + 1e-9 for cost in least.values())
        assert found["astar"].visited <= found["dijkstra"].visited
        assert nearer < found["dijkstra"].visited <= as_near
    assert dearer == {"bfs", "greedy"}


def test_the_quick_astar_visits_as_many_cells_as_the_one_that_the_lab_shows():
    for rows, table, _, (x, y), (u, v) in trips(400):
        width, _, _ = terrain = read_map(rows, table).terrain()
        finder = PathFinder(terrain, [v * width + u], cheapest=min(table.values()))
        shown = finish(finder.search(y * width + x))
        if path := masume.find_path(rows, (x, y), (u, v), method="astar", costs=table):
            assert (path.visited, path.length) == (len(shown.taken), shown.length)


def test_on_open_ground_astar_goes_straight_there_and_no_corner_is_cut():
    path = masume.find_path(["." * 9] * 7, (0, 0), (8, 6), diagonal=True)
    assert (path.length, path.visited) == (2 + 6 * sqrt(2), 9)
    assert masume.find_path(["." * 9] * 7, (0, 0), (8, 6)).visited == 15
    assert masume.find_path([".#", ".."], (0, 0), (1, 1), diagonal=True).length == 2
    assert masume.find_path([".#", "#."], (0, 0), (1, 1), diagonal=True) is None
    assert masume.find_path(["."], (0, 0), (0, 0)) == masume.Path([(0, 0)], 0, 1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"method": "dfs"}, "one of bfs, dijkstra, greedy, astar, jps"),
        ({"rows": [".~."], "method": "jps"}, "all cost the same"),
        ({"rows": [[1001, 1002, 1001]], "method": "jps"}, "all cost the same"),
        ({"hex": True, "method": "jps"}, "hexes has no jump point search"),
        ({"hex": True, "diagonal": True}, "hexes has no diagonal steps"),
        ({"start": (1, 0)}, "start 1,0 is a wall"),
        ({"goal": (3, 0)}, "goal 3,0 is off the map"),
    ],
)
def test_bad_arguments_name_the_cause(arguments, cause):
    with pytest.raises(masume.Error, match=cause):
        masume.find_path(**{"rows": [".#."], "start": (0, 0), "goal": (2, 0), **arguments})
