"""Test the sandbox for learners' code: its limits, its isolation, and its renewal for each run."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from masume.cli.site import SiteHandler
from masume.cli.site_files import write_page
from masume.learn import ops
from tests.browser.coding import choose, code_box, expect_stored, run
from tests.browser.player import Player
from tests.sandbox_probe import NOTHING_REACHED, probe, welcoming_site
from tools.browser import DESKTOP, serving
from tools.environment import find_chromium
from tools.paths import DIST

WAVE = ops.exercise("wave")
OVERHEAR = """window.overhearing = new BroadcastChannel("masume");
overhearing.onmessage = ({ data }) => {
  if (typeof data === "string") window.overheard = data;
}; undefined"""
PLAIN_WORKER_OPENS_THE_SAVES = """() => new Promise((done) => {
  const worker = new Worker(`data:text/javascript,
    indexedDB.open("masume").onsuccess = ({ target }) =>
      postMessage(target.result.objectStoreNames.contains("entries"))`);
  worker.onmessage = ({ data }) => done(data);
  worker.onerror = () => done(false);
})"""


@pytest.mark.exhaustive
def test_code_that_runs_away_is_stopped_and_no_run_spoils_the_next(warm):
    player = warm(DESKTOP).open("learn/wave")
    for source, words in [
        ("while True: print('x' * 99)", "printed more than 1 MB"),
        ("kept = []\nwhile True: kept.append(bytearray(10**7))", "ran out of memory"),
        ("import js\nwhile True: js.postMessage('x')", "Python itself stopped"),
    ]:
        expect(run(player, source, "stopped")).to_contain_text(words)
    expect(run(player, "#" * 66_000, "failed")).to_contain_text("64 kB")
    run(player, "import collections; collections.deque = list", "failed")
    library = "import micropip, statistics, masume\nmasume.flow_field(['..'], goals=[(0, 0)])\n"
    passed = run(player, library + WAVE["solution"], "passed").locator(".pass")
    expect(passed).to_have_text(re.compile(r"Passed on all \d+ boards\."))
    expect(player.page.locator(".standing")).to_have_text("passed")


def probed(player, elsewhere):
    """Run the probe as a rival's code, and return its output once its worker has closed."""
    choose(player.open("reversi/rival/new"), "Python")
    player.page.evaluate(OVERHEAR)
    workers = []
    player.page.on("worker", note := lambda worker: workers.append(worker))
    code_box(player).fill(probe(elsewhere))
    player.press("Play the whole roster")
    output = player.page.locator(".output pre").inner_text(timeout=120_000).strip()
    player.page.remove_listener("worker", note)
    assert not re.search("database|caches|files|worker", output)
    for _ in range(3000):
        if workers[0] not in player.page.workers:
            break
        player.page.evaluate("new Promise(requestAnimationFrame)")
    assert workers[0] not in player.page.workers
    assert player.page.evaluate("overhearing.close() ?? window.overheard") is None
    player.errors.clear()
    return output


def test_the_sandbox_reaches_neither_the_saves_nor_another_host_and_leaves_nothing_running(warm):
    with welcoming_site() as (elsewhere, reached):
        assert (probed(warm(DESKTOP), elsewhere), reached) == (NOTHING_REACHED, [])


def test_so_it_is_where_a_data_worker_would_share_the_pages_storage(browser, site):
    """The flag makes data: workers share the page's origin, as Chromium did before 149."""
    flags = [
        "--disable-features=DataUrlWorkerOpaqueOrigin",
        "--js-flags=--liftoff-only",
        "--disable-gpu",
    ]
    launch = browser.browser_type.launch
    with (
        welcoming_site() as (elsewhere, reached),
        launch(executable_path=find_chromium(), args=flags) as older,
    ):
        page = older.new_page(service_workers="block", reduced_motion="reduce")
        player = Player(page, site, touch=False)
        assert (probed(player, elsewhere), reached) == (NOTHING_REACHED, [])
        assert player.page.evaluate(PLAIN_WORKER_OPENS_THE_SAVES)


@pytest.mark.exhaustive
def test_without_the_policy_the_same_tries_get_out_so_they_could_succeed(new_player):
    with welcoming_site() as (elsewhere, reached):
        output = probed(new_player(DESKTOP, bypass_csp=True), elsewhere)
        assert output == "origin null reached ['eval', 'fetch', 'request']"
        assert reached


@pytest.mark.exhaustive
def test_the_sandbox_comes_only_when_wanted_stops_at_its_time_and_then_works_offline(
    new_player, tmp_path
):
    asked, is_down = [], []

    class Host(SiteHandler):
        server_version = "Static"

        def send_header(self, keyword, value):
            super().send_header(keyword, "no-store" if keyword == "Cache-Control" else value)

        def send_head(self):
            asked.append(self.path)
            self.close_connection = bool(is_down)
            return None if is_down else super().send_head()

    folder = shutil.copytree(DIST, tmp_path / "site")
    with serving(folder, Host) as site:
        player = new_player(at=site, service_workers="allow", reduced_motion="reduce")
        player.page.clock.install()
        player.open("learn")
        player.page.wait_for_function("navigator.serviceWorker.controller")
        assert not [path for path in asked if path.startswith("/learn/")]
        endless = "def distances(rows, goal):\n    while True: pass"
        code_box(player.open("learn/wave")).fill(endless)
        player.press("Run")
        expect(player.main).to_contain_text("Line 2: The code goes on and on")
        player.page.clock.fast_forward(12_000)
        expect(player.main).to_have_attribute("data-result", "stopped")
        expect(player.main).to_contain_text("time limit of 10 s")
        expect_stored(player, "code/wave", "source", endless)
        is_down.append(True)
        run(player.reload(), WAVE["solution"], "passed")

        # After an update, the new build's sandbox files must be cached for offline use too.
        [micropip] = folder.glob("learn/*/micropip.zip")
        micropip.parent.rename(folder / "learn" / "next")
        write_page(folder, (folder / "index.html").read_text("utf-8"), "next")
        is_down.clear()
        player.go("settings").page.evaluate("dispatchEvent(new Event('online'))")
        expect(player.button("Update")).to_be_visible()
        assert player.page.evaluate("caches.match('learn/next/micropip.zip').then(Boolean)")
