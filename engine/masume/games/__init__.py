"""This is the registry of games, both those that are built in and those that are added while the
engine runs.

A built-in game is imported when it is first opened.
"""

import re
from collections.abc import Generator, Mapping
from importlib import import_module
from typing import Any, NamedTuple

from masume.core.files.reader import read_level
from masume.core.game import TIERS, Game, Puzzle
from masume.core.level import write_level
from masume.core.messages import BadLevel, Refusal, quote

GAME_IDS = ("nightfall", "light", "stealth", "flow", "tactics", "reversi")

_ID = re.compile(r"[a-z][a-z0-9_]{0,39}")
_OTHER_SCREENS = (
    *("daily", "games", "learn", "link", "pack", "play", "settings", "studio", "workshop", "yours"),
)
"""A game's address in the page begins with its id, and these words begin other addresses."""


class Added(NamedTuple):
    game: Game[Any]
    files: Mapping[str, str]
    """These are the files of the pack that is the game's campaign, by path."""


ADDED: dict[str, Added] = {}
"""This holds the games that were added at run time, by id. Like imported modules, they are shared
by the whole process.
"""


def add_game(game: Game[Any], files: Mapping[str, str] | None = None) -> None:
    """Make a game known, in place of any that was added with the same id.

    `files` are the text of its level files by name, with a `pack.toml` if it has one. The page
    lists those levels at `#/<id>`.
    """
    if not _ID.fullmatch(game.id):
        raise Refusal("game.bad_id", name=quote(game.id))
    if game.id in (*GAME_IDS, *_OTHER_SCREENS):
        raise Refusal("game.id_taken", name=game.id)
    _check_tiles(list(game.tiles))
    ADDED[game.id] = Added(game, dict(files or {}))


def _check_tiles(tiles: list[str]) -> None:
    """Refuse tiles that a level file could not hold. Its reader ignores spaces and letter case."""
    distinct = {tile.lower() for tile in tiles if re.fullmatch("[!-~]", tile)}
    if len(distinct) < len(tiles):
        raise Refusal("game.bad_tiles")


def known_ids() -> tuple[str, ...]:
    return (*GAME_IDS, *ADDED)


def find_game(game_id: str) -> Game[Any]:
    if game_id in ADDED:
        return ADDED[game_id].game
    if game_id not in GAME_IDS:
        raise BadLevel("level.unknown_game", name=quote(game_id), known=list(known_ids()))
    game: Game[Any] = import_module(f"{__name__}.{game_id}").GAME
    return game


def load_level(file: bytes | str) -> Puzzle:
    return read_level(file, find_game)


def generate_file(game_id: str, tier: str, seed: int) -> Generator[int, None, str]:
    """Return a task that makes the text of a new level file.

    A game or tier with no generator is refused at once, and not when the task first runs.
    """
    generate = find_game(game_id).generate
    if generate is None or tier not in TIERS:
        raise Refusal("generate.none", game=game_id, tier=quote(tier))

    def as_file() -> Generator[int, None, str]:
        return write_level((yield from generate(seed, tier)))

    return as_file()
