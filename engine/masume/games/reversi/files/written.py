"""One game as it was read from a file, in the same shape for every file format."""

from typing import TypedDict

from masume.games.reversi.rules import notation
from masume.games.reversi.rules.position import BLACK, Position, Side

LONGEST_NAME = 80


class Written(TypedDict):
    """A game whose moves have not been checked yet."""

    line: int
    black: str
    white: str
    date: str
    event: str
    start: str
    """The starting position, perhaps followed by moves. It is empty for the usual opening."""
    moves: str
    tree: str
    """PGN's moves with variations in brackets and comments in braces, or empty without either."""


def one_line(text: str) -> str:
    """Return the text with one space for each run of spaces and unprintable characters."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def written(
    line: int, start: str = "", moves: str = "", tree: str = "", **facts: object
) -> Written:
    """Return a game whose names, date and event are each one short line of printable text."""

    def fact(name: str) -> str:
        text = facts.get(name)
        words = one_line(text) if type(text) is str else ""
        # PGN writes what is not known as `?` or `-`.
        return words[:LONGEST_NAME] if words.strip("?-. ") else ""

    return Written(
        line=line,
        black=fact("black"),
        white=fact("white"),
        date=fact("date"),
        event=fact("event"),
        start=start,
        moves=moves,
        tree=tree,
    )


def replay(game: Written, assumed: Side | None = None) -> tuple[list[Position], Side]:
    """Return every position of a game, and the side that its start gives the turn to."""
    if not game["start"]:
        return notation.read_transcript(game["moves"]), BLACK
    positions, side = notation.read_position(game["start"], assumed)
    return positions[:-1] + notation.read_transcript(game["moves"], positions[-1]), side
