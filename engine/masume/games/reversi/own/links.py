"""The ops that share a player's own rival as a link, and read such a link."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TypedDict

from masume.core.files.link_format import decode_link, encode_link
from masume.core.files.stored import read_fields, write_fields
from masume.core.messages import BadSave, NewerSave, Refusal
from masume.core.programs.report import check_size
from masume.core.records import Entry
from masume.games.reversi.own import record


class LinkedRival(TypedDict):
    id: str | None
    """The id under which the same design is stored already, if it is."""
    entry: str


def link_to_rival(entry: str) -> str:
    """Return the link that shares a rival. Its code is left out if it plays by its sliders."""
    design = record.design_of(record.read(entry))
    design["code"] = design["code"] if design["usesCode"] else None
    check_size(design["code"] or "")
    return encode_link("reversi", write_fields(record.VERSION, design))


def linked_rival(link: str, stored: Mapping[str, Entry], now: int) -> LinkedRival:
    """Return the entry for the rival in a link, given the rivals that are stored, by their ids."""
    try:
        text = decode_link(link)[1].decode(errors="replace")
        design = record.design_of(read_fields(text, record.VERSION))
    except (BadSave, NewerSave) as refusal:
        raise Refusal("link.newer" if isinstance(refusal, NewerSave) else "link.damaged") from None
    check_size(design["code"] or "")
    rival = record.new_rival(design) | {"fromLink": record.own_code(design) is not None}
    entry = record.write(record.with_may_run(rival | {"edited": now}))
    for name, other in stored.items():
        with suppress(BadSave, NewerSave):
            if record.design_of(record.read(other)) == design:
                return LinkedRival(id=name, entry=entry)
    return LinkedRival(id=None, entry=entry)
