"""This module recognises the kind of a chosen file, so that any Open or Import button can send it
to the right screen.
"""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from masume.core.file_kinds import GAME_FILES, LEVEL_FILES, FileKind
from masume.core.files.decoding import decode_text
from masume.features.packs import Upload
from masume.games import GAME_IDS, find_game

_SHARED_KINDS = {
    "export": FileKind("#/yours", (), rb'"masume"\s*+:\s*+"backup"'),
    "game": GAME_FILES,
    "levels": LEVEL_FILES,
}


class Destination(TypedDict):
    kind: str
    """This is `export`, `game`, `levels`, or the id of a game with a screen for such files."""
    screen: str


def destination(openings: Sequence[Upload], own: str) -> Destination | None:
    """Return the screen that should open these files, judging by the first bytes of each.

    `own` is the kind of file that the current screen opens. Return None if that screen should keep
    them, because one is of its kind or none is recognised.
    """

    # An export or a level may contain text that looks like a game's own file, so test for the
    # shared kinds before the games' kinds.
    names = [*_SHARED_KINDS, *GAME_IDS]
    found = [next(_destinations(each, names), None) for each in openings]
    known = [each for each in found if each]
    return known[0] if known and all(each["kind"] != own for each in known) else None


def _destinations(opening: Upload, names: Sequence[str]) -> Iterator[Destination]:
    """Yield a destination for each kind in `names` that the file matches. This is lazy, so that a
    game is not imported once an earlier kind has matched.
    """
    for name in names:
        kind = _SHARED_KINDS.get(name) or find_game(name).files
        if kind and kind.includes(opening["name"], opening["content"]):
            yield Destination(kind=name, screen=kind.screen)


def text_of(content: bytes) -> str:
    return decode_text(content)


OPS = (destination, text_of)
