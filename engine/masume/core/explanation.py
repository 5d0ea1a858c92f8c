"""A game's `explain` function returns these types, which describe a solution by reasoning."""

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
    """This is a level's solution by reasoning. `library/explanation.py` explains the fields."""

    needs: str
    difficulty: float
    steps: list[ReasonedStep]
    unsettled: list[str]
    summary: Message
