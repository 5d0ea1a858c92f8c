"""`pack/<id>`: a pack that a player has opened, in every version that has arrived.

Its levels' saves are kept apart, by board, so they outlast any new version.
"""

from hashlib import sha256
from typing import NamedTuple

from masume.core.manifest import Manifest
from masume.core.messages import BadSave, say
from masume.core.pack import Files, Folder, arrange
from masume.core.records import Card, Entries, Entry, RecordKind
from masume.core.stored import read_fields, reading_stored_file, time_in, write_fields
from masume.core.tasks import Task
from masume.games import load_level
from masume.storage import keys

VERSION = 1


class Version(NamedTuple):
    opened: int
    files: Files


Versions = list[Version]
"""The one in play, which was opened last, comes first."""


def id_of(manifest: Manifest) -> str:
    return sha256(manifest.identity.encode()).hexdigest()[:16]


def entry_of(files: Files, now: int) -> str:
    return _write([Version(now, files)])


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
            return Version(time_in(dict(fields), "opened"), files)
    raise BadSave("save.damaged")


def _write(versions: Versions) -> str:
    written = [version._asdict() for version in versions]
    return write_fields(VERSION, {"edited": versions[0].opened, "versions": written})


def _join(ours: Versions, theirs: Versions) -> tuple[Versions, bool]:
    joined: Versions = []
    for version in sorted(ours + theirs, key=lambda each: -each.opened):
        if all(version.files != kept.files for kept in joined):
            joined.append(version)
    return joined, True


def _card(key: str, versions: Versions | None, _: Entries) -> Task[Card]:
    yield
    card = Card(name=say("pack.untitled"), address=f"#/{key}")
    if versions is None:
        return card
    files = versions[0].files
    manifest, _unlisted = arrange(Folder.of(files))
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
