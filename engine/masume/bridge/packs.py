"""This module describes a pack for the page to show, and lists the page's other pack ops."""

from contextlib import suppress
from typing import TypedDict

from masume.bridge.levels import Level, level_view
from masume.core.level import Text
from masume.core.messages import Message, Refusal
from masume.core.packs.pack import Files, Folder, Pack
from masume.core.records import Entry
from masume.core.tasks import Task
from masume.features.pack_versions import changes, place, switch
from masume.features.packs import archive, link_to_pack, load_pack, receive_files, receive_link
from masume.storage.packs import PACK


class PackLevel(Level):
    game: str
    slug: str
    """This is the level's address within its pack: its file's path without `.toml`."""
    chapter: Text | None
    """If the level is the first of a chapter, this is the chapter's title. Otherwise it is None."""
    chapterIndex: int
    isEncore: bool
    """This is True for a bonus level, which comes after the pack's ending."""


class PackView(TypedDict):
    title: Text
    author: Text
    ending: Text
    levels: list[PackLevel]


class OtherVersion(TypedDict):
    index: int
    """Pass this number to `switch` to make this version the current one."""
    arrived: int
    size: int


class StoredPack(TypedDict):
    """This describes the current version of a stored pack, and how it compares with the other
    versions.
    """

    view: PackView
    files: Files
    others: list[OtherVersion]
    """These are the pack's other versions, with the most recently received first."""
    isEarlier: bool
    """This is True if a newer version, the first of `others`, was received after the
    current one.
    """
    changes: list[Message]
    """These sentences say how the current version differs from the first of `others`."""


def open_stored(entry: Entry) -> Task[StoredPack]:
    try:
        current, *rest = versions = PACK.read(entry)
    except Refusal:
        raise Refusal("pack.not_here") from None
    others = [
        OtherVersion(index=index, arrived=version.arrived, size=len(version.levels))
        for index, version in enumerate(rest, 1)
    ]
    others.sort(key=lambda each: -each["arrived"])
    is_earlier, differences = False, []
    if others:
        latest = versions[others[0]["index"]]
        is_earlier = latest.arrived > current.arrived
        # A damaged level in another version must not keep this one from opening.
        with suppress(Refusal):
            differences = yield from changes(latest.levels, current.levels)
    view = yield from describe(current.files)
    return StoredPack(
        view=view, files=current.files, others=others, isEarlier=is_earlier, changes=differences
    )


def describe(files: Files) -> Task[PackView]:
    return (yield from pack_view((yield from load_pack(Folder.of(files)))))


def pack_view(pack: Pack, is_campaign: bool = False) -> Task[PackView]:
    """Return the pack as the page shows it.

    The saves of a built-in campaign are named by file. Those of any other pack are named by board,
    so that a level keeps its stars in a new version even if it is moved or renamed.
    """
    title, author, _, ending, chapters = pack.manifest
    opens = {chapter.levels[0]: chapter.title for chapter in chapters}
    levels, index, encore = [], -1, pack.manifest.encore
    for path, puzzle in pack.puzzles.items():
        slug = path[: -len(".toml")]
        name = slug if is_campaign else f"pack/{puzzle.board}"
        level = Level(**level_view(puzzle), name=name, source=pack.sources[path])
        index += path in opens
        game, chapter = puzzle.game.id, opens.get(path)
        levels.append(
            PackLevel(
                **level,
                game=game,
                slug=slug,
                chapter=chapter,
                chapterIndex=index,
                isEncore=path in encore,
            )
        )
        yield
    return PackView(title=title, author=author, ending=ending, levels=levels)


OPS = (open_stored, link_to_pack, archive, receive_link, receive_files, place, switch)
