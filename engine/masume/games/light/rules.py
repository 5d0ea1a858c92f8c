"""These are the rules of Light: turn mirrors until every beacon is lit and no sleeper is. The
game's state is just the board.
"""

from functools import lru_cache
from typing import NamedTuple

from masume.core.game import Status
from masume.core.level import Move
from masume.core.messages import IllegalMove, MalformedMove, quote
from masume.games.light.beams import Light
from masume.games.light.board import Board
from masume.games.light.events import Consequence, Event, MirrorTurned, PieceChanged
from masume.games.light.tiles import BEACON, MIRRORS, SLEEPER
from masume.grid.board import OUTSIDE, Cell


class Lighting(NamedTuple):
    light: Light
    lit: list[Cell]
    dark: list[Cell]
    """These beacons are not lit. That includes any that get light of the wrong colour."""
    woken: list[Cell]


def lighting_by(board: Board, light: Light) -> Lighting:
    cells, wants, beacons = light.cells, dict(board.colours), board.grid.find(BEACON)
    lit = [
        cell for cell in beacons if cell in cells and cells[cell] == wants.get(cell, cells[cell])
    ]
    woken = [cell for cell in board.grid.find(SLEEPER) if cell in cells]
    return Lighting(light, lit, sorted({*beacons} - {*lit}), woken)


# This is cached because one move needs the same light for its events, its status and its scene.
@lru_cache(maxsize=8)
def lighting(board: Board) -> Lighting:
    return lighting_by(board, board.light())


def status(board: Board) -> Status:
    now = lighting(board)
    return "playing" if now.dark or now.woken else "won"


def moves(board: Board) -> list[Move]:
    grid = board.grid
    return [] if status(board) == "won" else [grid.name(cell) for cell in grid.find(MIRRORS)]


def play(board: Board, move: Move) -> tuple[Board, list[Event]]:
    grid, name = board.grid, board.grid.name
    mirror = grid.cell(move)
    if mirror is None:
        raise MalformedMove("light.move.malformed", move=quote(move))
    if mirror == OUTSIDE:
        raise IllegalMove("move.off_board", move=move, last=name(len(grid.tiles) - 1))
    if grid.tiles[mirror] not in MIRRORS:
        raise IllegalMove("light.move.no_mirror", move=move)
    after = board.with_turns([switch := board.switch_at(mirror)])
    was, now = lighting(board), lighting(after)
    changes: dict[Consequence, set[Cell]] = {
        "light.event.followed": {*switch} - {mirror},
        "light.event.darkened": {*was.lit} - {*now.lit},
        "light.event.lit": {*now.lit} - {*was.lit},
        "light.event.woke": {*now.woken} - {*was.woken},
        "light.event.slept": {*was.woken} - {*now.woken},
    }
    return after, [
        MirrorTurned(key="light.event.turned", cell=move),
        *(
            PieceChanged(key=key, cell=name(cell))
            for key, cells in changes.items()
            for cell in sorted(cells)
        ),
    ]
