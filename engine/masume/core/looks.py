"""This catalogue lists each built-in look (a named terrain or figure), with the symbol that a
notebook draws for it.

`web/board/looks/catalogue.js` draws the same looks in the page. Both list them from the bottom
up: of two looks on one cell, the later is drawn on top.
"""

import re
from collections.abc import Iterable
from functools import reduce

from masume.core.symbols import ARROWS, BLOCK, DIAMOND, DISC, Symbol
from masume.grid.board import HEADINGS

AMBER = "#ffc857"
_GOLD, _PALE, _DIM = "#ffd479", "#dfe7f5", "#64739e"
_SQUARE = "M-3-3h6v6h-6z"
_PINE = "M0-4 3 3h-6z"
_ARCH = "M-3 4v-5a3 3 0 0 1 6 0v5z"
_POSTS = "M-4.2-4h8.4v8H3v-6.8h-6V4h-1.2z"
_LANTERN = "M-1.5-4h3v1C4.5-2.5 4.5 2.5 1.5 3v1h-3V3C-4.5 2.5-4.5-2.5-1.5-3z"
_STONE_LANTERN = "M0-4.4 3.6-1.6H1.8v2.4h-1V3h1.6v1.2h-4.8V3h1.6V.8h-1v-2.4h-1.8z"
_RING = "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M-3.6 0a3.6 3.6 0 1 1 7.2 0a3.6 3.6 0 1 1-7.2 0"
_DOT = "M-1.2 0a1.2 1.2 0 1 0 2.4 0a1.2 1.2 0 1 0-2.4 0"
CURRENTS = ("current_north", "current_east", "current_south", "current_west")
"""These looks are indexed by heading."""
SOLDIERS = {"swordsman": "S", "archer": "A", "rider": "R", "flyer": "W"}
"""This gives the letter that a notebook writes on each kind of soldier."""
SHOVERS = {"wrestler": "O", "fisher": "F", "fox": "X"}
BEASTS = {"boar": "b", "cannon": "c"}

TERRAIN = {
    "paving": Symbol(ground="#2c3858"),
    "sea": Symbol(ground="#102c56"),
    "meadow": Symbol(ground="#143a32"),
    "grass": Symbol(ground="#273c31"),
    "felt": Symbol(ground="#256a49"),
    "sand": Symbol(ground="#8a7648"),
    "gravel": Symbol("#c8c0b4", text="∴", ground="#4c4850"),
    "mud": Symbol("#a5835c", text="≈", ground="#54402f"),
    "water": Symbol("#5aa0e6", text="≈", ground="#153c66"),
    "bridge": Symbol("#b98a54", "M-4.8-3h9.6v6h-9.6z", ground="#153c66"),
    **{CURRENTS[way]: Symbol("#8fd4ff", ARROWS[way]) for way in HEADINGS},
    "ice": Symbol(ground="#7fa9c4"),
    "lava": Symbol("#ffe58a", text="≈", ground="#c2401c"),
    "hole": Symbol("#000000", DISC, ground="#4a3c38"),
    "rug": Symbol(ground="#3d2d6b"),
    "forest": Symbol("#4bae73", _PINE, ground="#273c31"),
    "island": Symbol("#4bae73", _PINE, ground=BLOCK.ground),
    "hedge": Symbol(ground="#3c8f5c"),
    "rock": Symbol("#7d86a8", "M0-3.5 4 3h-8z", ground="#273c31"),
    "wall": BLOCK,
}
MARKS = {
    "plate": Symbol("#8d6a35", "M-4.2-4.2h8.4v8.4h-8.4z"),
    "spikes": Symbol(_PALE, "M-4 3l1.3-6 1.4 6L0-3l1.3 6 1.4-6L4 3z"),
    "stairs": Symbol("#a9aec4", "M-4-4h2v2h2v2h2v2h2v2h-8z"),
    "spring": Symbol("#b9fff2", text="+", ground="#1f8f93"),
    "pad": Symbol("#c9a4ff", text="1", ground="#33295c"),
    "portal": Symbol("#8c9cff", _RING, ground="#33295c"),
    "mark": Symbol(_GOLD, _RING + _DOT),
    "cross": Symbol("#ff7d70", text="✕"),
    "dot": Symbol("#fff0c8", _DOT),
    "decoy": Symbol("#6fe3d2", _RING),
    "exit": Symbol("#cfeaff", _ARCH, "E"),
    "shut_exit": Symbol(_DIM, _ARCH, "E"),
    "gate": Symbol("#e0b563", _POSTS + "M-1.7-3h1v7h-1zM.7-3h1v7h-1z"),
    "open_gate": Symbol("#e0b563", _POSTS),
    "door": Symbol("#a8703f", _ARCH),
    "flag": Symbol(_GOLD, "M-2-4h6L2.5-2 4 0h-5v4h-1z"),
    "scroll": Symbol("#ffd27a", "M-2.5-3.5h5v7h-5z", "R"),
    "key": Symbol(_GOLD, "M-.4-.6H4.4v3H3.2V.6H-.4a2 2 0 1 1 0-1.2"),
    "coin": Symbol(_GOLD, "M-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0"),
    "gem": Symbol("#6cd8f4", "M-1.8-2.6h3.6L3.3-.7 0 3.2-3.3-.7z"),
    "star": Symbol(_GOLD, text="★"),
    "heart": Symbol("#ff5c7a", "M0 3.4C-6-.7-2.4-5 0-1.8C2.4-5 6-.7 0 3.4"),
}
FIGURES = {
    "tree": Symbol("#4bae73", _PINE),
    "fence": Symbol("#f0c88f", "M-4-2h8v1h-8zM-4 1h8v1h-8zM-3-4h1.4v8H-3zM1.6-4H3v8H1.6z"),
    "hut": Symbol("#ffeaa3", "M-3 3.5V-1l3-3 3 3v4.5z"),
    "lamp": Symbol(AMBER, DIAMOND, "☀"),
    "beacon": Symbol(_DIM, DISC, "☆"),
    "lit_beacon": Symbol(AMBER, DISC, "★"),
    "slash": Symbol("#a9c8f7", "M-4 3 3-4l1 1-7 7z"),
    "backslash": Symbol("#a9c8f7", "M-3-4 4 3 3 4l-7-7z"),
    "splitter": Symbol("#b48cff", DIAMOND, "+"),
    "red_filter": Symbol("#ff7a70", _SQUARE, "R"),
    "green_filter": Symbol("#5fe08a", _SQUARE, "G"),
    "blue_filter": Symbol("#74b0ff", _SQUARE, "B"),
    "lantern": Symbol(_DIM, _LANTERN),
    "lit_lantern": Symbol(AMBER, _LANTERN, "★"),
    "stone_lantern": Symbol(_DIM, _STONE_LANTERN),
    "lit_stone_lantern": Symbol(AMBER, _STONE_LANTERN),
    "black_disc": Symbol("#0b0f19", DISC),
    "white_disc": Symbol("#ffffff", DISC),
    "crate": Symbol("#c08b4a", _SQUARE, "/"),
    "boulder": Symbol("#b4aeb8", "M-3.6.6-2.8-2.2-.4-3.6 2.4-2.8 3.7-.2 3 2.6.4 3.6-2.4 3z"),
    "ball": Symbol("#ff8a72", DISC),
    "bomb": Symbol("#8d97b8", DISC, "✷"),
    "bird": Symbol(_PALE, DISC, "z"),
    "firefly": Symbol("#dcff78", _DOT),
    **{name: Symbol("#62adff", DISC, letter) for name, letter in SOLDIERS.items()},
    **{f"enemy_{name}": Symbol("#ff9a76", DIAMOND, letter) for name, letter in SOLDIERS.items()},
    **{name: Symbol("#62adff", DISC, letter) for name, letter in SHOVERS.items()},
    **{name: Symbol("#ff9a76", DIAMOND, letter.upper()) for name, letter in BEASTS.items()},
    "sleeper": Symbol("#b9808f", DIAMOND, "z"),
    "guard": Symbol("#ff7d70", ARROWS[2]),
    "hero": Symbol("#6fe3d2", DISC, "@"),
}
STOCK = TERRAIN | MARKS | FIGURES

