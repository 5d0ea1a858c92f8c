"""Time Tactics against its speed targets, taking the best of several runs for each request."""

from random import Random
from statistics import median

from masume.games import load_level
from tests.benchmarks.actions import IN_PAGE, asking, natively, opening
from tests.benchmarks.size import few, sized
from tests.engine.games.tactics.plain import battle_text, name
from tests.support import shipped, stored, with_replies

RUNS = sized(3, 1)
COLUMNS = ["", "Native", "Page", "Target in the page"]


def springs_and_warps():
    """Return a 26 x 26 stress level, with nine pairs of warp pads and a third of it springs."""
    rng = Random(26)
    tiles = rng.choices(".f_+", [4, 1, 1, 3], k=26 * 26)
    for spot, pad in zip(rng.sample(range(1, 675), 18), "123456789" * 2, strict=True):
        tiles[spot] = pad
    rows = " ".join("".join(tiles[at : at + 26]) for at in range(0, len(tiles), 26))
    return battle_text(rows, f"sword:a1:move=12 -sword:{name(25, 25)}")


def with_beasts():
    paths = shipped("tactics")
    return few([path for path in paths if any("facing" in unit for unit in stored(path)["units"])])


def forecasts(path):
    """Return the requests that open a battle, and preview each first move that acts on a unit."""
    game, _, start = load_level(path.read_bytes())
    aimed = [asking("play.preview", move=move) for move in game.moves(start) if "x" in move]
    return [opening(path.read_text("utf-8")), *aimed]


def measure(player):
    def rows(op, requests, target, **summaries):
        here = [[natively(request) for request in requests] for _ in range(RUNS)]
        there = [player.page.evaluate(IN_PAGE, requests) for _ in range(RUNS)]
        native, page = (
            [
                min(times)
                for request, *times in zip(requests, *runs, strict=True)
                if request["op"] == op
            ]
            for runs in (here, there)
        )
        for title, summarise in summaries.items():
            yield title, float(summarise(native)), float(summarise(page)), target

    moves, hints, strayed = [], [], []
    for path in few(shipped("tactics")):
        # Reopening the level clears the engine's caches for it, so each measurement starts cold.
        level = opening(path.read_text("utf-8"))
        moves += [level, *(asking("play.move", move=move) for move in with_replies(path))]
        hints += [level, asking("play.hint")]
        wasted = [asking("play.move", move=move) for move in with_replies(path, ["end"])]
        strayed += [level, *wasted, asking("play.hint")]
    previews = [request for path in with_beasts() for request in forecasts(path)]
    ideas = [
        request
        for path in with_beasts()
        for request in (opening(path.read_text("utf-8")), asking("play.hint"))
    ]
    for what, op, requests, target in [
        ("a forecast against beasts", "play.preview", previews, 5),
        ("a hint against beasts", "play.hint", ideas, 1000),
        ("a move with fresh ranges and intents", "play.move", moves, 30),
        ("a hint at the start", "play.hint", hints, 2000),
        ("a hint after a wasted round", "play.hint", strayed, 2000),
    ]:
        yield from rows(
            op, requests, target, **{f"{what}, median": median, f"{what}, slowest": max}
        )
    large = [opening(springs_and_warps()), asking("play.view")] * sized(5, 1)
    yield from rows("play.view", large, 30, **{"26 x 26 of springs and warps, move 12": median})
