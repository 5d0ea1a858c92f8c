"""Test the service worker: playing with no network, and updates that never mix two builds."""

import json
from collections import Counter
from types import SimpleNamespace

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from masume.cli.site import SiteHandler
from masume.games import GAME_IDS
from tests.browser import test_reversi, test_stealth, test_tactics
from tests.browser.levels import FIRST, LONG, LONG_PATH, LONG_SOLUTION
from tests.browser.player import Player
from tests.browser.test_any_file import SAMPLES, SHOWN, choose
from tests.support import address, shipped, stored, stored_solution
from tools.browser import serving
from tools.paths import DIST
from tools.shell import digest
from tools.sitebuild.assemble import build_site

OLD_TITLE, NEW_TITLE = stored(LONG_PATH)["title"]["en"], "Second Edition"
WATCH_KEPT_WHEELS = """setInterval(async () => {
  const kept = await (await caches.open((await caches.keys())[0])).keys();
  window.wheels = kept.map(({ url }) => url).filter((url) => url.endsWith(".whl.deflate.bin"));
}, 100)"""


def play_reversi(player, moves):
    for cell in moves:
        test_reversi.move(player, cell)


PLAY = {
    "stealth": test_stealth.play,
    "nightfall": test_stealth.play,
    "tactics": test_tactics.play,
    "reversi": play_reversi,
}


@pytest.fixture
def host():
    """Serve the site under a sub-path. A test can switch the build or stop the server."""
    host = SimpleNamespace(folder=DIST, up=True, name="Static", asked=Counter())

    class Handler(SiteHandler):
        def version_string(self):
            return host.name

        def translate_path(self, path):
            self.directory = str(host.folder)
            return super().translate_path(path.removeprefix("/games"))

        def send_head(self):
            host.asked[self.path] += 1
            self.close_connection = not host.up
            return super().send_head() if host.up else None

    with serving(DIST, Handler) as root:
        host.site = f"{root}games/"
        yield host


@pytest.fixture
def visitor(new_player, host):
    player = new_player(at=host.site, service_workers="allow", reduced_motion="reduce")
    player.hurried = True
    return player


