"""Files of games: transcripts and positions, PGN, GGF and Othello Quest's JSON.

Listing a file only cuts it into games. A game's moves are checked when it is replayed.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TypedDict

from masume.core.messages import BadSave, Refusal
from masume.core.stored import read_json
from masume.games.reversi import notation
from masume.games.reversi.bitboard import NAMES
from masume.games.reversi.position import BLACK, OPENING, Position, Side

MOST_BYTES = 20 << 20
MOST_GAMES = 200_000
LONGEST_NAME = 80

_LINE_END = re.compile(r"\r\n?")
_TAG = re.compile(r'\[\s*(\w+)\s+"((?:[^"\\\n]|\\.|"(?!\s*\]))*+)"\s*\]')
_PGN_PART = re.compile(rf"{_TAG.pattern}|\{{[^{{}}]*+\}}|[;%#][^\n]*+|(?P<moves>[^\[{{;%#]++|.)")
_PGN_SPARE = re.compile(r"\$\d+|[!?]+|(\*|1/2-1/2|½-½)\s*$")
_GGF_PROPERTY = re.compile(r"(?<![A-Z])([A-Z]++)\[([^\]]*+)\]?")
_ROW = re.compile(r"\s*[1-8]?\s*((?:[^\s\d]\s*){8})[1-8]?\s*")
_NUMBER = re.compile(r"\s*(\d{1,3})[.):\s]")
_FIRST_MOVES = {NAMES[cell] for cell in OPENING.legal}


class Written(TypedDict):
    """One game, as its file has it."""

    line: int
    black: str
    white: str
    date: str
    event: str
    start: str
    """A position, which moves may follow. It is empty for the usual opening."""
    moves: str


def read_games(content: bytes) -> Iterator[Written]:
    if len(content) > MOST_BYTES:
        raise Refusal("reversi.file.too_large", megabytes=MOST_BYTES >> 20)
    try:
        text = _LINE_END.sub("\n", content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Refusal("reversi.file.not_utf8") from None
    if re.match(r'\s*\[?\s*\{\s*"', text):
        games = _quest_games(text)
    elif re.search(r"\(;\s*[A-Z]+\[", text):
        games = _ggf_games(text)
    elif re.search(r'^[ \t]*\[ *[A-Za-z]\w* +"', text, re.MULTILINE):
        games = _pgn_games(text)
    else:
        games = _plain_games(text)
    count = 0
    for count, game in enumerate(games, 1):
        if count > MOST_GAMES:
            raise Refusal("reversi.file.too_many", limit=MOST_GAMES)
        yield game
    if not count:
        raise Refusal("reversi.file.empty")


def replay(game: Written, assumed: Side | None = None) -> tuple[list[Position], Side]:
    """Every position of a game, and the side that its start gives the turn to."""
    if not game["start"]:
        return notation.read_transcript(game["moves"]), BLACK
    positions, side = notation.read_position(game["start"], assumed)
    return positions[:-1] + notation.read_transcript(game["moves"], positions[-1]), side


def _written(line: int, start: str = "", moves: str = "", **facts: object) -> Written:
    def fact(name: str) -> str:
        text = facts.get(name)
        words = "".join(c if c.isprintable() else " " for c in text) if type(text) is str else ""
        # PGN writes what is not known as `?` or `-`.
        return " ".join(words.split())[:LONGEST_NAME] if words.strip("?-. ") else ""

    return Written(
        line=line,
        black=fact("black"),
        white=fact("white"),
        date=fact("date"),
        event=fact("event"),
        start=start,
        moves=moves,
    )


def _pgn_games(text: str) -> Iterator[Written]:
    tags: dict[str, str] = {}
    moves, line, counted = "", 1, 0

    def game() -> Written:
        facts = {name: tags.get(name) for name in ("black", "white", "date", "event")}
        return _written(line, tags.get("fen", ""), _main_line(moves), **facts)

    for part in _PGN_PART.finditer(text):
        if part["moves"]:
            # What is already too long to replay need not grow.
            if not part["moves"].isspace() and len(moves) < 25 * notation.LONGEST_TEXT:
                moves += part["moves"] + " "
        elif part[1]:
            if moves or part[1].lower() in tags:
                yield game()
                tags, moves = {}, ""
            if not tags:
                line, counted = line + text.count("\n", counted, part.start()), part.start()
            tags[part[1].lower()] = part[2].replace('\\"', '"').replace("\\\\", "\\")
    yield game()


def _main_line(moves: str) -> str:
    """Without variations in brackets, marks such as `!?`, and a result that is no score."""
    kept, depth = [], 0
    for part in re.split(r"([()])", moves):
        depth += part == "("
        if depth <= 0:
            kept.append(part)
        depth -= part == ")"
    # An open bracket would silently hide the rest of the game. Left in, it is refused as a move.
    return _PGN_SPARE.sub(" ", " ".join((" ".join(kept) + " (" * (depth > 0)).split()))


def _ggf_games(text: str) -> Iterator[Written]:
    before, *bodies = text.split("(;")
    line = 1 + before.count("\n")
    for number, body in enumerate(bodies, 1):
        if ";)" not in body:
            raise Refusal("reversi.file.cut_short", number=number, line=line)
        found = _GGF_PROPERTY.findall(body)
        moves = [value.partition("/")[0] for name, value in found if name in ("B", "W")]
        has = dict(found)
        size, _, board = " ".join(has.get("BO", "8").split()).partition(" ")
        yield _written(
            line,
            board if size == "8" else f"{size} {board}",
            " ".join(moves),
            black=has.get("PB"),
            white=has.get("PW"),
            date=has.get("DT"),
            event=has.get("PC"),
        )
        line += body.count("\n")


def _quest_games(text: str) -> Iterator[Written]:
    """One game, a list of them, or one a line."""
    line = 1
    for part in re.split(r"(?<=\})[ \t]*\n(?=\s*\{)", text):
        try:
            found = read_json(part)
        except BadSave:
            raise Refusal("reversi.file.not_json", line=line) from None
        for game in found if isinstance(found, list) else [found]:
            yield _quest_game(game, line)
        line += part.count("\n") + 1


def _quest_game(game: Any, line: int) -> Written:
    match game:
        case {"position": {"moves": list(moves)}} | {"moves": list(moves)} if all(
            isinstance(move, dict) for move in moves
        ):
            # An entry with no move says how the game ended.
            cells = [str(move["m"]) for move in moves if "m" in move]
        case _:
            raise Refusal("reversi.file.no_moves", line=line)
    black = white = None
    match game:
        case {"players": [{"name": black}, {"name": white}]}:
            pass
    written = " ".join(notation.PASS if cell == "-" else cell for cell in cells)
    date = str(game.get("created") or "")[:10]
    return _written(line, "", written, black=black, white=white, date=date)


def _plain_games(text: str) -> Iterator[Written]:
    """A game a line, but for the rows of a position and a transcript that runs on."""
    game: Written | None = None
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if notation.is_blank(line) or "".join(line.lower().split()) == "abcdefgh":
                continue
            if (row := _ROW.fullmatch(line)) and notation.is_position(row[1]):
                line = row[1]
            if game and game["start"] and not game["moves"] and _completes(game["start"], line):
                game["start"] += f" {line}"
            elif game and not notation.is_position(line) and _runs_on(game, line):
                game["moves"] += f" {line}"
            else:
                if game:
                    yield game
                is_position = notation.is_position(line)
                game = _written(number, line) if is_position else _written(number, "", line)
        except Refusal as refusal:
            raise Refusal("reversi.file.line", line=number, why=refusal.message) from None
    if game:
        yield game


def _completes(start: str, line: str) -> bool:
    """Whether a line has more of a position's cells, or its side."""
    had, more = len(notation.cells_written(start)), len(notation.cells_written(line))
    if start.lstrip().startswith("[") and "]" not in start:
        return True
    return had + more <= 80 if had < 64 else had == 64 and not notation.is_position(line)


def _runs_on(game: Written, line: str) -> bool:
    """A line goes on with the game above if its number says so, or if it is no game of its own."""
    first = next(notation.words(line), None)
    if first is None:
        # A score, on a line of its own.
        return len(game["moves"]) < notation.LONGEST_TEXT
    if first != notation.PASS and first in game["moves"].lower():
        return False
    number = _number(line)
    if number > 1 and first not in _FIRST_MOVES:
        return True
    # A numbered list of games also counts up, but not in step with the moves.
    made = len(re.findall("[a-hA-H][1-8]", game["moves"]))
    is_in_step = number - 1 == made or abs(2 * (number - 1) - made) <= made // 8
    is_implied = is_in_step and _number(game["moves"]) == 1 if made else bool(game["start"])
    if not is_implied and first in _FIRST_MOVES and _is_legal(_written(0, "", line)):
        return False
    return _is_legal(game | {"moves": f"{game['moves']} {line}"})


def _number(line: str) -> int:
    numbered = _NUMBER.match(line)
    return int(numbered[1]) if numbered else 0


def _is_legal(game: Written) -> bool:
    with suppress(Refusal):
        return bool(replay(game))
    return False
