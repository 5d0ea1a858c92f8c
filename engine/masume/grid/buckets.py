"""Priority queues for searches in which many cells have the same priority."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import compress, islice
from typing import TypeVar

Bucket = TypeVar("Bucket")

FEW = 12
"""The least of this many priorities is found sooner by looking at all than by a heap."""


def lowest_first(buckets: dict[int, Bucket]) -> Iterator[tuple[int, Bucket]]:
    """Remove and yield each priority with its bucket, from the lowest. More may be added meanwhile.

    Only the distinct priorities go through a heap. New ones are found at the end of the dict, so
    queueing an item is a plain `append` to a `defaultdict`.

    >>> list(lowest_first({7: ["a"], 2: ["b", "c"]}))
    [(2, ['b', 'c']), (7, ['a'])]
    """
    heap: list[int] = []
    while buckets:
        if not heap and len(buckets) <= FEW:
            yield (least := min(buckets)), buckets.pop(least)
            continue
        for priority in islice(reversed(buckets), len(buckets) - len(heap)):
            heappush(heap, priority)
        yield (least := heappop(heap)), buckets.pop(least)


def round_the_ring(ring: list[list[int]], size: int, first: int) -> Iterator[tuple[int, list[int]]]:
    """Do as `lowest_first` does, if each priority's bucket is `ring[priority % size]`.

    The lowest priority is `first`, and those that wait at any one time span less than `size`.

    >>> [(priority, *bucket) for priority, bucket in round_the_ring([[7], [], [5], [6]], 4, 10)]
    [(10, 5), (11, 6), (12, 7)]
    """
    lap = first - first % size
    slots = range(first - lap, size)
    while any(ring):
        for slot in compress(slots, ring[slots.start : size]):
            yield lap + slot, ring[slot]
            ring[slot].clear()
        lap, slots = lap + size, range(size)
