"""The one place where the bytes of a user's file, or of a name in a ZIP, become text."""

from collections.abc import Sequence
from math import inf

from masume.core.data import NotFetched
from masume.core.messages import Refusal

ENCODINGS = ("utf_8", "utf_16", "cp932", "cp1252")
ZIP_NAME_ENCODINGS = ("utf_8", "cp932", "cp437")
"""Windows writes the names in a ZIP in its console's code page, which is never cp1252."""
DECODER = "masume/core/files/charsets.bin"
"""The page's copy of charset-normalizer and the codecs, fetched when a file is first opened."""


def decode_text(
    content: bytes, refusal: type[Refusal] = Refusal, encodings: Sequence[str] = ENCODINGS
) -> str:
    """Return the text without its byte order mark. Line ends are left as they are.

    >>> decode_text("表の練習".encode("cp932")), decode_text("d'été".encode("latin-1"))
    ('表の練習', "d'été")
    """
    try:
        from masume.core.files.charsets import from_bytes
    except ModuleNotFoundError as error:
        raise NotFetched(DECODER) from error
    # The library ranks readings by how much each looks like prose, which a board or a short name
    # does not. So none is ruled out for its looks, and its UTF-8 reading is taken if it has one.
    readings = from_bytes(
        content, cp_isolation=list(encodings), threshold=inf, preemptive_behaviour=False
    )
    if not readings:
        raise refusal("file.not_text")
    return str(max(readings, key=lambda reading: reading.encoding == "utf_8"))
