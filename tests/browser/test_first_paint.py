"""Test what the board shows before Python has started, and what happens to presses made then."""

import pytest
from playwright.sync_api import expect

from masume.games import load_level
from tests.browser.levels import LONG, LONG_SOLUTION
from tests.browser.test_engine import hold
from tests.support import address, shipped


def release(player, held):
    while not held:
        player.picture()
    held[0].continue_()
    player.ready()


@pytest.mark.exhaustive
def test_a_game_under_way_shows_before_python_and_takes_taps(phone):
    phone.open(LONG).play(LONG_SOLUTION[:2])
    labels = phone.labels()
    assert f"scene/{LONG}" in phone.stored()
    held = hold(phone, "**/*.wasm")
    phone.page.reload()
    expect(phone.page.locator(".chips")).to_contain_text("Moves 2")
    assert phone.labels() == labels
    phone.tap(LONG_SOLUTION[2])
    expect(phone.main).to_have_attribute("data-engine", "loading")
    release(phone, held)
    phone.expect_moves(3)


def test_early_clicks_never_confirm_a_preview_that_was_not_shown(desktop):
    path, fatal = next(
        (path, offer["taps"][0])
        for path in shipped("stealth")
        for game, _, start in [load_level(path.read_bytes())]
        for offer in game.offers(start)
        if offer["confirm"] and offer["move"] in "nesw"
    )
    held = hold(desktop, "**/*.wasm")
    desktop.go(address(path)).tap(fatal, fatal)
    release(desktop, held)
    expect(desktop.caption).to_contain_text("Tap again")
    desktop.expect_moves(0)
    desktop.tap(fatal)
    desktop.expect_status("lost")
