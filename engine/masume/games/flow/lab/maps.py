"""Read and write Moving AI `.map` files. A bare grid is a map too."""

import re
from collections import Counter

from masume.core.limits import MAP_BYTES, MAP_MEGABYTES, MAP_SIDE
from masume.core.messages import Refusal, quote
from masume.grid.terrain import FLOOR, MUD, WALL, Terrain

COSTS = {**dict.fromkeys(".GS", FLOOR), **dict.fromkeys("@OTW#", WALL), "~": MUD}

_HEADER_LINE = re.compile(r"(TYPE|HEIGHT|WIDTH|MAP)\b\s*(.*)")
_UNKNOWN_TILE = re.compile(f"[^{''.join(COSTS)}]")
_TO_COSTS = bytes.maketrans("".join(COSTS).encode(), bytes(COSTS.values()))
# The format has no mud. Swamp is the nearest that other programs will accept.
_TO_TILES = bytes.maketrans(bytes([FLOOR, WALL, MUD]), b".@S")


def read_map(data: bytes) -> Terrain:
    """
    >>> read_map(b".#\\n~.")
    Terrain(width=2, height=2, costs=b'\\x01\\x00\\x03\\x01')
    """
    if len(data) > MAP_BYTES:
        raise Refusal("flow.map.too_long", limit=MAP_MEGABYTES, side=MAP_SIDE)
    try:
        text = data.decode("utf-8-sig").upper()
    except UnicodeDecodeError as error:
        raise Refusal("level.not_utf8", line=data.count(b"\n", 0, error.start) + 1) from None
    lines = text.rstrip().splitlines()
    header, top = _read_header(lines)
    if header:
        width, height = _side(header, "width"), _side(header, "height")
        _refuse_large(width, height)
    if not (count := len(lines) - top):
        raise Refusal("flow.map.empty")
    _refuse_large(len("".join(lines[top].split())), count)
    rows = ["".join(line.split()) for line in lines[top:]]
    if not header:
        [(width, _)], height = Counter(map(len, rows)).most_common(1), count
        _refuse_large(width, height)
    for line, row in enumerate(rows, top + 1):
        if odd := _UNKNOWN_TILE.search(row):
            place = {"line": line, "column": odd.start() + 1}
            raise Refusal("flow.map.unknown_tile", **place, tile=quote(odd[0]), known=list(COSTS))
        if len(row) != width:
            raise Refusal("flow.map.ragged", line=line, found=len(row), width=width)
    if count != height:
        raise Refusal("flow.map.rows", found=count, height=height)
    return Terrain(width, height, "".join(rows).encode().translate(_TO_COSTS))


def _read_header(lines: list[str]) -> tuple[dict[str, str], int]:
    """The header's values, and the index of the first row."""
    header = {}
    for index, line in enumerate(map(str.strip, lines[:MAP_SIDE])):
        if found := _HEADER_LINE.fullmatch(line):
            header[found[1].lower()] = found[2]
        elif line:
            return header, index
    return header, len(lines)


def _side(header: dict[str, str], name: str) -> int:
    if not re.fullmatch("0*[1-9][0-9]{0,17}", header.get(name, "")[:40]):
        raise Refusal("flow.map.header", name=name)
    return int(header[name][:40])


def _refuse_large(width: int, height: int) -> None:
    if max(width, height) > MAP_SIDE:
        raise Refusal("flow.map.too_large", width=width, height=height, limit=MAP_SIDE)


def write_map(terrain: Terrain) -> str:
    width, height, costs = terrain
    tiles = costs.translate(_TO_TILES).decode()
    rows = [tiles[at : at + width] for at in range(0, len(tiles), width)]
    return "\n".join(["type octile", f"height {height}", f"width {width}", "map", *rows, ""])
