"""Test every game's editor tools and settings: an edit changes what its label names, and no more.

Drafts are read here as plain TOML, with no help from the engine.
"""

import re
import tomllib
from collections import Counter
from random import Random

import pytest

from masume.core.messages import Refusal
from masume.features import workshop
from masume.games import GAME_IDS, find_game
from masume.locales import sentence
from tests.sampling import sampled
from tests.support import quick_and_long, shipped

EDITABLE = [each for each in GAME_IDS if find_game(each).kit]
PROOF = {"par", "solution", "best_known"}
TILES = {
    "wall": "#",
    "rock": "#",
    "mirror": "/\\",
    "splitter": "+",
    "beacon": "*",
    "source": ">v<^",
    "sleeper": "o",
    "filter": "rgb",
    "link": "/",
    "current": "^>v<",
    "mud": "~",
    "water": "~",
    "rug": "~",
    "gravel": ":",
    "plate": "_",
    "gate": "G",
    "house": "h",
    "forest": "f",
    "ice": "_",
    "spring": "+",
    "home": "123456789",
    "warp": "123456789",
    "black": "X",
    "white": "O",
}
ONLY_ONE = {"start": "@", "exit": "E", "record": "R"} | {f"gate_{g.lower()}": g for g in "ABCD"}
SETTINGS = {
    "Decoys": "decoys",
    "Cells that a guard sees": "sight",
    "Steps that a guard hears": "hearing",
    "Cells that a decoy flies": "throw",
    "Fences": "fences",
    "To move": "to_move",
    "Cells": "layout",
    "Goal": "goal",
    "Round limit (0 for none)": "rounds",
    "Rounds to hold": "rounds",
    "Title": "title.en",
    "Title in Japanese": "title.ja",
    "Lesson": "lesson.en",
    "Lesson in Japanese": "lesson.ja",
    "Clue": "clue.en",
    "Clue in Japanese": "clue.ja",
    "Faces": "facing",
    "Health": "hp",
    "Movement": "move",
    "Waits until it can strike": "guard",
    "Tutorial: easy wins are allowed": "tutorial",
    "Devices that the solution must use": "teaches",
}
SHIFTS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
FILE_TERMS = re.compile(r"`|\b(Unit|Word|Key) ")


def facts(page):
    """Flatten a draft into a dict of facts, with keys such as `tile a1`, `hp a1` and `quota.A`."""
    keys = tomllib.loads(page["source"])
    rows = keys.pop("grid").split()
    found = {"width": len(rows[0]), "height": len(rows)}
    for y, row in enumerate(rows, 1):
        found |= {f"tile {chr(97 + x)}{y}": tile for x, tile in enumerate(row)}
    for table in keys.pop("units", []) + keys.pop("guards", []):
        found |= {f"{key} {table['at']}": value for key, value in table.items() if key != "at"}
    found |= {f"colour {cell}": each for cell, each in keys.pop("colours", {}).items()}
    for group in map(str.split, keys.pop("linked", [])):
        found |= {f"link {cell}": len(group) for cell in group}
    for key, value in keys.items():
        is_table = isinstance(value, dict)
        found |= {f"{key}.{k}": each for k, each in value.items()} if is_table else {key: value}
    return {key: value for key, value in found.items() if key not in PROOF}


def changes(old, new):
    return {key for key in old.keys() | new.keys() if old.get(key) != new.get(key)}


def piece(known, cell):
    """Return the properties of the unit or guard on a cell, from a dict that `facts` made."""
    named = {key.split()[0]: value for key, value in known.items() if key.endswith(f" {cell}")}
    return {key: value for key, value in named.items() if key != "tile"}


