"""Lets a test show that it has met every sentence of a family."""

import json

from masume.locales import FOLDER

KEYS = {key for path in (FOLDER / "en").glob("*.json") for key in json.loads(path.read_bytes())}


def keys_under(*prefixes):
    return {key for key in KEYS if key.startswith(prefixes)}


def keys_in(value):
    """Return the key of every message within a hint, a scene or the like."""
    if isinstance(value, dict):
        inner = [each for name, each in value.items() if name not in ("picture", "marks")]
        return keys_in(inner) | ({value["key"]} if "key" in value else set())
    return set().union(*map(keys_in, value)) if isinstance(value, list | tuple) else set()
