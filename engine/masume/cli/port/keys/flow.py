"""This module gives a level and a position of Flow as JSON."""

from masume.cli.port.keys import Json
from masume.core.level import Level
from masume.games.flow import rules as flow


def level_keys(_: Level, start: flow.State) -> Json:
    board, name = start.board, start.board.grid.name
    return {
        "fences": board.most_fences,
        "quota": {gate.letter: gate.quota for gate in board.gates},
        "gates": {gate.letter: name(gate.cell) for gate in board.gates},
        "homes": {name(cell): fireflies for cell, fireflies in board.homes.items()},
    }


def detail(state: flow.State) -> Json:
    board = state.board
    fields = list(zip(board.gates, flow.catchments(state).to_gates, strict=True))
    return {
        "distances": {
            board.grid.name(home): {gate.letter: field.distance[home] for gate, field in fields}
            for home in board.homes
        }
    }
