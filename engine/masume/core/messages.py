"""The engine reports everything as messages, which are translation keys with values. This module
defines them and the exceptions that carry them, and `masume/locales/` holds the sentence for each
key.
"""

from collections.abc import Mapping
from typing import Annotated, Any

from masume.grid.board import HEADING_NAMES
from masume.locales import sentence

Message = Annotated[Mapping[str, Any], "Message"]
"""A message is a dict of a `key` and the values that fill in its sentence. A value may itself be a
message, or a list of values.
"""

LONGEST_QUOTE = 40


def say(key: str, /, **values: object) -> Message:
    return {"key": key, **values}


def plain(text: str) -> Message:
    """Return a message that says exactly this text in every language. Nothing in it is markup."""
    # Pass the text in the same form as a level's own words, so that the page shortens it if it is
    # huge.
    return say("plain", text={"en": text})


WAYS = [say(f"heading.{name}") for name in HEADING_NAMES]
"""These are the messages for north, east, south and west, indexed by heading."""


def quote(text: str) -> str:
    """Return a user's text in a form that fits a one-line message. It is shortened, and invisible
    characters are written as code points.
    """
    shown = "".join(c if c.isprintable() else f"U+{ord(c):04X}" for c in text[:LONGEST_QUOTE])
    return shown + "…" * (len(text) > LONGEST_QUOTE)


class Error(ValueError):
    """This is raised for bad input. It prints as an English sentence that names the cause."""


class Refusal(Error):
    """A refusal is an error with a translatable message, which the page shows to the player. The
    call that raises it has changed nothing.
    """

    def __init__(self, key: str | Message, /, **values: object) -> None:
        """Take a sentence's key and its values, or a whole message such as `plain` returns."""
        self.message = say(key, **values) if isinstance(key, str) else key
        super().__init__(key)

    def __str__(self) -> str:
        return sentence(self.message)


class BadLevel(Refusal):
    """This is raised for a level that is invalid and cannot be played."""


class MalformedMove(Refusal):
    """This is raised for text that is not a move of this game in any position."""


class IllegalMove(Refusal):
    """This is raised for a well-formed move that the current position does not allow."""


class BadRules(Refusal):
    """This is raised for a fault in a game's own code. The move or save that met it may be good."""


class BadSave(Refusal):
    """This is raised for a save, or any other stored entry, that is damaged."""


class NewerSave(Refusal):
    """This is raised for a stored entry that a later release wrote, which must not be
    overwritten.
    """
