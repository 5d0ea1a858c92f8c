"""An importer for the page's precompiled bytecode.

It replaces Python's `zipimport`, which would read and decode each module twice.
"""

import marshal
import sys
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import LazyLoader

# Importing `typing` this early would be slow. Python 3.14 does not evaluate annotations anyway.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_HEADER_BYTES = 16
_LAZY = ("_colorize",)
"""Modules that load on first use, since they are slow and are needed only to print a traceback."""


class BytecodeFinder:
    def __init__(self, archive: str, read: Callable[[str], bytes]) -> None:
        """Find modules through `read`, which returns a file or raises `KeyError` or `OSError`."""
        self._archive, self._read = archive, read

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file in (f"{stem}.pyc", f"{stem}/__init__.pyc"):
            try:
                loader: Any = BytecodeLoader(self._read(file))
            except (KeyError, OSError):
                continue
            spec = ModuleSpec(
                name,
                LazyLoader(loader) if name in _LAZY else loader,
                origin=f"{self._archive}/{file}",
                is_package=file.endswith("/__init__.pyc"),
            )
            spec.has_location = True
            return spec
        return None


class BytecodeLoader:
    def __init__(self, pyc: bytes) -> None:
        self._pyc = pyc

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: object) -> None:
        exec(marshal.loads(self._pyc[_HEADER_BYTES:]), vars(module))


def import_from(archive: str, read: Callable[[str], bytes]) -> None:
    sys.meta_path.insert(sys.meta_path.index(PathFinder), BytecodeFinder(archive, read))
