"""This module gives a level and a position of Nightfall as JSON."""

from masume.cli.port.keys import Json, stealth
from masume.core.level import Level
from masume.games.nightfall import rules as nightfall


def level_keys(_: Level, start: nightfall.State) -> Json:
    return stealth.guarded_keys(start)


def detail(state: nightfall.State) -> Json:
    board = state.board
    mirrors = {board.name(cell): board.tiles[cell] for cell in board.find("/\\")}
    return stealth.detail(state) | {"mirrors": mirrors}
