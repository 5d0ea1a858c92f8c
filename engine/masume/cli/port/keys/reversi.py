"""This module gives a level and a position of Reversi as JSON."""

from masume.cli.port.keys import Json
from masume.core.level import Level
from masume.games.reversi.rules.gameplay import State, first_side


def level_keys(level: Level, start: State) -> Json:
    players = {"black": start.black, "white": start.white}
    return {"to_move": first_side(level), **players, "seed": start.seed}


def detail(_: State) -> Json:
    return {}
