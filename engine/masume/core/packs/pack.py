"""A pack is a set of level files of any games, arranged in chapters. This module reads one in the
same way from a folder, an archive or a link.
"""

import posixpath
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from types import MappingProxyType
from typing import NamedTuple
from unicodedata import normalize

from masume.core.files.syntax import decode
from masume.core.game import Puzzle
from masume.core.level import write_level
from masume.core.limits import PACK_BYTES, PACK_LEVELS, PACK_MEGABYTES
from masume.core.messages import Refusal, quote
from masume.core.packs.manifest import MANIFEST, Chapter, Manifest, read_manifest, write_manifest
from masume.core.tasks import Task

Files = dict[str, str]
"""This maps each path within a pack to the text of that file."""


class Folder(NamedTuple):
    """A folder is a list of paths and a function to read them, so that only the files that the pack
    lists are ever read.
    """

    paths: Collection[str]
    read: Callable[[str], bytes | str]
    """This returns a file's contents. It may stop one byte past the size limit of a level, which is
    enough to refuse the file.
    """
    name: str = ""
    """This is used as the pack's title if `pack.toml` gives none."""
    aliases: Mapping[str, str] = MappingProxyType({})
    """This maps a path to another spelling by which `pack.toml` may list it, as when a name in a
    ZIP can be decoded in two ways.
    """

    @classmethod
    def of(cls, files: Mapping[str, str]) -> "Folder":
        return cls(files, files.__getitem__)

    def inside(self, top: str) -> "Folder":
        """Return the subfolder `top`, with its paths made relative to it."""
        prefix = f"{top}/" if top else ""
        whole = {path.removeprefix(prefix): path for path in self.paths if path.startswith(prefix)}
        aliases = {
            short: self.aliases[path].split("/", prefix.count("/"))[-1]
            for short, path in whole.items()
            if path in self.aliases
        }
        return Folder(whole, lambda short: self.read(whole[short]), self.name, aliases)


class Pack(NamedTuple):
    manifest: Manifest
    sources: Files
    """These are the levels' files as their author wrote them, in the order of play."""
    puzzles: dict[str, Puzzle]
    unlisted: list[str]
    """These level files are in the pack's folder, but are not listed in its `pack.toml`."""

    @property
    def files(self) -> Files:
        return {MANIFEST: write_manifest(self.manifest), **self.sources}

    @property
    def bare_files(self) -> Files:
        """Return the pack's files as a player gets them, with the author's comments removed."""
        levels = {path: write_level(puzzle.level) for path, puzzle in self.puzzles.items()}
        return self.files | levels


def is_toml(path: str) -> bool:
    """Return whether the path is a `.toml` file that is not hidden. That excludes the `._` files
    that macOS adds to archives.
    """
    return path.lower().endswith(".toml") and not re.search(r"(^|/)\.", path)


def is_manifest(path: str) -> bool:
    return posixpath.basename(path).lower() == MANIFEST


def name_order(path: str) -> tuple[object, ...]:
    """Return a key that sorts paths as a file manager does, with numbers taken by their value.

    >>> sorted(["L10.toml", "l2b.toml", "l2.toml", "l.toml"], key=name_order)
    ['l.toml', 'l2.toml', 'l2b.toml', 'L10.toml']
    """
    stem = normalize("NFKC", posixpath.splitext(path)[0]).casefold()
    # Numbers are compared by length and then as text, since `int` refuses a very long one.
    pieces = [re.findall("([^0-9]*)0*([0-9]*)", name) for name in stem.split("/")]
    return [[(text, len(number), number) for text, number in name] for name in pieces], path


def pack_within(folder: Folder) -> Folder:
    """Return the subfolder that holds the outermost `pack.toml`, ignoring files outside it. With no
    `pack.toml` return the whole folder, and with several side by side raise `Refusal`.
    """
    tops = sorted({posixpath.dirname(path) for path in folder.paths if is_manifest(path)})
    if tops and (top := posixpath.commonpath(tops)) not in tops:
        apart = next(other for other in tops if not f"{other}/".startswith(f"{tops[0]}/"))
        raise Refusal("file.several_packs", first=quote(tops[0]), second=quote(apart))
    return folder.inside(top) if tops else folder


