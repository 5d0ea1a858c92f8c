"""`Marking` is the hook for a game in which the player can mark cells without making a move.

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
    """A game supplies these functions to let the player mark cells. Each takes the state and the
    current marks as its first two arguments.
    """

    toggle: Callable[[State, Marks, Move], tuple[Marks, Sequence[Message]]]
    """This marks or unmarks the named cell. It returns the new marks and the events, or raises
    `Refusal`.
    """
    before_move: Callable[[State, Marks, Move], Marks]
    """This returns the marks to keep when this move is played, or raises if they forbid
    the move.
    """
    scene: Callable[[State, Marks], Scene[Any]]
    """This function replaces `Game.scene` during play."""
    offers: Callable[[State, Marks], list[Offer]]
    """This function replaces `Game.offers` during play."""
    hint: Callable[[State, Marks, float], Task[Hint]]
    """This function replaces the shared hint. Its last argument is the number of seconds that it
    may take.
    """
