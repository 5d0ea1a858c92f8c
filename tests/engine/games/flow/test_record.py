"""Test storing and merging the wave lab's maps, through the ops that the page calls."""

import json
from pathlib import Path
from random import Random

import pytest

from masume.core.records import Entries
from masume.core.tasks import finish
from masume.games.flow.lab.tiles import Setup
from masume.storage.listing import card, rename
from masume.storage.merge import merge
from tests.engine.games.flow.test_lab import ask

KEY = "kept/flow/lab"
RELEASED = (Path(__file__).parents[3] / "samples" / "lab-1.json").read_text().strip()


def stored(tiles, over=None, edit_session="a", width=None, name=""):
    data = {"width": width or len(tiles), "tiles": tiles.encode(), "goals": [0], "kind": "tile"}
    data["setup"] = Setup()._asdict()
    about = {"name": name, "own": True, "layout": "rooms"}
    return ask(
        "store", data=data, about=about, walkers=1, over=over, edit_session=edit_session, now=5
    )


def merged(ours, *arriving, role="follow"):
    entries = Entries({KEY: ours})
    for entry in arriving:
        finish(merge(entries, KEY, entry, role, 9))
    return {KEY: ours, **entries.writes}


def tiles_in(storage):
    return {
        key: ask("load", entry=entry)["map"]["tiles"].decode() for key, entry in storage.items()
    }


def test_the_released_map_opens_whole_and_gives_way_to_its_own_next_version():
    loaded = ask("load", entry=RELEASED)
    assert loaded["about"] == {"name": "yard.map", "own": True, "layout": "maze"}
    assert len(loaded["map"]["crowd"]["cells"]) == 240
    assert ask("write").splitlines()[4:] == [
        *("..@.....", "..@.....", "..@..SS.", "..@.....", "..S....."),
        *("goals 7,0 0,4", "mud 5-6,2 2,4"),
    ]
    later = stored(".@", RELEASED)
    assert merged(later, RELEASED) == merged(RELEASED, later) == {KEY: later}
    assert ask("load", entry=later)["about"]["name"] == "yard.map"


def test_a_link_of_version_2_opens_whole_and_jump_point_search_makes_it_version_3():
    link = (
        "#/link/2/eNo1j0FLxDAQhe_-jHcOS2sXlMAedk9eBAVv4mE0YxuaJiWZWsvS_-5E8faY7703M58hrTdXfHEuPkX"
        "YW4NIE8Nio-wOE80wSKsSyQsbBNrSIopzSlNRtlIYNQzbNQbsvLCDVZm59vzp4kV87NV0RfBxhG13TXonA-zRQHx"
        "gheDzw0vTPT0396Vt18fz5a5ctvV00jV9oqCW1-7NYPRRe5E-ak5ZYVnm2j2xDMlVG_rM7DaFVIQyNOU89SlS-P-"
        "kzuV3PX_TNIf6s_rn5T34MtTLgX3_AVOTXIQ"
    )
    entry = ask("linked_map", link=link, stored={}, edit_session="a", now=1)["entry"]
    loaded = ask("load", entry=entry)
    assert (loaded["about"]["name"], loaded["walkers"]) == ("yard.map", 30)
    assert ask("write").splitlines()[4:] == [
        *("..@.", ".S7.", "goals 3,0", "start 0,1", "search greedy astar diagonal", "mud5 1,1")
    ]
    state = ask("choose", choice={"methods": ["astar", "jps"], "diagonal": False})
    values = {"about": loaded["about"], "walkers": 0, "edit_session": "a", "now": 2}
    later = ask("store", data=state, over=entry, **values)
    assert [json.loads(each)["version"] for each in (entry, later)] == [2, 3]
    assert ask("load", entry=later)["map"]["setup"]["methods"] == ["astar", "jps"]
    assert ask("load", entry=json.loads(entry) | {"version": 4}) == {"key": "flow.lab.newer"}


def test_a_large_map_is_stored_whole_and_small():
    tiles = "." + "".join(Random(1).choices(".Ts", [7, 2, 1], k=300 * 200 - 1))
    entry = stored(tiles, width=300)
    loaded = ask("load", entry=entry)["map"]
    assert (loaded["tiles"].decode(), loaded["height"], loaded["kind"]) == (tiles, 200, "tile")
    assert len(entry) < len(tiles) / 3


def test_of_any_two_versions_only_an_ancestor_is_dropped():
    rng = Random(2)
    versions, line = [], {}
    for number in range(40):
        # Either the same tab continues from its last version, or a new tab starts from any version.
        if versions and rng.random() < 0.6:
            parent, edit_session = versions[-1]
        else:
            parent, edit_session = rng.choice(versions)[0] if versions else None, f"s{number}"
        tiles = "." + f"{number:06b}".translate({48: ".", 49: "@"})
        entry = stored(tiles, parent, edit_session)
        line[entry] = [*line.get(parent, []), tiles]
        versions.append((entry, edit_session))
    for _ in range(200):
        ours, theirs = rng.sample(list(line), 2)
        ends = {line[ours][-1], line[theirs][-1]} - {*line[ours][:-1], *line[theirs][:-1]}
        storage = merged(ours, theirs, role=rng.choice(["follow", "lead"]))
        assert sorted(tiles_in(storage).values()) == sorted(ends)
        assert merged(ours, theirs, theirs) == merged(ours, theirs)


def test_a_copy_and_a_renamed_map_are_listed_by_name_with_an_address_and_a_picture():
    first = stored(".T.s", width=2, name="yard.map")
    entries = Entries(merged(stored("..", first, "b"), stored(".@", first, "c")))
    copy = finish(card(entries, f"{KEY}~2"))
    assert (copy["title"], copy["address"]) == ({"en": "yard (2).map"}, "#/flow/lab/first~2")

    entries = Entries({f"{KEY}/7": first})
    finish(rename(entries, f"{KEY}/7", "Garden", 8))
    assert finish(card(entries, f"{KEY}/7"))["rows"] == ["*#", ".~"]
    # An edit from a tab that has not seen the rename must merge without a conflict.
    finish(merge(entries, f"{KEY}/7", stored(".@", first), "lead", 9))
    shown = finish(card(entries, f"{KEY}/7"))
    assert [shown[part] for part in ("title", "address", "rows")] == [
        {"en": "Garden"},
        "#/flow/lab/7",
        ["*#"],
    ]


@pytest.mark.parametrize(
    "damage",
    [
        *({"tiles": tiles} for tiles in ("", "AAAA", "é", 7)),
        *({"width": width} for width in (0, 3, 4096, "2")),
        *({"goals": goals} for goals in ([1], [4], [-1], [0, 0], [[0]], [0.0], None)),
        *({"sittings": sittings} for sittings in ({}, {"a": "1"}, [])),
        *({"kind": "a\nb"}, {"layout": "moon"}, {"walkers": -1}, {"name": 3}, {"version": 1}),
        {**json.loads(RELEASED), "rows": ["..", "?"]},
    ],
    ids=str,
)
def test_a_damaged_map_is_refused(damage):
    entry = json.dumps(json.loads(stored(".@..", width=2)) | damage)
    assert ask("load", entry=entry) == {"key": "flow.lab.damaged"}
