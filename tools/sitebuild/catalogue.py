"""Describes the built-in games and their levels, for the page to show before Python is up."""

from pathlib import Path
from typing import Any

from masume import Error, load_pack
from masume.bridge.catalogue import GameEntry, game_entry
from masume.bridge.packs import pack_view
from masume.cli.site_files import add_asset
from masume.core.game import Game
from masume.core.tasks import finish
from masume.features.daily_books import first_dates
from masume.games import GAME_IDS, find_game
from masume.library.packs import contents_of
from tools.sitebuild.sentences import sentences


class BuiltGame(GameEntry):
    packUrl: str
    """The address of the file that has the game's whole campaign, as a `PackView`."""


def add_games(site: Path, levels: Path) -> list[BuiltGame]:
    """Write each game's campaign into the site, and return the games' entries."""
    translated = set(sentences()["en"])
    return [_add_game(site, levels, find_game(game), translated) for game in GAME_IDS]


def _add_game(site: Path, folder: Path, game: Game[Any], translated: set[str]) -> BuiltGame:
    try:
        pack = finish(pack_view(contents_of(load_pack(folder / game.id)), is_campaign=True))
    except Error as error:
        raise SystemExit(str(error)) from None
    entry = game_entry(game, pack, translated) | {"dailyFrom": first_dates().get(game.id)}
    return BuiltGame(**entry, packUrl=add_asset(site, f"levels-{game.id}", pack))
