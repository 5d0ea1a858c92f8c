"""Test the Back button, and that scrolling with a finger does not move a slider."""

import pytest
from playwright.sync_api import expect

from tests.browser.input_devices import finger, middle, timed_taps
from tests.browser.levels import FIRST, FIRST_SOLUTION
from tests.browser.test_backup import lasting
from tests.browser.test_wandering import DRAFT, ENTRIES, stored_id
from tests.browser.warm import wait_until_idle
from tests.engine.storage.support import entry
from tests.support import shipped
from tools.browser import DESKTOP

# This script covers the page with a link, which goes once it has been followed.
LINK_OVER_ALL = """(href) => {
  window.mayDoubleTap = true;
  const link = Object.assign(document.createElement("a"), { href });
  Object.assign(link.style, { position: "fixed", inset: 0, zIndex: 99 });
  addEventListener("hashchange", () => link.remove(), { once: true });
  document.body.append(link);
}"""


def tap_link(player, place):
    player.hit(player.page.locator(f'main a[href="#/{place}"]').first)
    expect_at(player, place)


def expect_at(player, place):
    expect(player.page).to_have_url(f"{player.site}#/{place}")
    player.open(place)


def back(player, to):
    player.hit(player.page.get_by_role("link", name="Back", exact=True))
    expect_at(player, to)


def test_a_double_tap_on_start_begins_one_game(warm):
    phone = warm().open("reversi/watch")
    phone.button("Start").evaluate("(button) => { button.click(); button.click(); }")
    expect(phone.cell("a1")).to_be_visible()
    phone.page.go_back()
    expect_at(phone, "reversi/watch")


@pytest.mark.parametrize(
    ("seconds_later", "pixels_away", "moves"), [(0.28, 15, 0), (0.32, 0, 1), (0.1, 25, 1)]
)
def test_only_the_second_tap_of_a_double_tap_is_kept_off_a_new_screen(
    warm, seconds_later, pixels_away, moves
):
    phone = warm().open(FIRST)
    mirror = middle(phone.cell(FIRST_SOLUTION[0]))
    phone.open("settings").page.evaluate(LINK_OVER_ALL, f"#/{FIRST}")
    tap = timed_taps(phone)
    tap(mirror | {"x": mirror["x"] + pixels_away}, 0)
    phone.expect_moves(0)
    phone.ready()
    tap(mirror, seconds_later)
    wait_until_idle(phone)
    assert phone.main.get_attribute("data-moves") == str(moves)


def test_a_new_screen_empties_what_the_screen_reader_was_told(warm):
    phone = warm().open(FIRST).play(FIRST_SOLUTION[:1])
    expect(phone.page.locator("#announcer")).not_to_be_empty()
    expect(phone.open("settings").page.locator("#announcer")).to_be_empty()


def test_a_link_to_a_part_of_yours_opens_at_that_part(warm):
    phone = warm().open("yours")
    for key in ENTRIES:
        phone.store(key, ENTRIES[key])
    heading = phone.page.get_by_role("heading", name="Lab maps")
    expect(phone.open().open("yours").page.locator(".record[aria-busy]")).to_have_count(0)
    expect(heading).to_be_attached()
    phone.page.evaluate("scrollTo(0, 0)")
    expect(heading).not_to_be_in_viewport()
    phone.open("flow/lab").press("Map")
    phone.hit(phone.page.get_by_role("link", name="Your maps"))
    expect(heading).to_be_focused()
    expect(phone.page.locator(".record[aria-busy]")).to_have_count(0)
    expect(heading).to_be_in_viewport()


def test_back_retraces_the_way_in_and_never_goes_round_in_a_circle(warm):
    phone = warm().open("yours")
    for key in ENTRIES:
        if not key.startswith("save/"):
            phone.store(key, ENTRIES[key])
    tap_link(phone.open(), "yours")
    pack = f"workshop/pack/{stored_id('pack-draft/')}"
    for place in (f"reversi/study/{stored_id('kept/reversi/study/')}", pack, f"workshop/{DRAFT}"):
        tap_link(phone, place)
        back(phone, "yours")
    tap_link(phone, f"workshop/{DRAFT}")
    phone.press("Test")
    expect_at(phone, f"workshop/{DRAFT}/play")
    for place in (f"workshop/{DRAFT}", "yours", ""):
        back(phone, place)

    # A typed address has no previous screen, so Back goes to the parent screen each time.
    phone.open("yours").open(f"workshop/{DRAFT}/play")
    for place in (f"workshop/{DRAFT}", "workshop", ""):
        back(phone, place)


def test_back_skips_the_levels_that_next_led_through_and_outlasts_a_reload(warm):
    phone = warm().open(FIRST).play(FIRST_SOLUTION)
    tap_link(phone.open("yours"), FIRST)
    phone.press("Next")
    expect(phone.page).not_to_have_url(f"{phone.site}#/{FIRST}")
    phone.expect_status("playing")
    phone.page.reload()
    back(phone, "yours")


@pytest.mark.parametrize("place", ["reversi/rival/new", "flow/lab"])
def test_a_slider_follows_a_tap_and_a_slide_but_not_a_scroll(warm, place):
    phone = warm().open(place)
    page, touch = phone.page, finger(phone)
    for opener in page.locator(".opener:visible").all():
        opener.tap()
        if page.locator("[type=range]:visible").count() > 1:
            break
    slider = page.locator("label [type=range]:visible").first

    def swipe(share, across, down):
        slider.scroll_into_view_if_needed()
        box = slider.bounding_box()
        x, y = box["x"] + share * box["width"], middle(slider)["y"]
        touch("touchStart", {"x": x, "y": y})
        for part in range(1, 6):
            touch("touchMove", {"x": x + across * part / 5, "y": y + down * part / 5})
        # Rest the finger before lifting it, or the swipe is a fling that swallows the next tap.
        for _ in range(6):
            page.evaluate("new Promise(requestAnimationFrame)")
        touch("touchEnd")

    value, stored = slider.input_value(), lasting(phone)
    for share, across, down in ((0.05, 0, -80), (0.95, -12, 80), (0.5, 20, -80), (0.3, 0, 80)):
        swipe(share, across, down)
        assert slider.input_value() == value
    assert lasting(phone) == stored
    swipe(0.5, slider.bounding_box()["width"] / 2, 0)
    expect(slider).to_have_value(slider.get_attribute("max"))
    slider.tap(position={"x": 2, "y": slider.bounding_box()["height"] / 2})
    expect(slider).to_have_value(slider.get_attribute("min") or "0")


def test_a_wheel_leaves_a_number_field_as_it_is(warm):
    desktop = warm(DESKTOP).open("yours")
    desktop.store("draft/a", entry(source=shipped("stealth")[0].read_text("utf-8")))
    desktop.open("workshop/a").press("Set up")
    field = desktop.page.get_by_role("spinbutton").first
    value = field.input_value()
    field.click()
    desktop.page.mouse.wheel(0, -100)
    expect(field).not_to_be_focused()
    assert field.input_value() == value
