"""Transcripts and positions, read as people write them."""

import re
from collections.abc import Iterator
from unicodedata import normalize

from masume.core.level import Move
from masume.core.messages import IllegalMove, Refusal, quote
from masume.games.reversi.bitboard import NAMES
from masume.games.reversi.position import BLACK, OPENING, WHITE, Position, Side, set_up

PASS = "pass"
LONGEST_TEXT = 4000

_SCORE = re.compile(r"[(\[]?(?<![a-z])\d{1,2} ?[-–:] ?\d{1,2}[)\]]?[ ;]*$")
_TOKEN = re.compile(
    r"""[ ;]+
    | \d{1,3} (?:[.):]+|\ )? (?=\ ?[a-z-])  # a move number, which a move must follow
    | (?P<passing>pass|pa|--)
    | (?P<move>[a-z]\d(?=\d+[.)]) | [a-z]\d+ | [^ ;]{1,8})
    """,
    re.VERBOSE,
)


def _tidy(text: str) -> str:
    """Plain letters for a Japanese keyboard's full-width ones, and one space for any run of
    spaces, or of the commas and quotes that a spreadsheet adds.
    """
    if len(text) > LONGEST_TEXT:
        raise Refusal("reversi.text.too_long", limit=LONGEST_TEXT)
    return re.sub(r'[\s,"]+', " ", normalize("NFKC", text)).strip()


def is_blank(line: str) -> bool:
    """Whether a line of a file is empty or a comment."""
    return _tidy(line)[:1] in ("", "#", "%", ";")


def _words(transcript: str) -> Iterator[Move]:
    for token in _TOKEN.finditer(_SCORE.sub("", _tidy(transcript).lower())):
        if token.lastgroup:
            yield token["move"] or PASS


def read_transcript(transcript: str) -> list[Position]:
    """The opening position, and the one after each move.

    >>> read_transcript("1. F5 d6, 2. c3  31-33")[-1].counts
    (5, 2)
    """
    positions, previous = [OPENING], None
    for move in _words(transcript):
        position = positions[-1]
        try:
            if move != PASS:
                positions.append(position.after(position.cell_of(move)))
            elif position.to_move and (not position.passed or previous == PASS):
                raise IllegalMove("reversi.move.no_pass")
        except Refusal as refusal:
            number = len(positions)
            raise Refusal("reversi.transcript.wrong", number=number, why=refusal.message) from None
        previous = move
    return positions


def moves_of(positions: list[Position]) -> list[Move]:
    """The moves that led from the first of these positions to the last."""
    return [NAMES[position.last] for position in positions[1:] if position.last is not None]


def is_position(text: str) -> bool:
    """Tell a position, even a mistyped one, from a transcript, which is full of digits."""
    tiles = _tidy(text).partition(";")[0].upper()
    return sum(map(tiles.count, "XO-.")) > max(8, sum(map(str.isalnum, tiles)) // 2)


def read_position(text: str) -> tuple[Position, Side]:
    """The position, and the side that it gives the turn to, which may have to pass."""
    tiles = _tidy(text).partition(";")[0].replace(" ", "").upper()
    for name, tile in zip(NAMES, tiles, strict=False):
        if tile not in "XO-.":
            raise Refusal("reversi.position.tile", cell=name, tile=quote(tile))
    if len(tiles) != 65:
        raise Refusal("reversi.position.length", count=len(tiles))
    if tiles[64] not in (BLACK, WHITE):
        raise Refusal("reversi.position.side", found=quote(tiles[64]))
    side = BLACK if tiles[64] == BLACK else WHITE
    return set_up(tiles, side), side


def write_position(position: Position) -> str:
    return f"{position.board} {position.to_move or BLACK}"
