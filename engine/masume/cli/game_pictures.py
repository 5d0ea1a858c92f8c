"""This module draws a one-file game's first level as the icons and the chat picture of its site.

Each look has the symbol that a notebook draws for it.
"""

from functools import cache
from itertools import pairwise
from math import dist
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFont

from masume.cli.outlines import outlines
from masume.cli.site_files import PREVIEW
from masume.core.drawing import Drawing
from masume.core.game import Scene
from masume.core.looks import AMBER, TERRAIN, bottom_first, symbol_of
from masume.core.symbols import DISC

_BACKGROUND = "#0a1020"
_CELL = 192
_PICTURES = {
    PREVIEW: (1200, 630, 0.86),
    "icons/192.png": (192, 192, 0.86),
    "icons/512.png": (512, 512, 0.86),
    "icons/apple.png": (180, 180, 0.8),
    "icons/maskable.png": (512, 512, 0.56),
}
"""This gives each picture's width and height, and the share of them that the board may fill."""
_DANGER = "#b4584f"
_HATCHING = "M-4.6 0 0-4.6h1l-5.6 5.6zM-4.6 4.6V4L4-4.6h.6v.6L-4 4.6zM0 4.6 4.6 0v1L1 4.6z"
_SHAPES_OF_TEXT = {
    "≈": "M-3-1.4h4v.7h-4zM-1 .9h4v.7h-4z",
    "∴": "M-.5-2h1v1h-1zM-2.2.8h1v1h-1zM1.2.8h1v1h-1z",
    "✕": "M-3-2l1-1 2 2 2-2 1 1-2 2 2 2-1 1-2-2-2 2-1-1 2-2z",
    "★": "M0-4 1-1.2h3L1.6.6l.9 3L0 1.8l-2.5 1.8.9-3L-4-1.2h3z",
}
"""These shapes stand in for the characters of stock looks that Pillow's font lacks."""


def write_pictures(site: Path, scene: Scene[Drawing]) -> None:
    board = _board(scene)
    for name, (width, height, share) in _PICTURES.items():
        scale = share * min(width / board.width, height / board.height)
        size = (round(board.width * scale), round(board.height * scale))
        picture = Image.new("RGB", (width, height), _BACKGROUND)
        fitted = board.resize(size, Image.Resampling.LANCZOS)
        picture.paste(fitted, ((width - size[0]) // 2, (height - size[1]) // 2))
        picture.save(site / name, quality=90)


def _board(scene: Scene[Drawing]) -> Image.Image:
    drawing, width = scene["picture"], scene["width"]
    board = Image.new("RGB", (width * _CELL, scene["height"] * _CELL), _BACKGROUND)
    pen = ImageDraw.Draw(board)

    def corner(cell: int) -> tuple[int, int]:
        return cell % width * _CELL, cell // width * _CELL

    def middle(cell: int) -> tuple[int, int]:
        x, y = corner(cell)
        return x + _CELL // 2, y + _CELL // 2

    floor = drawing["floor"] if drawing.get("floor") in TERRAIN else "paving"
    cells = enumerate(drawing["looks"])
    layers = [(cell, look) for cell, looks in cells for look in [floor, *bottom_first(looks)]]
    for cell, look in layers:
        if ground := symbol_of(look).ground:
            x, y = corner(cell)
            pen.rounded_rectangle((x + 4, y + 4, x + _CELL - 4, y + _CELL - 4), _CELL / 10, ground)
    for cell in drawing.get("danger", []):
        board.paste(_DANGER, corner(cell), _mask(_HATCHING))
    for beam in drawing.get("beams", []):
        for a, b in pairwise(map(middle, beam["cells"])):
            if dist(a, b) == _CELL:
                pen.line([a, b], AMBER, _CELL // 12)
    for cell, look in layers:
        colour, shape, text, _ = symbol_of(look)
        # Pillow's own font has only Latin letters, so an emoji is drawn as a disc.
        shape = shape or ("" if text.isascii() else _SHAPES_OF_TEXT.get(text, DISC))
        board.paste(colour, corner(cell), _mask(shape))
        if text.isascii() and text.isalnum():
            size, ink = 0.9 * _CELL / max(2, len(text)), _BACKGROUND if shape else colour
            pen.text(middle(cell), text, ink, ImageFont.load_default(size), anchor="mm")
    return board


@cache
def _mask(shape: str) -> Image.Image:
    """Return a shape on one cell. Where two of its parts overlap there is a hole, as in a ring."""
    mask = Image.new("1", (_CELL, _CELL))
    for outline in outlines(shape):
        points = [(point + 5 + 5j) * _CELL / 10 for point in outline]
        part = Image.new("1", mask.size)
        ImageDraw.Draw(part).polygon([(point.real, point.imag) for point in points], 1)
        mask = ImageChops.logical_xor(mask, part)
    return mask
