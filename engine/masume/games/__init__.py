"""The registry. A game is imported when it is first opened."""

from importlib import import_module
from typing import Any

from masume.core.game import Game, Puzzle
from masume.core.messages import BadLevel, quote
from masume.core.reader import read_level

GAME_IDS = ("light", "stealth", "flow", "tactics", "reversi", "nightfall")


def find_game(game_id: str) -> Game[Any]:
    if game_id not in GAME_IDS:
        raise BadLevel("level.unknown_game", name=quote(game_id), known=list(GAME_IDS))
    game: Game[Any] = import_module(f"{__name__}.{game_id}").GAME
    return game


def load_level(file: bytes | str) -> Puzzle:
    data = file.encode(errors="surrogatepass") if isinstance(file, str) else file
    return read_level(data, find_game)
