from array import array
from random import Random

import pytest

from masume.core.tasks import finish
from masume.games.flow.lab.lab_map import LabMap
from masume.games.flow.lab.maps import read_map
from masume.grid.paths import PathFinder
from tests.engine.grid import plain
from tests.support import Caller

CALLER = Caller()


def ask(name, /, **arguments):
    return CALLER(f"flow.{name}", **arguments)


def open_file(file, stored=None, name="yard.map", walkers=0, choice=None):
    about = {"name": name, "own": False, "layout": "scatter"}
    values = {"stored": stored or {}, "walkers": walkers, "choice": choice}
    return ask("open_file", file=file, about=about, **values)


def read(file, **options):
    """Open a map file in the lab, and return the map's state or else the error message."""
    opened = open_file(file, **options)
    return opened.get("map", opened)


def lab_map_of(rows, goals, walkers):
    lab_map = finish(LabMap.of(read_map("\n".join(rows).encode())._replace(goals=tuple(goals))))
    lab_map.resize_crowd(walkers)
    return lab_map


def rows_of(width, costs):
    tiles = "".join("#._~"[cost] for cost in costs)
    return [tiles[top : top + width] for top in range(0, len(tiles), width)]


def test_no_walker_enters_a_wall_or_freezes_whatever_is_drawn():
    rng = Random(3)
    lab_map = lab_map_of(["." * 14] * 14, [100], 60)
    crowd, pockets = lab_map.crowd, 0
    for _ in range(120):
        trail = [rng.randrange(196) for _ in range(2)]
        paint = rng.choice(["wall", "wall", "mud", "erase", None])
        finish(lab_map.paint(paint, trail) if paint else lab_map.drag_goal(rng.randrange(2), trail))
        costs = plain.costs_of(rows_of(14, lab_map.terrain.costs))
        reached = plain.distances(costs, [(goal % 14, goal // 14) for goal in lab_map.goals])
        pockets += len(reached) < len(costs)
        assert len(crowd.cells) == (60 if len(reached) > len(lab_map.goals) else 0)
        moved = set()
        for _ in range(4):
            before = list(zip(crowd.origins, crowd.cells, strict=True))
            assert all((cell % 14, cell // 14) in reached for step in before for cell in step)
            crowd.step()
            for walker, (_, cell) in enumerate(before):
                now = crowd.cells[walker]
                moved |= {walker} if now != cell else set()
                if now != cell and cell not in lab_map.goals:
                    here, there = (cell % 14, cell // 14), (now % 14, now // 14)
                    assert abs(here[0] - there[0]) + abs(here[1] - there[1]) == 1
                    assert reached[there] + costs[there] == reached[here]
        assert len(moved) == len(crowd.cells)
    assert pockets > 50


def test_mud_takes_three_beats_and_an_arrival_starts_afresh():
    crowd = lab_map_of([".~.."], [3], 1).crowd
    crowd.cells[0] = 0
    walked = [(crowd.step(), crowd.cells[0])[1] for _ in range(6)]
    assert walked[:5] == [1, 1, 1, 2, 3]
    assert walked[5] != 3


def test_a_goal_walled_in_has_no_crowd_until_it_is_freed():
    lab_map = lab_map_of(["." * 40] * 40, [0], 30)
    finish(lab_map.paint("wall", [40, 41, 1]))
    assert not lab_map.crowd.cells
    finish(lab_map.paint("erase", [1]))
    assert len(lab_map.crowd.cells) == 30
    finish(lab_map.paint("wall", [2]))
    assert set(lab_map.crowd.cells) <= {0, 1}


def test_walls_that_keep_the_wave_in_are_explained():
    lab_map = lab_map_of(["." * 10] * 10, [0], 0)
    finish(lab_map.paint("wall", [89, 88, 98]))
    assert (lab_map.field.distance[99], lab_map.obstacle) == (-1, None)
    finish(lab_map.drag_goal(1, [99]))
    assert lab_map.obstacle == {"key": "flow.lab.say.sealed"}
    finish(lab_map.paint("erase", [89, 88, 98, 99]))
    finish(lab_map.paint("wall", [2, 92]))
    assert lab_map.obstacle == {"key": "flow.lab.say.cut_off", "count": 70}


@pytest.mark.parametrize(("dark", "is_told"), [(10, False), (11, True)])
def test_cells_that_are_cut_off_are_told_of_once_they_are_over_a_tenth(dark, is_told):
    state = read(b"." * (100 - dark) + b"@" + b"." * dark + b"\ngoals 0,0")
    assert state["obstacle"] == (
        {"key": "flow.lab.say.cut_off", "count": dark} if is_told else None
    )


def test_what_is_said_of_the_field_is_what_a_plain_flood_finds():
    rng, said = Random(7), set()
    for _ in range(150):
        rows = ["".join(rng.choices(".#~", [5, rng.randint(1, 4), 1], k=7)) for _ in range(6)]
        costs = plain.costs_of(rows)
        goals = rng.sample(list(costs), rng.randint(1, 2))
        listed = "goals " + " ".join(f"{x},{y}" for x, y in goals)
        state = read("\n".join([*rows, listed]).encode())
        found = plain.distances(costs, goals)
        assert list(state["distance"]) == plain.field(rows, goals)[0]
        assert state["reached"] == len(found)
        assert state["wallPercent"] == round(100 * (42 - len(costs)) / 42)
        dark, expected = len(costs) - len(found), None
        if any(not list(plain.steps_from(costs, goal, False)) for goal in goals):
            expected = {"key": "flow.lab.say.sealed"}
        elif 10 * dark > len(costs):
            expected = {"key": "flow.lab.say.cut_off", "count": dark}
        assert state["obstacle"] == expected
        said.add(expected and expected["key"])
    assert len(said) == 3


def test_the_counter_is_a_plain_a_star_from_each_walker():
    rng = Random(8)
    for _ in range(10):
        rows = ["".join(rng.choices(".#~", [6, 1, 1], k=9)) for _ in range(7)]
        state, costs = read("\n".join(rows).encode(), walkers=12), plain.costs_of(rows)
        goals, starts = (
            [divmod(c, 9)[::-1] for c in each] for each in (state["goals"], state["crowd"]["cells"])
        )
        visited = sum(len(plain.search(costs, start, goals, "astar", False)) for start in starts)
        assert ask("compare") == {"walkers": 12, "searched": 12, "visited": visited}


def test_goals_are_dragged_added_and_erased_but_never_lost():
    lab_map = lab_map_of(["...##"], [0], 0)
    finish(lab_map.drag_goal(0, [0, 4]))
    finish(lab_map.drag_goal(1, [0]))
    finish(lab_map.paint("wall", [0, 2]))
    assert (lab_map.goals, list(lab_map.terrain.costs)) == ([2, 0], [1, 0, 1, 0, 0])
    finish(lab_map.paint("erase", [0, 4]))
    assert lab_map.goals == [2]


def test_a_star_finds_the_plain_distance():
    rng = Random(4)
    for _ in range(40):
        rows = ["".join(rng.choices(".#~", [6, 2, 2], k=12)) for _ in range(9)]
        costs = plain.costs_of(rows)
        goals = rng.sample(list(costs), 2)
        astar = PathFinder(
            read_map("\n".join(rows).encode()).terrain(), [y * 12 + x for x, y in goals]
        )
        found = {(x, y): finish(astar.search(y * 12 + x)) for x, y in costs}
        assert {cell: each.length for cell, each in found.items() if each.path} == plain.distances(
            costs, goals
        )


def test_the_counter_counts_the_cells_of_each_search():
    state = read(b"..........\n" * 10 + b"goal 0,0", walkers=25)
    assert state["reached"] == 100
    assert state["distance"] == array("i", [x + y for y in range(10) for x in range(10)])
    # On open ground A* visits only the cells of one shortest path for each walker.
    visited = sum(cell % 10 + cell // 10 + 1 for cell in state["crowd"]["cells"])
    assert ask("compare") == {"walkers": 25, "searched": 25, "visited": visited}


@pytest.mark.parametrize(
    ("layout", "side"), [("rooms", 8), ("rooms", 41), ("maze", 8), ("maze", 31)]
)
def test_rooms_and_mazes_are_joined_up(layout, side):
    state = ask("make", layout=layout, side=side, walls=0, seed=1, walkers=0)
    costs = plain.costs_of(rows_of(side, state["costs"]))
    assert len(plain.distances(costs, [min(costs)])) == len(costs) < side**2


def test_scattered_walls_are_as_many_as_asked_and_the_goal_is_in_no_pocket():
    for seed in range(30):
        state = ask("make", layout="scatter", side=30, walls=30, seed=seed, walkers=20_000)
        assert state["costs"].count(0) == 270
        assert state["reached"] > 315
    assert len(state["crowd"]["cells"]) == 10_000


def test_a_refusal_leaves_the_map_as_it_was():
    read(b"." * 20 + b"#", walkers=0)
    assert read(b"##", walkers=0) == {"key": "flow.map.no_floor"}
    assert ask("drag_goal", goal=16, trail=[0]) == {"key": "flow.lab.goal_limit", "limit": 16}
    assert ask("write") == "type octile\nheight 1\nwidth 21\nmap\n" + "." * 20 + "#\n"
