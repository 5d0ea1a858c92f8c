"""This module caches the calls of one of an author's functions, by what each call read.

A pure function that gets the same answers from the board does the same thing. So its calls form a
decision tree, in which each branch is a test of the position and each leaf is a result.
"""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from masume.studio.packing import Test

Result = TypeVar("Result")

_TABLE_ENTRIES = 2048


class Inconsistent(Exception):
    """This is raised when two calls got the same answers and then did different things."""


class CallCache(Generic[Result]):
    __slots__ = ("_root", "mask", "table")

    def __init__(self) -> None:
        self._root: dict[int, Any] = {}
        """This holds the tree under the key 0. A branch is a list of a test's two values and a dict
        of children by answer, and a leaf is a tuple of a result and the mask that decided it."""
        self.mask = 0
        """This has every bit that has decided any call."""
        self.table: dict[int, tuple[Result, int]] = {}
        """This gives some leaves in one step, by `position & mask`. An entry stays right when the
        mask grows, since a position that matches it then would have matched it before."""

    def clear(self) -> None:
        self._root.clear()
        self.table.clear()
        self.mask = 0

    def get(self, position: int) -> tuple[Result, int] | None:
        """Return the result for a position and the mask that decided it, if that is cached."""
        node = self._root.get(0)
        while type(node) is list:
            mask, first, children = node
            answer = position & mask
            if first is not None:
                answer ^= first
                answer = (answer & -answer).bit_length()
            node = children.get(answer)
        if node and len(self.table) < _TABLE_ENTRIES:
            self.table[position & self.mask] = node
        return node

    def put(self, position: int, tests: Sequence[Test], leaf: tuple[Result, int]) -> int:
        """Cache a call that made these tests, and return how many nodes that added."""
        children, answer, added = self._root, 0, 1
        for mask, first in tests:
            node = children.get(answer)
            if node is None:
                node = children[answer] = [mask, first, {}]
                added += 1
            elif type(node) is not list or node[0] != mask or node[1] != first:
                raise Inconsistent
            children, answer = node[2], position & mask
            if first is not None:
                answer ^= first
                answer = (answer & -answer).bit_length()
        if answer in children:
            raise Inconsistent
        children[answer] = leaf
        self.mask |= leaf[1]
        return added
