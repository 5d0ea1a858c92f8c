"""The lessons, the sandbox and a player's own rival, with the real Pyodide in both workers."""

import json
import re
import shutil

from playwright.sync_api import expect

from masume.cli.site import SiteHandler
from masume.cli.site_files import write_page
from masume.core.link_format import encode_link
from masume.games.reversi.own import ops as own_ops
from masume.games.reversi.own import record
from masume.learn import LESSON_GAMES, ops
from tests.browser.player import Player
from tests.sandbox_probe import NOTHING_REACHED, probe, welcoming_site
from tests.support import address, shipped
from tools.browser import DESKTOP, PHONE, serving
from tools.environment import find_chromium
from tools.paths import DIST

WAVE, BEAM = ops.exercise("wave"), ops.exercise("beam")
OVERHEAR = """new BroadcastChannel("masume").onmessage = ({ data }) => {
  if (typeof data === "string") window.heard = data;
}; undefined"""


def code_box(player):
    return player.page.get_by_role("textbox", name="Code", exact=True)


def run(player, source, result):
    if source is not None:
        code_box(player).fill(source)
    player.press("Run")
    expect(player.main).not_to_have_attribute("data-result", "running", timeout=90_000)
    assert player.main.get_attribute("data-result") == result, player.main.inner_text()
    return player.main


def stored_field(player, key, name):
    return json.loads(player.stored()[key])[name]


def test_every_lesson_teaches_by_touch_with_no_sandbox_and_is_linked_from_an_xray(warm):
    player, linked = warm(), set()
    for game in {game for games in LESSON_GAMES.values() for game in games}:
        player.open(address(shipped(game)[0])).press("X-ray")
        links = player.page.get_by_role("navigation", name="Learn").get_by_role("link")
        expect(links.first).to_be_visible()
        linked |= {link.get_attribute("href") for link in links.all()}
    assert linked == {f"#/learn/{name}" for name in LESSON_GAMES}
    for name in LESSON_GAMES:
        player.open(f"learn/{name}")
        wrong = player.page.get_by_role("gridcell", name="wrong here")
        expect(wrong).to_have_count(0)
        player.hit(player.page.get_by_role("switch"))
        expect(wrong.first).to_be_attached()
        cell = player.page.locator(".live .active").last
        before = cell.get_attribute("aria-label")
        tapped = player.page.locator(f".live [data-cell={cell.get_attribute('data-cell')}]")
        player.hit(tapped)
        expect(tapped).not_to_have_attribute("aria-label", before)
    assert len(player.page.workers) == 1
    assert not [key for key in player.stored() if key.startswith("code/")]


def test_an_exercise_from_failure_to_pass_and_again_after_a_reload_and_in_another_tab(new_player):
    player = new_player().open("learn/beam")
    shown = run(player, BEAM["solution"].replace(*BEAM["mistake"]), "failed")
    expect(shown).to_contain_text("leaves (1, 0) dark")
    assert player.page.locator(".comparison [role=gridcell]").count() <= 2 * 25
    player.press("Step", "Step", "Step forward")
    expect(player.page.locator(".steps")).to_contain_text(
        re.compile("2 / .*in lit_beacons.*rows", re.S)
    )
    expect(player.page.locator(".cm-line.step")).to_have_count(1)

    shown = run(player, "print('<b>hi</b>')\ndef lit_beacons(rows):\n    return 1 / 0", "failed")
    expect(shown).to_contain_text("Line 3: ZeroDivisionError")
    expect(player.page.locator(".frames li")).to_have_text([re.compile("return 1 / 0")])
    expect(player.page.locator(".output pre")).to_have_text("<b>hi</b>")

    other = new_player(tab_of=player).open("learn/beam")
    expect(code_box(other)).to_contain_text("1 / 0")
    player.page.bring_to_front()
    player.press("Hint", "Solution", "Put it in the editor")
    expect(run(player, None, "passed")).to_contain_text("Passed on all")
    expect(code_box(other)).to_contain_text("def leaves")
    code_box(player).press_sequentially("#")
    expect(player.main).to_contain_text("The code has changed since this run")
    expect(code_box(player.reload())).to_contain_text("def leaves")
    expect(player.open("learn").main).to_contain_text("1 of 10 passed")
    # Once as it is, and once as it was before the solution took its place.
    expect(player.open("yours").page.get_by_text("Trace the light")).to_have_count(2)


