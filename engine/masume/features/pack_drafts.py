"""The pack editor's ops. Each takes a pack's draft as text and gives one, as the workshop's do."""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain, count, groupby
from typing import Any, TypedDict

from masume.core.level import LANGUAGES, Text
from masume.core.limits import PACK_LEVELS
from masume.core.manifest import MANIFEST, Chapter, Manifest, read_manifest, write_manifest
from masume.core.messages import Refusal
from masume.core.pack import Files, Folder, naming
from masume.core.tasks import Task
from masume.features import workshop
from masume.features.packs import Upload, folder_of, holds_pack, load_pack
from masume.games import load_level

Row = str | Text
"""A draft's id, or the title of the chapter that begins here."""


class RowView(TypedDict):
    key: str
    """A draft's id, or for a chapter `#` and its number."""
    chapter: Text | None


class PackDraftView(TypedDict):
    source: str
    title: Text
    author: Text
    ending: Text
    rows: list[RowView]


class Opened(TypedDict):
    """Files that have all been read, and are yet to be stored."""

    levels: list[str]
    pack: str | None
    """If they were a pack, its draft, with each level's index for its id."""


def view(pack: str) -> PackDraftView:
    manifest = read_manifest(pack)
    rows = [
        RowView(key=key, chapter=None if isinstance(row, str) else row)
        for key, row in _rows(manifest).items()
    ]
    title, author, _, ending, _ = manifest
    return PackDraftView(source=pack, title=title, author=author, ending=ending, rows=rows)


def blank(pack_id: str) -> str:
    return write_manifest(Manifest(id=pack_id))


def add(pack: str, drafts: Sequence[str]) -> PackDraftView:
    return _edited(pack, lambda rows: list((rows | {each: each for each in drafts}).values()))


def remove(pack: str, key: str) -> PackDraftView:
    """A chapter's levels join the chapter before it."""
    return _edited(pack, lambda rows: [row for each, row in rows.items() if each != key])


def move(pack: str, key: str, by: int) -> PackDraftView:
    def edit(rows: dict[str, Row]) -> list[Row]:
        others = [row for each, row in rows.items() if each != key]
        others.insert(max(0, _index(rows, key) + by), rows[key])
        return others

    return _edited(pack, edit)


def begin_chapter(pack: str, key: str, title: Text) -> PackDraftView:
    def edit(rows: dict[str, Row]) -> list[Row]:
        at, before = _index(rows, key), list(rows.values())
        return [*before[:at], title, *before[at:]]

    return _edited(pack, edit)


def sort(pack: str, difficulty: Mapping[str, float]) -> PackDraftView:
    """Within each chapter. A level that has no figure goes last."""

    def figure(row: Row) -> float:
        return difficulty.get(str(row), float("inf"))

    def edit(rows: dict[str, Row]) -> list[Row]:
        runs = groupby(rows.values(), key=lambda row: isinstance(row, str))
        return [row for _, run in runs for row in sorted(run, key=figure)]

    return _edited(pack, edit)


def change(pack: str, setting: str, value: str) -> PackDraftView:
    """A setting is `title`, `author`, `ending` or a chapter's key, and then a language."""
    name, language = setting.split()

    def changed(words: Text) -> Text:
        # The text that the maker sees is the one that they edit.
        shown = language if language in words else next(iter(words), language)
        return {**words, shown if shown in LANGUAGES else LANGUAGES[0]: value}

    def edit(rows: dict[str, Row]) -> list[Row]:
        _index(rows, name)
        title = rows[name]
        return list((rows if isinstance(title, str) else rows | {name: changed(title)}).values())

    if name.startswith("#"):
        return _edited(pack, edit)
    manifest = read_manifest(pack)
    fields: dict[str, Any] = {name: changed(getattr(manifest, name))}
    return view(write_manifest(manifest._replace(**fields)))


def publish(pack: str, levels: Mapping[str, str]) -> Task[Files]:
    """The pack's files, given the file of each of its drafts."""
    manifest, paths = read_manifest(pack), dict[str, str]()
    for draft in manifest.levels:
        if draft not in levels:
            raise Refusal("pack.draft_gone")
        stem = load_level(levels[draft]).level.file_stem
        numbered = chain([f"{stem}.toml"], (f"{stem}-{number}.toml" for number in count(2)))
        paths[draft] = next(path for path in numbered if path not in {MANIFEST, *paths.values()})
        yield
    files = {path: levels[draft] for draft, path in paths.items()}
    files[MANIFEST] = write_manifest(_renamed(manifest, paths))
    return (yield from load_pack(Folder.of(files))).files


def open_files(uploads: Sequence[Upload]) -> Task[Opened]:
    """One file that cannot be read refuses them all."""
    if not holds_pack(uploads):
        levels = []
        for upload in sorted(uploads, key=lambda each: each["name"].casefold()):
            with naming(upload["name"]):
                levels.append(workshop.begin(upload["content"])["source"])
            yield
        return Opened(levels=levels, pack=None)
    pack = yield from load_pack(folder_of(uploads))
    levels = []
    for source in pack.sources.values():
        levels.append(workshop.begin(source)["source"])
        yield
    indexes = {path: str(index) for index, path in enumerate(pack.sources)}
    # With its identity written down, a new title no longer makes it another pack.
    manifest = _renamed(pack.manifest, indexes)._replace(id=pack.manifest.identity)
    return Opened(levels=levels, pack=write_manifest(manifest))


def with_drafts(pack: str, drafts: Sequence[str]) -> str:
    """A pack from `open_files`, once its levels have been stored under these ids."""
    ids = {str(index): draft for index, draft in enumerate(drafts)}
    return write_manifest(_renamed(read_manifest(pack), ids))


def _renamed(manifest: Manifest, names: Mapping[str, str]) -> Manifest:
    chapters = (
        Chapter(title, tuple(names[level] for level in levels))
        for title, levels in manifest.chapters
    )
    return manifest._replace(chapters=tuple(chapters))


def _rows(manifest: Manifest) -> dict[str, Row]:
    rows: dict[str, Row] = {}
    for number, (title, levels) in enumerate(manifest.chapters):
        if title or number:
            rows[f"#{number}"] = title
        rows |= {level: level for level in levels}
    return rows


def _index(rows: Mapping[str, Row], key: str) -> int:
    if key not in rows:
        # It has waited behind an edit that took its row away.
        raise Refusal("pack.row_gone")
    return list(rows).index(key)


def _edited(pack: str, edit: Callable[[dict[str, Row]], list[Row]]) -> PackDraftView:
    manifest, chapters = read_manifest(pack), list[Chapter]()
    for row in edit(_rows(manifest)):
        if not isinstance(row, str):
            chapters.append(Chapter(row, ()))
        else:
            title, levels = chapters.pop() if chapters else Chapter({}, ())
            chapters.append(Chapter(title, (*levels, row)))
    manifest = manifest._replace(chapters=tuple(chapters))
    if len(manifest.levels) > PACK_LEVELS:
        raise Refusal("pack.too_many", count=len(manifest.levels), limit=PACK_LEVELS)
    return view(write_manifest(manifest))


OPS = (
    *(view, blank, add, remove, move, begin_chapter, sort, change),
    *(publish, open_files, with_drafts),
)
