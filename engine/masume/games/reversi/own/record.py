"""`kept/reversi/rival/<id>`: a player's own rival, and its games against the roster."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypedDict

from masume.core.messages import BadSave, NewerSave, say
from masume.core.records import Card, Entries, Entry, RecordKind
from masume.core.stored import read_fields, time_in, write_fields
from masume.core.tasks import Task
from masume.games.reversi import rules
from masume.games.reversi.own import sliders

VERSION = 1
PREFIX = "kept/reversi/rival/"
LOOKS = ("cat", "robot", "crown", "ninja", "flower", "pirate")
COLOURS = ("peach", "lemon", "mint", "sky", "lilac", "rose")
LONGEST_NAME = 100
_FACE = re.compile(f"({'|'.join(LOOKS)})-({'|'.join(COLOURS)})")


class Design(TypedDict):
    """What a link holds."""

    name: str
    face: str
    sliders: dict[str, int]
    code: str | None
    usesCode: bool


class OwnRival(Design):
    mayRun: bool
    """False for code from a link, until Run is pressed."""
    margins: list[int]
    """Of each game against the roster, in the order played. A change of play empties it."""
    edited: int


def new_rival() -> OwnRival:
    usual = {name: slider.usual for name, slider in sliders.SLIDERS.items()}
    design = Design(name="", face="cat-peach", sliders=usual, code=None, usesCode=False)
    return OwnRival(**design, mayRun=True, margins=[], edited=0)


def design_of(fields: Mapping[str, Any]) -> Design:
    match fields:
        case {
            "name": str(name),
            "face": str(face),
            "sliders": dict(set_to),
            "code": str() | None as code,
            "usesCode": bool(uses),
        } if len(name) <= LONGEST_NAME and _FACE.fullmatch(face) and sliders.are_valid(set_to):
            if code is not None or not uses:
                return Design(name=name, face=face, sliders=set_to, code=code, usesCode=uses)
    raise BadSave("save.damaged")


def read(entry: Entry) -> OwnRival:
    fields = read_fields(entry, VERSION)
    match fields:
        case {"mayRun": bool(may_run), "margins": list(margins)} if all(
            type(each) is int for each in margins
        ):
            return OwnRival(
                **design_of(fields), mayRun=may_run, margins=margins, edited=time_in(fields)
            )
    raise BadSave("save.damaged")


def write(rival: OwnRival) -> str:
    return write_fields(VERSION, rival)


def name_of(entries: Entries, player: str) -> str:
    """Empty for a rival that has none, or is not stored here."""
    with suppress(BadSave, NewerSave):
        return read(entries[PREFIX + player])["name"]
    return ""


def _join(ours: OwnRival, theirs: OwnRival) -> tuple[OwnRival, bool]:
    if design_of(ours) != design_of(theirs):
        return ours, False
    return ours | {"margins": max(ours["margins"], theirs["margins"], key=len)}, True


def _card(key: str, rival: OwnRival | None, _: Entries) -> Task[Card]:
    yield
    address = f"#/reversi/rival/{key.removeprefix(PREFIX)}"
    card = Card(name=say("reversi.rival.own"), address=address, game="reversi")
    if rival is None:
        return card
    about = [
        say("reversi.name"),
        say(f"reversi.own.by_{'code' if rival['usesCode'] else 'sliders'}"),
    ]
    title = {"en": rival["name"]} if rival["name"] else {}
    return card | Card(title=title, about=about, portrait=rival["face"])


RIVAL: RecordKind[OwnRival] = RecordKind(
    name="rival",
    keys=f"{PREFIX}{rules.OWN}",
    read=read,
    write=write,
    join=_join,
    section=lambda _: "rivals",
    card=_card,
    rename=lambda rival, name, now: rival | {"name": name, "edited": now},
)
