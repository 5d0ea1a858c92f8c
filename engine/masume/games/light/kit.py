"""These are the level editor's tools for Light."""

from collections.abc import Sequence
from dataclasses import replace

from masume.core.kit import Kit, Tool, each_cell, eraser, tile_tools, with_tile
from masume.core.level import Level
from masume.core.messages import BadLevel
from masume.games.light.board import Board, read_board
from masume.games.light.colours import BLUE, GREEN, RED, WHITE
from masume.games.light.tiles import BEACON, EMPTY, MIRRORS, RISING, SOURCES, TILES
from masume.grid.board import Cell

_COLOURS = (0, RED, GREEN, BLUE, RED | GREEN, RED | BLUE, GREEN | BLUE, WHITE)
"""The colour tool steps through the colours in this order. 0 means no colour."""


def _with_board(level: Level, board: Board) -> Level:
    """Return the level with this board, dropping any colour or link whose piece is gone."""
    tiles = board.grid.tiles
    colours = tuple(each for each in board.colours if tiles[each[0]] in SOURCES + BEACON)
    groups = (tuple(cell for cell in group if tiles[cell] in MIRRORS) for group in board.linked)
    kept = Board(board.grid, colours, tuple(sorted(group for group in groups if len(group) > 1)))
    return replace(level, grid=kept.grid, options=kept.options)


def _put(level: Level, cell: Cell, tile: str) -> Level:
    return _with_board(level, read_board(level).with_tile(cell, tile))


def _erase(level: Level, cell: Cell) -> Level:
    """Return the level with one thing erased from the cell: its colour or link if it has one, and
    otherwise its tile.
    """
    erased = _put(level, cell, EMPTY)
    if erased.options == read_board(level).options:
        return erased
    return with_tile(erased, cell, level.grid.tiles[cell])


def _recolour(level: Level, cell: Cell) -> Level:
    board, tile = read_board(level), level.grid.tiles[cell]
    if tile not in SOURCES + BEACON:
        raise BadLevel("light.workshop.no_colour", cell=level.grid.name(cell))
    colours = dict(board.colours)
    following = _COLOURS[(_COLOURS.index(colours.pop(cell, 0)) + 1) % len(_COLOURS)]
    # A source with no colour is white already.
    if following and (tile == BEACON or following != WHITE):
        colours[cell] = following
    return _with_board(level, board._replace(colours=tuple(sorted(colours.items()))))


def _link(level: Level, cells: Sequence[Cell]) -> Level:
    """Return the level with the mirrors at the two ends of the stroke linked, along with their
    groups. An end that is empty gets a new mirror first.
    """
    board, ends = read_board(level), (cells[0], cells[-1])
    for cell in ends:
        if board.grid.tiles[cell] == EMPTY:
            board = board.with_tile(cell, RISING)
        elif board.grid.tiles[cell] not in MIRRORS:
            raise BadLevel("light.move.no_mirror", move=level.grid.name(cell))
    joined = {*board.switch_at(ends[0]), *board.switch_at(ends[1])}
    others = (group for group in board.linked if joined.isdisjoint(group))
    return _with_board(level, board._replace(linked=(*others, tuple(sorted(joined)))))


KIT = Kit(
    blank="""grid = '''
        ....*.
        ......
        ......
        ......
        >.....
        ......
    '''""",
    group_keys=("linked",),
    tools=[
        *tile_tools(TILES, _put).values(),
        each_cell("colour", _recolour)._replace(sample=("e1",)),
        Tool("link", _link, least=2, sample=("d2", "c3")),
        eraser(_erase),
    ],
)
