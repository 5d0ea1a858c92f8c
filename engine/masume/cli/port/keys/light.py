"""This module gives a level and a position of Light as JSON."""

from masume.cli.port.keys import Json
from masume.core.level import Level
from masume.games.light import rules as light
from masume.games.light.board import Board
from masume.games.light.colours import letters


def level_keys(_: Level, board: Board) -> Json:
    name = board.grid.name
    return {
        "colours": {name(cell): letters(colour) for cell, colour in board.colours},
        "linked": [list(map(name, group)) for group in board.linked],
    }


def detail(board: Board) -> Json:
    cells = sorted(light.lighting(board).light.cells.items())
    return {"light": {board.grid.name(cell): letters(colour) for cell, colour in cells}}
