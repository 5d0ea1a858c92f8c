"""This module reads packs from links and uploaded files, and writes them as links and ZIP files."""

from collections.abc import Sequence
from posixpath import splitext
from typing import TypedDict

from masume.core.file_kinds import name_in_pack
from masume.core.files.link_format import decode_link, encode_link
from masume.core.messages import Refusal, quote
from masume.core.packs.pack import Files, Folder, Pack, is_manifest, naming, read_pack
from masume.core.tasks import Task
from masume.games import load_level
from masume.storage import packs as records

KIND = "pack"


class Upload(TypedDict):
    name: str
    content: bytes


class Arrival(TypedDict):
    """An arrival is a pack that has just been opened and validated, ready to be merged into
    storage.
    """

    id: str
    """The pack is stored under this id, unless it turns out to be a version of a stored pack."""
    entry: str


def load_pack(folder: Folder) -> Task[Pack]:
    return read_pack(folder, load_level)


def write_pack_link(pack: Pack) -> str:
    """Return a link that holds the whole pack. The files' paths and texts alternate, separated by
    NUL characters, which cannot occur in TOML.
    """
    return encode_link(KIND, "\0".join(part for file in pack.bare_files.items() for part in file))


def link_to_pack(files: Files) -> Task[str]:
    return write_pack_link((yield from load_pack(Folder.of(files))))


def archive(files: Files) -> bytes:
    # This is imported here so that only players who open or save a ZIP wait for zipfile to load.
    from masume.core.packs.archive import write_archive

    return write_archive(files)


def receive_link(link: str, now: int) -> Task[Arrival]:
    parts = decode_link(link)[1].decode(errors="surrogateescape").split("\0")
    paths = [path.encode(errors="replace").decode() for path in parts[::2]]
    if len(parts) % 2 or len(set(paths)) < len(paths):
        raise Refusal("link.damaged")
    contents = dict(zip(paths, parts[1::2], strict=True))
    try:
        return _arrival((yield from load_pack(Folder(paths, contents.__getitem__))), now)
    except Refusal as refusal:
        raise Refusal("link.unplayable", cause=refusal.message) from None


def receive_files(uploads: Sequence[Upload], now: int) -> Task[Arrival]:
    return _arrival((yield from load_pack(folder_of(uploads))), now)


def holds_pack(uploads: Sequence[Upload]) -> bool:
    """Return whether the files are a pack and not loose levels, which is so if any is a ZIP or a
    `pack.toml`.
    """
    from masume.core.packs.archive import is_archive

    return any(is_manifest(name_in_pack(**each)) or is_archive(each["content"]) for each in uploads)


def folder_of(uploads: Sequence[Upload]) -> Folder:
    from masume.core.packs.archive import is_archive, open_archive

    contents: dict[str, bytes] = {}
    for upload in uploads:
        name, content = upload["name"], upload["content"]
        if is_archive(content):
            with naming(name):
                if len(uploads) > 1:
                    raise Refusal("pack.one_archive")
                return open_archive(content, name)
        if (name := name_in_pack(name, content)) in contents:
            raise Refusal("pack.repeated", name=quote(name))
        contents[name] = content
    # A pack made from a single level takes the file's name as its title, so that two such packs can
    # be told apart.
    title = splitext(uploads[0]["name"])[0] if len(uploads) == 1 else ""
    return Folder(contents, contents.__getitem__, title)


def _arrival(pack: Pack, now: int) -> Arrival:
    files = pack.bare_files
    return Arrival(id=records.id_of(files), entry=records.entry_of(files, now))
