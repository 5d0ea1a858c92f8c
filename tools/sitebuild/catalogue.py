"""What the page shows before Python is up, made here by the same engine."""

from pathlib import Path
from typing import Any, TypedDict

from masume import Error, load_pack
from masume.bridge.packs import pack_view
from masume.cli.site_files import add_asset
from masume.core.game import TIERS, Example, Game, Scene
from masume.core.tasks import finish
from masume.features import daily
from masume.games import GAME_IDS, find_game, load_level
from masume.library.packs import contents_of


class LevelEntry(TypedDict):
    """What it takes to count a level's stars."""

    game: str
    name: str
    board: str


class RulePicture(TypedDict):
    key: str
    scene: Scene[Any]


class GameEntry(TypedDict):
    id: str
    tiers: list[str]
    editable: bool
    looksAhead: bool
    dailyFrom: str | None
    """The first date that has a puzzle of this game."""
    cover: Scene[Any]
    rules: list[RulePicture]
    levels: list[LevelEntry]
    packUrl: str
    """The file that has its campaign in full, as a `PackView`."""


def add_games(site: Path, levels: Path) -> list[GameEntry]:
    return [_add_game(site, levels, find_game(game)) for game in GAME_IDS]


def _add_game(site: Path, folder: Path, game: Game[Any]) -> GameEntry:
    try:
        pack = finish(pack_view(contents_of(load_pack(folder / game.id)), is_campaign=True))
    except Error as error:
        raise SystemExit(str(error)) from None
    return GameEntry(
        id=game.id,
        tiers=list(TIERS) if game.generate else [],
        editable=game.kit is not None,
        looksAhead=game.look_ahead is not None,
        dailyFrom=daily.first_dates().get(game.id),
        cover=_picture(game, game.cover),
        rules=[
            RulePicture(key=key, scene=_picture(game, example))
            for key, example in game.rule_pictures.items()
        ],
        levels=[
            LevelEntry(game=game.id, name=level["name"], board=level["board"])
            for level in pack["levels"]
        ],
        packUrl=add_asset(site, f"levels-{game.id}", pack),
    )


def _picture(game: Game[Any], example: Example) -> Scene[Any]:
    """A still picture is not read out cell by cell, so it needs no labels."""
    start = load_level(f'game = "{game.id}"\n{example.level}').start
    state, pinning = game.after(start, example.moves), game.pinning
    scene = pinning.scene(state, example.pins) if pinning and example.pins else game.scene(state)
    return scene | {"labels": []}
