"""The engine's sentences, a folder for each language. The page and the library both use them."""

import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent


@cache
def _english() -> dict[str, Any]:
    parts = (json.loads(path.read_bytes()) for path in (FOLDER / "en").glob("*.json"))
    return {key: template for part in parts for key, template in part.items()}


def sentence(message: Mapping[str, Any]) -> str:
    """A message in English. `web/model/sentences.js` does the same before Python is up.

    >>> sentence({"key": "level.missing_key", "name": "grid"})
    'Key `grid` is missing.'
    """
    template = _english()[message["key"]]
    if isinstance(template, dict):
        template = template["one" if message["count"] == 1 else "other"]
    plain = template.replace("**", "")
    return re.sub(r"\{(\w+)\}", lambda name: _spell(message[name[1]]), plain)


def _spell(value: object) -> str:
    if isinstance(value, dict):
        # Without a key it is a level's own words, by language.
        return sentence(value) if "key" in value else in_english(value)
    if isinstance(value, list | tuple):
        return " ".join(map(_spell, value))
    return f"{value:,}" if isinstance(value, int) else str(value)


def in_english(words: Mapping[str, str]) -> str:
    """A level's own words: the English, or else those that it has."""
    return words.get("en") or next(iter(words.values()), "")
