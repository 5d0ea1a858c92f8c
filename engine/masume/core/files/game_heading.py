"""This module reads the title and rules of a one-file game without running or parsing its code."""

import re
import warnings
from ast import literal_eval
from contextlib import suppress
from textwrap import dedent
from typing import TypedDict

LONGEST_TITLE = 200
LONGEST_RULES = 4000
_DOCSTRING = re.compile(
    r"""(?:\s|\#[^\n]*+)*+([rRuU]?("{3}|'{3}|"|')((?:\\.|(?!\2)[^\\])*+)\2)""", re.DOTALL
)


class Heading(TypedDict):
    title: str
    rules: str


def heading(source: str) -> Heading:
    r"""Return the first line of a file's docstring, and the rest. Both are empty if it has none.

    >>> heading("# A game.\n'''\nCrates\n\n  Push them.\n'''\nTILES = {}")
    {'title': 'Crates', 'rules': 'Push them.'}
    """
    if not (found := _DOCSTRING.match(source)):
        return Heading(title="", rules="")
    text = found[3]
    with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
        text = literal_eval(found[1]).encode(errors="replace").decode()
    title, _, rules = text.strip().partition("\n")
    return Heading(title=title.strip()[:LONGEST_TITLE], rules=dedent(rules).strip()[:LONGEST_RULES])
