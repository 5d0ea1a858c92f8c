"""Each game's own search beside the plain breadth-first one, on the same shipped levels."""

from time import perf_counter

from masume.core.search import breadth_first
from masume.core.tasks import finish
from masume.games import load_level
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


def measure(game_id):
    name, is_chosen = CHOSEN[game_id]
    plain = ours = 0
    for path in shipped(game_id):
        game, level, start = load_level(path.read_bytes())
        if is_chosen(level):
            ours += timed(game.search(start))
            plain += timed(breadth_first(game, start, most_nodes=10**8))
    return f"{game_id}: {name}", plain, ours, plain / ours
