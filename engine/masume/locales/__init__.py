"""This package holds the sentences for the engine's messages, with a folder for each language. The
page and the library both use them.
"""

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
    """Return a message as an English sentence. `web/model/sentences.js` does the same in the page.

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
        # A dict with no `key` is not a message but a level's own text, keyed by language.
        return sentence(value) if "key" in value else in_english(value)
    if isinstance(value, list | tuple):
        return " ".join(map(_spell, value))
    return f"{value:,}" if isinstance(value, int) else str(value)


def in_english(words: Mapping[str, str]) -> str:
    """Return the English version of a level's text, or if there is none, the first that it has."""
    return words.get("en") or next(iter(words.values()), "")
