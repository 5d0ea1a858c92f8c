"""A task is long work written as a generator that yields often. The caller runs it in short time
slices, and can show its progress or cancel it.
"""

from collections.abc import Callable, Generator
from functools import wraps
from time import perf_counter
from typing import Any, TypeVar

Result = TypeVar("Result")
Progress = TypeVar("Progress")

Task = Generator[Any, None, Result]


def cached(task: Callable[[], Task[Result]]) -> Callable[[], Task[Result]]:
    """Cache the result of a task that takes no arguments, as `functools.cache` would. A run that is
    cancelled is not cached.
    """
    results: list[Result] = []

    @wraps(task)
    def run() -> Task[Result]:
        if not results:
            results.append((yield from task()))
        return results[0]

    return run


def finish(task: Task[Result]) -> Result:
    """Run a task to its end, and return its result."""
    try:
        while True:
            next(task)
    except StopIteration as end:
        result: Result = end.value
        return result


def within(
    seconds: float, task: Generator[Progress, None, Result]
) -> Generator[Progress, None, Result | None]:
    """Run a task and return its result, or return None once it has worked for `seconds`.

    Time spent between slices is not counted, so a busy page does not eat the budget.
    """
    while seconds > 0:
        began = perf_counter()
        try:
            progress = next(task)
        except StopIteration as end:
            result: Result = end.value
            return result
        seconds -= perf_counter() - began
        yield progress
    task.close()
    return None


def within_work(
    yields: int, task: Generator[Progress, None, Result]
) -> Generator[Progress, None, Result | None]:
    """Run a task and return its result, or return None once it has yielded `yields` times. Unlike a
    time limit, this gives the same outcome on every machine.
    """
    try:
        for _ in range(yields):
            yield next(task)
    except StopIteration as end:
        result: Result = end.value
        return result
    task.close()
    return None


def timed(
    task: Generator[Progress, None, Result],
) -> Generator[Progress, None, tuple[Result, float]]:
    """Run a task, and return its result and the seconds that it spent working."""
    seconds = 0.0
    while True:
        began = perf_counter()
        try:
            progress = next(task)
        except StopIteration as end:
            return end.value, seconds + perf_counter() - began
        seconds += perf_counter() - began
        yield progress


def with_progress(progress: Progress, task: Task[Result]) -> Generator[Progress, None, Result]:
    """Run a task as part of another, yielding `progress` in place of its own."""
    try:
        while True:
            next(task)
            yield progress
    except StopIteration as end:
        result: Result = end.value
        return result


def first_found(attempt: Callable[[], Task[Result | None]]) -> Generator[int, None, Result]:
    """Repeat the task `attempt` until it returns something other than None, and return that. As
    progress, yield the number of the current try.
    """
    tried = 1
    while (result := (yield from with_progress(tried, attempt()))) is None:
        tried += 1
    return result
