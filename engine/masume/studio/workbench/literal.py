"""This module reads and replaces the string that a file assigns to `LEVELS`, without running it."""

import ast
import re
import warnings
from contextlib import suppress

from masume.core.messages import Refusal

_TRIPLE_QUOTED = re.compile(r"([rRuU]?)(\"\"\"|''')(\\\n)?(.*)\2", re.DOTALL)


class LevelsLiteral:
    """This is the string literal of `LEVELS` in one version of a file."""

    def __init__(self, source: str, definition: ast.stmt | None) -> None:
        """Take the statement that sets `LEVELS`, and raise `Refusal` if it computes the text."""
        node = definition.value if isinstance(definition, ast.Assign | ast.AnnAssign) else None
        if not (isinstance(node, ast.Constant) and isinstance(node.value, str)):
            raise Refusal("studio_page.computed")
        self.text: str = node.value
        # The syntax tree counts columns in bytes.
        lines = source.encode().split(b"\n")
        before = [*lines[: node.lineno - 1], lines[node.lineno - 1][: node.col_offset]]
        self._before = b"\n".join(before).decode()
        self._written = ast.get_source_segment(source, node) or ""
        self._after = source[len(self._before) + len(self._written) :]

    def source_with(self, text: str) -> str:
        """Return the whole file with `text` as the value of `LEVELS`. If possible, the literal
        keeps its quotes, and each unchanged line keeps its spelling.
        """
        literal = self._respelt(text)
        if not literal or _value_of(literal) != text:
            literal = '"""' + re.sub(r'"(?=""|"?\Z)', r"\\\g<0>", _escaped(text)) + '"""'
        return self._before + literal + self._after

    def _respelt(self, text: str) -> str | None:
        if not (match := _TRIPLE_QUOTED.fullmatch(self._written)):
            return None
        prefix, quotes, joined, body = match.groups("")
        if prefix.lower() == "r":
            return prefix + quotes + text + quotes
        spelling = dict(zip(self.text.split("\n"), body.split("\n"), strict=False))
        lines = [spelling.get(line, _escaped(line)) for line in text.split("\n")]
        return prefix + quotes + joined + "\n".join(lines) + quotes


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\")


def _value_of(literal: str) -> object:
    with suppress(SyntaxError, ValueError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.literal_eval(literal)
    return None
