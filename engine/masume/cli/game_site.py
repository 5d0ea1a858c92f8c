"""This module gives a site its own one-file game, for `masume export` and `masume serve`."""

import re
from pathlib import Path

from masume.core.digest import digest
from masume.core.files.game_heading import heading
from masume.core.limits import GAME_BYTES
from masume.core.messages import Refusal
from masume.features.game_files import read_file

FOLLOWED = "game.json"
"""`masume serve FILE` answers at this address with the file as it is now."""


def source_in(path: Path) -> str:
    """Return the text of a game's file without running it. Raises `OSError` or `Refusal`."""
    with path.open("rb") as file:
        return read_file(file.read(GAME_BYTES + 1))


def exported_game(path: Path) -> dict[str, object]:
    """Return the game as the page takes it. Its saves are kept by its title, so that they last
    when the site is exported again or moves to another path.
    """
    game = _described(path, source_in(path))
    return game | {"id": f"site-{digest(str(game['title']))}"}


def followed_game(path: Path) -> dict[str, object]:
    """Return the game as the page takes it, or why it cannot be read. Its saves are kept by its
    path, since its author may change anything in it. Raises `OSError`.
    """
    try:
        game = _described(path, source_in(path))
    except Refusal as refusal:
        game = _described(path, "") | {"refused": refusal.message}
    return game | {"id": f"served-{digest(str(path.resolve()))}"}


def with_game(page: str, url: str, is_followed: bool = False) -> str:
    """Return the page's HTML, changed so that it opens on the game at this URL."""
    attributes = f'data-game="{url}" ' + 'data-follows="" ' * is_followed
    return re.sub("(?=data-build=)", attributes, page, count=1)


def _described(path: Path, source: str) -> dict[str, object]:
    found = heading(source)
    return {"source": source, "title": found["title"] or path.stem, "rules": found["rules"]}
