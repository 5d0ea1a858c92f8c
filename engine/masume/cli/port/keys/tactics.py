"""This module gives a level and a position of Tactics as JSON."""

from masume.cli.port.keys import Json
from masume.core.level import Level
from masume.games.tactics import rules as tactics
from masume.games.tactics.ways import WAYS


def level_keys(_: Level, start: tactics.State) -> Json:
    battle, name = start.battle, start.battle.grid.name
    goal, flag, rounds = battle.objective
    units = [
        {
            "side": unit.side,
            "kind": unit.kind.name,
            "at": name(unit.at),
            "hp": unit.hp,
            "move": unit.move,
            "guard": unit.guard,
            "facing": WAYS[battle.layout][unit.facing] if unit.kind.is_beast else None,
        }
        for unit in battle.units
    ]
    return {
        "layout": battle.layout,
        "goal": goal,
        "flag": None if flag is None else name(flag),
        "rounds": rounds,
        "units": units,
    }


def detail(state: tactics.State) -> Json:
    return {
        "alive": [index for index, hp in enumerate(state.hp) if hp],
        "harmed": None if state.harmed is None else state.battle.grid.name(state.harmed),
    }
