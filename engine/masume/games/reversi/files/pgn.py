"""Reads PGN: its games, their tags, and the variations and comments among their moves."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from masume.core.messages import Refusal
from masume.games.reversi.files.written import Written, one_line, written
from masume.games.reversi.rules import notation
from masume.games.reversi.rules.position import Position

LONGEST_TREE = 25 * notation.LONGEST_TEXT
LONGEST_COMMENTS = 100_000

# A value stops where another tag begins. Otherwise each `[` of a long line of unclosed tags would
# be followed to the end of that line, in time that grows with the square of its length.
_VALUE = r'(?:[^"\[\\\n]++|\\["\\]?+|"(?!\s*+\])|\[(?!\s*+\w++\s++"(?!\s*+\])))*+'
_TAG = rf'\[\s*+(\w++)\s++"({_VALUE})"\s*+\]'
_COMMENT = r"\{(?P<braced>[^{}]*+)\}|;(?P<trailing>[^\n]*+)"
_PART = re.compile(rf"{_TAG}|{_COMMENT}|[%#][^\n]*+|(?P<moves>[^\[{{;%#]++|.)")
_SPARE = re.compile(r"\$\d+|[!?]+|(\*|1/2-1/2|½-½)\s*$")
_BRACKET = re.compile(r"([()])")
_BRACKET_OR_COMMENT = re.compile(r"([()]|\{[^{}]*+\})")
_NO_BRACES = str.maketrans("{}", "()")


def read_games(text: str) -> Iterator[Written]:
    tags: dict[str, str] = {}
    moves, tree, previous, line, counted = "", "", "", 1, 0

    def game() -> Written:
        facts = {name: tags.get(name) for name in ("black", "white", "date", "event")}
        # Moves past `LONGEST_TREE` were dropped. Such a game is left too long, so that it is
        # refused when it is replayed.
        main = moves if len(moves) >= LONGEST_TREE else _main_line(moves)
        is_annotated = "(" in tree or "{" in tree
        return written(line, tags.get("fen", ""), main, tree if is_annotated else "", **facts)

    for part in _PART.finditer(text):
        if part["moves"]:
            if not part["moves"].isspace() and len(moves) < LONGEST_TREE:
                moves += part["moves"] + " "
                tree += part["moves"] + " "
        elif comment := part["braced"] or part["trailing"]:
            # The tree is longer than the moves by just its comments.
            if (room := LONGEST_COMMENTS - (len(tree) - len(moves))) > 0:
                tree += f"{{{comment[:room].translate(_NO_BRACES)}}}"
        elif part[1]:
            name = part[1].lower()
            # Edax follows a date that is partly unknown with a second, which has zeros in it.
            if name == previous == "date" and not moves:
                continue
            if moves or name in tags:
                yield game()
                tags, moves = {}, ""
            if not tags:
                line, counted = line + text.count("\n", counted, part.start()), part.start()
                tree = ""
            tags[name], previous = re.sub(r'\\(["\\])', r"\1", part[2]), name
    yield game()


def _main_line(moves: str) -> str:
    """Return the moves without variations, marks such as `!?`, and a result that is no score."""
    kept, depth = [], 0
    for part in _BRACKET.split(moves):
        depth += part == "("
        if depth <= 0:
            kept.append(part)
        depth -= part == ")"
    # An unclosed bracket would silently hide the rest of the game. It is kept, so that the game is
    # refused for it as for any other word that is not a move.
    return _without_marks(" ".join(kept) + " (" * (depth > 0))


def _without_marks(moves: str) -> str:
    return _SPARE.sub(" ", " ".join(moves.split()))


class _Line(NamedTuple):
    moves: str
    position: Position
    before: "_Line | None"
    """The same line without its last move."""


def annotations(tree: str, start: Position) -> dict[str, list[str]]:
    """Return every line of play in `Written.tree`, as a transcript from the start, with the
    comments on its last move. A comment before the first move is on the empty transcript.

    People also put remarks in brackets, so a variation ends at its first word that is no legal
    move, and the game is not refused for it.

    >>> from masume.games.reversi.rules.position import OPENING
    >>> annotations("1. f5 d6 (1... f6 (f4) 2. e6) 2. c3 {Tiger} (good)", OPENING)
    {'': [], 'f5': [], 'f5d6': [], 'f5f6': [], 'f5f4': [], 'f5f6e6': [], 'f5d6c3': ['Tiger']}
    """
    found: dict[str, list[str]] = {"": []}
    line: _Line | None = _Line("", start, None)
    outer: list[_Line | None] = []
    # A comment that opens a variation waits here for the variation's first move.
    opening: list[str] | None = None
    for part in _BRACKET_OR_COMMENT.split(tree):
        if part == "(":
            outer.append(line)
            line, opening = line and line.before, []
        elif part == ")":
            line, opening = outer.pop() if outer else line, None
        elif line and part.startswith("{"):
            if comment := one_line(part.strip("{}").translate(_NO_BRACES)):
                (found[line.moves] if opening is None else opening).append(comment)
        elif line:
            try:
                for move in notation.words(_without_marks(part)):
                    if move != notation.PASS:
                        after = line.position.after(line.position.cell_of(move))
                        line = _Line(line.moves + move, after, line)
                        found.setdefault(line.moves, []).extend(opening or [])
                        opening = None
            except Refusal:
                line = None
    return found
