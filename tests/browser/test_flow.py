"""Flow's puzzle in the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_input import until_picture
from tests.support import address, shipped, stored_solution
from tools.browser import DESKTOP

LEVELS = shipped("flow")
FIRST = address(LEVELS[0])


def test_every_level_is_won_by_touch(warm):
    phone = warm(hurried=True)
    for path in LEVELS:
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
    for clue in ("win from here in 2 moves", "has to come down", "Take down the fence on b1"):
        desktop.press("Hint")
        expect(desktop.caption).to_contain_text(clue)
    desktop.play(["b1", "c2"])
    desktop.expect_status("won")


@pytest.mark.parametrize("alive", [True, False])
def test_the_streams_live_until_the_level_is_won(warm, alive):
    player = warm(moving=alive).open(FIRST)
    assert len({player.picture() for _ in range(4)}) == (4 if alive else 1)
    player.play(stored_solution(LEVELS[0]))
    until_picture(player, lambda picture: picture == player.picture())
