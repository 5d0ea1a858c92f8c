"""Time the actions that a player waits for, in a native engine and in the page's worker."""

import json
from itertools import islice
from statistics import median
from time import perf_counter

from masume.bridge.engine import Engine
from masume.core.game import TIERS
from masume.games import find_game, load_level
from tests.benchmarks.size import few, sized
from tests.engine.games.reversi.plain import endings
from tests.support import level_text, shipped, stored_solution, with_replies

SEEDS = range(sized(11, 1))
TASKS = ["play.hint", "level.generate", "reversi.advice", "play.reply"]
ENGINE = Engine()

IN_PAGE = """async (requests) => {
  const times = [];
  for (const request of requests) {
    const began = performance.now();
    await (TASKS.includes(request.op) ? runTask(request) : askEngine(request));
    times.push(performance.now() - began);
  }
  return times;
}""".replace("TASKS", json.dumps(TASKS))


def asking(op, **args):
    return {"op": op, "args": args}


def answer(request):
    return json.loads(ENGINE.exchange(json.dumps(request))[0])["result"]


def natively(request):
    began = perf_counter()
    result = answer({**request, "sliced": request["op"] in TASKS})
    while request["op"] in TASKS and not answer(asking("task.step", task=result))["done"]:
        pass
    return 1000 * (perf_counter() - began)


def row(player, name, summarise, groups):
    """Return a table row: the name, the native time, the time in the page, and their ratio.

    Each group is a pair of lists: requests that only set up, and requests that are timed together.
    `summarise`, such as `median`, combines the times of the groups.
    """
    requests = [request for group in groups for part in group for request in part]
    figures = []
    for times in [natively(each) for each in requests], player.page.evaluate(IN_PAGE, requests):
        taken = iter(times)
        parts = [[sum(next(taken) for _ in part) for part in group] for group in groups]
        figures.append(float(summarise(timed for _, timed in parts)))
    native, page = figures
    return name, native, page, page / native


def opening(text):
    return asking("play.open_level", level=text)


def plays(moves, op="play.move"):
    return [asking(op, move=move) for move in moves]


def has_stray_throw(level):
    return not level.tutorial and level.options.get("decoys")


def chosen(game_id):
    """Return a game's level files. A tiny run takes the first, and the first with a spare decoy."""
    paths = shipped(game_id)
    thrown = (path for path in paths if has_stray_throw(load_level(path.read_bytes()).level))
    return sized(paths, [paths[0], *islice(thrown, 1)])


def measure(player, game_id):
    game, hint = find_game(game_id), [asking("play.hint")]
    levels = {path: opening(path.read_text("utf-8")) for path in chosen(game_id)}
    moves = [
        ([] if made else [start], [play])
        for path, start in levels.items()
        for made, play in enumerate(plays(with_replies(path)))
    ]
    yield row(player, f"{game_id}: a move, median", median, moves)
    if "guards" in game.keys:
        yield from among_guards(player, game_id, levels)
    hints = [([start], hint) for start in levels.values()]
    yield row(player, f"{game_id}: a hint at the start, slowest", max, hints)
    for tier in few(TIERS) if game.generate and sized(True, game_id == "flow") else ():
        making = [([], [asking("level.generate", game=game_id, tier=tier, seed=s)]) for s in SEEDS]
        yield row(player, f"{game_id}: making a level, {tier}, median", median, making)
    if game.generate:
        # One slice is the longest that a move can wait while the next endless board is generated.
        ahead = {"game": game_id, "tier": "hard"}
        slices = [
            ([], [asking("endless.advance", **ahead, seed=seed)])
            for seed in range(sized(3, 1))
            for _ in range(sized(100, 1))
        ]
        yield row(player, f"{game_id}: a slice of the next hard board, slowest", max, slices)


def among_guards(player, game_id, levels):
    previewed, lost = [], []
    for path, start in levels.items():
        game, level, state = load_level(path.read_bytes())
        for made, move in enumerate(stored_solution(path)):
            state = game.after(state, [move])
            previewed.append(
                ([] if made else [start], plays([move]) + plays(game.moves(state), "play.preview"))
            )
        if has_stray_throw(level):
            waits = ["wait"] * 16
            waste = game.moves(game.after(game.start(level), waits))
            throw = next(move for move in waste if move.startswith("throw"))
            lost.append(([start, *plays([*waits, throw])], [asking("play.hint")]))
    yield row(
        player, f"{game_id}: a move, and a preview of each next one, median", median, previewed
    )
    yield row(player, f"{game_id}: a hint after 16 waits and a stray throw, slowest", max, lost)


def reversi(player):
    """Yield table rows for Reversi's solver and top strength, on seeded random positions."""

    def games(empties, players):
        for board, side in endings(empties, games=sized(11, 1)):
            rows = " ".join(board.replace("-", ".")[at : at + 8] for at in range(0, 64, 8))
            keys = f'to_move = "{side}"\nblack = "{players}"\nwhite = "{players}"'
            yield [opening(level_text(rows, keys, "reversi"))]

    # Open a real game first, so that the page downloads the Master rival's weights.
    player.open("reversi/game/master1/human/1").page.locator(".active").first.wait_for()
    player.open("settings")
    advice = [asking("reversi.advice")]
    solving = [(start, advice) for start in games(sized(14, 4), "human")]
    yield row(player, "reversi: solving 14 empties, median", median, solving)
    thinking = [
        (start, [asking("play.reply")])
        for n in sized((40, 17), (4,))
        for start in list(games(n, "master5"))[:3]
    ]
    yield row(player, "reversi: the top strength's move, slowest", max, thinking)
