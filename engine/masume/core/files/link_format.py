"""This module encodes and decodes links, which have the form `#/link/<version>/<base64url of a zlib
stream>`.

Version 1 holds a level. Version 2 holds any other kind of thing, named on its first line.
"""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from masume.core.limits import LEVEL_BYTES, PACK_BYTES
from masume.core.messages import Refusal

LEVEL = "level"
_LIMITS = {1: LEVEL_BYTES, 2: PACK_BYTES}
_LINK = re.compile(r"#/link/([1-9][0-9]{0,5})\b(/.*)?")
# These characters are ignored in a link, since email wraps long lines and punctuation may follow a
# link in a sentence.
_STRAY = re.compile(r"%[0-9A-Fa-f]{2}|[^\w-]", re.ASCII)


def encode_link(kind: str, text: str) -> str:
    version, content = (1, text.encode()) if kind == LEVEL else (2, f"{kind}\n{text}".encode())
    _refuse_over(len(content), _LIMITS[version])
    return f"#/link/{version}/{urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip('=')}"


def decode_link(link: str) -> tuple[str, bytes]:
    """Return the kind of thing that the link holds, such as `level`, and its decompressed bytes."""
    if not (parts := _LINK.fullmatch(link)):
        raise Refusal("link.damaged")
    if (version := int(parts[1])) not in _LIMITS:
        raise Refusal("link.newer")
    limit = _LIMITS[version]
    # Refuse a huge link before decoding it. No valid link is twice as long as its contents' limit.
    _refuse_over(len(link) // 2, limit)
    text, stream = _STRAY.sub("", parts[2] or ""), zlib.decompressobj()
    try:
        # A truncated link still decodes once it is padded. zlib then reports it as incomplete.
        packed = urlsafe_b64decode(text[: len(text) - (len(text) % 4 == 1)] + "==")
        content = stream.decompress(packed, limit + 1)
    except zlib.error:
        raise Refusal("link.damaged") from None
    _refuse_over(len(content), limit)
    if not stream.eof:
        raise Refusal("link.cut_off")
    if stream.unused_data:
        raise Refusal("link.damaged")
    if version == 1:
        return LEVEL, content
    kind, _, rest = content.partition(b"\n")
    return kind.decode(errors="replace"), rest


def _refuse_over(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal("link.too_long", limit=limit // 1024)
