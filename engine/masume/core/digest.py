"""This module makes the short hashes that stand for boards, packs, games and files."""

from hashlib import sha256


def digest(content: str | bytes, length: int = 16) -> str:
    """Return the first hex digits of a SHA-256. Stored keys hold these, so they must not change.

    >>> digest("abc"), digest(b"abc", 8)
    ('ba7816bf8f01cfea', 'ba7816bf')
    """
    raw = content.encode(errors="replace") if isinstance(content, str) else content
    return sha256(raw).hexdigest()[:length]
