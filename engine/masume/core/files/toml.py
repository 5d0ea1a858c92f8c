"""This module wraps tomli, which reads TOML 1.1 on every version of Python. In the site's wheel it
is replaced by a copy of tomli, so that the wheel has no dependencies.
"""

from tomli import TOMLDecodeError, loads

__all__ = ["TOMLDecodeError", "loads"]
