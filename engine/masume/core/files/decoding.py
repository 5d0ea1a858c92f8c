"""This is the only module that decodes the bytes of a user's file, or of a name in a ZIP, into
text.
"""

import re
from collections.abc import Sequence
from math import inf

from masume.core.data import FILE_LIBRARIES, NotFetched
from masume.core.messages import Refusal

ENCODINGS = ("utf_8", "utf_16", "cp932", "cp1252")
_ZIP_NAME_ENCODINGS = ("utf_8", "cp932", "cp437")
"""Windows writes the names in a ZIP in its console's code page, which is never cp1252."""

# In Shift JIS, kana begin with the byte 0x82 or 0x83, and common kanji with one up to 0x98. Latin-1
# has curly quotes and dashes among the latter, so kanji count only as a whole word.
_JAPANESE = re.compile(rb"[\x82\x83]|(?<![\w\x80-\xff])(?:[\x81-\x98].)++(?![A-Za-z])")
_PERHAPS_JAPANESE = re.compile(rb"[\x81-\x98]")


def decode_text(content: bytes, refusal: type[Refusal] = Refusal) -> str:
    """Return the text of a file, without any byte order mark. Line ends are left as they are.

    Many files are well formed both as Shift JIS and as Latin-1. One that is not clearly either is
    refused, since a wrong guess would garble its words for good.

    >>> decode_text("表の練習".encode("cp932")), decode_text("d'été".encode("latin-1"))
    ('表の練習', "d'été")
    """
    readings = _readings(content, ENCODINGS, refusal)
    best = next(iter(readings))
    if best.startswith("utf") or not {"cp932", "cp1252"} <= readings.keys():
        return readings[best]
    if _JAPANESE.search(content):
        return readings["cp932"]
    if best == "cp1252" and not _PERHAPS_JAPANESE.search(content):
        return readings[best]
    line = next(number for number, each in enumerate(content.splitlines(), 1) if not each.isascii())
    raise refusal("file.which_encoding", line=line)


def decode_names(names: Sequence[bytes]) -> list[str]:
    """Return the text of the names in a ZIP. They are decoded together, since one short name is
    too little to detect an encoding from.
    """
    lines = b"\n".join(name.replace(b"\n", b" ") for name in names)
    return next(iter(_readings(lines, _ZIP_NAME_ENCODINGS, Refusal).values())).split("\n")


def _readings(content: bytes, encodings: Sequence[str], refusal: type[Refusal]) -> dict[str, str]:
    """Return the text in each of these encodings that fits the bytes, with the likeliest first."""
    try:
        from masume.core.files.charsets import from_bytes
    except ModuleNotFoundError as error:
        raise NotFetched(FILE_LIBRARIES) from error
    # charset-normalizer ranks encodings by how much the result looks like prose, which a board or a
    # short name does not. So reject none for its looks, and prefer UTF-8 whenever it is valid.
    found = from_bytes(
        content, cp_isolation=list(encodings), threshold=inf, preemptive_behaviour=False
    )
    if not found:
        raise refusal("file.not_text")
    ranked = sorted(found, key=lambda reading: reading.encoding != "utf_8")
    return {reading.encoding: str(reading) for reading in ranked}
