"""This module finds and replaces lookalikes: characters that resemble Python's punctuation or
spaces, but are not ASCII.

A phone's keyboard curls quotes, and a Japanese one types full-width spaces and brackets. What
stands inside a string or a comment is the learner's own text, and is left alone.
"""

import re
from collections.abc import Iterator

from masume.core.files.text_input import FULL_WIDTH

_DOUBLE, _SINGLE = '"\u201c\u201d\u201e\uff02', "'\u2018\u2019\uff07"
WIDE_SPACE = "\u3000"
_PLAIN = {
    **{chr(code): plain for code, plain in FULL_WIDTH.items()},
    **dict.fromkeys(_DOUBLE[1:], '"'),
    **dict.fromkeys(_SINGLE[1:], "'"),
    **dict.fromkeys(f"{WIDE_SPACE}\u00a0\u2002\u2003\u2009\u202f", " "),
    **dict.fromkeys("\u2010\u2013\u2014\u2212", "-"),
    **dict.fromkeys("\u200b\ufeff", ""),
    "\u3001": ",",
    "\u3002": ".",
    "\u300c": "[",
    "\u300d": "]",
}
_PIECE = re.compile(
    "|".join(
        [
            "(?P<comment>[#\uff03]).*",
            *(rf"{3 * quote}(?s:[^\\]|\\.)*?{3 * quote}" for quote in "\"'"),
            *(rf"{quote}(?:[^{quote}\\\n]|\\.)*+{quote}" for quote in "\"'"),
            rf"(?P<open>[{_DOUBLE}])(?:[^{_DOUBLE}\\\n]|\\.)*+(?P<close>[{_DOUBLE}])",
            rf"(?P<open1>[{_SINGLE}])(?:[^{_SINGLE}\\\n]|\\.)*+(?P<close1>[{_SINGLE}])",
            f"(?P<unclosed>[{_DOUBLE}{_SINGLE}]).*",
            r"(?P<other>[^\x00-\x7f])",
        ]
    )
)


def _lookalikes(source: str) -> Iterator[int]:
    """Yield the index of each lookalike character that is outside strings and comments."""
    for piece in _PIECE.finditer(source):
        parts = piece.groupdict().items()
        yield from (piece.start(name) for name, text in parts if text in _PLAIN)


def lookalike_on(source: str, line: int) -> str | None:
    """Return the first lookalike character in the code of this line, or None. Lines count
    from 1.
    """
    lines = source.split("\n")
    start = sum(len(each) + 1 for each in lines[: line - 1])
    end = start + len("".join(lines[line - 1 : line]))
    return next((source[at] for at in _lookalikes(source) if start <= at < end), None)


def plain_form(character: str) -> str | None:
    """Return the ASCII text to type in place of a lookalike character, or None if it is not one."""
    return _PLAIN.get(character)


def mended(source: str) -> str:
    """Return the code with its lookalike characters, such as curly quotes, replaced by ASCII.

    >>> mended("if a == \u201c#\u201d:\\n\u3000pass")
    'if a == "#":\\n    pass'
    """
    found = list(_lookalikes(source))

    def with_indent(width: int) -> str:
        characters = list(source)
        for at in found:
            before = source[source.rfind("\n", 0, at) + 1 : at]
            is_indent = source[at] == WIDE_SPACE and not before.strip()
            characters[at] = " " * width if is_indent else _PLAIN[source[at]]
        return "".join(characters)

    # People indent with one, two or four full-width spaces, so pick the width that fits the other
    # lines best. In a tie it is two columns, as wide as it looked in the editor.
    return min(map(with_indent, (2, 4, 1)), key=_indent_faults)


def _indent_faults(source: str) -> tuple[int, int]:
    """Return the number of lines whose indent Python would reject, and the number of blocks that
    are not indented by four spaces.
    """
    refused = unusual = 0
    levels, opens_block = [0], False
    for line in source.split("\n"):
        code = line.strip()
        if not code or code.startswith("#"):
            continue
        indent = len(line) - len(line.lstrip())
        if opens_block and indent > levels[-1]:
            unusual += indent != levels[-1] + 4
            levels.append(indent)
        elif opens_block or indent not in levels:
            refused += 1
        else:
            del levels[levels.index(indent) + 1 :]
        opens_block = code.endswith(":") or code.partition("#")[0].rstrip().endswith(":")
    return refused, unusual
