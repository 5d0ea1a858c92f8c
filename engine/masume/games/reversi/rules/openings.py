"""The names of common openings, as in Robert Gatliff's list."""

from collections.abc import Sequence
from functools import cache

from masume.core.messages import Message, say
from masume.games.reversi.rules.notation import read_transcript
from masume.games.reversi.rules.position import OPENING, Position

LINES = {
    "diagonal": "c4c3",
    "parallel": "c4c5",
    "perpendicular": "c4e3",
    "x_square": "c4c3d3c5b2",
    "snake": "c4c3d3c5b3",
    "heath": "c4c3d3c5b4",
    "raccoon_dog": "c4c3d3c5b5",
    "rocket": "c4c3d3c5b6",
    "cow": "c4c3d3c5d6",
    "chimney": "c4c3d3c5d6e3",
    "bat": "c4c3d3c5d6f4b4",
    "tanida": "c4c3d3c5d6f4f5d2",
    "buffalo": "c4c3d3c5f6",
    "wing": "c4c3e6c5",
    "semi_wing": "c4c3f5c5",
    "mimura": "c4e3f4c5d6e6",
    "shaman": "c4e3f4c5d6f3c6",
    "inoue": "c4e3f4c5d6f3d3",
    "rose": "c4e3f4c5d6f3e6c3d3e2",
    "horse": "c4e3f4c5e6",
    "ganglion": "c4e3f5b4",
    "italian": "c4e3f5e6d3",
    "cat": "c4e3f5e6f4",
    "tiger": "c4e3f6e6f5",
    "stephenson": "c4e3f6e6f5c5c3",
    "no_kung": "c4e3f6e6f5c5c3b4",
    "compoth": "c4e3f6e6f5c5c3c6",
    "kung": "c4e3f6e6f5c5c3g5",
    "leaders_tiger": "c4e3f6e6f5c5d3",
    "brightwell": "c4e3f6e6f5c5d6",
    "rose_bill": "c4e3f6e6f5c5f4g6f7",
    "aubrey": "c4e3f6e6f5g6",
}
_ORIENTATIONS = (
    str.maketrans("", ""),
    str.maketrans("abcdefgh12345678", "hgfedcba87654321"),
)


@cache
def _names() -> dict[tuple[int, int], str]:
    """Return each opening's name by its discs, so that any order of its moves has the same name."""
    names = {}
    for name, line in LINES.items():
        mirrored = "".join(
            "abcdefgh"[int(row) - 1] + str("abcdefgh".index(column) + 1)
            for column, row in zip(line[::2], line[1::2], strict=True)
        )
        for moves in (line, mirrored):
            for turn in _ORIENTATIONS:
                names[read_transcript(moves.translate(turn))[-1].discs] = name
    return names


def opening_of(positions: Sequence[Position]) -> Message | None:
    """Return the name of the last opening that a game passed through, or None if there is none."""
    if positions[0] == OPENING:
        for position in reversed(positions):
            if name := _names().get(position.discs):
                return say(f"reversi.opening.{name}")
    return None
