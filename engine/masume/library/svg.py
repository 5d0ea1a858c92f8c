"""This module draws boards as SVG pictures, for display in a notebook."""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import dist
from typing import Any

from masume.core.drawing import Beam, Drawing
from masume.core.game import Puzzle
from masume.core.looks import AMBER, bottom_first, symbol_of
from masume.core.symbols import Symbol
from masume.grid.board import cell_name

_INK, _FLOOR, _MUTED = "#0a1020", "#182442", "#8795b8"
_SQUARE = "M-4.8-4.8h9.6v9.6h-9.6z"
_HEXAGON = "M0-5.5 4.8-2.8v5.6L0 5.5-4.8 2.8v-5.6z"
_CELL_PIXELS, _MOST_PIXELS = 40, 720
_HEX_PITCH = 8.66
_HATCHING = Symbol(
    "#ff6a58aa", "M-4.8-.8l4-4h1l-5 5zM-4.8 4.8l9.6-9.6v1l-8.6 8.6zM.8 4.8l4-4v1l-3 3z"
)
_LIT_BY_BEAMS = ("beacon", "stone_lantern")


def board_svg(puzzle: Puzzle, state: Any) -> str:
    """Return an SVG picture of a state. A scene that is a `Drawing` is drawn by its looks, unless
    the game has `symbols` of its own. Any other is drawn from the characters of its `sketch`.
    """
    game = puzzle.game
    scene = game.scene(state)
    picture, hexes = scene["picture"], scene.get("hex", False)
    if not game.symbols and isinstance(picture, dict) and "looks" in picture:
        return drawing_svg(scene["picture"], scene["width"], hexes)
    rows = [[game.symbols.get(c, Symbol(text=c)) for c in row] for row in game.sketch(state)]
    return symbols_svg(rows, hexes, named=True)


def drawing_svg(drawing: Drawing, width: int, hexes: bool = False) -> str:
    """Return an SVG picture of a drawing that is `width` cells across."""
    beams = drawing.get("beams", [])
    lit = {cell for beam in beams for cell in beam["cells"]}
    danger, texts = set(drawing.get("danger", [])), dict(drawing.get("texts", []))
    stacks = []
    for cell, looks in enumerate(drawing["looks"]):
        shown = [f"lit_{x}" if cell in lit and x in _LIT_BY_BEAMS else x for x in looks if x]
        stack = [symbol_of(look) for look in bottom_first(shown)]
        stack += [_HATCHING] * (cell in danger)
        stacks.append([*stack, Symbol("#ffffff", text=texts.get(cell, ""))])
    rows = [stacks[top : top + width] for top in range(0, len(stacks), width)]
    return _stacks_svg(rows, hexes, True, "".join(_beam(beam, width, hexes) for beam in beams))


def symbols_svg(rows: Sequence[Sequence[Symbol]], hexes: bool, named: bool = False) -> str:
    """Return an SVG picture of the rows of symbols. With `named`, the columns are labelled with
    letters and the rows with numbers.
    """
    return _stacks_svg([[[symbol] for symbol in row] for row in rows], hexes, named)


def _stacks_svg(rows: list[list[list[Symbol]]], hexes: bool, named: bool, over: str = "") -> str:
    """Return an SVG picture with several symbols a cell, and the elements in `over` on top."""
    pitch, margin = _HEX_PITCH if hexes else 10, 13 if named else 7
    parts = [
        _cell(stack, *_centre(x, y, hexes), hexes)
        for y, row in enumerate(rows)
        for x, stack in enumerate(row)
    ]
    if named:
        parts += [_text(cell_name(x, 0)[0], _MUTED, 10 * x, -9) for x in range(len(rows[0]))]
        parts += [_text(str(y + 1), _MUTED, -9, pitch * y) for y in range(len(rows))]
    width = margin + 10 * len(rows[0]) - 3 + 5 * hexes
    height = margin + pitch * (len(rows) - 1) + 7
    scale = min(_CELL_PIXELS / 10, _MOST_PIXELS / max(width, height))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{scale * width:.0f}"'
        f' height="{scale * height:.0f}" viewBox="{-margin} {-margin} {width} {height:.1f}"'
        ' font-family="sans-serif" font-weight="600" text-anchor="middle">'
        f'<rect x="{-margin}" y="{-margin}" width="100%" height="100%" rx="2" fill="{_INK}"/>'
        f"{''.join(parts)}{over}</svg>"
    )


def _centre(column: int, row: int, hexes: bool) -> tuple[int, float]:
    return 10 * column + 5 * (row % 2) * hexes, (_HEX_PITCH if hexes else 10) * row


def _beam(beam: Beam, width: int, hexes: bool) -> str:
    """Return a beam as an SVG path, with a gap between any two cells that are not neighbours."""
    points = [_centre(cell % width, cell // width, hexes) for cell in beam["cells"]]
    steps = [(a, b) for a, b in pairwise(points) if dist(a, b) < 11]
    path = "".join(f"M{x} {y:.1f} {to_x} {to_y:.1f}" for (x, y), (to_x, to_y) in steps)
    colour = beam.get("colour", "")
    paint = colour if re.fullmatch("#[0-9a-fA-F]{3,6}|[a-zA-Z]+", colour) else AMBER
    return f'<path d="{path}" stroke="{paint}" stroke-linecap="round" opacity=".7"/>'


def _cell(stack: Sequence[Symbol], x: float, y: float, hexes: bool) -> str:
    ground = next((symbol.ground for symbol in reversed(stack) if symbol.ground), _FLOOR)
    parts = [f'<path d="{_HEXAGON if hexes else _SQUARE}" fill="{ground}"/>']
    for colour, shape, text, _ in stack:
        if shape:
            parts.append(f'<path d="{shape}" fill="{colour}"/>')
        if text:
            parts.append(_text(text, _INK if shape else colour, 0, 0))
    return f'<g transform="translate({x} {y:.1f})">{"".join(parts)}</g>'


def _text(text: str, colour: str, x: float, y: float) -> str:
    size = min(4.6, 13 / len(text))
    escaped = "".join(c if c.isalnum() else f"&#{ord(c)};" for c in text)
    place = f'x="{x}" y="{y + 0.35 * size:.1f}"'
    return f'<text {place} font-size="{size:.1f}" fill="{colour}">{escaped}</text>'
