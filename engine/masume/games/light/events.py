"""This module declares the types of the events that a move in Light can cause."""

from typing import Literal

from masume.core.events import BaseEvent

Consequence = Literal[
    "light.event.followed",
    "light.event.darkened",
    "light.event.lit",
    "light.event.woke",
    "light.event.slept",
]


class MirrorTurned(BaseEvent):
    """The player turned the mirror on `cell`."""

    key: Literal["light.event.turned"]
    cell: str


class PieceChanged(BaseEvent):
    """The turn of a mirror changed the linked mirror, the beacon or the sleeper on `cell`."""

    key: Consequence
    cell: str


class Pinned(BaseEvent):
    """The player pinned or unpinned the mirror on `cell`."""

    key: Literal["event.pinned", "event.unpinned"]
    cell: str


Event = MirrorTurned | PieceChanged
