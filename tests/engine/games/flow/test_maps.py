from random import Random

import pytest

from masume.games.flow.lab.maps import read_map, write_map
from masume.games.flow.lab.tiles import TileMap
from masume.locales import sentence
from tests.engine.games.flow.test_lab import ask, open_file, read

COSTS = {"wall": 0, "erase": 1, "mud": 3}
PAINTED = {"wall": "@", "erase": ".", "mud": "S"}
TILE_COSTS = dict(zip(".GS@OTW#~", [1, 1, 1, 0, 0, 0, 0, 0, 3], strict=True))


def opened(text):
    return read(text.encode())


def test_the_work_comes_back_whole_and_cells_not_edited_keep_their_characters():
    rng = Random(5)
    for _ in range(60):
        tiles = [".", *rng.choices(list(TILE_COSTS), k=34)]
        costs = [TILE_COSTS[tile] for tile in tiles]
        header = f"type {rng.choice(['octile', 'Tile 2'])}\nheight 5\nwidth 7\nmap\n"
        text = header + "".join("".join(tiles[at : at + 7]) + "\n" for at in range(0, 35, 7))
        goals = opened(text)["goals"]
        assert ask("write") == text
        for _ in range(rng.randrange(20)):
            cell, paint = rng.randrange(35), rng.choice([*COSTS, None])
            if not paint:
                goals = ask("drag_goal", goal=rng.randrange(len(goals) + 1), trail=[cell])["goals"]
            elif cell not in goals:
                ask("paint", paint=paint, trail=[cell])
                if costs[cell] != COSTS[paint]:
                    costs[cell], tiles[cell] = COSTS[paint], PAINTED[paint]
        saved = ask("write")
        # Read the file as a Moving AI parser would: four header lines, then as many rows as they
        # state.
        assert saved.startswith(header)
        assert "".join(saved.splitlines()[4:9]) == "".join(tiles)
        state = opened(saved)
        assert (list(state["costs"]), state["goals"], ask("write")) == (costs, goals, saved)


def test_a_map_with_too_much_mud_to_list_can_still_be_opened():
    grid = TileMap(2048, b".s" * 1024 * 500, (0,))
    again = read_map(write_map(grid).encode())
    assert (again.terrain().costs, again.goals) == (b"\1\3" * 1024 * 500, (0,))


YARD = b"type octile\nheight 2\nwidth 4\nmap\n....\n.@..\n"
"""A small map. Opening it puts the goal on cell 6, and a search's start on cell 4."""
ASTAR = {"methods": ["astar"], "diagonal": False}


def entry_of(state, name="yard.map", own=True):
    about = {"name": name, "own": own, "layout": "scatter"}
    return ask("store", data=state, about=about, walkers=7, over=None, edit_session="a", now=1)


def test_the_start_and_the_searches_come_back_whatever_the_lab_shows_by_then():
    rng = Random(6)
    for _ in range(40):
        read(YARD, choice=ASTAR)
        start = rng.choice([0, 1, 2, 3, 4, 6, 7])
        ask("drag_start", trail=[start])
        methods = rng.sample(["bfs", "dijkstra", "greedy", "astar"], rng.randrange(3))
        choice = {"methods": methods, "diagonal": rng.random() < 0.5}
        ask("choose", choice=choice)
        saved = ask("write").encode()
        assert saved.startswith(YARD)
        for shown in None, {"methods": ["greedy"], "diagonal": True}:
            state = read(saved, choice=shown)
            assert state["setup"] == {**choice, "start": start, "example": "", "published": ""}
            assert state["goals"] == [6]


def test_a_start_that_was_walled_over_out_of_sight_is_not_saved():
    read(YARD + b"start 0,0")
    ask("paint", paint="wall", trail=[0])
    assert read(ask("write").encode())["costs"][0] == 0


@pytest.mark.parametrize(
    ("lines", "key"),
    [
        (b"start 1,1", "listed"),
        (b"start 0-1,0", "starts"),
        (b"start 0,0\nstart 1,0", "starts"),
        (b"search best", "search"),
        (b"search bfs astar greedy", "search"),
    ],
)
def test_a_bad_start_or_search_is_refused(lines, key):
    assert read(YARD + lines)["key"] == f"flow.map.{key}"


