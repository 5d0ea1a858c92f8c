"""Test playing Flow's puzzle levels in the browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_input import until_picture
from tests.engine.games.sizes import quick_and_full
from tests.support import address, chapters, shipped, stored_solution
from tools.browser import DESKTOP

LEVELS = shipped("flow")
OPENERS = {chapter["levels"][0] for chapter in chapters("flow")}
FIRST = address(LEVELS[0])


@quick_and_full("levels", [path for path in LEVELS if path.name in OPENERS], LEVELS)
def test_levels_are_won_by_touch(warm, levels):
    phone = warm(hurried=True)
    for path in levels:
        phone.open(address(path)).play(stored_solution(path))
        phone.expect_status("won")
        expect(phone.caption.get_by_role("img")).to_have_accessible_name("3 of 3 stars")


def test_a_fence_is_previewed_and_hints_take_a_wrong_one_down(warm):
    desktop = warm(DESKTOP).open(FIRST)
    before = desktop.picture()
    desktop.cell("c2").hover()
    until_picture(desktop, lambda picture: picture != before)
    expect(desktop.cell("c3")).to_have_accessible_name("c3, home of 3, 2 from gate A")
    desktop.play(["b1"])
    expect(desktop.cell("a1")).to_have_accessible_name("a1, home of 2, cut off")
    expect(desktop.cell("c1")).to_have_accessible_name("c1, gate A, 3 of 2")
    for clue in (
        "win from here in 2 moves",
        "taking down 1 of your fences",
        "takes this way",
        "Take down the fence on b1",
    ):
        desktop.press("Hint")
        expect(desktop.caption).to_contain_text(clue)
    desktop.play(["b1", "c2"])
    desktop.expect_status("won")


def test_each_fence_of_a_followed_hint_comes_with_its_reason(warm):
    [path] = [path for path in LEVELS if path.stem == "25-one-way"]
    phone, captions = warm().open(address(path)), []
    phone.press("Hint")
    expect(phone.caption).to_contain_text("win from here in 2 moves")
    phone.press("Hint", "Hint")
    for _ in stored_solution(path):
        phone.press("Hint")
        expect(phone.caption).to_contain_text(re.compile(r"Put up a fence on \w+\.\s+It cuts"))
        captions.append(phone.caption.inner_text())
        phone.expect_to_fit(".controls button")
        phone.play(re.findall(r"fence on (\w+)", captions[-1]))
    phone.expect_status("won")
    assert any("The current on" in caption for caption in captions)


@pytest.mark.parametrize("alive", [True, False])
def test_the_streams_live_until_the_level_is_won(warm, alive):
    player = warm(moving=alive).open(FIRST)
    assert len({player.picture() for _ in range(4)}) == (4 if alive else 1)
    player.play(stored_solution(LEVELS[0]))
    until_picture(player, lambda picture: picture == player.picture())
