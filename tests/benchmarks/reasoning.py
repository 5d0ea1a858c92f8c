"""Time Light in the page: the wait for a hint on each built-in level, and for a new board."""

from statistics import median

from masume.core.game import TIERS
from tests.benchmarks.size import few, sized
from tests.benchmarks.tables import show
from tests.browser.player import Player
from tests.support import address, shipped, stored_solution
from tools.browser import DESKTOP, chromium, serving
from tools.paths import DIST

SEEDS = sized(range(1000, 1025), [1])

TIMED = """async (request) => {
  const began = performance.now();
  return [await runTask(request), performance.now() - began];
}"""


def measure(browser, site):
    player = Player(browser.new_page(**DESKTOP, service_workers="block"), site, touch=False)

    def timed(op, **arguments):
        return player.page.evaluate(TIMED, {"op": op, "args": arguments})

    times = {"A hint, at each step of each level": [], "A hint, with a wrong pin": []}
    proofs, wrong_pins = times.values()
    for path in few(shipped("light")):
        player.open(address(path))
        for cell in stored_solution(path):
            player.ask("play.mark", cell=cell)
            wrong_pins.append(timed("play.hint")[1])
            position = player.ask("play.mark", cell=cell)["result"]
        while position["status"] == "playing":
            hint, milliseconds = timed("play.hint")
            proofs.append(milliseconds)
            cell, move = hint["button"]["cell"], hint["button"]["move"]
            position = player.ask("play.mark", cell=cell, move=move)["result"]
    for tier in few(TIERS):
        times[f"A new board, {tier}"] = [
            timed("level.generate", game="light", tier=tier, seed=seed)[1] for seed in SEEDS
        ]
    player.page.close()
    rows = [(name, len(each), median(each), max(each)) for name, each in times.items()]
    show("Light, in the page (ms)", ["", "Runs", "Median", "Slowest"], rows)


if __name__ == "__main__":
    with chromium() as browser, serving(DIST) as site:
        measure(browser, site)
