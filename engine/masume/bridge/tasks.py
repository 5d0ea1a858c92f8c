"""Tasks that the page runs a slice at a time, so that it can cancel or ask something else."""

from itertools import count
from time import perf_counter
from typing import TypedDict

from masume.core.ops import Context
from masume.core.tasks import Task

SLICE_SECONDS = 0.008


class Slice(TypedDict):
    done: bool
    value: object
    """The task's result once it is done, and until then its progress."""


class Tasks:
    def __init__(self) -> None:
        self.running: dict[int, Task[object]] = {}
        self._ids = count(1)

    def add(self, task: Task[object]) -> int:
        self.running[task_id := next(self._ids)] = task
        return task_id


def work_on(task: Task[object], seconds: float) -> Slice:
    until = perf_counter() + seconds
    try:
        progress = next(task)
        while perf_counter() < until:
            progress = next(task)
    except StopIteration as end:
        return Slice(done=True, value=end.value)
    return Slice(done=False, value=progress)


def step(context: Context, task: int) -> Slice:
    running = context.state(Tasks).running
    # Taken out first, so that a task which is refused is forgotten.
    worked = work_on(current := running.pop(task), SLICE_SECONDS)
    if not worked["done"]:
        running[task] = current
    return worked


def cancel(context: Context, task: int) -> None:
    context.state(Tasks).running.pop(task, None)


OPS = (step, cancel)
