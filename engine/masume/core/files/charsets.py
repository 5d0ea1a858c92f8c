"""This module wraps charset-normalizer. In the site's wheel it is replaced by a copy of that
library, so that the wheel has no dependencies.
"""

from charset_normalizer import from_bytes

__all__ = ["from_bytes"]
