"""The ops that turn a file of games into a study, and a study into a file."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from masume.core.level import Move
from masume.core.tasks import Task
from masume.games.reversi.files import game_files, pgn
from masume.games.reversi.files.written import Written, replay
from masume.games.reversi.records.players import Players
from masume.games.reversi.rules.position import Side
from masume.games.reversi.study import record
from masume.games.reversi.study.game import study_of
from masume.games.reversi.study.game_writing import write_ggf, write_pgn


class Chosen(TypedDict):
    id: str
    saved: str
    lines: list[str]
    """The variations that the file has."""


def list_games(content: bytes | str) -> Task[list[Written]]:
    games = []
    for game in game_files.read_games(content):
        games.append(game)
        yield
    return games


def choose_game(game: Written, side: Side | None = None, now: int = 0) -> Chosen:
    """Return the study of a listed game. `side` is to move if its position names no side."""
    positions, _ = replay(game, side)
    chosen = study_of(positions)._replace(
        black=game["black"], white=game["white"], date=game["date"], event=game["event"], edited=now
    )
    found = pgn.annotations(game["tree"], positions[0])
    comments = sorted((line, " ".join(texts)) for line, texts in found.items() if texts)
    chosen = chosen.with_lines(list(found))._replace(comments=tuple(comments))
    return Chosen(id=chosen.id, saved=record.write(chosen), lines=list(chosen.variations))


def restore_lines(saved: str, lines: Sequence[str], now: int) -> str:
    """Return the entry with a file's variations in it, even if the player had deleted them."""
    return record.updated(saved, record.read(saved).with_lines(lines), now)


def write_study(
    saved: str, form: Literal["pgn", "ggf"], line: Sequence[Move], names: Players | None = None
) -> str:
    """Return a study as the text of a file. `line` is the line on screen, and `names` replace the
    players' ids in a game that was played here.
    """
    kept = record.read(saved)
    if names:
        kept = kept._replace(black=names["black"], white=names["white"])
    return (write_pgn if form == "pgn" else write_ggf)(kept, "".join(line))
