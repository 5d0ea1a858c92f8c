"""This module makes and opens links that hold a level and the moves played on it.
`core/files/link_format.py` defines their encoding.
"""

from collections.abc import Sequence
from typing import TypedDict

from masume.core.digest import digest
from masume.core.files.link_format import LEVEL, decode_link, encode_link
from masume.core.game import Puzzle
from masume.core.level import Level, Move, write_level
from masume.core.limits import SAVED_MOVES
from masume.core.messages import Refusal
from masume.core.ops import Context
from masume.core.play.save import Save
from masume.core.tasks import Task
from masume.games import load_level


def write_link(level: Level, moves: Sequence[Move] = ()) -> str:
    if len(moves) > SAVED_MOVES:
        raise Refusal("link.too_many_moves", limit=SAVED_MOVES)
    return encode_link(LEVEL, f"{' '.join(moves)}\n{write_level(level)}")


def read_link(link: str) -> tuple[Puzzle, list[Move]]:
    """Return the level and the moves in a link. The moves are not yet known to be legal: the caller
    checks them by playing them.
    """
    kind, content = decode_link(link)
    if kind != LEVEL:
        raise Refusal("link.newer")
    line, _, file = content.partition(b"\n")
    moves = line.decode(errors="replace").split()
    if len(moves) > SAVED_MOVES:
        raise Refusal("link.too_many_moves", limit=SAVED_MOVES)
    try:
        return load_level(file.decode(errors="surrogateescape")), moves
    except Refusal as refusal:
        raise Refusal("link.unplayable", cause=refusal.message) from None


class OpenedLink(TypedDict):
    game: str
    name: str
    """This is the level's address within its game, such as `shared/<hash>`."""
    source: str
    save: str
    isReplay: bool


def open_link(link: str) -> Task[OpenedLink]:
    """Return the link's level, with a save in which the link's moves have been played."""
    puzzle, moves = read_link(link)
    save, source = Save(puzzle), write_level(puzzle.level)
    for move in moves:
        try:
            save.session.play(move)
        except Refusal as refusal:
            raise Refusal("link.unplayable", cause=refusal.message) from None
        yield
    # Name the save by a hash of the link's contents, so that opening a link never overwrites
    # another save.
    mark = digest(f"{' '.join(moves)}\n{source}")
    return {
        "game": puzzle.game.id,
        "name": f"shared/{mark}",
        "source": source,
        "save": save.write(),
        "isReplay": bool(moves) and save.session.status != "playing",
    }


def link_to_level(level: str) -> str:
    return write_link(load_level(level).level)


def link_to_position(context: Context) -> str:
    return write_link(context.session.puzzle.level, context.session.line)


def with_level(link: str, level: str) -> str:
    """Return a link with the same moves as `link` but with this level file, which must have the
    same board. The file may differ in other ways, such as by having a par.
    """
    return write_link(load_level(level).level, read_link(link)[1])


def kind_of_link(link: str) -> str:
    """Return what the link holds: `level`, `pack`, `learn`, or the id of a game that opens it on a
    screen of its own.
    """
    return decode_link(link)[0]


OPS = (kind_of_link, open_link, link_to_level, link_to_position, with_level)
