"""The lab's history: the steps of Undo, where each leads, and the map that a visit opens with."""

import json

import pytest

from tests.engine.games.flow.test_lab import ask, read
from tests.engine.games.flow.test_maps import entry_of
from tests.engine.games.flow.test_record import KEY, RELEASED

A, B, C = (f"{KEY}/{name}" for name in "abc")
GENERATED = {"name": "", "own": False, "layout": "maze"}
OWN = {"name": "yard.map", "own": True, "layout": "rooms"}


class Tab:
    """Holds a history as the page does. A map is named by one letter, which is its digest."""

    def __init__(self, about=GENERATED, cells=1):
        self.history = ask("first_map", dates={}, changed=None, bookmark={})["history"]
        self.about, self.cells = about, cells
        self.show("load", "a")

    def show(self, cause, digest, key=A, joins=False):
        new = {"key": key, "about": self.about, "digest": digest, "cells": self.cells}
        noted = ask("note_map", history=self.history, new=new, cause=cause, joins=joins)
        self.history, self.about = noted["history"], noted["about"]
        return noted

    @property
    def steps(self):
        return "".join(step["digest"] for step in self.history["steps"])


def test_a_stroke_is_one_step_and_is_stored_at_its_start_and_when_it_pauses():
    tab = Tab()
    stores = [tab.show("paint", each, joins=each != "b")["store"] for each in "bccd"]
    assert (tab.steps, stores) == ("a", ["now", "later", "no", "later"])
    assert tab.show("paint", "d")["store"] == "no"
    assert tab.steps == "a"
    assert tab.show("paint", "e", joins=True)["digests"] == ["a", "d", "e"]


@pytest.mark.parametrize(
    ("cause", "own", "steps", "store"),
    [
        *((cause, True, "a", "now") for cause in ("paint", "drag_goal", "drag_start")),
        ("take_scenario", True, "a", "now"),
        *((cause, False, "a", "now") for cause in ("make", "example", "choose", "open_file")),
        ("undo", False, "", "now"),
        ("follow", False, "a", "no"),
        *((cause, False, "", "no") for cause in ("load", "opening")),
    ],
)
def test_what_each_cause_of_a_different_map_does(cause, own, steps, store):
    tab = Tab()
    noted = tab.show(cause, "b")
    assert (noted["about"]["own"], tab.steps, noted["store"]) == (own, steps, store)
    assert noted["differs"]


@pytest.mark.parametrize("cause", ["make", "open_file"])
def test_the_same_map_is_a_step_only_if_it_is_in_another_record(cause):
    tab = Tab()
    assert (tab.show(cause, "a")["differs"], tab.steps) == (False, "")
    assert (tab.show(cause, "a", key=B)["differs"], tab.steps) == (False, "a")


def test_all_that_another_tab_does_to_the_open_map_is_one_step():
    tab = Tab()
    for cause, digest in zip(["follow", "follow", "paint", "follow"], "bcde", strict=True):
        tab.show(cause, digest)
    assert tab.steps == "acd"
    tab.show("paint", "f")
    tab.show("follow", "g", key=B)
    assert tab.steps == "acde"


@pytest.mark.parametrize(("cells", "kept"), [(1, 50), (4_000_000, 8), (4_000_001, 7)])
def test_the_oldest_steps_go_past_50_steps_or_32_million_cells(cells, kept):
    tab, digests = Tab(cells=cells), "".join(map(chr, range(200, 255)))
    for digest in digests:
        noted = tab.show("paint", digest)
    assert tab.steps == digests[-kept - 1 : -1]
    assert noted["digests"] == list(digests[-kept - 1 :])


