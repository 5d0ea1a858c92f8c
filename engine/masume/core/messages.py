"""Messages are translation keys with values. `masume/locales/` holds the sentences."""

from collections.abc import Mapping
from typing import Annotated, Any

from masume.grid.board import HEADING_NAMES
from masume.locales import sentence

Message = Annotated[Mapping[str, Any], "Message"]
"""A `key` and the values for its sentence. A value may be a message, or a list of values."""

LONGEST_QUOTE = 40


def say(key: str, /, **values: object) -> Message:
    return {"key": key, **values}


WAYS = [say(f"heading.{name}") for name in HEADING_NAMES]
"""The word for each heading."""


def quote(text: str) -> str:
    """Make a user's text fit for a one-line message: short, with nothing invisible in it."""
    shown = "".join(c if c.isprintable() else f"U+{ord(c):04X}" for c in text[:LONGEST_QUOTE])
    return shown + "…" * (len(text) > LONGEST_QUOTE)


class Error(ValueError):
    """Bad input. It prints as an English sentence that names the cause."""


class Refusal(Error):
    """An error that the page can show in any language. Nothing has changed."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.message = say(key, **values)
        super().__init__(key)

    def __str__(self) -> str:
        return sentence(self.message)


class BadLevel(Refusal):
    """A level that cannot be played."""


class MalformedMove(Refusal):
    """Text that is not a move of this game in any position."""


class IllegalMove(Refusal):
    """A move that this position does not allow."""


class BadSave(Refusal):
    """A save that is damaged."""


class NewerSave(Refusal):
    """A save from a later release, which must be left as it is."""
