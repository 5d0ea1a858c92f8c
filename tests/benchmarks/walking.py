"""Measure Stealth and Nightfall: presses per win, and waits for Look ahead and a new board."""

from statistics import median

from masume.core.game import TIERS
from masume.core.play.session import Session
from masume.games import load_level
from tests.benchmarks.size import few, sized
from tests.benchmarks.tables import show
from tests.browser.player import Player
from tests.support import address, shipped, stored_solution
from tools.browser import DESKTOP, chromium, serving
from tools.paths import DIST

GAMES = {"stealth": 24, "nightfall": 16}
"""For each game, the number of the last level that release 0.1.0 had."""
SEEDS = sized(range(1000, 1040), [0])

TIMED = """async ([request, isTask]) => {
  const began = performance.now();
  const answer = await (isTask ? runTask : askEngine)(request);
  if (!(isTask ? answer : answer.result?.length)) throw new Error(JSON.stringify(answer));
  return performance.now() - began;
}"""


def presses(path):
    """Return the presses that a level's solution takes, without and with tap-to-walk.

    A throw counts as one press either way.
    """
    session, plan = Session(load_level(path.read_bytes())), stored_solution(path)
    states = [session.state]
    for move in plan:
        states.append(states[-1].after(move))
    fewest = [0]
    for end, state in enumerate(states[1:], 1):
        cell, walking = session.puzzle.level.grid.name(state.player), session.game.walking
        walks = [
            fewest[start] + 1
            for start in range(end - 1)
            if cell in walking.cells(states[start])
            and (walk := walking.to(states[start], cell)).end == state
            and len(walk.steps) == end - start
        ]
        fewest.append(min([fewest[-1] + 1, *walks]))
    return len(plan), fewest[-1]


def measure(browser, site):
    player = Player(browser.new_page(**DESKTOP, service_workers="block"), site, touch=False)

    def timed(op, is_task=False, **arguments):
        return player.page.evaluate(TIMED, [{"op": op, "args": arguments}, is_task])

    rows, boards = [], []
    for game, released in GAMES.items():
        counts = [presses(path) for path in few(shipped(game)) if int(path.name[:2]) <= released]
        looks = []
        for path in few(shipped(game)):
            player.open(address(path))
            for move in stored_solution(path):
                looks.append(timed("play.look_ahead", aimed=move if ":" in move else None))
                player.ask("play.move", move=move)
        rows.append((game, *map(sum, zip(*counts, strict=True)), median(looks), max(looks)))
        for tier in few(TIERS):
            times = [
                timed("level.generate", True, game=game, tier=tier, seed=seed) for seed in SEEDS
            ]
            boards.append((f"{game}, {tier}", median(times), max(times)))
    player.page.close()
    show("Presses, and Look ahead (ms)", ["", "By steps", "With walks", "Median", "Slowest"], rows)
    show(f"A new board in the page, of {len(SEEDS)} seeds (ms)", ["", "Median", "Slowest"], boards)


if __name__ == "__main__":
    with chromium() as browser, serving(DIST) as site:
        measure(browser, site)
