"""Read and write Moving AI `.map` files. A bare grid is a map too, and so is a table of costs.

The format has no goals, mud, start or searches. They are listed after the rows, where a reader that
goes by the header's height never looks.
"""

import re
from collections import Counter

from masume.core.files.cost_table import is_cost_table, read_cost_table
from masume.core.files.decoding import decode_text
from masume.core.files.text_input import to_ascii
from masume.core.limits import LAB_GOALS, MAP_BYTES, MAP_MEGABYTES, MAP_SIDE
from masume.core.messages import Refusal, quote
from masume.games.flow.lab.tiles import COSTS, NO_START, PAINTED_MUD, Setup, TileMap
from masume.grid.board import Cell
from masume.grid.paths import METHODS, Method
from masume.grid.terrain import FLOOR, MUD, WALL

_SAMPLE = 4096
"""This many bytes at the start of a file are enough to tell whether it is meant as a map."""
_BINARY = re.compile("[\x00-\x08]")
_PICTURE_BYTES = re.compile(b"[\x01-\x08]")
"""These bytes mark a binary file, so one that is too long is refused as not text, not as long."""
_HEADER_LINE = re.compile(r"(type|height|width|map)\b\s*(.*)", re.IGNORECASE | re.ASCII)
_LIST_LINE = re.compile(r"\s*(goal|mud[259]?|start|search)s?\b(.*)", re.IGNORECASE | re.ASCII)
_MUD_LISTS = {"mud" if cost == MUD else f"mud{cost}": tile for cost, tile in PAINTED_MUD.items()}
_RUN = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?,([0-9]{1,9})")
_UNKNOWN_TILE = re.compile(f"[^{''.join(COSTS)}]")
_TABLE_TILES: dict[float, int] = {WALL: ord("@"), FLOOR: ord(".")}
_TABLE_TILES |= {cost: ord(tile) for tile, cost in COSTS.items() if tile.isdigit()}


def read_map(data: bytes, name: str = "") -> TileMap:
    """Read a map. The file's name settles whether rows of digits are tiles or a table of costs.

    >>> read_map(b".t\\nS.\\nmud 0,1\\ngoals 1,1")[:3]
    (2, b'.Ts.', (3,))
    """
    text = decode(data)
    if is_cost_table(text, name):
        return _of_costs(read_cost_table(text))
    lines = text.rstrip().splitlines()
    header, top = _read_header(lines)
    end = len(lines)
    while end > top and (not lines[end - 1].strip() or _LIST_LINE.match(lines[end - 1])):
        end -= 1
    size = (_side(header, "width"), _side(header, "height")) if header else None
    if size:
        _refuse_large(*size)
    else:
        _refuse_other_text(" ".join(lines[top:end][:20])[:_SAMPLE])
    grid = _read_rows(lines[top:end], top + 1, size)
    if kind := header.get("type"):
        grid = grid._replace(kind=kind)
    return _with_lists(grid, lines[end:], end + 1)


def decode(data: bytes) -> str:
    if len(data) > MAP_BYTES:
        if _PICTURE_BYTES.search(data, 0, _SAMPLE):
            raise Refusal("flow.map.not_text")
        raise Refusal("flow.map.too_long", limit=MAP_MEGABYTES, side=MAP_SIDE)
    try:
        text = decode_text(data)
    except Refusal:
        raise Refusal("flow.map.not_text") from None
    if _BINARY.search(text, 0, _SAMPLE):
        raise Refusal("flow.map.not_text")
    return text if text.isascii() else to_ascii(text)


def _of_costs(rows: list[list[float]]) -> TileMap:
    """Return the map of a table of costs, or refuse a cost that no tile has."""
    tiles = bytearray()
    for y, row in enumerate(rows):
        try:
            tiles.extend(map(_TABLE_TILES.__getitem__, row))
        except KeyError as error:
            [cost] = error.args
            written = repr(float(cost)).removesuffix(".0")
            raise Refusal("flow.map.cost", x=row.index(cost), y=y, cost=written) from None
    return TileMap(len(rows[0]), bytes(tiles))


def _refuse_other_text(opening: str) -> None:
    """Refuse a file that begins like a scenario file, or with text that is mostly not tiles.

    Text that is mostly tiles passes, so that a later check can say where its mistake is.
    """
    marks = "".join(opening.upper().split())
    if re.match("VERSION[0-9]", marks):
        raise Refusal("flow.map.scenario")
    if 2 * len(_UNKNOWN_TILE.findall(marks)) > len(marks):
        raise Refusal("flow.map.other_text", opening=quote(opening.strip()), known=list(COSTS))


def _read_header(lines: list[str]) -> tuple[dict[str, str], int]:
    """Return the header's values by name, and the index of the line with the first row."""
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


