"""`load_pack` reads a pack of levels from a folder or from a ZIP file."""

import os.path
import re
from os import PathLike
from pathlib import Path

from masume.core.limits import ARCHIVE_BYTES, LEVEL_BYTES
from masume.core.messages import Error, Refusal, quote
from masume.core.packs import pack as core
from masume.core.packs.archive import open_archive
from masume.core.tasks import finish
from masume.features import packs
from masume.library.arguments import as_path
from masume.library.levels import Level, read_file
from masume.locales import in_english


class Pack:
    """A pack is an ordered set of levels. It comes from `load_pack`, and never changes."""

    def __init__(self, pack: core.Pack) -> None:
        self._pack = pack

    @property
    def title(self) -> str:
        return in_english(self._pack.manifest.title)

    @property
    def author(self) -> str:
        return in_english(self._pack.manifest.author)

    @property
    def levels(self) -> dict[str, Level]:
        """Return the pack's levels by file name, in the order of play."""
        return {path: Level(puzzle) for path, puzzle in self._pack.puzzles.items()}

    @property
    def chapters(self) -> list[tuple[str, list[str]]]:
        """Return the title of each chapter, with the file names of its levels."""
        return [(in_english(title), list(paths)) for title, paths in self._pack.manifest.chapters]

    @property
    def unlisted(self) -> list[str]:
        """Return the level files in the pack's folder that its `pack.toml` does not list."""
        return list(self._pack.unlisted)

    @property
    def link(self) -> str:
        """Return the part of a URL, from `#` on, that opens this pack in the page."""
        return packs.write_pack_link(self._pack)

    def __repr__(self) -> str:
        return f"<Pack {self.title!r}: {len(self._pack.puzzles)} levels>"


def contents_of(pack: Pack) -> core.Pack:
    return pack._pack


def load_pack(path: str | PathLike[str]) -> Pack:
    """Read a folder of level files, or a ZIP of one."""
    folder = folder_at(as_path(path, "the path of a folder or a ZIP file"))
    try:
        return Pack(finish(packs.load_pack(folder)))
    except Error as error:
        raise Error(f"{path}: {error}") from None


def is_folder(path: Path) -> bool:
    """Return whether the path is a folder. Unlike `Path.is_dir`, this does not raise for a name
    that is too long or a path without permission, so that reading it can report the cause.
    """
    return os.path.isdir(path)  # noqa: PTH112


def toml_files(root: Path) -> list[str]:
    """Return the relative paths of all the `.toml` files under `root`, except hidden ones."""
    found = (path for path in root.rglob("*.[tT][oO][mM][lL]") if not is_folder(path))
    paths = (path.relative_to(root).as_posix() for path in found)
    return sorted(filter(core.is_toml, paths), key=core.name_order)


def folder_at(root: Path) -> core.Folder:
    if core.is_manifest(root.name) and os.path.isfile(root):  # noqa: PTH113
        root = root.parent
    if not is_folder(root):
        return read_file(root, lambda content: open_archive(content, root.name), ARCHIVE_BYTES)

    def read(path: str) -> bytes:
        # Refuse a symbolic link that leads out of the pack's folder, or sharing the pack could
        # publish an unrelated file.
        if not Path(os.path.realpath(root / path)).is_relative_to(root.resolve()):
            raise Refusal("pack.outside", name=quote(path))
        try:
            with (root / path).open("rb") as file:
                return file.read(LEVEL_BYTES + 1)
        except OSError as error:
            raise Refusal("pack.unreadable", detail=error.strerror) from None

    paths, name = toml_files(root), root.resolve().name
    if re.search("[\ud800-\udfff]", " ".join([name, *paths])):
        raise Error(f"{root}: The name of a file here is not UTF-8. Rename it.")
    try:
        return core.pack_within(core.Folder(paths, read, name))
    except Refusal as refusal:
        raise Error(f"{root}: {refusal}") from None
