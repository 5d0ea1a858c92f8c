"""Light: turn mirrors until every beacon is lit at once. The state is the board itself."""

from functools import lru_cache

from masume.core.game import Event, Status
from masume.core.level import Level, Move
from masume.core.messages import IllegalMove, MalformedMove, quote, say
from masume.games.light.beams import Light, source_rays, trace
from masume.games.light.tiles import BEACON, FALLING, MIRRORS, RISING
from masume.grid.board import OUTSIDE, Cell, Grid


def start(level: Level) -> Grid:
    return level.grid


# One move asks for the same light several times: for its events, its status and its scene.
@lru_cache(maxsize=8)
def light(board: Grid) -> Light:
    return trace(board, source_rays(board))


@lru_cache(maxsize=8)
def beacons(board: Grid) -> tuple[tuple[Cell, ...], tuple[Cell, ...]]:
    """The beacons that are lit, and those that are dark."""
    cells, every = light(board).cells, board.find(BEACON)
    return tuple(b for b in every if b in cells), tuple(b for b in every if b not in cells)


def status(board: Grid) -> Status:
    _, dark = beacons(board)
    return "playing" if dark else "won"


def moves(board: Grid) -> list[Move]:
    return [] if status(board) == "won" else [board.name(cell) for cell in board.find(MIRRORS)]


def turned(board: Grid, mirror: Cell) -> Grid:
    return board.with_tile(mirror, FALLING if board.tiles[mirror] == RISING else RISING)


def play(board: Grid, move: Move) -> tuple[Grid, list[Event]]:
    mirror = board.cell(move)
    if mirror is None:
        raise MalformedMove("light.move.malformed", move=quote(move))
    if mirror == OUTSIDE:
        raise IllegalMove("move.off_board", move=move, last=board.name(len(board.tiles) - 1))
    if board.tiles[mirror] not in MIRRORS:
        raise IllegalMove("light.move.no_mirror", move=move)
    after = turned(board, mirror)
    (was_lit, was_dark), (lit, dark) = beacons(board), beacons(after)
    return after, [
        say("light.event.turned", cell=move),
        *(say("light.event.darkened", cell=board.name(b)) for b in dark if b in was_lit),
        *(say("light.event.lit", cell=board.name(b)) for b in lit if b in was_dark),
    ]
