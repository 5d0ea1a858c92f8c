"""Measure the page over time: its longest tasks, the frames drawn when idle, and its memory."""

import json
import re

from playwright.sync_api import expect

from masume.games import GAME_IDS
from tests.benchmarks.size import sized
from tests.benchmarks.tables import show
from tests.browser.input_devices import COUNT_FRAMES, Finger, presses_of
from tests.browser.player import Player
from tests.support import address, shipped, stored_solution
from tools.browser import PHONE

GAMES = sized(GAME_IDS, ("light", "stealth"))
PLAYED_MOVES = sized(6, 1)
SETTLE_MS = 5200
REST_MS = sized(1000, 50)
LEVEL_CHANGES = sized(50, 2)
MOVES = sized(2000, 2)

# This script runs in the worker, to expose Python's memory and count Pyodide's live proxies.
WATCH_WORKER = """
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (module, imports) => {
  const made = await instantiate(module, imports);
  self.heap ??= made.exports?.memory ?? imports?.env?.memory;
  return made;
};
self.proxies = 0;
const { register, unregister } = FinalizationRegistry.prototype;
FinalizationRegistry.prototype.register = function (...all) {
  proxies += 1;
  return register.apply(this, all);
};
FinalizationRegistry.prototype.unregister = function (token) {
  const was = unregister.call(this, token);
  proxies -= was;
  return was;
};
"""

# This script makes and undoes a move many times, exercising the engine, saves, speech and drawing.
CHURN = """async ([presses, times]) => {
  const main = document.querySelector("main");
  const press = (what) => (main.querySelector(`[data-cell="${what}"]`)
    ?? [...main.querySelectorAll("button")].find((b) => b.textContent.trim() === what)).click();
  for (let made = 0; made < times; made++) {
    for (const what of [...presses, "Undo"]) {
      if (what === "Undo" && main.dataset.moves === "0") await said(() => press(presses.at(-1)));
      await said(() => press(what));
    }
  }
  function said(act) {
    return new Promise((done) => {
      const watcher = new MutationObserver(() => { watcher.disconnect(); done(); });
      watcher.observe(document.getElementById("announcer"), { childList: true });
      act();
    });
  }
}"""


def new_player(browser, site, **options):
    context = browser.new_context(
        **PHONE, device_scale_factor=2, service_workers="block", **options
    )
    context.add_init_script(COUNT_FRAMES)
    return Player(context.new_page(), site, touch=True)


def longest_task(browser, page, work):
    """Run `work`, and return the main thread's longest task in milliseconds: [wall time, CPU time].

    CPU time is given too because other programs on the machine do not inflate it.
    """
    browser.start_tracing(
        page=page, categories=["disabled-by-default-devtools.timeline", "blink.user_timing"]
    )
    page.evaluate("performance.mark('here')")
    work()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    [main] = [(each["pid"], each["tid"]) for each in events if each["name"] == "here"]
    tasks = [e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) == main]
    return [max(task.get(kind, 0) for task in tasks) / 1000 for kind in ("dur", "tdur")]


def tasks_and_frames(browser, player, game):
    """Return a game's table row: its longest tasks in play and in a hint, and its idle frames.

    It asks for a hint and makes the first moves on the last level, then wins the first level.
    """
    first, path, page = shipped(game)[0], shipped(game)[sized(-1, 4)], player.page
    device = Finger(player.open(address(path)))

    def play():
        device.play(stored_solution(path)[:-1][:PLAYED_MOVES])
        device.await_turn()

    def win():
        player.open(address(first))
        device.play(stored_solution(first))
        page.wait_for_timeout(sized(500, 50))

    def search():
        player.press("Hint")
        expect(player.caption).to_contain_text(re.compile("Ask again|pin it|Suppose"))

    # Ask for the hint before any move, when its search takes longest.
    searching = longest_task(browser, page, search)
    playing = longest_task(browser, page, play)
    page.wait_for_timeout(sized(SETTLE_MS if game == "flow" else 1500, 50))
    page.evaluate("framesDrawn = 0")
    page.wait_for_timeout(REST_MS)
    frames = page.evaluate("framesDrawn")
    return game, *map(max, playing, longest_task(browser, page, win)), *searching, frames


def memory(player, devtools):
    player.open("settings").stored()
    for _ in range(2):
        devtools.send("HeapProfiler.collectGarbage")
    counts, worker = devtools.send("Memory.getDOMCounters"), player.page.workers[-1]
    return {
        "JavaScript heap (MB)": devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        "DOM nodes": counts["nodes"],
        "Listeners": counts["jsEventListeners"],
        "Python's heap (MB)": worker.evaluate("heap.buffer.byteLength") / 1e6,
        "Live proxies": worker.evaluate("proxies"),
    }


def watch_worker(route):
    response = route.fetch()
    route.fulfill(response=response, body=WATCH_WORKER + response.text())


def memory_over_time(browser, site):
    player = new_player(browser, site, reduced_motion="reduce")
    player.page.route("**/worker-*.js", watch_worker)
    devtools = player.page.context.new_cdp_session(player.page)

    def visit(first, count):
        for number in range(first, first + count):
            game = GAMES[number % len(GAMES)]
            path = shipped(game)[2 + number // len(GAMES)]
            player.open(address(path))
            presses = presses_of(player, stored_solution(path)[0])
            player.page.evaluate(CHURN, [presses, MOVES // LEVEL_CHANGES])

    visit(0, len(GAMES))
    readings = [memory(player, devtools)]
    for half in range(2):
        visit(len(GAMES) + half * LEVEL_CHANGES // 2, LEVEL_CHANGES // 2)
        readings.append(memory(player, devtools))
    player.page.context.close()
    return [(name, *(reading[name] for reading in readings)) for name in readings[0]]


def measure(browser, site):
    player = new_player(browser, site)
    rows = [tasks_and_frames(browser, player, game) for game in GAMES]
    player.page.context.close()
    columns = ["", "Playing", "(processor)", "Searching", "(processor)", "Frames in 1 s at rest"]
    show("Longest task of the main thread (ms)", columns, rows)
    columns = ["", "Each game played", "1,000 moves, 25 levels", "2,000 moves, 50 levels"]
    show("Memory", columns, memory_over_time(browser, site))
