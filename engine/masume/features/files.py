"""What kind of file the player has chosen, so that any Open or Import button takes any file."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from masume.core.file_kinds import LEVEL_FILES, FileKind
from masume.core.files.decoding import decode_text
from masume.features.packs import Upload
from masume.games import GAME_IDS, find_game

_SHARED_KINDS = {
    "export": FileKind("#/yours", (), rb'"masume"\s*+:\s*+"backup"'),
    "levels": LEVEL_FILES,
}


class Destination(TypedDict):
    kind: str
    """`export`, `levels`, or the id of the game that has a screen for such files."""
    screen: str


def destination(openings: Sequence[Upload], own: str) -> Destination | None:
    """Return where the files belong, given the first bytes of each and the kind that the asking
    screen opens. None leaves them with that screen: one of them is its own, or none is known.
    """

    # An export or a level may hold what looks like a game's own file, so those are tried first.
    names = [*_SHARED_KINDS, *GAME_IDS]
    found = [next(_destinations(each, names), None) for each in openings]
    known = [each for each in found if each]
    return known[0] if known and all(each["kind"] != own for each in known) else None


def _destinations(opening: Upload, names: Sequence[str]) -> Iterator[Destination]:
    """Yield each kind that a file may be. A game is imported only when its turn comes."""
    for name in names:
        kind = _SHARED_KINDS.get(name) or find_game(name).files
        if kind and kind.includes(opening["name"], opening["content"]):
            yield Destination(kind=name, screen=kind.screen)


def text_of(content: bytes) -> str:
    return decode_text(content)


OPS = (destination, text_of)
