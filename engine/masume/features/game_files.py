"""This module reads a one-file game from a file or a link, and makes its link. It never runs the
game, so the page's own engine can do all of it.
"""

from contextlib import suppress
from typing import Literal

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
RECEIVED_ID = "got-"
"""The id of a game from a link or a file begins with this."""


class StoredGame(Heading):
    source: str
    others: list[str]
    """These are the texts of the game's other versions, ending with the one in play last."""


class ArrivingGame(StoredGame):
    id: str
    """This is the id of the stored game that this one is a version of, or else a new id."""
    separateId: str
    """This is where it is stored if the player says that it is no version of the other game."""
    standing: Literal["unknown", "current", "earlier", "new_version"]
    """This says what the text is to the stored game. It is "unknown" if there is no such game."""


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


def arriving(source: str, games: dict[str, Entry]) -> ArrivingGame:
    """Describe a game that has come from someone else. `games` has stored records, by id. Of the
    received games with its title, it is a version of the one whose code is most like it.
    """
    found, stored = heading(source), {}
    for game_id, entry in games.items():
        with suppress(Refusal):
            game = read_stored(entry)
            is_alike = game["source"] == source or game["title"] == found["title"] != ""
            if is_alike and game_id.startswith(RECEIVED_ID):
                stored[game_id] = [*game["others"], game["source"]]
    usual_id = RECEIVED_ID + digest(found["title"] or source)
    game_id = max(stored, key=lambda each: _likeness(source, stored[each]), default=usual_id)
    texts = stored.get(game_id, [])
    described = ArrivingGame(
        **found,
        source=source,
        others=[text for text in texts if text != source],
        id=game_id,
        separateId=RECEIVED_ID + digest(source),
        standing="new_version" if texts else "unknown",
    )
    if source in texts:
        described["standing"] = "current" if source == texts[-1] else "earlier"
    return described


def _likeness(source: str, versions: list[str]) -> tuple[bool, float]:
    """Return whether the text is one of the versions, and the largest share of lines that it has in
    common with any of them.
    """
    own = set(source.split("\n"))
    others = (set(version.split("\n")) for version in versions)
    return source in versions, max(len(own & lines) / len(own | lines) for lines in others)


def read_stored(entry: Entry) -> StoredGame:
    try:
        game = read_draft(entry)
    except Refusal:
        raise Refusal("game_file.not_here") from None
    return StoredGame(**heading(game.source), source=game.source, others=list(game.undo))


def fingerprint(source: str) -> str:
    """Return a hash of a text, by which the page remembers that the text may run."""
    return digest(source, 32)


def _refuse_large(content: bytes) -> None:
    if len(content) > GAME_BYTES:
        raise Refusal("game_file.too_large", limit=GAME_KILOBYTES)


OPS = (heading, read_file, link_to_game, read_link, arriving, read_stored, fingerprint)
