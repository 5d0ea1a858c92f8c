from functools import partial

import pytest

from masume.cli.site import SiteHandler
from tests.browser.player import Player
from tools.browser import DESKTOP, PHONE, chromium, serving
from tools.paths import DIST


class BasicHost(SiteHandler):
    """Imitates the worst static host: a sub-path, no compression, and no MIME type for `.wasm`."""

    server_version = "Poor"
    compressed = ()
    extensions_map = {**SiteHandler.extensions_map, ".wasm": "application/octet-stream"}  # noqa: RUF012

    def translate_path(self, path):
        return super().translate_path(path.removeprefix("/some/where"))


@pytest.fixture(scope="session")
def browser():
    # Most test pages close too soon to gain from V8's optimising wasm compiler, so turn that off.
    with chromium("--js-flags=--liftoff-only", "--disable-gpu") as browser:
        # Block service workers, which cost time and hide requests from tests that intercept them.
        browser.new_context = partial(browser.new_context, service_workers="block")
        yield browser


@pytest.fixture(scope="session")
def site():
    with serving(DIST, BasicHost) as address:
        yield f"{address}some/where/"


@pytest.fixture
def new_player(browser, site):
    """Yield a factory of `Player`s. Each has an empty profile, unless `tab_of` shares another's."""
    players = []

    def new_player(device=PHONE, tab_of=None, at=site, **options):
        options = {**device, **options}
        context = tab_of.page.context if tab_of else browser.new_context(**options)
        players.append(Player(context.new_page(), at, touch=device is PHONE))
        return players[-1]

    yield new_player
    for player in players:
        player.page.context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def phone(new_player):
    return new_player(PHONE)


@pytest.fixture
def hurried_phone(new_player):
    """Return a phone player for long runs, with no animation and no waiting before each tap."""
    player = new_player(PHONE, reduced_motion="reduce")
    player.hurried = True
    return player


@pytest.fixture
def desktop(new_player):
    return new_player(DESKTOP)
