"""This module undoes what editors, Japanese keyboards and phones do to plain text."""

FULL_WIDTH = {code + 0xFEE0: chr(code) for code in range(ord("!"), ord("~") + 1)}
"""Unicode's full-width forms are in the same order as ASCII, at a fixed offset."""
# This maps ASCII text to the characters that may be typed in its place. For example, Japanese input
# turns the key `.` into 。 and `/` into ・.
_STAND_INS = {
    "\\": "\N{YEN SIGN}\N{FULLWIDTH YEN SIGN}",
    "...": "\N{HORIZONTAL ELLIPSIS}\N{MIDLINE HORIZONTAL ELLIPSIS}",
    "..": "\N{TWO DOT LEADER}",
    ".": "\N{IDEOGRAPHIC FULL STOP}\N{HALFWIDTH IDEOGRAPHIC FULL STOP}",
    ",": "\N{IDEOGRAPHIC COMMA}\N{HALFWIDTH IDEOGRAPHIC COMMA}",
    "/": "\N{KATAKANA MIDDLE DOT}\N{HALFWIDTH KATAKANA MIDDLE DOT}",
    "~": "\N{WAVE DASH}\N{OVERLINE}",
    "-": (
        "\N{KATAKANA-HIRAGANA PROLONGED SOUND MARK}"
        "\N{HALFWIDTH KATAKANA-HIRAGANA PROLONGED SOUND MARK}"
        "\N{MINUS SIGN}\N{HYPHEN}\N{NON-BREAKING HYPHEN}\N{EN DASH}"
    ),
    # A phone's smart punctuation joins two hyphens into one long dash.
    "--": "\N{EM DASH}",
    " ": "\N{IDEOGRAPHIC SPACE}\N{NO-BREAK SPACE}",
}
_PLAIN = FULL_WIDTH | {ord(each): plain for plain, typed in _STAND_INS.items() for each in typed}


def to_ascii(text: str) -> str:
    """Return the text with lookalike characters replaced by ASCII. Use it for grids, routes and
    moves, but not for titles, where those characters are intended.

    Unicode's NFKC is not used: it leaves the yen sign and the IME's marks, and turns ① into 1.
    """
    return text.translate(_PLAIN)


def with_line_feeds(text: str) -> str:
    """Return the text without a byte order mark, and with a line feed at each line's end."""
    return text.removeprefix("\N{BYTE ORDER MARK}").replace("\r\n", "\n").replace("\r", "\n")
