"""`add_game` lets a caller of the library register a game of their own."""

from typing import Any

from masume import games
from masume.core.game import Game
from masume.library.arguments import instance


def add_game(game: Game[Any]) -> None:
    """Make a game known, so that `load` and `loads` read the level files that name its `id`.

    It replaces any game that was added with the same id.
    """
    games.add_game(instance("game", game, Game, "a `Game`"))
