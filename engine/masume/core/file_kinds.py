"""This module recognises kinds of file, so that any Open button can send a file to the right
screen.
"""

import re
from typing import NamedTuple


class FileKind(NamedTuple):
    screen: str
    """This is the address of the screen that opens such files."""
    suffixes: tuple[str, ...]
    sign: bytes
    """This regular expression matches near the start of such a file, ignoring letter case."""

    def includes(self, name: str, opening: bytes) -> bool:
        """Return whether a file is of this kind, given its name and its first bytes.

        >>> FileKind("#/", (".map",), rb"^type ").includes("a.txt", "TYPE octile".encode("utf-16"))
        True
        """
        # All the encodings that Masume reads write ASCII with the same bytes, once UTF-16's zero
        # bytes are removed.
        letters = opening.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff").replace(b"\r", b"\n")
        found = re.search(self.sign, letters, re.IGNORECASE | re.MULTILINE)
        return bool(found) or name.lower().endswith(self.suffixes)


LEVEL_FILES = FileKind(
    "#/yours", (".toml", ".zip"), rb"""\APK[\3\5]|^[ \t]*+["']?(game|grid)["']?[ \t]*+="""
)
"""This recognises a level file, a `pack.toml` or a pack's ZIP."""
GAME_FILES = FileKind("#/play", (".py", ".py.txt"), rb"(?-i:^(TILES|LEVELS)[ \t]*+[=:])")
"""This recognises a game that is written as one Python file."""


def name_in_pack(name: str, content: bytes) -> str:
    """Return the name under which a chosen file counts in a pack, where levels end in `.toml`.

    Notepad adds `.txt` to the name that is typed, and a chat app may drop the suffix.

    >>> [name_in_pack(name, b"game = 'x'") for name in ("a.toml", "a.toml.txt", "a.txt", "a")]
    ['a.toml', 'a.toml', 'a.toml', 'a.toml']
    >>> name_in_pack("pack.toml.txt", b""), name_in_pack("notes.txt", b"Hello")
    ('pack.toml', 'notes.txt')
    """
    bare = re.sub(r"(?i)\.txt\Z", "", name)
    if bare.lower().endswith(".toml"):
        return bare
    return f"{bare}.toml" if LEVEL_FILES.includes("", content) else name