def test_a_reload_remembers_the_last_map_of_the_players_own():
    tab = Tab(OWN)
    tab.about = GENERATED
    tab.show("make", "b", key=B)
    noted = tab.show("open_file", "c", key=C)
    assert (noted["bookmark"], noted["address"]) == ({"key": C, "before": A}, "#/flow/lab/c")
    values = {"dates": {A: 1, B: 3, C: 2}, "bookmark": noted["bookmark"]}
    [step] = ask("first_map", changed=None, **values)["history"]["steps"]
    assert step["key"] == A
    assert ask("first_map", changed=B, **values)["history"]["steps"] == []


@pytest.mark.parametrize(
    ("map_id", "changed", "marked", "key"),
    [
        ("", None, "gone", B),
        ("", None, C, C),
        ("", A, C, A),
        ("c", A, B, C),
        ("first", A, B, KEY),
        ("gone", A, B, None),
    ],
)
def test_a_visit_opens_the_addressed_changed_last_or_latest_map(map_id, changed, marked, key):
    values = {"changed": changed, "bookmark": {"key": marked}, "map_id": map_id}
    assert ask("first_map", dates={KEY: 0, A: 1, B: 3, C: 2}, **values)["key"] == key


def test_a_survey_dates_and_names_maps_that_cannot_be_read():
    newer = json.dumps({"version": 9, "edited": 7, "name": "new.map"})
    stored = {KEY: RELEASED, A: "{", B: newer, C: {"edited": 5}}
    dates = {KEY: 0, A: 0, B: 7, C: 5}
    assert ask("survey", stored=stored) == {"dates": dates, "changed": None}
    for earlier, changed in (dates, None), ({}, B), (dates | {C: 4}, C):
        assert ask("survey", stored=stored, earlier=earlier)["changed"] == changed
    names = [ask("name_of", entry=entry) for entry in stored.values()]
    assert names == ["yard.map", "", "new.map", ""]


def test_the_digest_follows_all_that_is_stored_of_a_map_and_not_the_crowd():
    first = read(b"....\n....")["digest"]
    assert ask("resize_crowd", walkers=3)["digest"] == first
    others = [
        ask("paint", paint="wall", trail=[0]),
        ask("drag_goal", goal=0, trail=[1]),
        ask("choose", choice={"methods": ["bfs"], "diagonal": False}),
        read(b"type wood\nheight 2\nwidth 4\nmap\n....\n...."),
    ]
    assert len({first, *(each["digest"] for each in others)}) == 5
    assert read(b"....\n....")["digest"] == first


@pytest.mark.parametrize(
    ("key", "about", "has", "expected"),
    [
        (A, GENERATED, "data entry", ("open", b"..", OWN | {"layout": "maze"}, None)),
        (B, GENERATED, "data entry", ("spare", b"..", GENERATED, None)),
        (B, OWN, "data", ("earlier", b"..", OWN, None)),
        (B, OWN, "data entry", ("earlier", b".@", OWN | {"layout": "scatter"}, 7)),
        (B, GENERATED, "entry", ("earlier", b".@", OWN | {"layout": "scatter"}, 7)),
        (B, GENERATED, "", None),
    ],
)
def test_undo_opens_another_kept_map_as_it_is_now_and_any_other_as_it_was(
    key, about, has, expected
):
    given = {"data": read(b".."), "entry": entry_of(read(b".@"))}
    step = {"key": key, "about": about, "digest": "a", "cells": 2, "theirs": False}
    values = {name: given[name] for name in has.split()}
    undone = ask("undo", step=step, key=A, about=OWN, walkers=0, **values)
    found = undone and (
        undone["record"],
        undone["map"]["tiles"],
        undone["about"],
        undone["walkers"],
    )
    assert found == expected


def test_the_first_scenario_to_show_is_the_first_with_both_ends_on_the_floor():
    read(b"..@")
    to_wall, from_wall, clear = b"0 m 3 1 0 0 2 0 2\n", b"0 m 3 1 2 0 0 0 2\n", b"0 m 3 1 0 0 1 0 1"
    assert ask("scenarios", file=to_wall + from_wall + clear)["first"] == 3
    assert ask("scenarios", file=to_wall + from_wall)["first"] == 1