@contextmanager
def naming(path: str) -> Iterator[None]:
    """Add the file's name to any refusal that is raised in this block."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal("pack.bad_file", name=quote(path), cause=refusal.message) from None


def arrange(folder: Folder) -> tuple[Manifest, list[str]]:
    """Return the pack's manifest, with each level's name resolved to a real path, and the level
    files that it does not list. Without a `pack.toml`, all the levels are listed by name.
    """
    paths = sorted(filter(is_toml, folder.paths), key=name_order)
    levels = [path for path in paths if not is_manifest(path)]
    manifest = Manifest()
    if own := next((path for path in paths if path.lower() == MANIFEST), None):
        with naming(own):
            manifest = read_manifest(decode(folder.read(own)))
            chapters = _resolved(manifest.chapters, levels, folder.aliases)
            manifest = manifest._replace(chapters=chapters)
    elif levels:
        manifest = manifest._replace(chapters=_resolved((), levels, {}))
    if not manifest.levels:
        raise Refusal("pack.empty")
    if folder.name and not manifest.title:
        manifest = manifest._replace(title={"en": folder.name})
    return manifest, sorted(set(levels) - set(manifest.levels))


def read_pack(folder: Folder, load: Callable[[str], Puzzle]) -> Task[Pack]:
    manifest, unlisted = arrange(folder)
    sources, puzzles = read_sources(folder, manifest), {}
    for path, source in sources.items():
        with naming(path):
            puzzles[path] = load(source)
        yield
    return Pack(_with_own_chapters(manifest, puzzles), sources, puzzles, unlisted)


def read_sources(folder: Folder, manifest: Manifest) -> Files:
    sources, size = {}, len(write_manifest(manifest).encode())
    for path in manifest.levels:
        with naming(path):
            sources[path] = decode(folder.read(path))
        if (size := size + len(sources[path].encode())) > PACK_BYTES:
            raise Refusal("pack.too_large", limit=PACK_MEGABYTES)
    return sources


def _folded(path: str) -> str:
    """Return the path in a form for comparing names. Windows and macOS ignore letter case, and
    macOS stores が as か and a separate mark.
    """
    return normalize("NFC", path).casefold()


def _resolved(
    chapters: tuple[Chapter, ...], paths: list[str], aliases: Mapping[str, str]
) -> tuple[Chapter, ...]:
    """Return the chapters with each level's name, as it was typed, replaced by the matching one of
    `paths`. If there are no chapters, return one that holds every path.
    """
    chapters = chapters or (Chapter({}, tuple(paths)),)
    if (count := sum(len(chapter.levels) for chapter in chapters)) > PACK_LEVELS:
        raise Refusal("pack.too_many", count=count, limit=PACK_LEVELS)
    by_folded = {_folded(aliases[path]): path for path in paths if path in aliases}
    by_folded |= {_folded(path): path for path in paths}
    seen: set[str] = set()

    def find(typed: str) -> str:
        path = posixpath.normpath(typed.strip().replace("\\", "/"))
        if re.match(r"/|\.\.(/|$)|[A-Za-z]:/", path):
            raise Refusal("pack.outside", name=quote(typed))
        if (folded := _folded(path)) not in by_folded:
            raise Refusal("pack.missing", name=quote(typed))
        if by_folded[folded] in seen:
            raise Refusal("pack.repeated", name=quote(typed))
        seen.add(by_folded[folded])
        return path if path in paths else by_folded[folded]

    return tuple(Chapter(title, tuple(map(find, levels))) for title, levels in chapters if levels)


def _with_own_chapters(manifest: Manifest, puzzles: Mapping[str, Puzzle]) -> Manifest:
    """Return the manifest with chapters taken from the levels' own `chapter` keys, unless
    `pack.toml` names chapters itself.
    """
    if len(manifest.chapters) > 1 or manifest.chapters[0].title:
        return manifest
    chapters: list[Chapter] = []
    for path, (_, level, _) in puzzles.items():
        if level.chapter or not chapters:
            chapters.append(Chapter(level.chapter, ()))
        chapters[-1] = Chapter(chapters[-1].title, (*chapters[-1].levels, path))
    return manifest._replace(chapters=tuple(chapters))
