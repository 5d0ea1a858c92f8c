"""The hook for a game in which the player can mark cells without making a move.

A mark is a word whose meaning only the game knows. The session keeps a set of marks with each
attempt, saves them, and clears them on Restart.
"""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from masume.core.level import Move
from masume.core.messages import Message
from masume.core.scene import Hint, Offer, Scene
from masume.core.tasks import Task

State = TypeVar("State")
Marks = frozenset[str]


class Marking(NamedTuple, Generic[State]):
    """Each of these functions takes the state and the attempt's marks first."""

    toggle: Callable[[State, Marks, Move], tuple[Marks, Sequence[Message]]]
    """Mark or unmark the named cell. Returns the new marks and the events, or raises a refusal."""
    before_move: Callable[[State, Marks, Move], Marks]
    """Returns the marks to keep when this move is played, or raises if they forbid the move."""
    scene: Callable[[State, Marks], Scene[Any]]
    """Replaces `Game.scene` during play."""
    offers: Callable[[State, Marks], list[Offer]]
    """Replaces `Game.offers` during play."""
    hint: Callable[[State, Marks, float], Task[Hint]]
    """Replaces the shared hint. Its last argument is the number of seconds that it may take."""
