"""Reads and writes transcripts and positions, in the many forms in which people write them."""

import re
from collections.abc import Iterator, Sequence
from unicodedata import normalize

from masume.core.level import Move
from masume.core.messages import IllegalMove, Refusal, quote
from masume.games.reversi.rules.bitboard import NAMES
from masume.games.reversi.rules.position import BLACK, EMPTY, OPENING, WHITE, Position, Side, set_up

PASS = "pass"
LONGEST_TEXT = 4000

_SCORE = re.compile(r"[(\[]?(?<![a-z])\d{1,2} ?[-–:] ?\d{1,2}[)\]]?[ ;]*$")
_TOKEN = re.compile(
    r"""[ ;]+
    | \d{1,3} (?:[.):]+|\ )? (?=\ ?[a-z+-])  # a move number, which a move must follow
    | (?P<passing>pass|pa|--)
    | [+-] (?=\ ?[a-z\d])  # a hyphen between moves, or a sign for the colour
    | (?P<move>[a-z]\d(?=\d+[.)]) | [a-z]\d+ | [^ ;]{1,8})
    """,
    re.VERBOSE,
)
_SEPARATORS = re.compile(r"""[\s,、。"'“”‘’「」]+""")
_TILES = dict.fromkeys("x*b●", BLACK) | dict.fromkeys("ow○", WHITE) | dict.fromkeys("-.", EMPTY)
_SIDE = re.compile(r"(black|white|[x*●黒ow○白]|b(?![1-8](?![.)])))(番|tomove|toplay)?")
_BRACKETED = re.compile(r"(?:bo)?\[8(.*?)\]")
_CELL = re.compile(r"[a-h][1-8]")
_ONLY_MOVES = re.compile(r"(?:[a-h][1-8]|pass|pa|--)++")
_FEN = re.compile(r"\s*+((?:[pP1-8]{1,8}+/){7}[pP1-8]{1,8}+) ++([bw])(?: - - \d++ \d++)?+")


def _tidy(text: str) -> str:
    """Return the text in lower case, with plain letters for a Japanese keyboard's full-width ones,
    and one space for any run of spaces, commas and quotes.
    """
    if len(text) > LONGEST_TEXT:
        raise Refusal("reversi.text.too_long", limit=LONGEST_TEXT)
    return _SEPARATORS.sub(" ", normalize("NFKC", text)).strip().lower()


def is_blank(line: str) -> bool:
    """Whether a line of a file is empty or a comment."""
    return _tidy(line)[:1] in ("", "#", "%", ";")


def words(transcript: str) -> Iterator[Move]:
    """Yield the word for each move of a transcript, without checking that it is a move."""
    for token in _TOKEN.finditer(_SCORE.sub("", _tidy(transcript))):
        if token.lastgroup:
            yield token["move"] or PASS


def read_transcript(transcript: str, start: Position = OPENING) -> list[Position]:
    """Return the starting position, and the position after each move of a transcript.

    >>> read_transcript("1. F5 d6, 2. c3  31-33")[-1].counts
    (5, 2)
    """
    positions, previous = [start], None
    for move in words(transcript):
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


def moves_of(positions: Sequence[Position]) -> list[Move]:
    """Return the moves that led from the first of these positions to the last."""
    return [NAMES[position.last] for position in positions[1:] if position.last is not None]


def cells_written(text: str) -> str:
    """Return a position's cells, side and moves, without spaces, GGF's brackets or a comment."""
    position, _, after = _tidy(_without_fen(text)).replace(" ", "").partition(";")
    # After the `;` Edax writes a game's moves, where an `.obf` file has scores or a remark.
    moves = after if _ONLY_MOVES.fullmatch(after) else ""
    return _BRACKETED.sub(r"\1", position, count=1) + moves


def _without_fen(text: str) -> str:
    """Spell out a position in Edax's FEN, which has row 8 first, `p` for Black and `P` for White.

    >>> _without_fen("8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1")[24:]
    '---OX------XXX-------------------------- O'
    """
    if not (fen := _FEN.match(text)):
        return text
    tiles = str.maketrans({"p": BLACK, "P": WHITE} | {str(n): EMPTY * n for n in range(1, 9)})
    rows = fen[1].translate(tiles).split("/")[::-1]
    for number, row in enumerate(rows, 1):
        if len(row) != 8:
            raise Refusal("reversi.position.row", number=number, found=len(row))
    return f"{''.join(rows)} {BLACK if fen[2] == 'b' else WHITE}{text[fen.end() :]}"


def is_position(text: str) -> bool:
    """Tell a position, even a mistyped one, from a transcript, which names cells."""
    head = cells_written(text)[:24]
    return not _CELL.search(head) and 2 * sum(map(_TILES.__contains__, head)) > max(len(head), 3)


def read_position(text: str, assumed: Side | None = None) -> tuple[list[Position], Side]:
    """Read a position that may be followed by moves.

    Return a list of that position and the one after each move, and the side that the text gives the
    turn to, even if it has to pass. `assumed` is the side to use if the text names none.
    """
    written = cells_written(text)
    for name, tile in zip(NAMES, written, strict=False):
        if tile not in _TILES:
            raise Refusal("reversi.position.tile", cell=name, tile=quote(tile.upper()))
    rest = written[64:]
    is_long = len(rest) > 1 and set(rest) <= set(_TILES) and rest[1:] != "--"
    # A side that stands apart must not be taken for the last cell of a board that lacks one.
    is_short = len(written) < 64 or (not rest and re.search(r"\S\S \S$", _tidy(text)))
    if is_long or is_short:
        raise Refusal("reversi.position.length", count=len(written))
    if named := _SIDE.match(rest):
        side = BLACK if named[1][0] in "x*b●黒" else WHITE
        rest = rest[named.end() :]
    elif rest and not _CELL.search(rest):
        raise Refusal("reversi.position.side", found=quote(rest))
    elif assumed:
        side = assumed
    else:
        raise Refusal("reversi.position.no_side")
    start = set_up("".join(_TILES[tile] for tile in written[:64]), side)
    return read_transcript(rest, start), side


def read_one_position(text: str) -> Position:
    """Return the position in a text that `write_position` wrote."""
    positions, _ = read_position(text)
    return positions[0]


def write_position(position: Position) -> str:
    return f"{position.board} {position.to_move or BLACK}"
