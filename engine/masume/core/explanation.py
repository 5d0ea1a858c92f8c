"""A level solved by reasoning, as a game gives it to the library."""

from typing import NamedTuple

from masume.core.messages import Message


class ReasonedStep(NamedTuple):
    cell: str
    tile: str
    rule: str
    linked: list[str]
    chain: int
    why: list[list[Message]]


class Reasoned(NamedTuple):
    """`library/explanation.py` explains the fields."""

    needs: str
    difficulty: float
    steps: list[ReasonedStep]
    unsettled: list[str]
    summary: Message
