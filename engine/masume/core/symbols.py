"""A symbol says how a notebook draws one look, or one character of a game's `sketch`."""

from typing import NamedTuple

# These shapes are SVG paths, for a cell that is 10 units wide with its centre at the origin.
DISC = "M-3.8 0a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0-7.6 0"
DIAMOND = "M0-4.4 4.4 0 0 4.4-4.4 0z"
ARROWS = ("M0-4 3.5 3h-7z", "M4 0-3 3.5v-7z", "M0 4 3.5-3h-7z", "M-4 0 3 3.5v-7z")
"""These triangles point north, east, south and west, and so are indexed by heading."""


class Symbol(NamedTuple):
    """A symbol is a cell's shape, text and colours in a notebook's picture. A character that has no
    symbol is drawn as text.
    """

    colour: str = "#dfe6f7"
    shape: str = ""
    text: str = ""
    ground: str = ""
    """This is the cell's background colour. If it is empty, the floor's colour is used."""


BARE = Symbol()
BLOCK = Symbol(ground="#46558a")
