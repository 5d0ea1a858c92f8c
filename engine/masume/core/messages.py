"""Messages, which are translation keys with values, and the exceptions that carry them.

`masume/locales/` holds the sentence for each key.
"""

from collections.abc import Mapping
from typing import Annotated, Any

from masume.grid.board import HEADING_NAMES
from masume.locales import sentence

Message = Annotated[Mapping[str, Any], "Message"]
"""A `key` and the values for its sentence. A value may be a message, or a list of values."""

LONGEST_QUOTE = 40


def say(key: str, /, **values: object) -> Message:
    return {"key": key, **values}


def plain(text: str) -> Message:
    """Return a message that says exactly this text in every language. Nothing in it is markup."""
    # Given as a level's own words are, the text is cut short by the page if it is huge.
    return say("plain", text={"en": text})


WAYS = [say(f"heading.{name}") for name in HEADING_NAMES]
"""The word for each heading."""


def quote(text: str) -> str:
    """Make a user's text fit for a one-line message: short, with nothing invisible in it."""
    shown = "".join(c if c.isprintable() else f"U+{ord(c):04X}" for c in text[:LONGEST_QUOTE])
    return shown + "…" * (len(text) > LONGEST_QUOTE)


class Error(ValueError):
    """Bad input. It prints as an English sentence that names the cause."""


class Refusal(Error):
    """An error that the page can show in any language. What raised it has changed nothing."""

    def __init__(self, key: str | Message, /, **values: object) -> None:
        """Take a sentence's key and its values, or a whole message such as `plain` returns."""
        self.message = say(key, **values) if isinstance(key, str) else key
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
