"""Test the play screen and lists in unusual orders: twice, after an ending, and by held keys."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.input_devices import ARROWS, HEXES, Keyboard
from tests.browser.levels import FIRST, FIRST_SOLUTION, LONG, LONG_PATH, LONG_SOLUTION
from tests.browser.test_engine import hold
from tests.browser.test_first_paint import release
from tests.browser.test_links import command_link
from tests.browser.test_stealth import WITH_WAIT, play, way_to_be_caught
from tests.support import address
from tools.browser import DESKTOP

# This script makes the share sheet and the clipboard work only during a click, as Safari can.
STRICT = """
let clicking = false;
addEventListener("click", () => { clicking = true; setTimeout(() => clicking = false); }, true);
const strict = (work) => async (value) => {
  if (!clicking) throw new DOMException("", "NotAllowedError");
  window.passedOn = await work(value);
};
navigator.share = strict(({ url }) => url);
navigator.clipboard.writeText = strict((text) => text);
navigator.clipboard.write = strict(async ([item]) => (await item.getType("text/plain")).text());
"""

COUNT_LABELS = """() => {
  const pen = document.querySelector(".board canvas").getContext("2d");
  const { fillText, clearRect } = CanvasRenderingContext2D.prototype;
  pen.clearRect = (...box) => { window.written = []; clearRect.apply(pen, box); };
  pen.fillText = (text, ...at) => { written.push(String(text)); fillText.call(pen, text, ...at); };
  dispatchEvent(new Event("resize"));
}"""


def focused_cell(player):
    return player.page.locator("[role=gridcell]:focus")


def test_the_focus_comes_back_to_the_board_after_a_loss(warm):
    desktop = warm(DESKTOP).open(address(WITH_WAIT))
    keyboard = desktop.page.keyboard
    safe, fatal = way_to_be_caught(WITH_WAIT)
    play(desktop, safe)

    def get_caught():
        keyboard.press(ARROWS[fatal])
        expect(desktop.caption).to_contain_text("Press the key again")
        keyboard.press(ARROWS[fatal])
        expect(desktop.button("Undo")).to_be_focused()

    for way_back in ("Control+z", "Space", "Rewind"):
        get_caught()
        if way_back == "Rewind":
            keyboard.press("h")
            desktop.button("Rewind").press("Enter")
        else:
            keyboard.press(way_back)
        desktop.expect_moves(len(safe))
        expect(focused_cell(desktop)).to_have_accessible_name(re.compile(", you"))
    desktop.press("Rules", "Close", "Mute", "Unmute")
    keyboard.press("Space")
    expect(desktop.page.get_by_role("status")).to_contain_text("You wait")


def test_a_win_stays_on_show_under_a_held_key_and_a_hint(warm):
    desktop = warm(DESKTOP).open(FIRST)
    keyboard = desktop.page.keyboard
    *before, last = FIRST_SOLUTION
    Keyboard(desktop).play(before)
    desktop.cell(last).focus()
    for key in ("Space", "Enter"):
        keyboard.down(key)
        expect(desktop.button("Next")).to_be_focused()
        keyboard.down(key)
        keyboard.up(key)
        keyboard.press("h")
        desktop.ask("play.view")
        desktop.picture()
        expect(desktop.caption.get_by_role("img")).to_have_accessible_name("3 of 3 stars")
        assert desktop.page.url.endswith(FIRST)
        keyboard.press("x")
        expect(desktop.cell(last)).to_be_focused()
        keyboard.press("x")
        expect(desktop.button("Next")).to_be_focused()
        keyboard.press("u")
        expect(desktop.cell(last)).to_be_focused()


def test_letter_keys_work_under_an_input_method(warm):
    desktop = warm(DESKTOP).open(LONG)
    desktop.play(LONG_SOLUTION[:4])
    for left, key in zip((3, 2, 1, 0), ("Process", "ｕ", "な", "г"), strict=True):
        desktop.main.dispatch_event("keydown", {"key": key, "code": "KeyU"})
        desktop.expect_moves(left)


def test_coordinates_show_while_a_sentence_names_a_cell(warm):
    phone = warm()
    for place in ("tactics/04-bow-and-blade", address(HEXES)):
        phone.open(place).page.evaluate(COUNT_LABELS)
        phone.picture()
        assert "a" not in phone.page.evaluate("written")
        phone.hit(phone.page.get_by_role("gridcell", name="your ").first)
        phone.hit(phone.page.get_by_role("gridcell", name="can be chosen").first)
        expect(phone.caption).to_contain_text(re.compile(r"Preview.* [a-z]\d"))
        phone.picture()
        assert {"a", "b", "1", "2"} <= set(phone.page.evaluate("written"))


def test_a_list_says_what_opens_a_level_and_reopens_where_it_was_left(warm):
    phone = warm().open("light")
    tiles = phone.page.locator(".tile")
    expect(tiles.nth(3)).to_contain_text("Win level 3 to open")
    expect(tiles.nth(5)).to_contain_text("Win level 5 to open")
    expect(tiles.last).to_contain_text("Win level 58 to open")
    phone.open(FIRST).play(FIRST_SOLUTION)
    phone.open(LONG).play(LONG_SOLUTION[:1])
    phone.stored()
    phone.open("light")
    expect(tiles.nth(3)).not_to_contain_text("to open")
    expect(tiles.nth(4)).to_contain_text("Win level 4 to open")
    link = phone.page.locator(f'a[href="#/{LONG}"]')
    for back in (phone.page.go_back, phone.page.get_by_role("link", name="Back").tap):
        link.evaluate("(tile) => tile.scrollIntoView()")
        top = link.bounding_box()["y"]
        assert phone.page.evaluate("scrollY") > 100
        link.tap()
        phone.expect_moves(1)
        back()
        expect(link).to_be_focused()
        assert link.bounding_box()["y"] == top
    phone.page.evaluate("scrollTo(0, 0)")


@pytest.mark.exhaustive
def test_presses_and_sharing_while_the_engine_downloads(phone):
    page, mirror = phone.page, LONG_SOLUTION[0]
    page.add_init_script(STRICT)
    held = hold(phone, "**/*.wasm")
    phone.go(LONG).tap(*[mirror] * 4)
    expect(page.locator(".stage")).to_contain_text("Waiting for the engine")
    expect(page.get_by_role("gridcell", name="waiting")).to_have_attribute("data-cell", mirror)
    page.keyboard.press("u")
    phone.press("Share")
    release(phone, held)
    phone.expect_moves(1)
    expect(page.locator(".stage")).not_to_contain_text("Waiting")

    def expect_link(*moves):
        link = f"{phone.site}#/{command_link(LONG_PATH, *moves)}"
        page.wait_for_function("(link) => window.passedOn === link", arg=link)

    # The link arrived too long after the press to share it, so the page offers a button instead.
    phone.press("Share now")
    expect_link(mirror)
    # From here on, each link is prepared before Share is pressed, so it is shared at once.
    phone.play(LONG_SOLUTION[1:2])
    phone.ask("play.view")
    phone.press("Share")
    expect_link(*LONG_SOLUTION[:2])
    phone.press("Rules", "Share the level alone")
    expect_link()
    # With no share sheet, the page must hand the clipboard a promise of the link.
    page.evaluate("delete navigator.share; delete Navigator.prototype.share")
    phone.play(LONG_SOLUTION[2:3])
    phone.press("Share")
    expect_link(*LONG_SOLUTION[:3])
