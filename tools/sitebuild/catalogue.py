"""What the page shows before Python is up, made here by the same engine."""

import json
from hashlib import sha256
from pathlib import Path
from typing import Any, TypedDict

from masume.bridge.levels import LevelView, describe
from masume.core.game import TIERS, Example, Game, Scene
from masume.core.messages import Refusal
from masume.core.syntax import decode
from masume.features import daily
from masume.games import GAME_IDS, find_game, load_level


class Level(LevelView):
    name: str
    """Its address within its game."""
    source: str


class LevelEntry(TypedDict):
    """What it takes to count a level's stars."""

    name: str
    board: str


class RulePicture(TypedDict):
    key: str
    scene: Scene[Any]


class GameEntry(TypedDict):
    id: str
    tiers: list[str]
    editable: bool
    daily: bool
    cover: Scene[Any]
    rules: list[RulePicture]
    levels: list[LevelEntry]
    levelsUrl: str
    """The file that has each `Level` in full."""


def add_games(site: Path, levels: Path) -> list[GameEntry]:
    return [_add_game(site, levels, find_game(game)) for game in GAME_IDS]


def _add_game(site: Path, folder: Path, game: Game[Any]) -> GameEntry:
    levels = [_level(path) for path in sorted((folder / game.id).glob("*.toml"))]
    content = json.dumps(levels, ensure_ascii=False, separators=(",", ":")).encode()
    url = f"assets/levels-{game.id}-{sha256(content).hexdigest()[:10]}.json"
    (site / url).parent.mkdir(exist_ok=True)
    (site / url).write_bytes(content)
    return GameEntry(
        id=game.id,
        tiers=list(TIERS) if game.generate and game.generates_in_page else [],
        editable=game.kit is not None,
        daily=game.id in daily.games(),
        cover=_picture(game, game.cover),
        rules=[
            RulePicture(key=key, scene=_picture(game, example))
            for key, example in game.rule_pictures.items()
        ],
        levels=[LevelEntry(name=level["name"], board=level["board"]) for level in levels],
        levelsUrl=url,
    )


def _picture(game: Game[Any], example: Example) -> Scene[Any]:
    """A still picture is not read out cell by cell, so it needs no labels."""
    start = load_level(f'game = "{game.id}"\n{example.level}').start
    return game.scene(game.after(start, example.moves)) | {"labels": []}


def _level(path: Path) -> Level:
    try:
        source = decode(path.read_bytes())
        return Level(**describe(source), name=path.stem, source=source)
    except Refusal as refusal:
        raise SystemExit(f"{path}: {refusal}") from None
