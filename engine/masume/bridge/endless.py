"""The next endless board, made a slice at a time whenever the page has time to spare."""

from collections.abc import Generator
from time import perf_counter
from typing import TypedDict

from masume.bridge.tasks import work_on
from masume.core.ops import Context
from masume.games import generate_file

SLICE_SECONDS = 0.005


class PendingBoards(dict[tuple[str, str, int], Generator[int, None, str]]):
    """The generator in progress, one at most. A restarted worker just begins it again."""


class Advance(TypedDict):
    source: str | None
    """The board's file, once it is made."""
    milliseconds: float


def finish(context: Context, game: str, tier: str, seed: int) -> Generator[int, None, str]:
    """The rest of the work on a board's file, however much `advance` has done."""
    pending = context.state(PendingBoards)
    task = pending.pop((game, tier, seed), None) or generate_file(game, tier, seed)
    pending.clear()
    return task


def advance(context: Context, game: str, tier: str, seed: int) -> Advance:
    began, task = perf_counter(), finish(context, game, tier, seed)
    worked = work_on(task, SLICE_SECONDS)
    if not worked["done"]:
        context.state(PendingBoards)[game, tier, seed] = task
    source = str(worked["value"]) if worked["done"] else None
    return Advance(source=source, milliseconds=1000 * (perf_counter() - began))


OPS = (advance, finish)
