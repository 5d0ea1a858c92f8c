"""Opens level files and packs as drafts. A file that is a draft already is not stored again."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import TypedDict

from masume.core.level import Text
from masume.core.messages import Refusal
from masume.core.packs.manifest import Manifest, read_manifest
from masume.core.packs.pack import Pack, name_order, naming
from masume.core.tasks import Task
from masume.features import workshop
from masume.features.draft_history import first_entry
from masume.features.packs import Upload, folder_of, holds_pack, load_pack
from masume.games import load_level
from masume.storage import keys
from masume.storage.drafts import numbered
from masume.storage.pack_drafts import Origin, write_pack_draft
from masume.storage.packs import identity_of

Sources = Mapping[str, str]
"""The text of each stored draft, by its id."""


class Opened(TypedDict):
    levels: list[str]
    """The id of each level's draft."""
    pack: str | None
    """The id of the pack's draft, if the files were a pack."""
    entries: dict[str, str]
    """The drafts that are new, by their keys, for the page to store."""


def open_files(
    uploads: Sequence[Upload], levels: Sources, packs: Sources | None, new_id: str, now: int
) -> Task[Opened]:
    """Return the drafts that files open as. One file that cannot be read refuses them all.

    With `packs` as None, only the levels of a pack are wanted. New ids begin with `new_id`.
    """
    pack, sources = yield from _read(uploads)
    manifests = _manifests(packs or {})
    if pack and (twin := (yield from _twin_pack(pack, sources, manifests, levels))):
        return Opened(levels=manifests[twin].levels, pack=twin, entries={})

    ids, entries = list[str](), dict[str, str]()
    by_board = yield from _by_board(levels)
    for number, source in enumerate(sources):
        unused = (each for each in by_board.get(load_level(source).board, []) if each not in ids)
        draft = next((each for each in unused if _saves_as(levels[each], source)), None)
        if draft is None:
            draft = f"{new_id}-{number}"
            entries[keys.DRAFT + draft] = first_entry(source, now)
        ids.append(draft)
        yield
    if not pack or packs is None:
        return Opened(levels=ids, pack=None, entries=entries)

    # The draft replaces the pack for its players only once its maker has said that it should.
    origin = Origin(pack.manifest.title, identity_of(pack.bare_files), separate_id=new_id)
    manifest = pack.manifest.renamed(dict(zip(pack.sources, ids, strict=True)))
    title = _unused_title(manifest.title, [each.title for each in manifests.values()])
    source = write_pack_draft(manifest._replace(id=new_id, title=title), origin)
    entries[keys.PACK_DRAFT + new_id] = first_entry(source, now)
    return Opened(levels=ids, pack=new_id, entries=entries)


def _read(uploads: Sequence[Upload]) -> Task[tuple[Pack | None, list[str]]]:
    """Return the pack, if the files are one, and the text of a draft of each level."""
    pack = (yield from load_pack(folder_of(uploads))) if holds_pack(uploads) else None
    loose = sorted(uploads, key=lambda each: name_order(each["name"]))
    files: list[tuple[str, str | bytes]] = (
        [*pack.sources.items()] if pack else [(each["name"], each["content"]) for each in loose]
    )
    sources = []
    for name, content in files:
        with naming(name):
            sources.append(workshop.begin(content)["source"])
        yield
    return pack, sources


def _manifests(packs: Sources) -> dict[str, Manifest]:
    manifests = {}
    for draft, source in packs.items():
        with suppress(Refusal):
            manifests[draft] = read_manifest(source)
    return manifests


def _by_board(levels: Sources) -> Task[dict[str, list[str]]]:
    drafts: dict[str, list[str]] = {}
    for draft, source in levels.items():
        with suppress(Refusal):
            drafts.setdefault(load_level(source).board, []).append(draft)
        yield
    return drafts


def _saves_as(draft: str, file: str) -> bool:
    """Return whether a file is this draft, or what Save file makes of it by adding its proof."""
    if draft == file:
        return True
    level = load_level(file).level
    with suppress(Refusal):
        return workshop.proved(draft, level.solution or (), not level.best_known) == file
    return False


def _twin_pack(
    pack: Pack, sources: Sequence[str], drafts: Mapping[str, Manifest], levels: Sources
) -> Task[str | None]:
    """Return the id of a pack's draft that holds just what this pack does, if there is one."""
    opened = pack.manifest
    titles = [opened.title, *(numbered(opened.title, each + 2) for each in range(len(drafts)))]
    has_own_chapters = any(puzzle.level.chapter for puzzle in pack.puzzles.values())
    for draft, manifest in drafts.items():
        # An untitled pack comes back with its file's name for a title, and one with no headings
        # with those of its levels.
        is_untitled = manifest.id == opened.id and not any(manifest.title.values())
        takes_headings = has_own_chapters and _headings(manifest) == [({}, len(sources))]
        if (
            (is_untitled or manifest.title in titles)
            and (manifest.author, manifest.ending) == (opened.author, opened.ending)
            and (takes_headings or _headings(manifest) == _headings(opened))
            and all(
                level in levels and _saves_as(levels[level], source)
                for level, source in zip(manifest.levels, sources, strict=True)
            )
        ):
            return draft
        yield
    return None


def _headings(manifest: Manifest) -> list[tuple[Text, int]]:
    """Return the title and size of each chapter that a player would see."""
    return [(title, len(levels)) for title, levels in manifest.chapters if levels]


def _unused_title(title: Text, taken: Sequence[Text]) -> Text:
    copies = (numbered(title, number) for number in count(2))
    return next(each for each in copies if each not in taken) if title in taken else title