def check_tool(tool, cells, old, new):
    changed, first, last = changes(old, new), cells[0], cells[-1]
    if tool.startswith(("player_", "enemy_")):
        named = dict(zip(("side", "kind"), tool.split("_"), strict=True))
        stays = len(cells) > 1 or named.items() <= piece(old, first).items()
        expected, found = (stays and piece(old, first)) or named, piece(new, last)
        if found["kind"] in ("boar", "cannon"):
            # A new beast is given a facing, and a tap on one turns it.
            was, facing = expected.pop("facing", None), found.pop("facing")
            assert was is None or (facing != was) == (len(cells) == 1)
        assert found == expected
        assert all(key.split()[0] != "tile" and key.split()[-1] in (first, last) for key in changed)
    elif tool == "flag":
        assert new["flag"] == last
        assert changed <= {"flag", "goal"}
    elif tool == "colour":
        assert changed <= {f"colour {cell}" for cell in cells}
    elif tool == "guard":
        assert changed <= {f"route {first}"} <= new.keys()
    elif tool == "asleep":
        assert changed - {f"route {last}"} == {f"asleep {last}"}
        assert new[f"route {last}"] == old.get(f"route {last}", "face:s")
    elif tool == "look":
        [route] = changed
        before, after = Counter(old[route].split()), Counter(new[route].split())
        assert [word[:5] for word in (after - before).elements()] == ["face:"]
        assert before <= after
    else:
        check_tiles(tool, cells, old, new)


def check_tiles(tool, cells, old, new):
    for key in changes(old, new):
        name, _, cell = key.partition(" ")
        if name == "tile" and cell in cells and new[key] != ".":
            assert new[key] in (TILES | ONLY_ONE)[tool]
        elif name == "tile":
            # Any other changed tile was cleared: erased, moved elsewhere, or a warp pad that lost
            # its twin.
            lost_twin = old["game"] == "tactics" and old[key].isdigit()
            erased = tool == "erase" and cell in cells
            assert new[key] == "."
            assert erased or lost_twin or old[key] == ONLY_ONE.get(tool)
        elif name == "colour":
            assert (cell in cells, key in new) == (True, False)
        elif name == "link":
            is_unlinked = any(f"link {each}" in changes(old, new) - new.keys() for each in cells)
            assert is_unlinked or (tool == "link" and new[key] > old.get(key, 0))
        elif name.startswith("quota."):
            assert (key in new) == (name[-1] in new.values()) != (key in old)
        else:
            assert tool == "erase"
            if name == "route" and key in new:
                gone = Counter(old[key].split()) - Counter(new[key].split())
                assert {word[:5] for word in gone} == {"face:"}
            else:
                assert (cell or old["flag"]) in cells
    if tool in ONLY_ONE:
        assert new[f"tile {cells[-1]}"] == ONLY_ONE[tool]


def check_setting(setting, value, old, new):
    label, group = sentence(setting["label"]), sentence(setting["group"] or setting["label"])
    if gate := re.fullmatch(r"Gate (.)'s quota", label):
        key = f"quota.{gate[1]}"
    elif guard := re.fullmatch(r"Guard \d+, from (\w+)", label):
        key = f"route {guard[1]}"
    elif unit := re.fullmatch(r"(?:(Your|Enemy) )?(\w+) on (\w+)", group):
        key = f"{SETTINGS[label]} {unit[3]}"
        assert old[f"kind {unit[3]}"] == unit[2].lower()
        is_enemy = unit[1] == "Enemy" or unit[2] in ("Boar", "Cannon")
        assert (old[f"side {unit[3]}"] == "enemy") == is_enemy
    else:
        key = SETTINGS[label]
    new_value = new.get(key, {"sight": 3, "hearing": 6, "throw": 3}.get(key))
    assert (new_value or None) == ((value.split() if key == "teaches" else value) or None)
    # Changing the goal may change two other keys, since Rout has no flag and Hold needs rounds.
    # Changing the layout turns each beast whose way the new layout lacks.
    facings = {each for each in old if each.startswith("facing ")}
    following = {"goal": {"flag", "rounds"}, "layout": facings}.get(key, set())
    assert changes(old, new) <= {key} | following


