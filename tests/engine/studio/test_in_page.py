"""Test the ops by which the page stores, links and plays a one-file game."""

import json

import pytest

from masume.core.limits import GAME_BYTES
from masume.core.records import Entries
from masume.core.tasks import finish
from masume.games import ADDED
from masume.storage import listing
from masume.storage.merge import merge
from masume.studio.starters import starter_source
from tests.support import HERE, Caller

CRATES = (HERE / "cases" / "games" / "crates.py").read_text("utf-8")
FIRST = "; First Push\n@$-."
NO_PUSHING = CRATES.replace('if board.has(ahead, "crate") and', "if False and")


@pytest.fixture
def call():
    yield Caller()
    ADDED.clear()


def opened(call, source, saves):
    """Open a version of the game, update `saves` as the page does, and return its levels."""
    assert call("game_file.load", source=source) is None
    game = call("game_file.open_game", saves=saves)
    saves |= game["saves"]
    return game["levels"]


def stars(call, source, saves):
    def stars_of(level):
        boards = json.loads(saves.get(level["name"], '{"boards": {}}'))["boards"]
        return boards.get(level["board"], {}).get("stars", 0)

    return [stars_of(level) for level in opened(call, source, saves)]


@pytest.fixture
def saves(call):
    """Return the saves after the first level was won at par, and the winning move then undone."""
    name = opened(call, CRATES, {})[0]["name"]
    proved = call("game_file.prove", index=0)
    assert proved["par"] == 2
    call("play.open_level", level=proved["source"])
    assert [call("play.move", move="e")["stars"] for _ in range(2)] == [0, 3]
    call("play.undo")
    return {name: call("play.move", move="w")["save"]}


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (CRATES + "# A comment.", [3, 0]),
        (CRATES.replace(FIRST, "; Renamed\n@$-."), [3, 0]),
        (CRATES.replace(FIRST, f"{FIRST}-"), [3, 0]),
        (CRATES.replace(FIRST, f"; New\n-@$-.\n\n{FIRST}"), [0, 3, 0]),
        (CRATES.replace(FIRST, "; First Push\n@$--."), [0, 0]),
        (CRATES.replace(FIRST, "; First Push\n@$.-"), [0, 0]),
        (NO_PUSHING, [0, 0]),
    ],
    ids=["comment", "title", "wider", "moved", "longer", "won sooner", "rules"],
)
def test_stars_stay_if_the_moves_that_won_them_still_win(call, saves, source, expected):
    assert stars(call, source, saves) == expected
    assert call("game_file.open_game", saves=saves)["saves"] == {}
    level = opened(call, source, saves)[0]
    assert call("play.open_level", level=level["source"], saved=saves.get(level["name"])) is None
    assert stars(call, CRATES, saves) == [3, 0]


def test_a_mistake_in_a_new_version_changes_no_save(call, saves):
    before = dict(saves)
    [level, _] = opened(call, CRATES.replace("hero + way", "hero + 1 / 0"), saves)
    assert saves == before
    refusal = call("play.open_level", level=level["source"], saved=saves[level["name"]])
    assert (refusal["key"], refusal["line"]) == ("studio.at_line", "11")


def test_a_mistake_in_one_move_leaves_the_others_playable(call):
    source = CRATES.replace("ahead = hero + way", "ahead = hero + way; 1 / (way.dx + 1)")
    call("play.open_level", level=opened(call, source, {})[0]["source"])
    assert call("play.move", move="e")["moves"] == 1
    assert call("play.move", move="w")["line"] == "11"


def test_a_link_holds_the_code_exactly_up_to_the_limit(call):
    source = CRATES + "#" * (GAME_BYTES - len(CRATES))
    assert call("game.read_link", link=call("game.link_to_game", source=source)) == source
    assert call("game.link_to_game", source=f"{source}#")["key"] == "game_file.too_large"
    assert call("game.read_file", content=f"{source}#".encode())["key"] == "game_file.too_large"


@pytest.mark.parametrize(
    ("source", "title", "rules"),
    [
        (CRATES, "Crates", "Push every crate onto a mark."),
        ('#!/usr/bin/env python\n\nr"""A\\b"""', "A\\b", ""),
        ('"A \\"B\\"\\nC"\nraise (', 'A "B"', "C"),
        ('x = 1\n"""Late"""', "", ""),
        ('"""Never closed', "", ""),
    ],
)
def test_the_title_and_rules_are_read_without_running_the_code(call, source, title, rules):
    assert call("game.heading", source=source) == {"title": title, "rules": rules}


def merged(call, key, *sources):
    entries = Entries({})
    for now, source in enumerate(sources, 1):
        entry = call("workshop.first_entry", source=source, now=now)
        finish(merge(entries, key, entry, "lead", now))
    return entries


def test_a_received_game_keeps_its_versions_and_an_own_game_that_clashes_is_copied(call):
    received = merged(call, "game/got-1", CRATES, NO_PUSHING, CRATES)
    stored = call("game.read_stored", entry=received["game/got-1"])
    assert (stored["title"], stored["source"], stored["others"]) == ("Crates", CRATES, [NO_PUSHING])
    own = merged(call, "game/mine", CRATES, NO_PUSHING)
    card = finish(listing.card(own, "game/mine~2"))
    assert (card["title"], card["address"]) == ({"en": "Crates (2)"}, "#/studio/mine~2")


def test_an_arriving_game_is_a_version_of_the_stored_game_that_is_most_like_it(call):
    namesake = starter_source("lanterns").replace("Lanterns", "Crates", 1)
    games = {"mine": merged(call, "game/mine", CRATES)["game/mine"], "got-damaged": "{"}

    def arrive(source):
        game = call("game.arriving", source=source, games=games)
        return game["id"], game["standing"], game["others"]

    first, standing, _ = arrive(CRATES)
    assert standing == "unknown"
    games[first] = merged(call, "game/got-1", NO_PUSHING, CRATES)["game/got-1"]
    assert arrive(namesake) == (first, "new_version", [NO_PUSHING, CRATES])
    second = call("game.arriving", source=namesake, games=games)["separateId"]
    games[second] = merged(call, "game/got-2", namesake)["game/got-2"]
    assert arrive(namesake) == (second, "current", [])
    assert arrive(namesake.replace("Dusk", "Twilight")) == (second, "new_version", [namesake])
    assert arrive(CRATES + "# More.") == (first, "new_version", [NO_PUSHING, CRATES])
    assert arrive(NO_PUSHING) == (first, "earlier", [CRATES])
    assert arrive(CRATES.replace("Crates", "Boxes", 1))[1] == "unknown"


def test_trying_a_version_out_finds_a_mistake_that_only_a_later_move_shows(call):
    opened(call, CRATES, {})
    assert call("game_file.try_out") is None
    opened(call, CRATES.replace("board.note(", "board.nope("), {})
    assert "nope" in call("game_file.try_out")["cause"]["error"]


def test_a_games_saves_are_listed_and_deleted_with_it():
    keys = ["game/got-1", "save/file-got-1/1", "save/file-got-1/2"]
    sections = finish(listing.sections(dict.fromkeys(keys, 1)))
    assert [(name, item["parts"]) for name, items in sections.items() for item in items] == [
        ("received_games", keys)
    ]
