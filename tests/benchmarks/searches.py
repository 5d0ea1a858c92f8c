"""Time each game's own solver against plain breadth-first search, on the same built-in levels."""

from dataclasses import replace
from time import perf_counter

from masume.core.play.search import breadth_first
from masume.core.tasks import finish
from masume.games import load_level
from masume.games.stealth.rules import read_move, turn
from tests.benchmarks.size import sized
from tests.support import shipped

CHOSEN = {
    "flow": ("levels of up to 3 fences", lambda level: level.options["fences"] <= 3),
    "stealth": ("levels with two decoys", lambda level: level.options.get("decoys") == 2),
    "light": ("levels of up to 15 mirrors", lambda level: len(level.grid.find("/\\")) <= 15),
    "tactics": ("the tutorials", lambda level: level.tutorial),
}


def timed(search):
    began = perf_counter()
    verdict = finish(search)
    assert verdict.optimal
    return 1000 * (perf_counter() - began)


def bare_turn(state, move):
    return turn(state, read_move(state, move)), []


def measure(game_id):
    name, is_chosen = CHOSEN[game_id]
    plain = ours = 0
    puzzles = [load_level(path.read_bytes()) for path in shipped(game_id)]
    for game, _, start in sized([each for each in puzzles if is_chosen(each.level)], puzzles[:1]):
        ours += timed(game.search(start))
        # The plain search skips Stealth's events, since building them would inflate the ratio.
        lean = replace(game, play=bare_turn) if game_id == "stealth" else game
        plain += timed(breadth_first(lean, start, most_nodes=10**8))
    return f"{game_id}: {name}", plain, ours, plain / ours
