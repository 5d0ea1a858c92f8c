"""The site's wheel has charset-normalizer itself here, so that it needs no other package."""

from charset_normalizer import from_bytes

__all__ = ["from_bytes"]
