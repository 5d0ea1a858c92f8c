"""These functions describe a level and a position as the JSON that docs/porting.md defines."""

import json
from collections.abc import Callable
from typing import Any

from masume.games.flow import rules as flow
from masume.games.light import rules as light
from masume.games.light.board import Board
from masume.games.light.colours import letters
from masume.games.nightfall import rules as nightfall
from masume.games.reversi.rules import gameplay as reversi
from masume.games.stealth import rules as stealth
from masume.games.stealth.floorplan import write_route
from masume.games.stealth.guards import post
from masume.games.tactics import rules as tactics
from masume.games.tactics.ways import WAYS
from masume.grid.board import HEADING_NAMES
from masume.library.game_files import GameLevel, source_of
from masume.library.levels import Level, puzzle_of
from masume.studio.position import summary_of

Json = dict[str, Any]
LARGEST_EXACT = 2**53 - 1
"""This is the largest integer that every JSON reader keeps exactly."""


def level_json(level: Level) -> Json:
    """Return all that the rules need to know of a level, with every default filled in."""
    game, data, start = puzzle_of(level)
    grid = data.grid
    shared = {
        "game": level.game,
        "title": level.title,
        "rules_version": game.rules_version,
        "width": grid.width,
        "height": grid.height,
        "grid": level.rows,
        "walls": list(map(grid.name, grid.find("#"))),
    }
    if isinstance(level, GameLevel):
        return shared | _game_file_keys(level)
    if game.id == "reversi":
        return shared | _reversi_keys(start, reversi.first_side(data))
    if game.id in _LEVEL_KEYS:
        return shared | _LEVEL_KEYS[game.id](start)
    # An added game's keys may hold a TOML date, which JSON can hold only as text.
    return shared | {"keys": json.loads(json.dumps(dict(data.options), default=str))}


def position_json(level: Level, state: Any) -> Json:
    """Return a position's status, legal moves and state, and the `detail` that the state omits."""
    game = puzzle_of(level).game
    return {
        "status": game.status(state),
        "legal": sorted(game.moves(state)),
        "state": game.summary(state),
        "detail": _DETAILS[game.id](state) if game.id in _DETAILS else {},
    }


def with_large_integers_as_text(value: Any) -> Any:
    """Return a copy of JSON data in which each integer past `LARGEST_EXACT` is its digits."""
    if isinstance(value, dict):
        return {key: with_large_integers_as_text(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(with_large_integers_as_text, value))
    return str(value) if isinstance(value, int) and abs(value) > LARGEST_EXACT else value


def _game_file_keys(level: GameLevel) -> Json:
    file, text = source_of(level)
    cells = summary_of(file.written(text.rows))["cells"]
    return {
        "walls": cells.get("wall", []),
        "tiles": {character: sorted(kinds) for character, kinds in file.tiles.items()},
        "cells": cells,
        "inputs": [name for name in ("step", "wait", "tap") if name in file.rules.functions],
    }


def _reversi_keys(start: reversi.State, first_side: str) -> Json:
    return {"to_move": first_side, "black": start.black, "white": start.white, "seed": start.seed}


def _light_keys(board: Board) -> Json:
    name = board.grid.name
    return {
        "colours": {name(cell): letters(colour) for cell, colour in board.colours},
        "linked": [list(map(name, group)) for group in board.linked],
    }


def _light_detail(board: Board) -> Json:
    cells = sorted(light.lighting(board).light.cells.items())
    return {"light": {board.grid.name(cell): letters(colour) for cell, colour in cells}}


def _guarded_keys(start: stealth.GuardedState) -> Json:
    """Return the keys of a level that Stealth and Nightfall share."""
    plan, name = start.floorplan, start.floorplan.grid.name
    guards = [
        {
            "at": name(guard.cell),
            "facing": HEADING_NAMES[guard.facing],
            "asleep": guard.asleep,
            "route": write_route(plan.grid, route)["route"].split(),
            "posts": [name(word.post) for word in route],
        }
        for route, guard in zip(plan.routes, start.guards, strict=True)
    ]
    return {
        "start": name(plan.start),
        "exit": name(plan.exit),
        "decoys": start.decoys,
        "hearing": plan.hearing,
        "throw": plan.throw,
        "guards": guards,
    }


def _stealth_keys(start: stealth.State) -> Json:
    plan = start.floorplan
    record = None if plan.record is None else plan.grid.name(plan.record)
    return _guarded_keys(start) | {"record": record, "sight": plan.sight}


def _guarded_detail(state: stealth.GuardedState) -> Json:
    plan, name = state.floorplan, state.floorplan.grid.name
    guards = [
        {
            "word": guard.word,
            "post": name(post(route, guard)),
            "target": None if guard.target is None else name(guard.target),
            "listening": guard.listening,
        }
        for route, guard in zip(plan.routes, state.guards, strict=True)
    ]
    watched = {cell for guard in state.guards for cell in state.watched(guard)}
    return {
        "guards": guards,
        "watched": list(map(name, sorted(watched))),
        "shut": list(map(name, stealth.shut_gates(state))),
    }


def _nightfall_detail(state: nightfall.State) -> Json:
    board = state.board
    mirrors = {board.name(cell): board.tiles[cell] for cell in board.find("/\\")}
    return _guarded_detail(state) | {"mirrors": mirrors}


def _flow_keys(start: flow.State) -> Json:
    board, name = start.board, start.board.grid.name
    return {
        "fences": board.most_fences,
        "quota": {gate.letter: gate.quota for gate in board.gates},
        "gates": {gate.letter: name(gate.cell) for gate in board.gates},
        "homes": {name(cell): fireflies for cell, fireflies in board.homes.items()},
    }


def _flow_detail(state: flow.State) -> Json:
    board = state.board
    fields = list(zip(board.gates, flow.catchments(state).to_gates, strict=True))
    return {
        "distances": {
            board.grid.name(home): {gate.letter: field.distance[home] for gate, field in fields}
            for home in board.homes
        }
    }


def _tactics_keys(start: tactics.State) -> Json:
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


def _tactics_detail(state: tactics.State) -> Json:
    return {
        "alive": [index for index, hp in enumerate(state.hp) if hp],
        "harmed": None if state.harmed is None else state.battle.grid.name(state.harmed),
    }


_LEVEL_KEYS: dict[str, Callable[[Any], Json]] = {
    "light": _light_keys,
    "stealth": _stealth_keys,
    "nightfall": _guarded_keys,
    "flow": _flow_keys,
    "tactics": _tactics_keys,
}
_DETAILS: dict[str, Callable[[Any], Json]] = {
    "light": _light_detail,
    "stealth": _guarded_detail,
    "nightfall": _nightfall_detail,
    "flow": _flow_detail,
    "tactics": _tactics_detail,
}
