"""This module generates the next level of Endless mode in the background, in short slices whenever
the page is idle.
"""

from collections.abc import Generator
from time import perf_counter
from typing import TypedDict

from masume.bridge.tasks import work_on
from masume.core.ops import Context
from masume.games import generate_file

SLICE_SECONDS = 0.005


class PendingBoards(dict[tuple[str, str, int], Generator[int, None, str]]):
    """This holds the unfinished generation, if any, keyed by (game, tier, seed). If the worker is
    restarted, the generation simply begins again.
    """


class Advance(TypedDict):
    source: str | None
    """This is the text of the level file, or None if it is not finished yet."""
    milliseconds: float


def finish(context: Context, game: str, tier: str, seed: int) -> Generator[int, None, str]:
    """Return a task that finishes generating the level, continuing from where `advance`
    left off.
    """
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
