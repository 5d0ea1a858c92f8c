"""These functions describe a level and a position as the JSON that docs/porting.md defines."""

import json
from importlib import import_module
from types import ModuleType
from typing import Any

from masume.cli.port.keys import Json
from masume.library.game_files import GameLevel, source_of
from masume.library.levels import Level, puzzle_of
from masume.studio.position import summary_of

LARGEST_EXACT = 2**53 - 1
"""This is the largest integer that every JSON reader keeps exactly."""
_DESCRIBED = ("flow", "light", "nightfall", "reversi", "stealth", "tactics")
"""These games have a module in `keys`. A game that is added to the registry need not have one."""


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
    if game.id in _DESCRIBED:
        return {**shared, **_module_for(game.id).level_keys(data, start)}
    # An added game's keys may hold a TOML date, which JSON can hold only as text.
    return shared | {"keys": json.loads(json.dumps(dict(data.options), default=str))}


def position_json(level: Level, state: Any) -> Json:
    """Return a position's status, legal moves and state, and the `detail` that the state omits."""
    game = puzzle_of(level).game
    return {
        "status": game.status(state),
        "legal": sorted(game.moves(state)),
        "state": game.summary(state),
        "detail": _module_for(game.id).detail(state) if game.id in _DESCRIBED else {},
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


def _module_for(game_id: str) -> ModuleType:
    return import_module(f"masume.cli.port.keys.{game_id}")
