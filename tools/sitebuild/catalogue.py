"""What the page shows before Python is up, made here by the same engine."""

import json
from pathlib import Path
from typing import Any

from masume.api import describe
from masume.core.game import TIERS, Example, Game, Scene
from masume.core.level import LANGUAGES
from masume.core.messages import Refusal
from masume.games import GAME_IDS, find_game, load_level
from tools.paths import WEB


def catalogue(levels: Path) -> list[dict[str, Any]]:
    return [
        {
            "id": game.id,
            "tiers": TIERS if game.generate and game.generates_in_page else [],
            "editable": game.kit is not None,
            "cover": _scene(game, game.cover),
            "rules": [
                {"key": key, "scene": _scene(game, example)}
                for key, example in game.rule_pictures.items()
            ],
            "levels": [_level(path) for path in sorted((levels / game.id).glob("*.toml"))],
        }
        for game in map(find_game, GAME_IDS)
    ]


def sentences() -> dict[str, dict[str, Any]]:
    return {
        language: {
            key: template
            for part in sorted((WEB / "locales" / language).glob("*.json"))
            for key, template in json.loads(part.read_bytes()).items()
        }
        for language in LANGUAGES
    }


def _scene(game: Game[Any], example: Example) -> Scene:
    start = load_level(f'game = "{game.id}"\n{example.level}'.encode()).start
    return game.scene(game.after(start, example.moves))


def _level(path: Path) -> dict[str, Any]:
    data = path.read_bytes()
    try:
        puzzle = load_level(data)
    except Refusal as refusal:
        raise SystemExit(f"{path}: {refusal}. `masume audit` explains.") from None
    return {"name": path.stem, "source": data.decode("utf-8-sig"), **describe(puzzle)}
