"""What a player waits for. The same requests go to `api.call` here and to the page's worker."""

import json
from statistics import median
from time import perf_counter

from masume.api import call
from tests.support import shipped, with_replies

SEEDS = range(21)

IN_PAGE = """async (requests) => {
  const times = [];
  for (const request of requests) {
    const began = performance.now();
    const isTask = ["hint", "generate", "work"].includes(request.op);
    await (isTask ? runTask(request) : askEngine(request));
    times.push(performance.now() - began);
  }
  return times;
}"""


def natively(request):
    began = perf_counter()
    result = json.loads(call(json.dumps(request)))["result"]
    if request["op"] in ("hint", "generate", "work"):
        while not json.loads(call(json.dumps({"op": "step", "task": result})))["result"]["done"]:
            pass
    return 1000 * (perf_counter() - began)


def measure(player, game):
    def row(name, summarise, op, requests):
        times = [natively(request) for request in requests], player.page.evaluate(IN_PAGE, requests)
        native, page = (
            float(summarise([t for t, r in zip(each, requests, strict=True) if r["op"] == op]))
            for each in times
        )
        return f"{game}: {name}", native, page, page / native

    moves, hints = [], []
    for path in shipped(game):
        opening = {"op": "open", "level": path.read_text("utf-8")}
        plays = [{"op": "play", "move": move} for move in with_replies(path)]
        moves += [opening, *plays]
        hints += [opening, {"op": "hint"}]
    yield row("a move's round trip, median", median, "play", moves)
    yield row("a hint, the slowest level", max, "hint", hints)
    for tier in ("easy", "medium", "hard"):
        requests = [{"op": "generate", "game": game, "tier": tier, "seed": seed} for seed in SEEDS]
        yield row(f"making a level, {tier}, median", median, "generate", requests)
