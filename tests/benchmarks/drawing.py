"""Time drawing on an emulated slow phone: 375 px, pixel ratio 3, and a CPU slowed 4 times."""

import json
from statistics import median

from masume import load
from masume.games import GAME_IDS
from tests.benchmarks.size import few, sized
from tests.benchmarks.tables import show
from tests.browser.input_devices import Finger
from tests.browser.player import Player
from tests.support import address, shipped, stored_solution
from tools.browser import PHONE, chromium, serving
from tools.paths import DIST

SLOWING = sized(4, 1)
MOVES = sized(6, 1)
OPENINGS = sized(5, 1)

# This script adds a performance mark to the trace each time that the board is drawn.
MARK_FRAMES = """
const clear = CanvasRenderingContext2D.prototype.clearRect;
CanvasRenderingContext2D.prototype.clearRect = function (...box) {
  if (this.canvas.closest(".board")) performance.mark("frame");
  this.canvas.isDrawn = true;
  clear.apply(this, box);
};
"""

# This script opens a game's level list, and returns the milliseconds until all its visible
# thumbnails are drawn.
OPEN_LIST = """(game) => new Promise((done) => {
  const began = performance.now();
  location.hash = `#/${game}`;
  function look() {
    const inView = [...document.querySelectorAll(".tile canvas")]
      .filter((each) => each.getBoundingClientRect().top < innerHeight);
    if (inView.length && inView.every((each) => each.isDrawn)) done(performance.now() - began);
    else afterFrame(look);
  }
  const afterFrame = (then) => requestAnimationFrame(() => setTimeout(then));
  afterFrame(look);
})"""


def frame_times(browser, page, work):
    """Run `work` under tracing, and return the milliseconds of each task that drew the board.

    Timing the whole task includes rasterising the canvas, which is done there without a GPU.
    """
    categories = ["disabled-by-default-devtools.timeline", "blink.user_timing"]
    browser.start_tracing(page=page, categories=categories)
    work()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    marks = [each for each in events if each["name"] == "frame"]
    tasks = [e for e in events if e["name"] == "RunTask" and e["tid"] == marks[0]["tid"]]
    return [
        task["dur"] / 1000
        for task in tasks
        if any(0 <= mark["ts"] - task["ts"] <= task.get("dur", -1) for mark in marks)
    ]


def measure_game(browser, player, slow, game):
    page = player.page
    path = max(shipped(game), key=lambda each: (len("".join(load(each).rows)), each.name))
    finger = Finger(player.open(address(path)))

    def play():
        for move in stored_solution(path)[:MOVES]:
            finger.play([move])
            page.wait_for_timeout(sized(700, 100))

    slow(SLOWING)
    times = sorted(frame_times(browser, page, play))
    openings = []
    for _ in range(OPENINGS):
        player.go("settings").page.wait_for_timeout(sized(300, 50))
        openings.append(page.evaluate(OPEN_LIST, game))
    slow(1)
    return game, len(times), median(times), times[-1], openings[0], median(openings)


def measure(browser, site):
    context = browser.new_context(**PHONE, device_scale_factor=3, service_workers="block")
    context.add_init_script(MARK_FRAMES)
    player = Player(context.new_page(), site, touch=True)
    devtools = context.new_cdp_session(player.page)

    def slow(rate):
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})

    rows = [measure_game(browser, player, slow, game) for game in few(GAME_IDS)]
    context.close()
    columns = ["", "Frames", "Median frame", "Slowest", "A list, first time", "Median"]
    show("Drawing, slowed 4 times (ms)", columns, rows)


if __name__ == "__main__":
    with chromium() as browser, serving(DIST) as site:
        measure(browser, site)
