"""The graph of who was ahead after each move of a reviewed game."""

from typing import TypedDict

from masume.games.reversi.study.review import Review

LEAST_SPAN = 16
"""The graph spans at least this many discs each way, so that a close game looks close."""
MARKED_MISTAKES = 6


class Graph(TypedDict):
    points: list[tuple[float, float]]
    """A point for each position, from 0 to 1 across and up. Above the middle, Black is ahead."""
    marks: list[tuple[float, float]]
    """The points of the positions in which the worst mistakes were made."""


def graph_of(review: Review) -> Graph:
    leads = review["evaluations"]
    span, moves = max(LEAST_SPAN, *map(abs, leads)), max(1, len(leads) - 1)
    points = [(index / moves, 0.5 + lead / span / 2) for index, lead in enumerate(leads)]
    worst = review["mistakes"][:MARKED_MISTAKES]
    return Graph(points=points, marks=[points[each["ply"] - 1] for each in worst])