@pytest.fixture(scope="module")
def build_b(tmp_path_factory):
    """Make a second build, with one level renamed and a new URL for every Python file."""
    levels, site = tmp_path_factory.mktemp("levels"), tmp_path_factory.mktemp("site")
    for path in {LONG_PATH, *(shipped(game)[0] for game in GAME_IDS)}:
        (levels / path.parent.name).mkdir(exist_ok=True)
        text = path.read_text("utf-8").replace(OLD_TITLE, NEW_TITLE)
        (levels / path.parent.name / path.name).write_text(text, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tools.sitebuild.runtime.digest", lambda files: f"new-{digest(files)}")
        build_site(site, levels)
    return site


def wait_until_kept(player):
    player.page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")


def forget_downloads(player):
    """Clear the browser's HTTP cache, so that only the service worker's cache can serve files."""
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")


def expect_build(player, folder):
    """Assert that the level's title, the page and the worker's wheel all come from this build."""
    title = player.page.get_by_role("heading", level=1)
    expect(title).to_have_text(OLD_TITLE if folder == DIST else NEW_TITLE)
    build = json.loads((folder / "masume-build.json").read_bytes())["build"]
    expect(player.page.locator("html")).to_have_attribute("data-build", build)
    loaded = player.page.workers[-1].evaluate(
        "performance.getEntriesByType('resource').map(({ name }) => name)"
    )
    wheel = next(folder.rglob("*.whl.deflate.bin")).relative_to(folder).as_posix()
    assert [url for url in loaded if url.endswith(".whl.deflate.bin")] == [player.site + wheel]


@pytest.mark.parametrize(
    "games", [["light"], pytest.param(GAME_IDS, marks=pytest.mark.exhaustive)], ids=["one", "all"]
)
def test_after_one_visit_everything_works_with_no_network(visitor, host, games):
    visitor.open(FIRST)
    wait_until_kept(visitor)
    runtime = {path: times for path, times in host.asked.items() if "/python/" in path}
    assert list(runtime.values()) == [1] * len(list(DIST.glob("python/*/*")))

    host.up = False
    forget_downloads(visitor)
    visitor.reload()
    for game in games:
        path = shipped(game)[0]
        PLAY.get(game, Player.play)(visitor.open(address(path)), stored_solution(path))
        visitor.expect_status("won")
    test_reversi.move(visitor.open("reversi/game/human/master2/1"), "f5")
    test_reversi.expect_discs(visitor, 6)
    expect(visitor.open("flow/lab").button("Wall")).to_be_visible()
    visitor.open("light/daily/2027-11-30").expect_moves(0)
    choose(visitor, "levels", SAMPLES["levels"])
    expect(visitor.main).to_contain_text(SHOWN["levels"])
    expect(visitor.go().button("Update")).to_have_count(0)
    visitor.page.goto(f"{host.site}notices.txt")
    expect(visitor.page.locator("body")).to_contain_text("Mozilla Public License")


def test_the_manifest_describes_an_app_under_any_sub_path(phone):
    devtools = phone.page.context.new_cdp_session(phone.go().page)
    found = devtools.send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["scope"] == found["manifest"]["startUrl"] == phone.site
    icons = json.loads(found["data"])["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    for icon in icons:
        with Image.open(DIST / icon["src"]) as image:
            assert f"{image.width}x{image.height}" == icon["sizes"]
    [maskable] = [icon for icon in icons if icon.get("purpose") == "maskable"]
    with Image.open(DIST / maskable["src"]) as image:
        assert image.convert("RGBA").getchannel("A").getextrema() == (255, 255)


@pytest.mark.exhaustive
def test_an_update_is_offered_and_no_tab_ever_mixes_two_builds(visitor, new_player, host, build_b):
    playing = visitor.open(LONG)
    playing.play(LONG_SOLUTION[:1])
    wait_until_kept(playing)

    host.folder = build_b
    forget_downloads(playing)
    other = new_player(tab_of=playing, at=host.site).go(LONG).ready()
    expect_build(other, DIST)
    # The update offer has reached the tab with a game under way, but stays hidden there.
    expect(playing.page.locator("#update aside")).to_be_attached()
    expect(playing.button("Update")).to_be_hidden()
    playing.expect_to_fit("main button:visible")

    expect(other.go("settings").button("Update")).to_be_in_viewport()
    assert Axe().run(other.page, "#update").violations_count == 0
    host.up = False
    with other.page.expect_navigation():
        other.press("Update")
    expect_build(other.open(LONG), build_b)
    other.expect_moves(1)
    expect(other.go().button("Update")).to_have_count(0)
    other.page.close()

    # The first tab must still run the old build, even in a new worker or for a file not yet used.
    playing.kill_worker()
    playing.play(LONG_SOLUTION[1:])
    playing.expect_status("won")
    expect_build(playing, DIST)
    test_reversi.move(playing.open("reversi/game/human/master2/1"), "f5")
    test_reversi.expect_discs(playing, 6)

    playing.go().press("Not now")
    expect(playing.button("Update")).to_have_count(0)


@pytest.mark.exhaustive
def test_masume_serve_shows_a_rebuild_on_reload_and_the_old_files_go(visitor, host, build_b):
    host.name = SiteHandler.server_version
    wait_until_kept(visitor.open(FIRST))
    host.folder = build_b
    visitor.go(LONG).reload()
    expect_build(visitor, build_b)
    # The page is already the new build, so that replaces the old one in the cache with no offer.
    visitor.page.evaluate(WATCH_KEPT_WHEELS)
    visitor.page.wait_for_function("window.wheels?.every((url) => url.includes('/new-'))")
    expect(visitor.go().button("Update")).to_have_count(0)