def test_code_that_runs_away_is_stopped_and_nothing_is_lost(new_player):
    player = new_player(DESKTOP)
    player.page.clock.install()
    player.open("learn/wave")
    for source, words in [
        ("while True: print('x' * 99)", "printed more than 1 MB"),
        ("kept = []\nwhile True: kept.append(bytearray(10**7))", "ran out of memory"),
    ]:
        expect(run(player, source, "stopped")).to_contain_text(words)
    expect(run(player, "#" * 66_000, "failed")).to_contain_text("64 kB")

    code_box(player).fill(endless := "def distances(rows, goal):\n    while True: pass")
    player.press("Run")
    expect(player.main).to_contain_text("Line 2: The code goes on and on")
    player.page.clock.fast_forward(10_000)
    expect(player.main).to_have_attribute("data-result", "stopped")
    expect(player.main).to_contain_text("time limit of 10 s")
    assert stored_field(player, "code/wave", "source") == endless
    flood = "import js\nwhile True: js.postMessage('x')"
    expect(run(player, flood, "stopped")).to_contain_text("Python itself stopped")
    run(player, "import micropip, statistics, masume\n" + WAVE["solution"], "passed")


def test_the_sandbox_reaches_neither_the_saves_nor_another_host(new_player):
    with welcoming_site() as (elsewhere, reached):
        # Without the policy the same tries get out, so they are tries that could succeed.
        for policy in (True, False):
            player = new_player(DESKTOP, bypass_csp=not policy).open("learn/wave")
            player.page.evaluate(OVERHEAR)
            run(player, probe(elsewhere), "failed")
            player.page.wait_for_timeout(500)
            output = run(player, None, "failed").locator(".output pre").inner_text().strip()
            assert (output == NOTHING_REACHED, reached == []) == (policy, policy), output
            assert not re.search("database|caches|files", output)
            assert player.page.evaluate("window.heard") is None
            player.errors.clear()
            player.page.close()


def test_no_code_is_run_where_a_data_worker_shares_the_pages_storage(browser, site):
    flags = ["--disable-features=DataUrlWorkerOpaqueOrigin"]
    with browser.browser_type.launch(executable_path=find_chromium(), args=flags) as older:
        player = Player(older.new_context(service_workers="block").new_page(), site, touch=False)
        shown = run(player.open("learn/wave"), "print('ran')", "stopped")
        expect(shown).to_contain_text("cannot keep code away from your saves")


def test_code_from_a_link_is_shown_and_waits_and_overwrites_nothing(warm):
    player = warm().open("learn/wave")
    code_box(player).fill("mine = 1")
    link = encode_link("learn", "wave\nprint('theirs')")
    for _ in range(2):
        player.go(link[2:])
        expect(code_box(player)).to_have_text("print('theirs')")
        expect(player.page.get_by_text("This code came from a link")).to_be_in_viewport()
        assert player.main.get_attribute("data-result") is None
    assert len(player.page.workers) == 1
    sources = [json.loads(v)["source"] for k, v in player.stored().items() if k.startswith("code/")]
    assert sources == ["mine = 1", "print('theirs')"]


