"""The record `pack/<id>` holds every version of a pack that the player has opened.

The saves of its levels are stored separately, keyed by each level's board, so that they survive a
new version of the pack.
"""

import json
from typing import NamedTuple

from masume.core.digest import digest
from masume.core.files.stored import read_fields, reading_stored_file, time_in, write_fields
from masume.core.messages import BadSave, say
from masume.core.packs.manifest import Manifest
from masume.core.packs.pack import Files, Folder, arrange
from masume.core.records import Card, Entries, Entry, RecordKind
from masume.core.tasks import Task
from masume.games import load_level
from masume.storage import keys

VERSION = 1


class Version(NamedTuple):
    opened: int
    """This is the time when the player last opened or switched to this version, in milliseconds."""
    files: Files
    arrived: int
    """This is the time when the player first opened this version, in milliseconds."""

    @property
    def manifest(self) -> Manifest:
        return arrange(Folder.of(self.files))[0]

    @property
    def levels(self) -> Files:
        return {path: self.files[path] for path in self.manifest.levels}


Versions = list[Version]
"""A pack's versions are listed with the current one, which was opened last, first."""


def identity_of(files: Files) -> str:
    """Return the `id` that another pack must have to count as a version of this one.

    A title alone may be just a file's name, so a pack with no id and no author is identified by its
    levels as well.
    """
    version = Version(0, files, 0)
    if not _is_anonymous(manifest := version.manifest):
        return manifest.identity
    content = json.dumps([manifest.identity, sorted(version.levels.values())])
    return digest(content)


def id_of(files: Files) -> str:
    """Return the id under which to store this pack, unless it is a version of a stored one."""
    return digest(identity_of(files))


def is_version_of(arriving: Version, stored: Version) -> bool:
    """Return whether the two are versions of the same pack.

    Two packs with no id or author count as such if they have the same title, and share more than
    half of the smaller one's levels.
    """
    if identity_of(arriving.files) == identity_of(stored.files):
        return True
    one, other = arriving.manifest, stored.manifest
    is_titled = any(one.title.values()) and one.identity == other.identity
    if not (is_titled and _is_anonymous(one) and _is_anonymous(other)):
        return False
    ours, theirs = set(arriving.levels.values()), set(stored.levels.values())
    return 2 * len(ours & theirs) > min(len(ours), len(theirs))


def _is_anonymous(manifest: Manifest) -> bool:
    return not (manifest.id or (any(manifest.title.values()) and any(manifest.author.values())))


def entry_of(files: Files, now: int) -> str:
    return _write([Version(now, files, now)])


def _read(entry: Entry) -> Versions:
    match read_fields(entry, VERSION).get("versions"):
        case [_, *_] as versions:
            return list(map(_version, versions))
    raise BadSave("save.damaged")


def _version(fields: Entry) -> Version:
    match fields:
        case {"files": dict(files)} if {type(each) for each in files.values()} == {str}:
            with reading_stored_file():
                arrange(Folder.of(files))
            opened = time_in(dict(fields), "opened")
            return Version(opened, files, time_in(dict(fields), "arrived") or opened)
    raise BadSave("save.damaged")


def _write(versions: Versions) -> str:
    written = [version._asdict() for version in versions]
    return write_fields(VERSION, {"edited": versions[0].opened, "versions": written})


def _join(ours: Versions, theirs: Versions) -> tuple[Versions, bool]:
    joined: Versions = []
    for version in sorted(ours + theirs, key=lambda each: -each.opened):
        if all(version.files != kept.files for kept in joined):
            times = (each.arrived for each in ours + theirs if each.files == version.files)
            joined.append(version._replace(arrived=min(times)))
    return joined, True


def _card(key: str, versions: Versions | None, _: Entries) -> Task[Card]:
    yield
    card = Card(name=say("pack.untitled"), address=f"#/{key}")
    if versions is None:
        return card
    files, manifest = versions[0].files, versions[0].manifest
    return card | pack_card(manifest, files[manifest.levels[0]])


def pack_card(manifest: Manifest, first_level: str | None) -> Card:
    about = [say("pack.by", author=manifest.author)] if any(manifest.author.values()) else []
    card = Card(title=manifest.title, about=[*about, say("pack.size", count=len(manifest.levels))])
    if first_level is None:
        return card
    game, _, start = load_level(first_level)
    return card | Card(game=game.id, scene=game.scene(start))


PACK: RecordKind[Versions] = RecordKind(
    name="pack",
    keys=f"{keys.PACK}[0-9a-f]+",
    read=_read,
    write=_write,
    join=_join,
    section=lambda _: "packs",
    card=_card,
)