def test_the_same_file_opens_the_kept_map_with_its_start_under_any_name():
    read(YARD, choice=ASTAR)
    state = ask("drag_start", trail=[3])
    saved = ask("write").encode()
    stored = {"bad": "{", "spare": entry_of(state, "", own=False), "kept": entry_of(state)}
    for file in YARD, saved:
        for name in "yard.map", "yard (1).map":
            opened = open_file(file, stored, name)
            assert (opened["key"], opened["about"]["name"]) == ("kept", "yard.map")
            assert (opened["map"]["setup"], opened["walkers"]) == (state["setup"], 7)
    stored["other"] = entry_of(state, "other.map")
    assert open_file(YARD, stored, "other.map")["key"] == "other"
    stored = {"kept": entry_of(ask("choose", choice={"methods": [], "diagonal": True}))}
    assert open_file(saved, stored)["map"]["setup"] == state["setup"]


def test_a_map_that_went_on_to_a_scenario_is_still_its_file():
    read(YARD)
    [scenario] = ask("scenarios", file=b"0 m 4 2 0 0 3 0 3")["list"]
    opened = open_file(YARD, {"kept": entry_of(ask("take_scenario", scenario=scenario))})
    assert (opened["key"], opened["map"]["goals"]) == ("kept", [3])


@pytest.mark.parametrize(
    ("op", "values"),
    [
        ("drag_start", {"trail": [0]}),
        ("drag_goal", {"goal": 0, "trail": [0]}),
        ("paint", {"paint": "mud", "trail": [0]}),
    ],
)
def test_a_file_opens_beside_a_map_that_has_changed_since_and_gets_a_number(op, values):
    read(YARD, choice=ASTAR)
    state = ask("drag_start", trail=[3])
    saved = ask("write").encode()
    changed = ask(op, **values)
    opened = open_file(saved, {"a": entry_of(changed), "b": entry_of(changed, "yard (2).map")})
    assert (opened["key"], opened["about"]["name"]) == (None, "yard (3).map")
    assert [opened["map"][part] for part in ("tiles", "goals", "setup")] == [
        state[part] for part in ("tiles", "goals", "setup")
    ]


def test_a_link_opens_the_kept_map_and_only_an_unpainted_map_is_spare():
    state = read(YARD)
    about = {"name": "yard.map", "own": True, "layout": "scatter"}
    link = ask("link_to_map", data=state, about=about, walkers=0)
    stored = {"bad": "{", "changed": entry_of(ask("paint", paint="wall", trail=[0]))}
    assert ask("spare_key", stored=stored) is None
    stored["spare"] = entry_of(state, "", own=False)
    assert ask("spare_key", stored=stored) == "spare"
    linked = ask("linked_map", link=link, stored=stored, edit_session="a", now=1)
    assert linked["key"] is None
    assert ask("load", entry=linked["entry"])["about"]["name"] == "yard (2).map"
    stored["kept"] = linked["entry"]
    assert ask("linked_map", link=link, stored=stored, edit_session="b", now=2)["key"] == "kept"


@pytest.mark.parametrize("delimiter", [",", ";", "\t", " "])
def test_a_table_of_costs_opens_and_is_saved_with_every_cost(delimiter):
    rows = [["1", "0", "2", "3", "4", "5"], ["6", "7.0", "8", "9", "inf", "1"]]
    costs = bytes([1, 0, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1])
    state = read("\r\n".join(map(delimiter.join, rows)).encode("utf-8-sig"), name="costs")
    assert (state["width"], state["costs"]) == (6, costs)
    assert read(ask("write").encode())["costs"] == costs


@pytest.mark.parametrize("cost", ["10", "1.5", "0.5", "1001", "1.0000000000000002", "1e+300"])
def test_a_cost_that_the_lab_cannot_hold_is_named_and_never_rounded(cost):
    refusal = {"key": "flow.map.cost", "x": 2, "y": 1, "cost": cost}
    assert read(f"1,1,1\n9,0,{cost}".encode()) == refusal


def test_digits_that_could_be_tiles_are_costs_in_a_file_named_as_a_table():
    assert read(b"2\t23", name="a.map")["costs"] == bytes([2, 2, 3])
    assert read(b"2\t23", name="A.TSV")["cost"] == "23"


def test_each_kind_of_cell_is_spoken_of():
    read(b"..7@.\ngoals 0,0\nstart 1,0\nsearch jps")
    said = [ask("describe", cell=cell, changed=False) for cell in range(6)]
    assert [" ".join(map(sentence, each)) for each in said] == [
        "0, 0: goal.",
        "1, 0: start, 1 from a goal.",
        "2, 0: mud that costs 7, 2 from a goal.",
        "3, 0: wall.",
        "4, 0: floor, cut off from every goal.",
        "",
    ]
    assert ask("describe", cell=0, changed=True)[1] == {"key": "flow.lab.say.cut_off", "count": 1}
