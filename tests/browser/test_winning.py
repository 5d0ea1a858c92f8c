import re

import pytest
from playwright.sync_api import expect

from tests.browser.input_devices import in_a_small_window
from tests.browser.levels import LONG, LONG_SOLUTION
from tests.support import address, chapters, is_sampled, shipped, stored, stored_solution
from tools.browser import DESKTOP


def win_at_par(phone, path):
    expect(phone.page.get_by_role("heading", level=1)).to_have_text(stored(path)["title"]["en"])
    assert phone.page.url.endswith(f"#/{address(path)}")
    phone.ready().expect_status("playing")
    phone.play(stored_solution(path))
    phone.expect_status("won")
    expect(phone.caption.get_by_role("img", name="3 of 3 stars")).to_be_visible()
    expect(phone.button("Next")).to_be_focused()


@pytest.mark.exhaustive
def test_a_light_level_of_each_chapter_is_won_by_touch_and_next_leads_on(warm):
    phone, paths = warm(hurried=True), shipped("light")
    for path in filter(is_sampled, paths):
        win_at_par(phone.open(address(path)), path)
        phone.press("Next")
        expect(phone.page).to_have_url(re.compile(f"{address(paths[paths.index(path) + 1])}$"))


@pytest.mark.exhaustive
def test_every_light_level_is_won_by_touch_from_an_empty_profile(warm):
    phone = warm(hurried=True)
    phone.open("light")
    phone.hit(phone.page.get_by_role("link", name="First Light"))
    paths, count = shipped("light"), 48
    chapter_ends = [chapter["levels"][-1] for chapter in chapters("light")]
    for path in paths:
        if path == paths[count]:
            expect(phone.main).to_contain_text(f"{count} of {len(paths)} won · Stars {3 * count}")
            phone.hit(phone.page.locator("a.resume").last)
        win_at_par(phone, path)
        if path.name in chapter_ends and path not in (paths[count - 1], paths[-1]):
            expect(phone.page.locator(".chapter-end")).to_be_visible()
        phone.press("Next")
    expect(phone.page).to_have_url(re.compile("light/the/end$"))


def test_a_level_is_won_by_mouse(warm):
    desktop = in_a_small_window(warm(DESKTOP))
    desktop.open(LONG).play(LONG_SOLUTION)
    desktop.expect_status("won")
    desktop.tap(LONG_SOLUTION[0])
    desktop.press("Undo")
    desktop.expect_moves(len(LONG_SOLUTION) - 1)
    desktop.expect_status("playing")


def test_a_level_is_won_by_keyboard_and_each_move_is_announced(warm):
    desktop = in_a_small_window(warm(DESKTOP))
    keyboard = desktop.open(LONG).page.keyboard
    keyboard.press("ArrowDown")
    expect(desktop.cell("a1")).to_be_focused()
    x = y = 0
    for made, move in enumerate(LONG_SOLUTION, 1):
        dx, dy = ord(move[0]) - ord("a") - x, int(move[1:]) - 1 - y
        x, y = x + dx, y + dy
        for key in ["ArrowRight"] * dx + ["ArrowLeft"] * -dx + ["s"] * dy + ["w"] * -dy:
            keyboard.press(key)
        expect(desktop.cell(move)).to_have_accessible_name(re.compile(f"{move}, mirror"))
        keyboard.press("Enter" if made % 2 else "Space")
        expect(desktop.page.get_by_role("status")).to_contain_text(f"The mirror on {move} turns.")
    expect(desktop.page.get_by_role("status")).to_contain_text("You won!")
    keyboard.press("Enter")
    desktop.expect_moves(0)
