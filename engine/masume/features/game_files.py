"""This module reads a one-file game from a file or a link, and makes its link. It never runs the
game, so the page's own engine can do all of it.
"""

from typing import TypedDict

from masume.core.digest import digest
from masume.core.files.decoding import decode_text
from masume.core.files.game_heading import Heading, heading
from masume.core.files.link_format import decode_link, encode_link
from masume.core.files.text_input import with_line_feeds
from masume.core.limits import GAME_BYTES, GAME_KILOBYTES
from masume.core.messages import Refusal
from masume.core.records import Entry
from masume.storage.drafts import read_draft

LINK_KIND = "game"


class ArrivingGame(Heading):
    id: str
    """This is where the game is stored. Games with the same title have the same id."""
    separateId: str
    """This is where it is stored if the player says that it is no version of the other game."""
    source: str


class StoredGame(TypedDict):
    source: str
    others: list[str]
    """These are the texts of the game's other versions, oldest first."""


def read_file(content: bytes) -> str:
    """Return the text of a game's file, with one kind of line ending."""
    _refuse_large(content)
    return with_line_feeds(decode_text(content))


def link_to_game(source: str) -> str:
    content = source.encode(errors="replace")
    _refuse_large(content)
    return encode_link(LINK_KIND, content.decode())


def read_link(link: str) -> str:
    _refuse_large(content := decode_link(link)[1])
    return content.decode(errors="replace")


def arriving(source: str) -> ArrivingGame:
    """Describe a game that has come from someone else."""
    found = heading(source)
    by_title, by_text = _id_of(found["title"] or source), _id_of(source)
    return ArrivingGame(**found, id=by_title, separateId=by_text, source=source)


def _id_of(text: str) -> str:
    return "got-" + digest(text)


def read_stored(entry: Entry) -> StoredGame:
    try:
        game = read_draft(entry)
    except Refusal:
        raise Refusal("game_file.not_here") from None
    return StoredGame(source=game.source, others=list(game.undo))


def _refuse_large(content: bytes) -> None:
    if len(content) > GAME_BYTES:
        raise Refusal("game_file.too_large", limit=GAME_KILOBYTES)


OPS = (heading, read_file, link_to_game, read_link, arriving, read_stored)
