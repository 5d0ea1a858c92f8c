"""Test a game that is added to the page's engine while it runs."""

import re

from playwright.sync_api import expect

from tests.browser.input_devices import finger, middle
from tests.manual import CRATES, FILES
from tests.support import level_text

MARKUP = "<img src=x onerror=alert(1)> **Push** {count}"
LEVEL = level_text("@.$o ....", "par = 2\ntitle = 'Shove'", "crates")
ADD_CRATES = f"""{FILES[CRATES]}
from dataclasses import replace
from masume.games import add_game
add_game(replace(GAME, name={MARKUP!r}, goal={MARKUP!r}), {{"shove.toml": {LEVEL!r}}})
"""


def expose_python(player):
    """Patch the worker's script so that a test can run Python. The site itself has no such way."""

    def patched(route):
        script = route.fetch().text()
        script, count = re.subn(r'([\w$]+)(\.pyimport\("masume_boot")', r"(self.py=\1)\2", script)
        assert count == 1
        route.fulfill(body=script, content_type="text/javascript")

    player.page.context.route("**/assets/worker-*.js", patched)
    return player


def run_python(player, code):
    player.page.workers[-1].evaluate("(code) => { self.py.runPython(code); }", code)


def swipe_east(player):
    touch, start = finger(player), middle(player.page.locator(".board"))
    touch("touchStart", start)
    for far in (20, 45, 90):
        touch("touchMove", start | {"x": start["x"] + far})
    touch("touchEnd")


def test_an_added_game_is_played_with_saves_hints_speech_and_stars_and_its_words_stay_text(phone):
    page, spoken = expose_python(phone).open("crates").page, phone.page.locator("#announcer")
    expect(page.get_by_role("heading", level=1)).to_have_text("Not found")
    run_python(phone, ADD_CRATES)

    phone.open("crates/shove").expect_moves(0)
    expect(phone.caption).to_have_text(MARKUP)
    expect(page.locator("main img, .caption b")).to_have_count(0)
    assert phone.labels()[:4] == ["a1, hero", "b1, floor", "c1, crate", "d1, mark"]
    phone.play(["b1"])
    expect(spoken).to_contain_text("Moved east to b1.")
    assert phone.record("crates/shove")["attempts"][0]["moves"] == "e"

    phone.open("crates")
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    phone.hit(page.get_by_role("link", name="Shove"))
    phone.expect_moves(1)
    phone.press("Hint")
    expect(phone.caption).to_contain_text("You can win from here in 1 move.")
    phone.press("Hint", "Hint")
    expect(phone.caption).to_have_text("Move east.")
    swipe_east(phone)
    phone.expect_status("won")
    expect(spoken).to_contain_text("d1: mark, crate. You won!")
    assert phone.record("crates/shove")["stars"] == 2

    phone.press("Restart")
    phone.expect_moves(0)
    for count in 1, 2:
        page.keyboard.press("ArrowRight")
        phone.expect_moves(count)
    expect(phone.main).to_have_attribute("data-stars", "3")
    phone.expect_accessible()
