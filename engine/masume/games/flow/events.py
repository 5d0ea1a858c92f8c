"""The types of Flow's events."""

from typing import Literal

from masume.core.events import BaseEvent

ReroutedKey = Literal["flow.event.cut_off", "flow.event.turns", "flow.event.tied"]


class FenceChanged(BaseEvent):
    """The player put up a fence on `cell`, or took one down."""

    key: Literal["flow.event.up", "flow.event.down"]
    cell: str


class HomeRerouted(BaseEvent):
    """The `count` fireflies of the home on `cell` have other nearest gates than before."""

    key: ReroutedKey
    cell: str
    count: int
    gates: list[str]
    """The letters of the gates that are now nearest: none, one, or several in a tie."""


Event = FenceChanged | HomeRerouted
