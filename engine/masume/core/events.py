"""The types of the events that all games share.

An event is a message that says what a move did. A game declares each kind of its events as a
`TypedDict` whose `key` is a `Literal`, and annotates `play` as returning a list of their union.
Then mypy checks the code that makes them, and the build gives the game's view the same types as
`GameEvent`. The events of a game that makes them with `say` are not checked.
"""

from typing import Literal, NotRequired, TypedDict


class BaseEvent(TypedDict):
    """Every event type extends this class, which has the one value that any event may have."""

    aside: NotRequired[bool]
    """This is True if the event is obvious from the board, so that a preview's caption leaves it
    out.
    """


class Ended(BaseEvent):
    """The move ended the game. This event follows the game's own."""

    key: Literal["event.won", "event.lost", "event.drawn"]


class Revisited(BaseEvent):
    """The player went to another position without making a move."""

    key: Literal["event.undone", "event.redone", "event.rewound", "event.restarted"]


SharedEvent = Ended | Revisited

ENDINGS = {
    "won": Ended(key="event.won"),
    "lost": Ended(key="event.lost"),
    "drawn": Ended(key="event.drawn"),
}
"""This maps the status of a finished game to the event that announces it."""
