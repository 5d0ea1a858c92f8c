"""The types of Reversi's events."""

from typing import Literal

from masume.core.events import BaseEvent
from masume.core.messages import Message
from masume.grid.board import Cell


class Placed(BaseEvent):
    """A side put a disc on `cell`, which turned over the `count` discs on the cells `flips`."""

    key: Literal["reversi.event.placed"]
    side: Message
    disc: str
    """The tile of the side's discs."""
    cell: str
    count: int
    flips: list[Cell]


class Passed(BaseEvent):
    """A side had no legal move, so it passed."""

    key: Literal["reversi.event.passed"]
    side: Message
    disc: str


class GameOver(BaseEvent):
    """Neither side can move. `black` and `white` are the final score."""

    key: Literal["reversi.event.over"]
    black: int
    white: int
    empties: list[Message]
    """A sentence that says who was given the empty cells, if there are any."""


Event = Placed | Passed | GameOver
