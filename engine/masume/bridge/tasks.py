"""The page runs long tasks in short slices through this module, so that it can cancel a task or
make other calls in between.
"""

from itertools import count
from time import perf_counter
from typing import TypedDict

from masume.core.ops import Context
from masume.core.tasks import Task

SLICE_SECONDS = 0.008


class Slice(TypedDict):
    done: bool
    value: object
    """This is the task's result if it is done, and otherwise its latest progress."""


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
    # Remove the task before running it, so that it is not left behind if it raises an exception.
    worked = work_on(current := running.pop(task), SLICE_SECONDS)
    if not worked["done"]:
        running[task] = current
    return worked


def cancel(context: Context, task: int) -> None:
    context.state(Tasks).running.pop(task, None)


OPS = (step, cancel)
