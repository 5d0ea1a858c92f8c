"""A picture as plain data, which the page's shared view draws for a game with no view of its own.

A look is named by a string: a stock look's name, a `#rrggbb` floor colour, or an emoji or other
short text. Any other name is drawn as a token with its initial, in a shape and colour of its own.
"""

from typing import NotRequired, TypedDict

from masume.grid.board import Cell


class Beam(TypedDict):
    cells: list[Cell]
    """The beam passes through these cells in order. It has a gap between any two that are not
    neighbours.
    """
    colour: NotRequired[str]


class Drawing(TypedDict):
    looks: list[list[str]]
    """This lists the names of the looks on each cell, in reading order. The view decides which
    stock looks are drawn under which.
    """
    floor: NotRequired[str]
    """This names the floor of the whole board, which is `paving` unless it is given.
    `core.looks.floor_for` chooses one that suits a game's looks.
    """
    beams: NotRequired[list[Beam]]
    danger: NotRequired[list[Cell]]
    """These cells are drawn with hatching, to mark them as dangerous."""
    texts: NotRequired[list[tuple[Cell, str]]]
    """Each pair is a cell and a few characters to write on it."""


class Marked(TypedDict):
    """This is what one step of an X-ray adds to a drawing."""

    cells: list[Cell]
    """These are the cells to highlight."""


class Motion(TypedDict):
    """A motion is the path that one piece travels during a move, for the view to animate. An event
    lists these in its `motions` value.
    """

    look: str
    path: list[Cell]
