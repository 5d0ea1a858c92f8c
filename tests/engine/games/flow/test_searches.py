"""Test the wave lab's path searches, through the ops that the page calls."""

from itertools import pairwise
from random import Random

import pytest

from masume.games.flow.lab import searches
from masume.games.flow.lab.examples import EXAMPLES
from masume.games.flow.lab.maps import read_map
from masume.games.flow.lab.scenarios import matches
from tests.engine.games.flow.test_lab import ask, read
from tests.engine.grid import plain

ORDERS = {"bfs": "", "dijkstra": "g", "greedy": "h", "astar": "fh"}


@pytest.mark.parametrize("method", ORDERS)
@pytest.mark.parametrize("diagonal", [False, True])
def test_each_step_takes_the_first_in_the_queue_by_the_methods_own_figure(method, diagonal):
    rng = Random(method)
    rows = "\n".join("".join(rng.choices(".@~9", [12, 2, 2, 1], k=14)) for _ in range(11))
    choice = {"methods": [method], "diagonal": diagonal}
    [trace] = read(rows.encode(), walkers=0, choice=choice)["traces"]
    spans = list(enumerate(zip(trace["queuedAt"], trace["leftAt"], strict=True)))
    assert len(trace["taken"]) > 10
    for step, taken in enumerate(trace["taken"]):
        queue = [entry for entry, (queued, left) in spans if queued <= step < left]
        assert len({trace["cells"][entry] for entry in queue}) == len(queue)
        assert min(queue, key=trace["rank"].__getitem__) == taken
        # Costs are rounded to twentieths, so with diagonal steps only the first sort key can be
        # compared.
        names = ORDERS[method][: 1 if diagonal else 2]
        keys = {entry: [trace[name][entry] for name in names] or entry for entry in queue}
        assert keys[taken] == min(keys.values())
    assert trace["g"][taken] / 20 == pytest.approx(trace["result"]["cost"], abs=0.06)


def test_each_example_shows_what_it_says():
    def race(name):
        first, second = ask("example", name=name, walkers=0)["traces"]
        dearer = first["result"]["cost"] > second["result"]["cost"]
        assert (first["result"]["key"] == "flow.search.dearer") == dearer
        return dearer, round(len(first["taken"]) / len(second["taken"]), 1)

    shown = {name: race(name) for name in EXAMPLES}
    assert [name for name, (dearer, _) in shown.items() if dearer] == ["marsh", "trap"]
    assert (shown["even"][1], shown["wall"][1], shown["detour"][1]) == (1, 0.5, 1)
    assert shown["open"][1] > 10
    assert shown["jumps"][1] < 0.2


def test_the_start_is_dragged_up_to_a_wall_and_is_never_walled_in_place():
    choice = {"methods": ["astar"], "diagonal": False}
    assert read(b"...@\n....\ngoals 0,0", walkers=0, choice=choice)["setup"]["start"] == 7
    assert ask("drag_start", trail=[1, 3])["setup"]["start"] == 2
    state = ask("paint", paint="wall", trail=[1, 2])
    assert (list(state["costs"][:4]), state["traces"][0]["path"]) == ([1, 0, 1, 0], [2, 6, 5, 4, 0])


def test_a_link_holds_the_settings_and_a_file_every_cost_of_mud():
    ask("example", name="marsh", walkers=0)
    state = ask("choose", choice={"methods": ["greedy", "bfs"], "diagonal": True})
    about = {"name": "", "own": False, "layout": "scatter"}
    link = ask("link_to_map", data=state, about=about, walkers=0)
    linked = ask("linked_map", link=link, stored={}, edit_session="a", now=1)
    opened = ask("load", entry=linked["entry"])["map"]
    assert (opened["setup"], opened["traces"]) == (state["setup"], state["traces"])
    written = ask("write")
    assert set("".join(written.splitlines()[4:13])) == {".", "S"}
    assert read_map(written.encode()).terrain().costs == state["costs"]
    assert set(state["costs"]) == {1, 2, 3, 5, 9}


def test_a_scenario_is_compared_with_its_published_length_until_the_map_is_changed():
    read(b"...\n..@", walkers=0)
    right, on_wall = ask("scenarios", file=b"0 m 3 2 0 0 1 1 1.41421\n0 m 3 2 0 0 2 1 2")["list"]
    [trace] = ask("take_scenario", scenario=right)["traces"]
    assert trace["result"]["key"] == "flow.search.published"
    [trace] = ask("paint", paint="wall", trail=[1])["traces"]
    assert (trace["result"]["key"], trace["result"]["cost"]) == ("flow.search.cheapest", 2)
    assert ask("take_scenario", scenario=on_wall) == {"key": "flow.scen.on_wall", "number": 2}


def test_every_step_queue_and_verdict_of_a_race_is_a_plain_searchs():
    rng, verdicts = Random(9), set()
    for _ in range(80):
        rows = ["".join(rng.choices(".#~", [7, 2, 2], k=8)) for _ in range(6)]
        costs, diagonal = plain.costs_of(rows), rng.random() < 0.5
        start, *goals = rng.sample(list(costs), rng.randint(2, 3))
        methods = rng.sample(list(ORDERS), 2)
        lines = [
            "goals " + " ".join(f"{x},{y}" for x, y in goals),
            "start {},{}".format(*start),
            " ".join(["search", *methods, *["diagonal"] * diagonal]),
        ]
        traces = read("\n".join(rows + lines).encode())["traces"]
        walks = plain.cheapest(costs, start, diagonal)
        least = min((walks[goal] for goal in goals if goal in walks), default=None)
        for method, trace in zip(methods, traces, strict=True):
            steps = plain.search(costs, start, goals, method, diagonal)
            assert (trace["method"], steps_of(trace)) == (method, list(map(in_twentieths, steps)))
            cost = steps[-1][0][1]
            expected = {"key": "flow.search.no_way"}
            if least is not None:
                key = "cheapest" if cost == pytest.approx(least) else "dearer"
                figures = {"cost": round(cost, 2), "least": round(least, 2)}
                expected = {"key": f"flow.search.{key}", **figures}
                assert key == "cheapest" or method in ("bfs", "greedy")
            assert trace["result"] == expected
            verdicts.add(expected["key"])
    assert len(verdicts) == 3


