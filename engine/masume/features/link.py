"""A link holds a level and the moves made on it, the computer's too.

#/link/1/<base64url of zlib of: the moves on one line, then the level's file>
"""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from hashlib import sha256
from typing import TypedDict

from masume.core.game import Puzzle
from masume.core.level import Level, Move, write_level
from masume.core.limits import LEVEL_BYTES, LEVEL_KILOBYTES, SAVED_MOVES
from masume.core.messages import Refusal
from masume.core.ops import Context
from masume.core.save import Save
from masume.core.tasks import Task
from masume.games import load_level

VERSION = 1
_LINK = re.compile(r"#/link/([1-9][0-9]{0,5})/(.*)")
_LONGEST = 2 * LEVEL_BYTES
"""Of the text of a link. Packing makes nothing more than a third longer."""
# Mail wraps long lines, and a sentence may end right after a link.
_STRAY = re.compile(r"%[0-9A-Fa-f]{2}|[^\w-]", re.ASCII)


def write_link(level: Level, moves: Sequence[Move] = ()) -> str:
    if len(moves) > SAVED_MOVES:
        raise Refusal("link.too_many_moves", limit=SAVED_MOVES)
    payload = f"{' '.join(moves)}\n{write_level(level)}".encode()
    if len(payload) > LEVEL_BYTES:
        raise Refusal("link.too_long", limit=LEVEL_KILOBYTES)
    return f"#/link/{VERSION}/{urlsafe_b64encode(zlib.compress(payload, 9)).decode().rstrip('=')}"


def read_link(link: str) -> tuple[Puzzle, list[Move]]:
    """The moves have yet to be checked, by playing them."""
    line, _, file = _unpacked(link).partition(b"\n")
    moves = line.decode(errors="replace").split()
    if len(moves) > SAVED_MOVES:
        raise Refusal("link.too_many_moves", limit=SAVED_MOVES)
    try:
        return load_level(file), moves
    except Refusal as refusal:
        raise Refusal("link.unplayable", cause=refusal.message) from None


def _unpacked(link: str) -> bytes:
    if len(link) > _LONGEST:
        raise Refusal("link.too_long", limit=LEVEL_KILOBYTES)
    if (version := re.match(r"#/link/([0-9]{1,6})\b", link)) and int(version[1]) > VERSION:
        raise Refusal("link.newer")
    if not (parts := _LINK.fullmatch(link)):
        raise Refusal("link.damaged")
    text, stream = _STRAY.sub("", parts[2]), zlib.decompressobj()
    try:
        # Pad a truncated link so that it decodes. zlib then shows that it was truncated.
        packed = urlsafe_b64decode(text[: len(text) - (len(text) % 4 == 1)] + "==")
        payload = stream.decompress(packed, LEVEL_BYTES + 1)
    except zlib.error:
        raise Refusal("link.damaged") from None
    if len(payload) > LEVEL_BYTES:
        raise Refusal("link.too_long", limit=LEVEL_KILOBYTES)
    if not stream.eof:
        raise Refusal("link.cut_off")
    if stream.unused_data:
        raise Refusal("link.damaged")
    return payload


class OpenedLink(TypedDict):
    game: str
    name: str
    """The level's address within its game."""
    source: str
    save: str
    isReplay: bool


def open_link(link: str) -> Task[OpenedLink]:
    """The level, and a save that stands at the end of the link's moves."""
    puzzle, moves = read_link(link)
    save, source = Save(puzzle), write_level(puzzle.level)
    for move in moves:
        try:
            save.session.play(move)
        except Refusal as refusal:
            raise Refusal("link.unplayable", cause=refusal.message) from None
        yield
    # Each link has a save of its own, so opening one can overwrite nothing.
    mark = sha256(f"{' '.join(moves)}\n{source}".encode()).hexdigest()[:16]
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


OPS = (open_link, link_to_level, link_to_position)
