"""The `warm` fixture, which reuses a page whose Python is running and empties its storage.

A test that needs another locale, a clock, a route or a new worker takes `new_player` instead.
"""

import pytest

from tests.browser.player import Player
from tools.browser import PHONE

FORGET = """() => new Promise((resolve, reject) => {
  delete engineWorker.postMessage;
  window.isStorageFull = window.broadcastsBlocked = window.mayDoubleTap = false;
  localStorage.clear();
  const opening = indexedDB.open("masume");
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("entries", "readwrite");
    transaction.objectStore("entries").clear();
    transaction.oncomplete = resolve;
    transaction.onerror = reject;
  };
})"""


def wait_until_idle(player):
    """Wait for work that was under way to be saved, so that none lands after storage is emptied."""
    for _ in range(200):
        before = player.page.evaluate("posted")
        player.ask("task.cancel", task=0)
        player.stored()
        if player.page.evaluate("posted") == before + 1:
            return
    raise AssertionError("The page goes on calling the engine after its screen was left.")


@pytest.fixture(scope="session")
def warm_players():
    return {}


@pytest.fixture
def warm(browser, site, warm_players):
    """Yield a function that returns a device's reused player. Motion is off unless `moving`."""
    lent = []

    def warm(device=PHONE, moving=False, hurried=False):
        touch = device is PHONE
        if touch not in warm_players:
            context = browser.new_context(**device, service_workers="block")
            warm_players[touch] = Player(context.new_page(), site, touch).open()
        lent.append(player := warm_players[touch])
        player.hurried = hurried
        player.page.emulate_media(reduced_motion="no-preference" if moving else "reduce")
        player.page.set_viewport_size(device["viewport"])
        return player

    yield warm
    for player in lent:
        # The player rejoins the pool only after cleanup, so a broken test cannot fail the next.
        del warm_players[player.touch]
        assert player.errors == []
        wait_until_idle(player.open("settings"))
        player.page.evaluate(FORGET)
        warm_players[player.touch] = player
