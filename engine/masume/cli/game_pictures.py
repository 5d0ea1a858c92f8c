"""This module draws a one-file game's first level as the icons and the chat picture of its site.

Pillow cannot draw the paths of a notebook's symbols, so each look is a plain shape in its colour.
"""

from pathlib import Path

from PIL import Image, ImageDraw

from masume.cli.site_files import PREVIEW
from masume.core.drawing import Drawing
from masume.core.game import Scene
from masume.core.looks import AMBER, FIGURES, MARKS, TERRAIN, bottom_first, symbol_of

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
_ROUND = {"hero", "guard", "boulder"}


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

    def box(cell: int, inset: float) -> list[float]:
        y, x = divmod(cell, width)
        return [_CELL * each for each in (x + inset, y + inset, x + 1 - inset, y + 1 - inset)]

    for cell, looks in enumerate(drawing["looks"]):
        for look in [drawing.get("floor", "paving"), *bottom_first(looks)]:
            symbol = symbol_of(look)
            if symbol.ground:
                pen.rounded_rectangle(box(cell, 0.025), _CELL * 0.1, symbol.ground)
            if look in MARKS:
                pen.ellipse(box(cell, 0.16), outline=symbol.colour, width=_CELL // 14)
            elif look in ("slash", "backslash"):
                left, top, right, bottom = box(cell, 0.22)
                ends = (bottom, top) if look == "slash" else (top, bottom)
                pen.line([(left, ends[0]), (right, ends[1])], symbol.colour, _CELL // 8)
            elif look in FIGURES or not (look in TERRAIN or symbol.ground):
                corner = _CELL * (0.28 if look in _ROUND else 0.08)
                pen.rounded_rectangle(box(cell, 0.22), corner, symbol.colour)
    for beam in drawing.get("beams", []):
        for cell in beam["cells"]:
            pen.ellipse(box(cell, 0.43), AMBER)
    return board
