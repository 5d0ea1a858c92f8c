"""Masume: grid games that show their thinking, and their algorithms for any map.

>>> import masume
>>> masume.flow_field(["..#.", ".~.."], goals=[(3, 0)]).distance
[[7, 6, -1, 0], [6, 3, 2, 1]]

docs/library.md describes the rest.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.3.0"

if TYPE_CHECKING:
    from masume.library import *  # noqa: F403
else:
    # The library is imported lazily, because the page imports this package at start-up and never
    # uses the library.
    def __getattr__(name: str) -> object:
        library = import_module("masume.library")
        if name != "__all__" and name not in library.__all__:
            raise AttributeError(f"module 'masume' has no attribute {name!r}")
        globals()[name] = value = getattr(library, name)
        return value

    def __dir__() -> list[str]:
        return import_module("masume.library").__all__
