"""The lab's maps as records: across reloads, presets, imports and two tabs."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.test_lab import HEADER, Visitor
from tests.engine.games.flow.test_record import KEY, RELEASED
from tools.browser import PHONE


@pytest.fixture
def new_tab(browser, site):
    players = []

    def new_tab():
        players.append(Player(context.new_page(), site, touch=True))
        return Visitor(players[-1])

    with browser.new_context(**PHONE, reduced_motion="reduce", service_workers="block") as context:
        yield new_tab
    assert [error for player in players for error in player.errors] == []


def listed(player):
    return player.open("yours").page.locator("li.record")


def test_an_imported_map_is_there_and_no_preset_file_or_reload_destroys_a_map(new_tab):
    visitor = new_tab()
    player, page = visitor.player, visitor.page
    expect(visitor.heading).to_contain_text("16 × 16")
    export = {"masume": "backup", "version": 1, "entries": {KEY: RELEASED}, "unwritten": {}}
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(export).encode()}
    player.open("settings").page.locator("input[type=file]").set_input_files(file)
    expect(player.main).to_contain_text("1 lab map")
    page.go_back()
    expect(visitor.heading).to_contain_text("8 × 5 · yard.map")
    expect(visitor.chips).to_contain_text("Crowd 240")
    player.picture()
    visitor.drag((5, 0))
    rows = "..@..@..\n..@.....\n..@..SS.\n..@.....\n..S.....\n"
    yard = f"{HEADER}{rows}goals 7,0 0,4\nmud 5-6,2 2,4\n"
    assert visitor.saved() == yard

    visitor.tray("Map")
    player.press("Rooms", "Maze")
    visitor.slider("Size").press("ArrowRight")
    expect(visitor.heading).to_contain_text("36 × 36 · Flow")
    player.reload()
    expect(visitor.heading).to_contain_text("36 × 36 · Flow")
    player.press("Undo")
    expect(visitor.heading).to_contain_text("8 × 5 · yard.map")

    wood = "type wood\nheight 1100\nwidth 1100\nmap\n" + ("TGSWO" + "." * 1095 + "\n") * 1100
    for _ in range(2):
        visitor.drop(wood, "wood.map")
    expect(visitor.heading).to_contain_text("1100 × 1100 · wood.map")
    player.reload()
    assert visitor.saved() == wood

    records = listed(player)
    expect(records).to_contain_text(["wood.map", "yard.map", "Generated map"])
    expect(records).to_have_count(3)
    player.hit(records.get_by_role("link", name="yard.map"))
    expect(visitor.heading).to_contain_text("8 × 5 · yard.map")
    assert visitor.saved() == yard


def test_two_tabs_follow_each_other_and_a_clash_keeps_both(new_tab):
    one, other = new_tab(), new_tab()
    one.yard().drag((0, 0))
    expect(other.heading).to_contain_text("yard.map")
    expect(other.player.alert).to_contain_text("changed in another tab")
    other.player.picture()
    expect(other.chips).to_contain_text("Walls 3%")
    other.drag((1, 0))
    expect(one.player.alert).to_contain_text("changed in another tab")
    assert one.rows()[0] == other.rows()[0] == "@@......"

    other.player.block_broadcasts()
    one.drag((2, 0))
    assert one.rows()[0] == "@@@....."
    other.drag((7, 0))
    expect(other.player.alert).to_contain_text("Both versions are kept")
    expect(one.player.alert).to_contain_text("Both versions are kept")
    assert one.rows()[0] == other.rows()[0] == "@@.....@"
    one.player.hit(listed(one.player).get_by_role("link", name="yard (2).map"))
    expect(one.heading).to_contain_text("yard (2).map")
    assert one.rows()[0] == "@@@....."
