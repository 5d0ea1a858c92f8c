"""TOML 1.1, on every Python. The site's wheel has tomli itself here, so it needs no other."""

from tomli import TOMLDecodeError, loads

__all__ = ["TOMLDecodeError", "loads"]
