"""Test that the library raises `masume.Error`, and nothing else, for a wrongly typed argument."""

import inspect
from unittest.mock import patch

import numpy
import pytest

import masume
from masume.games import ADDED
from tests.manual import LANTERNS, game_in
from tests.support import HERE, shipped

PATH = shipped("light")[0]
LEVEL = masume.load(PATH)
ROWS, COSTS = ["..", ".~"], {".": 1, "~": 3}
CALLS = {
    masume.add_game: {"game": game_in(LANTERNS)},
    masume.load: {"path": PATH},
    masume.load_game: {"path": HERE / "cases/games/crates.py"},
    masume.load_pack: {"path": PATH.parent},
    masume.loads: {"text": masume.dumps(LEVEL)},
    masume.dumps: {"level": LEVEL},
    masume.generate: {"game": "light", "seed": 1, "tier": "easy", "locked": []},
    masume.solve: {"level": LEVEL, "seconds": 30},
    masume.audit: {"level": LEVEL, "seconds": 30},
    masume.explain: {"level": LEVEL, "seconds": 30},
    masume.Session: {"level": LEVEL},
    masume.Session(LEVEL).play: {"move": "c6"},
    masume.flow_field: {"rows": ROWS, "goals": [(0, 0)], "costs": COSTS, "diagonal": True},
    masume.flow_field(ROWS, [(0, 0)]).route: {"start": (1, 1)},
    masume.movement_range: {
        "rows": ROWS,
        "start": (0, 0),
        "points": 3,
        "hex": True,
        "costs": COSTS,
        "refunds": {"~": 1},
    },
    masume.find_path: {"rows": ROWS, "start": (0, 0), "goal": (1, 1)}
    | {"diagonal": False, "method": "bfs", "costs": COSTS, "hex": False},
}
VALUES = {
    "none": None,
    "flag": True,
    "whole": 2,
    "float": 1.5,
    "nan": float("nan"),
    "word": "x\0",
    "surrogate": "\ud800",
    "bytes": b"\0\1",
    "costs": COSTS,
    "table of numbers": {0: 0, 1: 1},
    "set": {0, 1},
    "point": (0, 0),
    "list of none": [None],
    "array": numpy.zeros((2, 2)),
    "array of one": numpy.array(0.5),
    "object": object(),
    "type": dict,
    "level": LEVEL,
}
FITTING = {
    "seed": {"whole"},
    "points": {"whole", "float", "array of one"},
    "method": {"none"},
    "refunds": {"costs", "none"},
    "seconds": {"whole", "float"},
    "level": {"level"},
    "hex": {"flag"},
    "diagonal": {"flag"},
    "costs": {"costs", "none"},
    "start": {"point"},
    "goal": {"point"},
}


@patch.dict(ADDED)
def test_every_argument_of_every_function_is_tried():
    public = [getattr(masume, name) for name in masume.__all__]
    assert set(filter(inspect.isfunction, public)) <= CALLS.keys()
    for function, arguments in CALLS.items():
        assert list(inspect.signature(function).parameters) == list(arguments)
        function(**arguments)


@pytest.mark.parametrize(
    ("function", "name"),
    [(function, name) for function, arguments in CALLS.items() for name in arguments],
    ids=lambda each: getattr(each, "__name__", each),
)
def test_a_wrong_type_is_an_error(function, name):
    accepted = []
    for kind in sorted(VALUES.keys() - FITTING.get(name, set())):
        try:
            function(**CALLS[function] | {name: VALUES[kind]})
        except masume.Error:
            continue
        accepted.append(kind)
    assert accepted == []


def test_costs_in_the_place_of_a_flag_are_named():
    with pytest.raises(masume.Error, match="`diagonal` must be True or False"):
        masume.find_path(ROWS, (0, 0), (1, 1), COSTS)
    with pytest.raises(masume.Error, match="`hex` must be True or False"):
        masume.movement_range(ROWS, (0, 0), 3, COSTS)


@pytest.mark.parametrize(("flag", "cells"), [(1, 2), (numpy.True_, 2), (0, 3), (numpy.False_, 3)])
def test_a_flag_may_be_0_or_1_or_from_numpy(flag, cells):
    assert len(masume.find_path(["..", ".."], (0, 0), (1, 1), flag).cells) == cells
