"""This is the only module that decodes the bytes of a user's file, or of a name in a ZIP, into
text.
"""

from collections.abc import Sequence
from math import inf

from masume.core.data import FILE_LIBRARIES, NotFetched
from masume.core.messages import Refusal

ENCODINGS = ("utf_8", "utf_16", "cp932", "cp1252")
ZIP_NAME_ENCODINGS = ("utf_8", "cp932", "cp437")
"""These encodings are tried for the names in a ZIP. Windows writes those in its console's code
page, which is never cp1252.
"""


def decode_text(
    content: bytes, refusal: type[Refusal] = Refusal, encodings: Sequence[str] = ENCODINGS
) -> str:
    """Detect the encoding of the bytes, and return their text without any byte order mark. Line
    ends are left as they are.

    >>> decode_text("表の練習".encode("cp932")), decode_text("d'été".encode("latin-1"))
    ('表の練習', "d'été")
    """
    try:
        from masume.core.files.charsets import from_bytes
    except ModuleNotFoundError as error:
        raise NotFetched(FILE_LIBRARIES) from error
    # charset-normalizer ranks encodings by how much the result looks like prose, which a board or a
    # short name does not. So reject none for its looks, and prefer UTF-8 whenever it is valid.
    readings = from_bytes(
        content, cp_isolation=list(encodings), threshold=inf, preemptive_behaviour=False
    )
    if not readings:
        raise refusal("file.not_text")
    return str(max(readings, key=lambda reading: reading.encoding == "utf_8"))