def test_the_editor_and_the_sandbox_come_only_when_wanted_and_then_work_offline(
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
        player = new_player(at=site, service_workers="allow").open("learn")
        player.page.wait_for_function("navigator.serviceWorker.controller")
        assert not [path for path in asked if path.startswith("/learn/")]
        run(player.open("learn/wave"), None, "failed")
        is_down.append(True)
        run(player.reload(), WAVE["solution"], "passed")

        # An update brings the next build's sandbox with it.
        [micropip] = folder.glob("learn/*/micropip.zip")
        micropip.parent.rename(folder / "learn" / "next")
        write_page(folder, (folder / "index.html").read_text("utf-8"), "next")
        is_down.clear()
        player.go("settings").page.evaluate("dispatchEvent(new Event('online'))")
        expect(player.button("Update")).to_be_visible()
        assert player.page.evaluate("caches.match('learn/next/micropip.zip').then(Boolean)")


def test_a_rival_of_sliders_is_played_xrayed_tabled_and_shared(new_player):
    player = new_player(PHONE, reduced_motion="reduce").open("reversi")
    player.hit(player.page.get_by_role("link", name="Make a rival"))
    player.page.get_by_role("textbox", name="Name").fill("<i>Tama</i>")
    player.hit(player.page.get_by_role("radio", name="Robot"))
    player.page.get_by_role("slider", name="Each flip in the opening").fill("7")
    page = player.page.url
    player.press("Play the whole roster")
    expect(player.page.locator(".roster tbody tr").nth(1)).to_contain_text(
        re.compile(r"Greedy.*% \d+ to", re.S)
    )
    player.press("Stop")
    expect(player.reload().page.locator(".roster tbody tr").first).to_contain_text("Random")

    # A look at its Python keeps the table, and that Python still follows the sliders.
    games = player.page.get_by_text(re.compile(r"\d+ of \d+ games"))
    played = games.inner_text()
    for points in (7, 9):
        player.hit(player.page.get_by_role("radio", name="Python"))
        expect(code_box(player)).to_contain_text(f'"early_flips": {points}')
        expect(games).to_have_text([played] if points == 7 else [])
        player.hit(player.page.get_by_role("radio", name="Sliders"))
        player.page.get_by_role("slider", name="Each flip in the opening").fill("9")

    player.press("New game")
    player.expect_status("playing")
    player.ready().play(["f5"])
    expect(player.page.get_by_role("heading", level=1)).to_have_text("You vs. <i>Tama</i>")
    expect(player.main).to_contain_text("Your move")
    player.press("X-ray")
    expect(player.caption).to_contain_text("it wrote")
    assert len(player.page.workers) == 1

    [entry] = [entry for key, entry in player.stored().items() if "/rival/" in key]
    player.go(own_ops.link_to_rival(entry)[2:])
    player.page.wait_for_url(page)
    player.page.get_by_role("slider", name="Depth").fill("2")
    expect(player.page.locator(".roster")).to_have_count(0)


def test_a_table_in_a_tab_that_hears_nothing_stops_when_its_rival_is_changed(new_player):
    player = new_player(DESKTOP).open("reversi/rival/own-a")
    player.page.get_by_role("textbox", name="Name").fill("Old")
    other = new_player(tab_of=player).open("reversi/rival/own-a")
    player.page.evaluate("window.broadcastsBlocked = true")
    other.page.get_by_role("slider", name="Depth").fill("2")
    player.press("Play the whole roster")
    expect(player.main).to_have_attribute("data-result", "stopped")
    assert stored_field(other, "kept/reversi/rival/own-a", "sliders")["depth"] == 2


def test_a_rival_in_code_waits_for_run_and_then_plays_in_the_sandbox(new_player):
    code = "def choose(board):\n    board.note(board.moves[-1], 'last')\n    return board.moves[-1]"
    theirs = record.new_rival() | {"code": code, "usesCode": True}
    player = new_player(DESKTOP, reduced_motion="reduce")
    player.open(own_ops.link_to_rival(record.write(theirs))[2:])
    expect(code_box(player)).to_contain_text("def choose")
    rival = player.page.url.rpartition("/")[2]
    player.open(f"reversi/game/{rival}/human/1")
    expect(player.alert).to_contain_text("press Run there first")
    assert len(player.page.workers) == 1

    player.open(f"reversi/rival/{rival}")
    expect(run(player, "def choose(board):\n    return 'a1'", "failed")).to_contain_text(
        "cannot be played"
    )
    expect(run(player, "def choose(board):\n    return 5", "failed")).to_contain_text("returned 5")
    expect(run(player, "def choose(board):\n    while 1: pass", "stopped")).to_contain_text(
        "limit of 2 s"
    )
    expect(run(player, code, "passed")).to_contain_text("a whole game against Random")
    player.open(f"reversi/game/{rival}/human/1")
    expect(player.cell("e6")).to_have_accessible_name(re.compile("black"))
    player.press("X-ray")
    expect(player.caption).to_contain_text("it wrote: last")
