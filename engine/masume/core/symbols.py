"""How a notebook draws each character of a game's `sketch`."""

from typing import NamedTuple

# SVG paths, in a cell that is 10 across with its centre at the origin.
DISC = "M-3.8 0a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0-7.6 0"
DIAMOND = "M0-4.4 4.4 0 0 4.4-4.4 0z"
ARROWS = ("M0-4 3.5 3h-7z", "M4 0-3 3.5v-7z", "M0 4 3.5-3h-7z", "M-4 0 3 3.5v-7z")
"""For each heading."""


class Symbol(NamedTuple):
    """A character with no symbol is drawn as itself."""

    colour: str = "#dfe6f7"
    shape: str = ""
    text: str = ""
    ground: str = ""
    """The colour of the whole cell, if it is not the floor's."""


BARE = Symbol()
BLOCK = Symbol(ground="#46558a")