def placed(known, by=(0, 0)):
    """Return the facts with each cell's name replaced by its centre's coordinates, moved by
    `by`.
    """

    def centre(cell):
        x, y = ord(cell[0]) - 97, int(cell[1:]) - 1
        return x + by[0] + (y % 2) / 2 * (known.get("layout") == "hex"), y + by[1]

    found = {}
    for key, value in known.items():
        name, _, cell = key.partition(" ")
        found[name, cell and centre(cell)] = centre(value) if name == "flag" else value
    return found


def is_moved(old, new, by):
    before, after = placed(old, by), placed(new)
    return all(
        key[0] == "tile"
        and (before.get(key), after.get(key)) in ((None, "."), (".", None), ("#", None))
        for key in changes(before, after)
    )


def shift_and_check(page, right, down):
    old, page = facts(page), workshop.shift(page["source"], right, down)
    sideways = (0.5, -0.5) if down and old.get("layout") == "hex" else (0,)
    assert any(is_moved(old, facts(page), (right + each, down)) for each in sideways)
    return page


def edit_and_check(rng, page, tools):
    """Make and check one random edit. Return the new draft and the name of the tool or setting."""
    old, source, roll = facts(page), page["source"], rng.random()
    if roll < 0.1 and find_game(page["game"]).kit.resizes:
        return shift_and_check(page, *rng.choice(SHIFTS)), "shift"
    if roll < 0.6:
        anywhere = [key.split()[1] for key in old if key.startswith("tile ")]
        taken = [key.split()[1] for key, value in old.items() if " " in key and value != "."]
        cells = [rng.choice(rng.choice([anywhere, taken])) for _ in range(rng.choice([1, 1, 2, 3]))]
        page = workshop.stroke(source, tool := rng.choice(tools), cells)
        check_tool(tool, cells, old, facts(page))
        return page, tool
    setting = rng.choice(page["settings"])
    if span := setting["span"]:
        value = min(max(setting["value"] + rng.choice([-1, 1, 1]), span[0]), span[1])
    elif isinstance(setting["value"], bool):
        value = not setting["value"]
    else:
        value = rng.choice(
            [each for each, _ in setting["choices"]] or ["", "e w", "n", "face:n", "q"]
        )
    page = workshop.change(source, setting["name"], value)
    if (size := sentence(setting["label"]).lower()) in ("width", "height"):
        assert is_moved(old | {size: value}, facts(page), (0, 0))
    elif size == "place in the order":
        enemies = [x["at"] for x in tomllib.loads(page["source"])["units"] if x["side"] == "enemy"]
        assert sentence(setting["group"]).endswith(f" on {enemies[value - 1]}")
        assert facts(page) == old
    else:
        check_setting(setting, value, old, facts(page))
    assert {each["name"]: each["value"] for each in page["settings"]}[setting["name"]] == value
    return page, setting["name"].split()[0]


@pytest.mark.parametrize("game", sampled(EDITABLE, "light", "stealth", "reversi"))
def test_each_tool_and_setting_changes_just_what_its_label_names(game):
    rng, tools = Random(game), [tool["name"] for tool in workshop.tools(game)]
    used, offered = set(), set(tools)
    copies = [workshop.begin(path.read_bytes()) for path in shipped(game)[::4]]
    for page in [workshop.blank(game), *copies]:
        for _ in range(40 * len(tools) // len(copies)):
            offered |= {setting["name"].split()[0] for setting in page["settings"]}
            try:
                page, name = edit_and_check(rng, page, tools)
            except Refusal as refusal:
                assert not FILE_TERMS.search(sentence(refusal.message))  # noqa: PT017
            else:
                used.add(name)
    assert offered <= used


@pytest.mark.parametrize("game", [each for each in EDITABLE if find_game(each).kit.resizes])
@quick_and_long("step", 8, 1)
def test_a_level_with_room_to_move_goes_round_and_keeps_every_neighbour(game, step):
    for path in shipped(game)[::step]:
        page = workshop.begin(path.read_bytes())
        for side in ("width", "height"):
            page = workshop.change(page["source"], side, facts(page)[side] + 2)
        start = facts(page)
        for right, down in SHIFTS:
            page = shift_and_check(page, right, down)
        assert facts(page) == start