_RANKS = {name: rank for rank, name in enumerate(STOCK)}
_TOKEN_SHAPES = (
    DISC,
    _SQUARE,
    DIAMOND,
    "M-2-3.5h4L4 0 2 3.5h-4L-4 0z",
    "M-3.3-3.3h6.6V0Q3.3 2.7 0 4Q-3.3 2.7-3.3 0z",
    "M0-4 4-1 2.4 3.5h-4.8L-4-1z",
)
_OPTICS = {"lamp", "beacon", "lit_beacon", "slash", "backslash", "splitter"}
_LANTERNS = {"lantern", "lit_lantern", "stone_lantern", "lit_stone_lantern"}
_ON_LAND = {"hero", "guard", "crate", "boulder", "water", "hole", *_LANTERNS}


def symbol_of(look: str, on: str = "") -> Symbol:
    """Return the symbol for any look. `on` names a terrain to give it as its background.

    A name that is not in the catalogue is read as the page reads it: as a `#rrggbb` floor, as an
    emoji or a short text, or else as a token with a shape and a colour that follow from the name.

    >>> symbol_of("monster").text, symbol_of("12").text, symbol_of("#336699").ground
    ('M', '12', '#336699')
    """
    if on:
        return symbol_of(look)._replace(ground=TERRAIN[on].ground)
    if look in STOCK:
        return STOCK[look]
    if _is_colour(look):
        return Symbol(ground=look)
    if len(look) <= 2 or (len(look) <= 12 and not any(map(str.isalpha, look))):
        return Symbol(text=look)
    code = reduce(lambda total, character: (31 * total + ord(character)) % 65521, look, 0)
    shape = _TOKEN_SHAPES[code % len(_TOKEN_SHAPES)]
    return Symbol(f"hsl({137 * code % 360}, 80%, 74%)", shape, look[0].upper())


def bottom_first(looks: Iterable[str]) -> list[str]:
    """Return the looks of one cell in the order in which they are drawn, each once.

    >>> bottom_first(["monster", "crate", "mark", "ice", "#336699"])
    ['#336699', 'ice', 'mark', 'crate', 'monster']
    """
    return sorted(
        set(looks),
        key=lambda look: (-1 if _is_colour(look) else _RANKS.get(look, len(STOCK)), look),
    )


def floor_for(looks: Iterable[str]) -> str:
    """Return the floor that suits a game, given every look that it uses.

    Light shows best in the dark, so a game with lamps or lanterns is played at night, or on the sea
    if it has nothing that belongs on land.

    >>> floor_for(["wall", "lamp", "slash"]), floor_for(["hero", "lamp"]), floor_for(["hero"])
    ('sea', 'night', 'paving')
    """
    used = set(looks)
    if used & _OPTICS and not used & _ON_LAND:
        return "sea"
    if used & (_OPTICS | _LANTERNS):
        return "night"
    return "felt" if used & {"black_disc", "white_disc"} else "paving"


def _is_colour(look: str) -> bool:
    return re.fullmatch("#[0-9a-fA-F]{6}", look) is not None
