"""The next endless board, made a slice at a time whenever the page has time to spare."""

from collections.abc import Callable
from time import perf_counter
from typing import Any

from masume.core.game import Tier
from masume.core.tasks import Task
from masume.games import generate_file

SLICE_SECONDS = 0.005

_begun: dict[tuple[str, str, int], Task[str]] = {}
"""The one board under way. A worker that has lost it just begins it again."""


def finish(game: str, tier: Tier, seed: int) -> Task[str]:
    """The rest of the work on a board's file, however much `advance` has done."""
    task = _begun.pop((game, tier, seed), None) or generate_file(game, tier, seed)
    _begun.clear()
    return task


def advance(game: str, tier: Tier, seed: int) -> dict[str, Any]:
    """Work for one slice. Gives the board's file once it is made, and until then the time taken."""
    began, task = perf_counter(), finish(game, tier, seed)
    try:
        while (worked := perf_counter() - began) < SLICE_SECONDS:
            next(task)
    except StopIteration as end:
        return {"source": end.value}
    _begun[game, tier, seed] = task
    return {"milliseconds": 1000 * worked}


OPS: dict[str, Callable[..., Any]] = {"advance": advance, "finish": finish}
