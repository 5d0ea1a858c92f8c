"""A picture as plain data, which the page's shared view draws for a game with no view of its own.

A look is named by a string: a stock look's name, a `#rrggbb` floor colour, or an emoji or other
short text. Any other name is drawn as a token with its initial, in a shape and colour of its own.
"""

from typing import NotRequired, TypedDict

from masume.grid.board import Cell


class Beam(TypedDict):
    cells: list[Cell]
    """The cells that it passes, in order. There is a gap between two that are not neighbours."""
    colour: NotRequired[str]


class Drawing(TypedDict):
    looks: list[list[str]]
    """The looks on each cell, by rows. The view knows which stock looks lie under which."""
    beams: NotRequired[list[Beam]]
    danger: NotRequired[list[Cell]]
    """The cells to hatch."""
    texts: NotRequired[list[tuple[Cell, str]]]
    """A few characters to write on some cells."""


class Motion(TypedDict):
    """One piece's journey in a move. An event lists them as its value `motions`."""

    look: str
    path: list[Cell]
