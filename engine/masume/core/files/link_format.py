"""The text of every link: `#/link/<version>/<base64url of a zlib stream>`.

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
# Mail wraps long lines, and a sentence may end right after a link.
_STRAY = re.compile(r"%[0-9A-Fa-f]{2}|[^\w-]", re.ASCII)


def encode_link(kind: str, text: str) -> str:
    version, content = (1, text.encode()) if kind == LEVEL else (2, f"{kind}\n{text}".encode())
    _refuse_over(len(content), _LIMITS[version])
    return f"#/link/{version}/{urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip('=')}"


def decode_link(link: str) -> tuple[str, bytes]:
    """The kind of thing that it holds, and the thing."""
    if not (parts := _LINK.fullmatch(link)):
        raise Refusal("link.damaged")
    if (version := int(parts[1])) not in _LIMITS:
        raise Refusal("link.newer")
    limit = _LIMITS[version]
    # Encoding makes nothing twice as long.
    _refuse_over(len(link) // 2, limit)
    text, stream = _STRAY.sub("", parts[2] or ""), zlib.decompressobj()
    try:
        # A link that was cut off still decodes once it is padded. zlib then finds it incomplete.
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
