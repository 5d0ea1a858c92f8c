"""Reads files of games: transcripts and positions, PGN, GGF, WTHOR and Othello Quest's JSON.

Listing a file only cuts it into games. A game's moves are checked when it is replayed.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from masume.core.files.decoding import decode_text
from masume.core.files.stored import read_json
from masume.core.files.text_input import with_line_feeds
from masume.core.messages import BadSave, Refusal
from masume.games.reversi.files import pgn, wthor
from masume.games.reversi.files.written import Written, replay, written
from masume.games.reversi.rules import notation
from masume.games.reversi.rules.bitboard import NAMES
from masume.games.reversi.rules.position import OPENING

MOST_BYTES = 20 << 20
MOST_GAMES = 200_000

_QUEST = re.compile(r'\s*+\[?+\s*+\{\s*+"')
# A name in either format may look like the other, so the mark that comes first decides.
_GGF_OR_PGN = re.compile(r'(?P<ggf>\(;\s*+[A-Z]++\[)|^[ \t]*+\[ *+[A-Za-z]\w*+ ++"', re.MULTILINE)
_GGF_PROPERTY = re.compile(r"(?<![A-Z])([A-Z]++)\[([^\]]*+)\]?")
_ROW = re.compile(r"\s*+[1-8]?\s*+((?:[^\s\d]\s*+){8})[1-8]?\s*")
_NUMBER = re.compile(r"\s*(\d{1,3})[.):\s]")
_FIRST_MOVES = {NAMES[cell] for cell in OPENING.legal}


def read_games(content: bytes | str) -> Iterator[Written]:
    """List the games in a file's bytes, or in text that was pasted."""
    if len(content) > MOST_BYTES:
        raise Refusal("reversi.file.too_large", megabytes=MOST_BYTES >> 20)
    if isinstance(content, str):
        games = _text_games(content)
    elif wthor.is_wthor(content):
        games = wthor.read_games(content)
    else:
        games = _text_games(decode_text(content))
    count = 0
    for count, game in enumerate(games, 1):
        if count > MOST_GAMES:
            raise Refusal("reversi.file.too_many", limit=MOST_GAMES)
        yield game
    if not count:
        raise Refusal("reversi.file.empty")


def read_one_game(text: str) -> Written:
    """Return the game in a pasted text. A blank text is the usual opening."""
    games = read_games(text) if text.strip() else iter([written(1)])
    first = next(games)
    if second := next(games, None):
        raise Refusal("reversi.file.several", line=second["line"])
    return first


def _text_games(text: str) -> Iterator[Written]:
    text = with_line_feeds(text)
    if _QUEST.match(text):
        return _quest_games(text)
    if mark := _GGF_OR_PGN.search(text):
        return _ggf_games(text) if mark["ggf"] else pgn.read_games(text)
    return _plain_games(text)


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
        yield written(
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
    """Yield the games in Othello Quest's JSON, which is one game, a list, or one game a line."""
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
    transcript = " ".join(notation.PASS if cell == "-" else cell for cell in cells)
    date = str(game.get("created") or "")[:10]
    return written(line, "", transcript, black=black, white=white, date=date)


def _plain_games(text: str) -> Iterator[Written]:
    """Yield the games in plain text. Each has a line of its own, except that a position may be
    written in rows, and a transcript may continue over several lines.
    """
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
                game = written(number, line) if is_position else written(number, "", line)
        except Refusal as refusal:
            raise Refusal("reversi.file.line", line=number, why=refusal.message) from None
    if game:
        yield game


def _completes(start: str, line: str) -> bool:
    """Whether a line continues the position in `start`, with more cells or the side to move."""
    had, more = len(notation.cells_written(start)), len(notation.cells_written(line))
    if start.lstrip().startswith("[") and "]" not in start:
        return True
    return had + more <= 80 if had < 64 else had == 64 and not notation.is_position(line)


def _runs_on(game: Written, line: str) -> bool:
    """Whether a line continues the game above it. It does if its move number says so, or if it
    cannot be a game of its own.
    """
    if len(game["moves"]) > notation.LONGEST_TEXT:
        raise Refusal("reversi.text.too_long", limit=notation.LONGEST_TEXT)
    first = next(notation.words(line), None)
    if first is None:
        # A line with no move in it, such as a score, belongs to the game above.
        return True
    if first != notation.PASS and first in game["moves"].lower():
        return False
    number = _number(line)
    if number > 1 and first not in _FIRST_MOVES:
        return True
    # A numbered list of games also counts up, but not in step with the moves.
    made = len(re.findall("[a-hA-H][1-8]", game["moves"]))
    is_in_step = number - 1 == made or abs(2 * (number - 1) - made) <= made // 8
    is_implied = is_in_step and _number(game["moves"]) == 1 if made else bool(game["start"])
    if not is_implied and first in _FIRST_MOVES and _is_legal(written(0, "", line)):
        return False
    return _is_legal(game | {"moves": f"{game['moves']} {line}"})


def _number(line: str) -> int:
    numbered = _NUMBER.match(line)
    return int(numbered[1]) if numbered else 0


def _is_legal(game: Written) -> bool:
    with suppress(Refusal):
        return bool(replay(game))
    return False
