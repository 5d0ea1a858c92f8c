"""Gather the translated sentences of the engine, the shared screens and each game's screens."""

import json
from pathlib import Path
from typing import Any

from masume import locales
from masume.core.level import LANGUAGES
from tools.paths import WEB


def parts(language: str) -> list[Path]:
    return [
        *sorted((locales.FOLDER / language).glob("*.json")),
        *sorted((WEB / "locales" / language).glob("*.json")),
        *sorted(WEB.glob(f"games/*/locales/{language}.json")),
    ]


def sentences() -> dict[str, dict[str, Any]]:
    return {
        language: {
            key: template
            for part in parts(language)
            for key, template in json.loads(part.read_bytes()).items()
        }
        for language in LANGUAGES
    }
