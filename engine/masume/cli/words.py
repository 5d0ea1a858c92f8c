"""Turn the engine's messages into the English sentences that the page uses too."""

import json
import re
from functools import cache
from typing import Any

from masume.cli.shipped import ENGLISH
from masume.core.messages import Message


@cache
def _templates() -> dict[str, Any]:
    parts = (json.loads(path.read_bytes()) for path in sorted(ENGLISH.glob("*.json")))
    return {key: template for part in parts for key, template in part.items()}


def sentence(message: Message) -> str:
    template = _templates()[message["key"]]
    if isinstance(template, dict):
        template = template["one" if message["count"] == 1 else "other"]
    plain = template.replace("**", "")
    return re.sub(r"\{(\w+)\}", lambda name: _spell(message[name[1]]), plain)


def _spell(value: object) -> str:
    if isinstance(value, dict):
        return sentence(value)
    if isinstance(value, list | tuple):
        return " ".join(map(_spell, value))
    return f"{value:,}" if isinstance(value, int) else str(value)


def printable(text: str) -> str:
    """Keep a level's own words from steering the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
