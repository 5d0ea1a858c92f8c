"""Helpers that type and run code in a lesson, or on the screen of a player's own Reversi rival."""

import json

from playwright.sync_api import expect

# Poll this quickly: Playwright's own wait slows to once a second, while an endless loop spins.
UNTIL_ENDED = "document.querySelector('main').dataset.result !== 'running'"


def code_box(player):
    return player.page.get_by_role("textbox", name="Code", exact=True)


def run(player, source, result, button="Run"):
    if source is not None:
        code_box(player).fill(source)
    player.press(button)
    player.page.wait_for_function(UNTIL_ENDED, timeout=120_000, polling=50)
    assert player.main.get_attribute("data-result") == result, player.main.inner_text()
    return player.main


def choose(player, name):
    player.hit(player.page.get_by_role("radio", name=name))


def expect_stored(player, key, name, value):
    for _ in range(1000):
        if (found := json.loads(player.stored().get(key, "{}")).get(name)) == value:
            break
    assert found == value


def expect_no_sandbox(player):
    expect(player.page.locator("iframe")).to_have_count(0)
