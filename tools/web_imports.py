"""Check that the JavaScript imports only from lower layers: `python -m tools.web_imports`."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.paths import WEB

LAYERS = [
    ["main.js", "check-arrival.js"],
    ["routes.js", "offline.js"],
    ["games/nightfall"],
    ["games/*"],
    ["screens/home.js", "screens/links.js", "screens/settings.js", "screens/yours"],
    ["screens/game-file"],
    ["screens/pack", "screens/learn", "screens/studio"],
    ["screens/daily", "screens/endless", "screens/workshop"],
    ["screens/replay.js"],
    ["screens/play"],
    ["ui"],
    ["board"],
    ["locales"],
    ["store"],
    ["engine"],
    ["model", "queue.js", "sleep.js"],
]
"""The layers, highest first. Each may import only from lower rows, and `model` from no npm package.
"""

_UNCHECKED = ("node_modules", "generated", "build", "tests", "service-worker.js")
_IMPORT = re.compile(r"""(?:\bfrom |\bimport\(|^import )"([^"]+)\"""", re.MULTILINE)
_TYPES = ("types", "generated/")


def place(path: str) -> tuple[int, str] | None:
    """Return the index of a file's row in `LAYERS` and the part that it is in, or None."""
    for row, parts in enumerate(LAYERS):
        for part in parts:
            if found := re.match(rf"{part.replace('*', '[^/]+')}(?=/|$)", path):
                return row, found[0]
    return None


def faults(web: Path = WEB) -> Iterator[str]:
    tops = [top for top in web.iterdir() if top.name not in _UNCHECKED]
    for file in sorted(
        each for top in tops for each in (top, *top.rglob("*.js")) if each.suffix == ".js"
    ):
        name = file.relative_to(web).as_posix()
        if (own := place(name)) is None:
            yield f"{name} is in no layer"
            continue
        for source in _IMPORT.findall(file.read_text("utf-8")):
            target = Path(os.path.normpath(Path(name).parent / source)).as_posix()
            if not source.startswith("."):
                allowed = own[1] != "model"
            elif target.startswith(_TYPES):
                allowed = True
            else:
                other = place(target)
                allowed = other is not None and (other == own or other[0] > own[0])
            if not allowed:
                yield f"{name} may not import {source}"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
