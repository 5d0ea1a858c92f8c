"""Collect message keys, so that a test can assert that it met every message with a prefix."""

import json

from masume.locales import FOLDER

KEYS = {key for path in (FOLDER / "en").glob("*.json") for key in json.loads(path.read_bytes())}


def keys_under(*prefixes):
    return {key for key in KEYS if key.startswith(prefixes)}


def keys_in(value):
    """Return the keys of all the messages nested anywhere in a value, such as a hint or a scene."""
    if isinstance(value, dict):
        inner = [each for name, each in value.items() if name not in ("picture", "marks")]
        return keys_in(inner) | ({value["key"]} if "key" in value else set())
    return set().union(*map(keys_in, value)) if isinstance(value, list | tuple) else set()
