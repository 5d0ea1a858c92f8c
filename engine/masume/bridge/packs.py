"""A pack as the page shows it, and the other ops of packs."""

from typing import TypedDict

from masume.bridge.levels import Level, level_view
from masume.core.level import Text
from masume.core.pack import Files, Folder, Pack
from masume.core.tasks import Task
from masume.features.packs import archive, link_to_pack, load_pack, receive_files, receive_link


class PackLevel(Level):
    game: str
    slug: str
    """Its address within its pack."""
    chapter: Text | None
    """The title of the chapter that it opens, if it opens one."""
    chapterIndex: int
    isEncore: bool
    """It comes after the ending."""


class PackView(TypedDict):
    title: Text
    author: Text
    ending: Text
    levels: list[PackLevel]


def describe(files: Files) -> Task[PackView]:
    return (yield from pack_view((yield from load_pack(Folder.of(files)))))


def pack_view(pack: Pack, is_campaign: bool = False) -> Task[PackView]:
    """A campaign's saves go by file name. Any other pack's go by board, so that a level keeps
    its stars in a new version, however it is moved or renamed.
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


OPS = (describe, link_to_pack, archive, receive_link, receive_files)
