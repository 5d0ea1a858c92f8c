"""Test that the wave lab's maps are stored across reloads, presets, imports and two tabs."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.test_lab import HEADER, YARD, Visitor, come_back, reload
from tests.engine.games.flow.test_record import KEY, RELEASED


@pytest.fixture
def two_tabs(warm):
    one = Visitor(warm())
    with one.page.context.new_page() as page:
        page.emulate_media(reduced_motion="reduce")
        other = Player(page, one.player.site, touch=True)
        yield one, Visitor(other)
    assert other.errors == []


def listed(player):
    return player.open("yours").page.locator("li.record")


@pytest.mark.parametrize(
    ("again", "side"), [(come_back, 40), pytest.param(reload, 1100, marks=pytest.mark.exhaustive)]
)
def test_an_imported_map_is_there_and_no_preset_file_or_reload_destroys_a_map(warm, again, side):
    visitor = Visitor(warm())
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
    again(player)
    expect(visitor.heading).to_contain_text("36 × 36 · Flow")
    player.press("Undo")
    expect(visitor.heading).to_contain_text("8 × 5 · yard.map")

    wood = f"type wood\nheight {side}\nwidth {side}\nmap\n" + f"{'TGSWO':.<{side}}\n" * side
    for _ in range(2):
        visitor.drop(wood, "wood.map")
    expect(visitor.heading).to_contain_text(f"{side} × {side} · wood.map")
    again(player)
    assert visitor.saved() == wood

    records = listed(player)
    expect(records).to_contain_text(["wood.map", "yard.map", "Generated map"])
    expect(records).to_have_count(3)
    player.hit(records.get_by_role("link", name="yard.map"))
    expect(visitor.heading).to_contain_text("8 × 5 · yard.map")
    assert visitor.saved() == yard


@pytest.mark.exhaustive
def test_two_tabs_follow_each_other_and_a_clash_keeps_both(two_tabs):
    one, other = two_tabs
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

    # The "deleted elsewhere" warning must go once the deletion is undone or the map is edited.
    def delete():
        row = listed(one.player).filter(has_text="yard.map")
        one.player.hit(row.get_by_role("button", name="Delete"))
        expect(other.player.alert).to_contain_text("deleted elsewhere")

    other.player.block_broadcasts(False)
    delete()
    one.player.press("Undo")
    expect(other.player.alert).to_have_count(0)
    delete()
    other.drag((0, 4))
    expect(other.player.alert).to_have_count(0)
    expect(listed(one.player).filter(has_text="yard.map")).to_have_count(1)


def test_a_saved_map_comes_back_whole_and_no_file_makes_a_twin_or_moves_a_kept_start(warm):
    visitor = Visitor(warm()).yard()
    player, tally = visitor.player, visitor.page.locator(".tally")
    player.press("Dijkstra")
    expect(tally).to_contain_text("Costs 6")
    visitor.drag((0, 0), (1, 2))
    expect(tally).to_contain_text("Costs 3")
    saved = visitor.saved()
    assert saved == YARD + "goals 4,2\nstart 1,2\nsearch dijkstra\n"
    for text, name in (YARD, "yard.map"), (saved, "yard (1).map"):
        visitor.drop("..", "other.map")
        expect(visitor.heading).to_contain_text("other.map")
        visitor.drop(text, name)
        expect(visitor.heading).to_contain_text("8 × 5 · yard.map")
        expect(player.alert).to_have_text(
            [f"{name} is this map, which you have already."] * (text == saved)
        )
        expect(player.page.locator(".notice:not(.neutral)")).to_have_count(0)
        assert visitor.saved() == saved

    visitor.drag((1, 2), (2, 2))
    expect(tally).to_contain_text("Costs 2")
    visitor.drop(saved)
    expect(visitor.heading).to_contain_text("yard (2).map")
    expect(tally).to_contain_text("Costs 3")
    player.press("Undo")
    expect(tally).to_contain_text("Costs 2")
    expect(listed(player)).to_contain_text(["yard.map", "yard (2).map", "other.map"])
    expect(listed(player).filter(has_text="yard")).to_have_count(2)
