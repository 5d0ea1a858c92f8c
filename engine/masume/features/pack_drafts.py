"""The pack editor calls these functions. They keep no state: each edit takes the text of a pack's
draft and returns the new text.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import chain, count, groupby
from typing import Any, TypedDict

from masume.core.level import LANGUAGES, Text
from masume.core.limits import PACK_LEVELS
from masume.core.messages import Message, Refusal, say
from masume.core.packs.manifest import MANIFEST, Chapter, Manifest, read_manifest, write_manifest
from masume.core.packs.pack import Files, Folder
from masume.core.tasks import Task
from masume.features.draft_opening import open_files
from masume.features.packs import load_pack
from masume.games import load_level
from masume.storage.pack_drafts import origin_of, write_pack_draft

Row = str | Text
"""A row of the pack editor is either the id of a level's draft, or the title of a chapter that
begins there.
"""


class RowView(TypedDict):
    key: str
    """This identifies the row. It is a level draft's id, or for a chapter heading, `#` and its
    number.
    """
    chapter: Text | None


class PackDraftView(TypedDict):
    source: str
    title: Text
    author: Text
    ending: Text
    rows: list[RowView]
    origin: Text | None
    """If the draft was opened from an existing pack, this is that pack's title."""
    isVersion: bool
    """This is True if the author chose to publish the draft as a new version of the pack that it
    was opened from, which it then replaces.
    """


def view(pack: str) -> PackDraftView:
    manifest = read_manifest(pack)
    rows = [
        RowView(key=key, chapter=None if isinstance(row, str) else row)
        for key, row in _rows(manifest).items()
    ]
    origin = origin_of(pack)
    return PackDraftView(
        source=pack,
        title=manifest.title,
        author=manifest.author,
        ending=manifest.ending,
        rows=rows,
        origin=origin.title if origin else None,
        isVersion=origin is not None and manifest.id == origin.version_id,
    )


def blank(pack_id: str) -> str:
    return write_manifest(Manifest(id=pack_id))


def add(pack: str, drafts: Sequence[str]) -> PackDraftView:
    return _edited(pack, lambda rows: list((rows | {each: each for each in drafts}).values()))


def remove(pack: str, key: str) -> PackDraftView:
    """Remove a level or a chapter heading from the pack. The levels under a removed heading join
    the chapter before it.
    """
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
    """Sort the levels within each chapter from easiest to hardest. A level that is missing from
    `difficulty` goes last.
    """

    def figure(row: Row) -> float:
        return difficulty.get(str(row), float("inf"))

    def edit(rows: dict[str, Row]) -> list[Row]:
        runs = groupby(rows.values(), key=lambda row: isinstance(row, str))
        return [row for _, run in runs for row in sorted(run, key=figure)]

    return _edited(pack, edit)


def change(pack: str, setting: str, value: str) -> PackDraftView:
    """Set one of the pack's texts to `value`. `setting` is two words: `title`, `author`, `ending`
    or a chapter's row key, and then a language code.
    """
    name, language = setting.split()

    def changed(words: Text) -> Text:
        # If there is no text in this language, the editor shows another language's, so edit that
        # one.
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
    return _rewritten(pack, manifest._replace(**fields))


def choose_identity(pack: str, is_version: bool) -> PackDraftView:
    """Make the draft a new version of the pack that it was opened from, or a separate pack."""
    if not (origin := origin_of(pack)):
        return view(pack)
    chosen = origin.version_id if is_version else origin.separate_id
    return _rewritten(pack, read_manifest(pack)._replace(id=chosen))


def publish(pack: str, levels: Mapping[str, str]) -> Task[Files]:
    """Return the files of the finished pack. `levels` maps each draft's id to its level file."""
    manifest, paths = read_manifest(pack), dict[str, str]()
    for draft in manifest.levels:
        if draft not in levels:
            raise Refusal("pack.draft_gone")
        stem = load_level(levels[draft]).level.file_stem
        numbered = chain([f"{stem}.toml"], (f"{stem}-{number}.toml" for number in count(2)))
        paths[draft] = next(path for path in numbered if path not in {MANIFEST, *paths.values()})
        yield
    files = {path: levels[draft] for draft, path in paths.items()}
    files[MANIFEST] = write_manifest(manifest.renamed(paths))
    return (yield from load_pack(Folder.of(files))).files


def packs_using(packs: Sequence[str], draft: str) -> Message | None:
    """Return a sentence that names the packs which contain the level draft `draft`, or None if none
    of them does.
    """
    titles = []
    for pack in packs:
        with suppress(Refusal):
            if draft in (manifest := read_manifest(pack)).levels:
                title = manifest.title if any(manifest.title.values()) else say("pack.untitled")
                titles.append(say("pack.quoted", title=title))
    return say("pack.uses_draft", titles=titles, count=len(titles)) if titles else None


def _rows(manifest: Manifest) -> dict[str, Row]:
    rows: dict[str, Row] = {}
    for number, (title, levels) in enumerate(manifest.chapters):
        if title or number:
            rows[f"#{number}"] = title
        rows |= {level: level for level in levels}
    return rows


def _index(rows: Mapping[str, Row], key: str) -> int:
    if key not in rows:
        # This edit was queued behind another one that removed its row.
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
    return _rewritten(pack, manifest)


def _rewritten(pack: str, manifest: Manifest) -> PackDraftView:
    return view(write_pack_draft(manifest, origin_of(pack)))


OPS = (
    *(view, blank, add, remove, move, begin_chapter, sort, change),
    *(choose_identity, publish, packs_using, open_files),
)
