"""The record `pack-draft/<id>` holds a pack that is being edited.

It is stored and merged as a level's draft is, and its text is a `pack.toml` whose levels are the
ids of drafts. A comment on its first line may say which pack it was opened from.
"""

import json
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from masume.core.files.stored import read_json, reading_stored_file
from masume.core.level import Text
from masume.core.messages import Refusal, say
from masume.core.packs.manifest import Manifest, read_manifest, write_manifest
from masume.core.records import Card, Entries
from masume.core.tasks import Task
from masume.storage import keys
from masume.storage.drafts import DRAFT, Draft, numbered, read_draft
from masume.storage.packs import pack_card

_ORIGIN = "#~ origin = "


class Origin(NamedTuple):
    """This names the pack that a draft was opened from. The author chooses between its two ids to
    publish the draft as a new version of that pack, or as a separate pack.
    """

    title: Text
    version_id: str
    """If the draft is published under this id, it counts as a new version of the original pack."""
    separate_id: str


def origin_of(source: str) -> Origin | None:
    line = source.partition("\n")[0]
    with suppress(Refusal):
        match line.startswith(_ORIGIN) and read_json(line.removeprefix(_ORIGIN)):
            case [dict(title), str(version_id), str(separate_id)]:
                words = {language: str(each) for language, each in title.items()}
                return Origin(words, version_id, separate_id)
    return None


def write_pack_draft(manifest: Manifest, origin: Origin | None) -> str:
    return (f"{_ORIGIN}{json.dumps(origin)}\n" if origin else "") + write_manifest(manifest)


def _verify(_: str, draft: Draft, __: Entries) -> Task[None]:
    yield
    with reading_stored_file():
        read_manifest(draft.source)


def _retitled(draft: Draft, title: Text) -> Draft:
    manifest = read_manifest(draft.source)._replace(title=title)
    source = write_pack_draft(manifest, origin_of(draft.source))
    return draft._replace(source=source, undo=(*draft.undo, draft.source))


def _copy(draft: Draft, number: int) -> Draft:
    return _retitled(draft, numbered(read_manifest(draft.source).title, number))


def _renamed(draft: Draft, name: str, now: int) -> Draft:
    language = next(iter(read_manifest(draft.source).title), "en")
    return _retitled(draft, {language: name})._replace(edited=now)


def _card(key: str, draft: Draft | None, entries: Entries) -> Task[Card]:
    yield
    address = f"#/workshop/pack/{key.removeprefix(keys.PACK_DRAFT)}"
    card = Card(name=say("pack.untitled"), address=address)
    if draft is None:
        return card
    manifest = read_manifest(draft.source)
    with suppress(Refusal, IndexError):
        first = read_draft(entries[f"{keys.DRAFT}{manifest.levels[0]}"])
        return card | pack_card(manifest, first.source)
    return card | pack_card(manifest, None)


PACK_DRAFT = replace(
    DRAFT,
    name="pack_draft",
    keys=f"{keys.PACK_DRAFT}[^/]+",
    verify=_verify,
    copy=_copy,
    section=lambda _: "pack_drafts",
    card=_card,
    rename=_renamed,
)
