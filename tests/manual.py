"""Read the example files that the manual on adding a game prints."""

import re

from tools.paths import ROOT

PAGE = ROOT / "docs" / "adding-a-game.md"
LANTERNS, CRATES = "engine/masume/games/lanterns.py", "crates.py"
_FILE = re.compile(r"^`([\w./-]+)`:\n\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)


def files_in(text):
    """Return the text of each file that a page prints, by the path that stands above it."""
    return dict(_FILE.findall(text))


FILES = files_in(PAGE.read_text("utf-8"))


def game_in(path):
    """Run one of the printed Python files, and return its `GAME`."""
    names = {}
    exec(FILES[path], names)
    return names["GAME"]