def test_jump_points_are_in_line_and_their_path_is_priced_with_the_mud_that_they_ignore():
    rng, verdicts = Random(11), set()
    for _ in range(120):
        mud, diagonal = rng.choice([0, 2]), rng.random() < 0.5
        rows = ["".join(rng.choices(".#~", [7, 2, mud], k=8)) for _ in range(6)]
        costs = plain.costs_of(rows)
        even, (start, goal) = dict.fromkeys(costs, 1), rng.sample(list(costs), 2)
        lines = "goals {},{}\nstart {},{}\nsearch jps".format(*goal, *start)
        [trace] = read("\n".join([*rows, lines + " diagonal" * diagonal]).encode())["traces"]
        assert trace["ignoresMud"] == (costs != even)
        places, g = [divmod(cell, 8)[::-1] for cell in trace["cells"]], [0]
        for (x, y), parent in list(zip(places, trace["parents"], strict=True))[1:]:
            u, v = places[parent]
            steps = max(abs(x - u), abs(y - v))
            line = [(u + (x - u) * n / steps, v + (y - v) * n / steps) for n in range(steps + 1)]
            g.append(g[parent] + cost_of(line, even, diagonal))
        assert list(trace["g"]) == [int(20 * each + 1e-9) for each in g]
        for (_, *queue), (taken, *_) in pairwise(steps_of(trace)):
            assert (taken, taken[3]) == (queue[0], min(each[3] for each in queue))
        expected = {"key": "flow.search.no_way"}
        if least := plain.cheapest(costs, start, diagonal).get(goal):
            path = [divmod(cell, 8)[::-1] for cell in trace["path"]]
            shortest = plain.cheapest(even, start, diagonal)[goal]
            assert (path[0], path[-1]) == (start, goal)
            assert cost_of(path, even, diagonal) == pytest.approx(shortest)
            cost = cost_of(path, costs, diagonal)
            key = "flow.search.cheapest" if cost == pytest.approx(least) else "flow.search.dearer"
            expected = {"key": key, "cost": round(cost, 2), "least": round(least, 2)}
        assert trace["result"] == expected
        verdicts.add(expected["key"])
    assert len(verdicts) == 3


def cost_of(cells, costs, diagonal):
    """Return what a walk costs. A step that is not allowed raises `KeyError`."""
    return sum(dict(plain.steps_from(costs, at, diagonal))[to] for at, to in pairwise(cells))


def steps_of(trace):
    def shown(entry):
        return divmod(trace["cells"][entry], 8)[::-1], *(trace[name][entry] for name in "ghf")

    ranked = sorted(range(len(trace["rank"])), key=trace["rank"].__getitem__)
    return [
        [
            shown(taken),
            *(shown(e) for e in ranked if trace["queuedAt"][e] <= step < trace["leftAt"][e]),
        ]
        for step, taken in enumerate(trace["taken"], 1)
    ]


def in_twentieths(step):
    taken, queue = step
    return [
        (cell, *(int(20 * each + 1e-9) for each in (g, h, g + h))) for cell, g, h in [taken, *queue]
    ]


def test_a_scenario_is_as_published_just_when_the_plain_length_is():
    rng, verdicts = Random(10), []
    for _ in range(40):
        rows = ["".join(rng.choices(".#", [8, 1], k=9)) for _ in range(7)]
        costs = plain.costs_of(rows)
        lengths = plain.cheapest(costs, start := rng.choice(list(costs)), True)
        goal, error = rng.choice(list(lengths)), rng.choice([0, 0, 0.02, 1])
        published = f"{lengths[goal] + error:.{rng.choice([2, 5, 8])}f}"
        read("\n".join(rows).encode())
        line = "0 m 9 7 {} {} {} {} {}".format(*start, *goal, published)
        [scenario] = ask("scenarios", file=line.encode())["list"]
        [trace] = ask("take_scenario", scenario=scenario)["traces"]
        verdicts.append(key := "flow.search.not_published" if error else "flow.search.published")
        assert trace["result"] == {
            "key": key,
            "cost": round(lengths[goal], 2),
            "published": published,
        }
    assert len(set(verdicts)) == 2


def test_a_published_length_is_allowed_its_rounding_and_no_more():
    assert [matches("10.00", length) for length in (10.005, 10.007, None)] == [True, False, False]
    assert [matches("10.0000", length) for length in (10.00009, 10.00011)] == [True, False]


def test_a_search_that_meets_the_limit_is_not_said_to_have_no_way(monkeypatch):
    monkeypatch.setattr(searches, "LAB_STEPS", 256)

    def verdict(cells, method):
        lines = f"\ngoals {cells - 1},0\nstart 0,0\nsearch {method}"
        return read(("." * cells + lines).encode())["traces"][0]["result"]["key"]

    assert [verdict(cells, "bfs") for cells in (256, 257)] == [
        "flow.search.cheapest",
        "flow.search.stopped",
    ]
