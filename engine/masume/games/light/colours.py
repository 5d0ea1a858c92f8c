"""A colour of light is a set of the primaries red, green and blue, held as three bits."""

from masume.core.messages import Message, say

Colour = int

RED, GREEN, BLUE = PRIMARIES = 1, 2, 4
WHITE: Colour = RED | GREEN | BLUE
BY_LETTER = dict(zip("rgb", PRIMARIES, strict=True))


def letters(colour: Colour) -> str:
    """Return the letters that a level file uses for a colour.

    >>> letters(RED | BLUE)
    'rb'
    """
    return "".join(letter for letter, primary in BY_LETTER.items() if colour & primary)


def colour_words(colour: Colour) -> Message:
    return say(f"light.colour.{letters(colour)}")
