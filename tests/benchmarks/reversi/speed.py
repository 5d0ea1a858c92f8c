"""Time the Reversi work that a player waits for, natively or through `web/build/in-pyodide.js`."""

import sys
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

sys.path.insert(0, "engine")
sys.path.insert(0, ".")
# Under Pyodide, tomli is imported from the virtual environment's packages.
sys.path.extend(map(str, Path().glob(".venv/lib/*/site-packages")))

from masume.core.play.session import Session
from masume.core.tasks import finish
from masume.games import load_level
from masume.games.reversi.matches import ops
from masume.games.reversi.rivals import roster, training
from masume.games.reversi.search.endgame import Endgame
from masume.games.reversi.search.lookahead import Lookahead
from masume.games.reversi.search.weights import master_weights
from masume.games.reversi.study import review
from tests.benchmarks.size import sized

GAMES = sized(21, 1)
EMPTIES = sized(16, 8)
PRACTICE = sized(2000, 2)


def timed(name, tasks):
    totals, steps = [], []
    for task in tasks:
        began = last = perf_counter()
        for _ in task:
            now = perf_counter()
            steps.append(now - last)
            last = now
        steps.append(perf_counter() - last)
        totals.append(perf_counter() - began)
    usual = quantiles(steps, n=1000, method="inclusive")[-1]
    print(
        f"{name} ({len(totals)}): median {median(totals):.2f} s, longest {max(totals):.2f} s; "
        f"between yields 99.9% within {1000 * usual:.1f} ms, longest {1000 * max(steps):.0f} ms",
        flush=True,
    )


def played(seed):
    """Return the session of a seeded game that Master, at strength 2, plays against itself."""
    level = ops.new_game("master2", "master2", seed)["level"]
    session = Session(load_level(level.encode()))
    while thinking := session.game.reply(session.state):
        session.play(finish(thinking))
    return session


def measure():
    timed("Master's first move, with reading the weights", [first_move()])
    sessions = [played(seed) for seed in range(GAMES)]
    games = [[state.position for state in session.attempt.states] for session in sessions]
    endings = [each for game in games for each in game if each.empties == EMPTIES and each.to_move]
    weights = finish(master_weights())
    timed(
        f"Solving {EMPTIES} empties",
        (Endgame(Lookahead(weights)).best_move(*p.discs) for p in endings),
    )
    game = sized(games[0], games[0][-7:])
    timed("The top strength's move", (roster.choose("master5", p, 0) for p in game[3:-1:6]))
    for rival in ("master4", "planner", "slowstarter"):
        timed(f"A move by {rival}", (roster.choose(rival, p, 0) for p in game[:-1]))
    timed("A review", [review.review(game, review.ESTIMATE_SECONDS)])
    timed(f"Learner's {PRACTICE:,} games", [training.train(None, PRACTICE)])


def first_move():
    level = ops.new_game("master5", "human", 0)["level"]
    game, _, start = load_level(level.encode())
    return game.reply(start)


def main():
    measure()