def _read_rows(lines: list[str], first: int, size: tuple[int, int] | None) -> TileMap:
    if not lines:
        raise Refusal("flow.map.empty")
    _refuse_large(len("".join(lines[0].split())), len(lines))
    rows = ["".join(line.split()).upper() for line in lines]
    width, height = size or (Counter(map(len, rows)).most_common(1)[0][0], len(rows))
    _refuse_large(width, height)
    for line, row in enumerate(rows, first):
        if odd := _UNKNOWN_TILE.search(row):
            place = {"line": line, "column": odd.start() + 1}
            raise Refusal("flow.map.unknown_tile", **place, tile=quote(odd[0]), known=list(COSTS))
        if len(row) != width:
            raise Refusal("flow.map.ragged", line=line, found=len(row), width=width)
    if len(rows) != height:
        raise Refusal("flow.map.rows", found=len(rows), height=height)
    return TileMap(width, "".join(rows).encode())


def _with_lists(grid: TileMap, lines: list[str], first: int) -> TileMap:
    if not lines:
        return grid
    tiles, goals, setup = bytearray(grid.tiles), dict[Cell, None](), Setup()
    costs = grid.terrain().costs
    for line, text in enumerate(lines, first):
        if not (listed := _LIST_LINE.match(text)):
            continue
        if (name := listed[1].lower()) == "search":
            setup = setup.choosing(*_read_search(listed[2], line))
            continue
        for word in " ".join(listed[2].split()).replace(", ", ",").replace(" ,", ",").split():
            cells = _run(grid, word)
            if not cells or 0 in costs[cells.start : cells.stop]:
                last = f"{grid.width - 1},{grid.height - 1}"
                raise Refusal("flow.map.listed", line=line, word=quote(word), last=last)
            if mud := _MUD_LISTS.get(name):
                tiles[cells.start : cells.stop] = mud.encode() * len(cells)
            elif name == "start":
                if len(cells) > 1 or setup.start != NO_START:
                    raise Refusal("flow.map.starts", line=line)
                setup = setup._replace(start=cells.start)
            else:
                goals |= dict.fromkeys(cells)
                if len(goals) > LAB_GOALS:
                    raise Refusal("flow.map.goals", line=line, limit=LAB_GOALS)
    return grid._replace(tiles=bytes(tiles), goals=tuple(goals), setup=setup)


def _read_search(text: str, line: int) -> tuple[tuple[Method, ...], bool]:
    """Return the methods that a `search` line names, and whether it allows diagonal steps."""
    words = list(dict.fromkeys(text.lower().split()))
    methods = tuple(method for word in words for method in METHODS if method == word)
    if len(methods) > 2 or not {*METHODS, "diagonal"}.issuperset(words):
        raise Refusal("flow.map.search", line=line, known=list(METHODS))
    return methods, "diagonal" in words


def _run(grid: TileMap, word: str) -> range | None:
    """Return the cells that a word such as `3,1` or `0-2,1` names on this map, or None."""
    if not (found := _RUN.fullmatch(word)):
        return None
    left, right, row = int(found[1]), int(found[2] or found[1]), int(found[3])
    if right >= grid.width or row >= grid.height:
        return None
    return range(row * grid.width + left, row * grid.width + right + 1)


def write_map(grid: TileMap) -> str:
    """
    >>> write_map(TileMap(4, b"Tss.", (3,))).splitlines()
    ['type octile', 'height 1', 'width 4', 'map', 'TSS.', 'goals 3,0', 'mud 1-2,0']
    """
    width, _, goals, kind, (methods, diagonal, start, *_) = grid
    header = [f"type {kind}", f"height {grid.height}", f"width {width}", "map"]
    # While the lab shows the field, the start is out of sight and a wall may be painted over it.
    starts = [start] if start != NO_START and grid.cost(start) else []
    setup_lines = [
        *_list_line("goals", [f"{goal % width},{goal // width}" for goal in goals]),
        *_list_line("start", [f"{cell % width},{cell // width}" for cell in starts]),
        *_list_line("search", [*methods, *["diagonal"] * diagonal]),
    ]
    rows = grid.rows
    mud_lines = [
        line for name, mud in _MUD_LISTS.items() for line in _list_line(name, _runs(rows, mud))
    ]
    as_swamp = str.maketrans(dict.fromkeys(PAINTED_MUD.values(), "S"))
    text = "\n".join(
        [*header, *(row.translate(as_swamp) for row in rows), *setup_lines, *mud_lines, ""]
    )
    if len(text.encode()) <= MAP_BYTES:
        return text
    # The list of mud would make the file too large to open again, so the mud is written in the rows
    # instead, with Masume's own tiles.
    own = str.maketrans({t: "~" if cost == MUD else str(cost) for cost, t in PAINTED_MUD.items()})
    return "\n".join([*header, *(row.translate(own) for row in rows), *setup_lines, ""])


def _runs(rows: list[str], tile: str) -> list[str]:
    return [
        f"{run.start()},{y}" if len(run[0]) == 1 else f"{run.start()}-{run.end() - 1},{y}"
        for y, row in enumerate(rows)
        if tile in row
        for run in re.finditer(f"{tile}+", row)
    ]


def _list_line(name: str, words: list[str]) -> list[str]:
    return [" ".join([name, *words])] if words else []
