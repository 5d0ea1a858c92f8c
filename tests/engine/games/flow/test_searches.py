"""The lab's searches, through its ops."""

from random import Random

import pytest

from masume.bridge.engine import Engine
from masume.games.flow.lab.examples import EXAMPLES
from masume.games.flow.lab.maps import read_map
from tests.support import refused


@pytest.fixture
def ask():
    engine = Engine()
    return lambda op, **arguments: engine.call(f"flow.{op}", arguments)


ORDERS = {"bfs": "", "dijkstra": "g", "greedy": "h", "astar": "fh"}


@pytest.mark.parametrize("method", ORDERS)
@pytest.mark.parametrize("diagonal", [False, True])
def test_each_step_takes_the_first_in_the_queue_by_the_methods_own_figure(ask, method, diagonal):
    rng = Random(method)
    rows = "\n".join("".join(rng.choices(".@~9", [12, 2, 2, 1], k=14)) for _ in range(11))
    choice = {"methods": [method], "diagonal": diagonal}
    [trace] = ask("read", file=rows.encode(), walkers=0, choice=choice)["traces"]
    spans = list(enumerate(zip(trace["queuedAt"], trace["leftAt"], strict=True)))
    assert len(trace["taken"]) > 10
    for step, taken in enumerate(trace["taken"]):
        queue = [entry for entry, (queued, left) in spans if queued <= step < left]
        assert len({trace["cells"][entry] for entry in queue}) == len(queue)
        assert min(queue, key=trace["rank"].__getitem__) == taken
        # Figures are rounded to tenths, so with diagonal steps only the first can be compared.
        names = ORDERS[method][: 1 if diagonal else 2]
        keys = {entry: [trace[name][entry] for name in names] or entry for entry in queue}
        assert keys[taken] == min(keys.values())
    assert trace["g"][taken] / 10 == pytest.approx(trace["result"]["cost"], abs=0.06)


def test_each_example_shows_what_it_says(ask):
    def race(name):
        first, second = ask("example", name=name, walkers=0)["traces"]
        dearer = first["result"]["cost"] > second["result"]["cost"]
        assert (first["result"]["key"] == "flow.search.dearer") == dearer
        return dearer, round(len(first["taken"]) / len(second["taken"]), 1)

    shown = {name: race(name) for name in EXAMPLES}
    assert [name for name, (dearer, _) in shown.items() if dearer] == ["marsh", "trap"]
    assert (shown["even"][1], shown["wall"][1], shown["detour"][1]) == (1, 0.5, 1)
    assert shown["open"][1] > 10


def test_the_start_is_dragged_up_to_a_wall_and_is_never_walled_in_place(ask):
    choice = {"methods": ["astar"], "diagonal": False}
    assert (
        ask("read", file=b"...@\n....\ngoals 0,0", walkers=0, choice=choice)["setup"]["start"] == 7
    )
    assert ask("drag_start", trail=[1, 3])["setup"]["start"] == 2
    state = ask("paint", paint="wall", trail=[1, 2])
    assert (list(state["costs"][:4]), state["traces"][0]["path"]) == ([1, 0, 1, 0], [2, 6, 5, 4, 0])


def test_a_link_holds_the_settings_and_a_file_every_cost_of_mud(ask):
    ask("example", name="marsh", walkers=0)
    state = ask("choose", choice={"methods": ["greedy", "bfs"], "diagonal": True})
    about = {"name": "", "own": False, "layout": "scatter"}
    link = ask("link_to_map", data=state, about=about, walkers=0)
    opened = ask("load", entry=ask("linked_map", link=link, edit_session="a", now=1))["map"]
    assert (opened["setup"], opened["traces"]) == (state["setup"], state["traces"])
    written = ask("write")
    assert set("".join(written.splitlines()[4:13])) == {".", "S"}
    assert read_map(written.encode()).terrain().costs == state["costs"]
    assert set(state["costs"]) == {1, 2, 3, 5, 9}


def test_a_scenario_is_compared_with_its_published_length_until_the_map_is_changed(ask):
    ask("read", file=b"...\n..@", walkers=0)
    right, on_wall = ask("scenarios", file=b"0 m 3 2 0 0 1 1 1.41421\n0 m 3 2 0 0 2 1 2")
    [trace] = ask("take_scenario", scenario=right)["traces"]
    assert trace["result"]["key"] == "flow.search.published"
    [trace] = ask("paint", paint="wall", trail=[1])["traces"]
    assert (trace["result"]["key"], trace["result"]["cost"]) == ("flow.search.cheapest", 2)
    with refused("on_wall"):
        ask("take_scenario", scenario=on_wall)
