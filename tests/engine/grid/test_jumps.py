from itertools import pairwise
from random import Random

import pytest

from masume.core.tasks import finish
from masume.grid.paths import PathFinder
from masume.grid.terrain import Terrain
from tests.engine.grid import plain


@pytest.mark.parametrize("diagonal", [False, True])
def test_jumps_find_a_cheapest_way_to_the_nearest_goal(diagonal):
    rng = Random(5)
    for _ in range(400):
        width, height, walls = rng.randint(1, 13), rng.randint(1, 11), rng.random() ** 2 / 2
        cost = rng.choice([1, 3])
        tiles = bytes(cost * (not n or rng.random() > walls) for n in range(width * height))
        costs = {(n % width, n // width): cost for n, tile in enumerate(tiles) if tile}
        (x, y), *goals = rng.choices(list(costs), k=rng.choice([2, 4]))
        terrain, least = Terrain(width, height, tiles), plain.cheapest(costs, (x, y), diagonal)
        finder = PathFinder(terrain, [v * width + u for u, v in goals], diagonal)
        found = finish(finder.search(y * width + x, "jps"))
        cells = [divmod(terrain.cell_at(index), width)[::-1] for index in found.path]
        if least.keys().isdisjoint(goals):
            assert cells == []
            continue
        steps = [dict(plain.steps_from(costs, a, diagonal))[b] for a, b in pairwise(cells)]
        assert (cells[0], cells[-1] in goals) == ((x, y), True)
        nearest = min(least[goal] for goal in goals if goal in least)
        assert (found.length, sum(steps)) == pytest.approx((nearest, nearest))
