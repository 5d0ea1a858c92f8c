"""`Walking` is the hook for a game in which one press on a far cell takes all the steps that lead
there.
"""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from masume.core.level import Move
from masume.core.messages import Message

State = TypeVar("State")


class Walk(NamedTuple, Generic[State]):
    """A walk is several steps made with one press. One that ends in a loss is only previewed, and
    cannot be played.
    """

    steps: list[Move]
    end: State
    events: Sequence[Message]


class Walking(NamedTuple, Generic[State]):
    """A walk is only a way to enter moves: saves, links and par hold its single steps."""

    cells: Callable[[State], list[str]]
    """This returns the cells that a walk may lead to, without checking that the way is safe."""
    to: Callable[[State, str], Walk[State]]
    """This returns the walk to one of those cells."""
    needs_confirming: Callable[[State, str], bool] = lambda _, __: False
    """This returns whether a first tap on one of those cells should only preview the walk."""
