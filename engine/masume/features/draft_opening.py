"""This module opens level files and packs as drafts for the editor. A file that matches an existing
draft opens that draft, and makes no duplicate.
"""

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
"""This maps the id of each stored draft to its text."""


class Opened(TypedDict):
    levels: list[str]
    """These are the ids of the drafts of the opened levels, in order."""
    pack: str | None
    """This is the id of the pack's draft, or None if the files were not opened as a pack."""
    entries: dict[str, str]
    """This maps the storage key of each newly made draft to the entry that the page must store."""


def open_files(
    uploads: Sequence[Upload], levels: Sources, packs: Sources | None, new_id: str, now: int
) -> Task[Opened]:
    """Return the drafts that the files open as. If any file cannot be read, none is opened.

    `levels` and `packs` are the drafts already stored. If `packs` is None, only a pack's levels are
    opened. The ids of new drafts begin with `new_id`.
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

    # The draft starts as a separate pack. It replaces the original for players only if its author
    # chooses to make it a new version.
    origin = Origin(pack.manifest.title, identity_of(pack.bare_files), separate_id=new_id)
    manifest = pack.manifest.renamed(dict(zip(pack.sources, ids, strict=True)))
    title = _unused_title(manifest.title, [each.title for each in manifests.values()])
    source = write_pack_draft(manifest._replace(id=new_id, title=title), origin)
    entries[keys.PACK_DRAFT + new_id] = first_entry(source, now)
    return Opened(levels=ids, pack=new_id, entries=entries)


def _read(uploads: Sequence[Upload]) -> Task[tuple[Pack | None, list[str]]]:
    """Return the pack, or None if the files are loose levels, and each level's text as a draft."""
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
    """Return whether the file is this draft's text, either as it is or with the solution and par
    that the editor's Save file button adds.
    """
    if draft == file:
        return True
    level = load_level(file).level
    with suppress(Refusal):
        return workshop.proved(draft, level.solution or (), not level.best_known) == file
    return False


def _twin_pack(
    pack: Pack, sources: Sequence[str], drafts: Mapping[str, Manifest], levels: Sources
) -> Task[str | None]:
    """Return the id of a stored pack draft that has the same contents as this pack, or None."""
    opened = pack.manifest
    titles = [opened.title, *(numbered(opened.title, each + 2) for each in range(len(drafts)))]
    has_own_chapters = any(puzzle.level.chapter for puzzle in pack.puzzles.values())
    for draft, manifest in drafts.items():
        # Saving and reopening can change a pack: an untitled one gets its file's name as a title,
        # and one with no chapters gets those named in its levels. Neither counts as a difference.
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
