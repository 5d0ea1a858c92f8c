"""This module draws boards as SVG pictures, for display in a notebook."""

from collections.abc import Sequence
from typing import Any

from masume.core.game import Puzzle
from masume.core.symbols import Symbol
from masume.grid.board import cell_name

_INK, _FLOOR, _MUTED = "#0a1020", "#182442", "#8795b8"
_SQUARE = "M-4.8-4.8h9.6v9.6h-9.6z"
_HEXAGON = "M0-5.5 4.8-2.8v5.6L0 5.5-4.8 2.8v-5.6z"
_CELL_PIXELS, _MOST_PIXELS = 40, 720


def board_svg(puzzle: Puzzle, state: Any) -> str:
    game = puzzle.game
    rows = [[game.symbols.get(c, Symbol(text=c)) for c in row] for row in game.sketch(state)]
    return symbols_svg(rows, game.scene(state).get("hex", False), named=True)


def symbols_svg(rows: Sequence[Sequence[Symbol]], hexes: bool, named: bool = False) -> str:
    """Return an SVG picture of the rows of symbols. With `named`, the columns are labelled with
    letters and the rows with numbers.
    """
    pitch, margin = 8.66 if hexes else 10, 13 if named else 7
    parts = [
        _cell(symbol, 10 * x + 5 * (y % 2) * hexes, pitch * y, hexes)
        for y, row in enumerate(rows)
        for x, symbol in enumerate(row)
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
        f"{''.join(parts)}</svg>"
    )


def _cell(symbol: Symbol, x: float, y: float, hexes: bool) -> str:
    colour, shape, text, ground = symbol
    parts = [f'<path d="{_HEXAGON if hexes else _SQUARE}" fill="{ground or _FLOOR}"/>']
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
