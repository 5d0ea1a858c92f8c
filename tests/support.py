"""Levels and small helpers for every kind of test."""

import json
import tomllib
from pathlib import Path

from masume.core.search import solve
from masume.core.tasks import finish
from masume.games import load_level
from tools.paths import LEVELS

HERE = Path(__file__).parent
SHIPPED = sorted(LEVELS.glob("*/*.toml"))


def shipped(game):
    return [path for path in SHIPPED if path.parent.name == game]


def address(path):
    return f"{path.parent.name}/{path.stem}"


def stored(path):
    """A level file's keys, read without the engine."""
    return tomllib.loads(path.read_text("utf-8"))


def stored_solution(path):
    return stored(path)["solution"].split()


def with_replies(path, moves=None):
    """The player's moves, or else the stored solution, with the computer's among them."""
    game, _, state = load_level(path.read_bytes())
    played = []
    for move in moves or stored_solution(path):
        while move:
            played.append(move)
            state = game.advance(state, move)[0]
            move = (thinking := game.reply(state)) and finish(thinking)
    return played


def cases(game):
    return json.loads((HERE / "cases" / f"{game}.json").read_bytes())["cases"]


def level_text(rows, keys="", game="light"):
    """A level file from rows separated by spaces."""
    return f'game = "{game}"\n' + "grid = '''\n" + "\n".join(rows.split()) + f"\n'''\n{keys}\n"


def puzzle(rows, keys="", game="light"):
    return load_level(level_text(rows, keys, game).encode())


def solved(a_puzzle, seconds=60):
    return finish(solve(a_puzzle.game, a_puzzle.start, seconds))
