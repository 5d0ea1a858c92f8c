"""The registry. A game is imported when it is first opened."""

from collections.abc import Generator
from importlib import import_module
from typing import Any

from masume.core.files.reader import read_level
from masume.core.game import TIERS, Game, Puzzle
from masume.core.level import write_level
from masume.core.messages import BadLevel, Refusal, quote

GAME_IDS = ("nightfall", "light", "stealth", "flow", "tactics", "reversi")


def find_game(game_id: str) -> Game[Any]:
    if game_id not in GAME_IDS:
        raise BadLevel("level.unknown_game", name=quote(game_id), known=list(GAME_IDS))
    game: Game[Any] = import_module(f"{__name__}.{game_id}").GAME
    return game


def load_level(file: bytes | str) -> Puzzle:
    return read_level(file, find_game)


def generate_file(game_id: str, tier: str, seed: int) -> Generator[int, None, str]:
    """The text of a new level's file. A game or tier with no generator is refused at once."""
    generate = find_game(game_id).generate
    if generate is None or tier not in TIERS:
        raise Refusal("generate.none", game=game_id, tier=quote(tier))

    def as_file() -> Generator[int, None, str]:
        return write_level((yield from generate(seed, tier)))

    return as_file()
