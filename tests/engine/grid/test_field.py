from itertools import product
from random import Random

import pytest

from masume.core.tasks import finish
from masume.grid.distance import Flood
from masume.grid.field import flow_field
from masume.grid.runs import flood_by_runs
from masume.grid.terrain import Terrain
from masume.grid.waves import flood_by_waves
from tests.engine.grid import plain


def terrain_of(rows):
    return Terrain(len(rows[0]), len(rows), bytes("#._~".index(t) for t in "".join(rows)))


def ours(rows, goals):
    made = finish(flow_field(terrain_of(rows), [y * len(rows[0]) + x for x, y in goals]))
    return list(made.distance), list(made.arrows)


def snake(width, height):
    turns = ["#" * (width - 1) + ".", "." + "#" * (width - 1)]
    return [turns[y // 2 % 2] if y % 2 else "." * width for y in range(height)]


def test_with_no_walls_the_distance_is_across_plus_down():
    distance, _ = ours(["." * 50] * 41, [(7, 30)])
    assert distance == [abs(x - 7) + abs(y - 30) for y in range(41) for x in range(50)]


def test_ties_go_north_east_south_west():
    assert ours(["..."] * 3, [(1, 1)])[1] == [1, 2, 2, 1, 4, 3, 0, 0, 0]


def test_an_arrow_counts_the_cost_of_entering():
    assert ours([".#.", "..~"], [(0, 0), (2, 0)]) == ([0, -1, 0, 1, 2, 1], [4, 4, 4, 0, 3, 0])


@pytest.mark.parametrize("mud", [0, 0.2])
def test_the_fast_field_equals_the_plain_one(mud):
    rng = Random(mud)
    for _ in range(70):
        width, height = (rng.choice([1, 2, 7, 16, 33, 40, 61, 64]) for _ in range(2))
        walls = rng.choice([0, 0.1, 0.22, 0.35, 0.45])
        rows = [
            "".join(rng.choices("#~.", [walls, mud, 1 - walls], k=width)) for _ in range(height)
        ]
        if floor := list(plain.costs_of(rows)):
            goals = rng.choices(floor, k=rng.choice([1, 1, 2, 5]))
            assert ours(rows, goals) == plain.field(rows, goals), (rows, goals)


@pytest.mark.parametrize(
    ("rows", "goals", "hands_over"),
    [
        (["." * 300] * 120, [(0, 0)], False),
        (["." * 1100] * 2, [(0, 0)], False),
        (snake(271, 261), [(0, 0)], True),
        (snake(150, 151), [(0, 0), (45, 150), (44, 44)], True),
        (["." * 200] * 100 + snake(200, 21), [(0, 0)], True),
        (
            ["..~." * 25] * 50 + [row.replace("...", ".~.") for row in snake(100, 21)],
            [(0, 0)],
            True,
        ),
    ],
    ids=["open", "thin", "past 32767", "both colours", "open then thin", "mud"],
)
def test_long_waves_are_right_with_and_without_the_hand_over(rows, goals, hands_over):
    terrain, high_costs = terrain_of(rows), [3] * ("~" in rows[0])
    starts = [terrain.padded_index(y * terrain.width + x) for x, y in goals]
    flood = finish(flood_by_waves(terrain.padded(), terrain.stride, starts, high_costs, True))
    assert bool(flood.queue) == hands_over
    finish(flood.dijkstra(terrain.padded()) if high_costs else flood.breadth_first())
    expected = plain.field(rows, goals)
    assert terrain.unpadded(list(flood.distance)) == expected[0]
    assert ours(rows, goals) == expected


@pytest.mark.parametrize("costs", [[1], [1, 3], [1, 2], [2, 5], [1, 3, 5, 4]])
def test_every_method_is_right_on_maps_that_it_would_not_be_chosen_for(costs):
    rng = Random(str(costs))
    for _ in range(60):
        width, height = rng.randint(1, 40), rng.randint(1, 25)
        cells = {(x, y): rng.choice(costs) for y in range(height) for x in range(width)}
        # Place walls in blocks, so that some neighbouring rows are identical and others are not.
        for _ in range(rng.randint(0, 25)):
            x, y = rng.randrange(width), rng.randrange(height)
            for cell in product(range(x, x + rng.randint(1, 3)), range(y, y + rng.randint(1, 6))):
                cells.pop(cell, None)
        if not cells:
            continue
        places = [(x, y) for y in range(height) for x in range(width)]
        terrain = Terrain(width, height, bytes(cells.get(place, 0) for place in places))
        goals = list(dict.fromkeys(rng.choices(list(cells), k=rng.choice([1, 1, 2, 6]))))
        padded, stride = terrain.padded(), terrain.stride
        starts = [terrain.padded_index(y * width + x) for x, y in goals]
        waves = finish(flood_by_waves(padded, stride, starts, [c for c in costs if c > 1]))
        floods = waves, Flood.at_goals(list(padded), stride, starts)
        for flood in floods:
            finish(flood.breadth_first() if costs == [1] else flood.dijkstra(padded))
        found = [flood.distance for flood in floods]
        found += [finish(flood_by_runs(padded, stride, starts))] if costs == [1] else []
        expected = plain.distances(cells, goals)
        for distance in found:
            assert terrain.unpadded(list(distance)) == [expected.get(p, -1) for p in places]
