"""A player's own rival and its games, which are stored at `kept/reversi/rival/<id>`."""

import re
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from typing import Any, TypedDict

from masume.core.files.stored import read_fields, time_in, write_fields
from masume.core.messages import BadSave, NewerSave, say
from masume.core.records import Card, Entries, Entry, RecordKind
from masume.core.tasks import Task
from masume.games.reversi.own import sliders
from masume.games.reversi.rules import gameplay

VERSION = 1
PREFIX = "kept/reversi/rival/"
LOOKS = ("cat", "robot", "crown", "ninja", "flower", "pirate")
COLOURS = ("peach", "lemon", "mint", "sky", "lilac", "rose")
LONGEST_NAME = 100
_FACE = re.compile(f"({'|'.join(LOOKS)})-({'|'.join(COLOURS)})")


class Design(TypedDict):
    """The part of a rival that a link shares: its name, its face and how it plays."""

    name: str
    face: str
    sliders: dict[str, int]
    code: str | None
    usesCode: bool


class EarlierTable(TypedDict):
    """A table of games, with the sliders or the code that played them."""

    sliders: dict[str, int]
    code: str | None
    """The code that played, or None if the sliders did."""
    margins: list[int]


class OwnRival(Design):
    mayRun: bool
    """Whether the text now in `code` may be run. `with_may_run` sets this."""
    margins: list[int]
    """The final margin of each game against the roster, in the order played."""
    edited: int
    fromLink: bool
    """Whether its code came from a link. If so, no version of it runs until Run is pressed on it.
    """
    approved: list[str]
    """The digests of the texts on which Run has been pressed."""
    earlier: list[EarlierTable]
    undo: list[dict[str, int]]
    """How the sliders stood before each change, the latest last."""


def new_rival(design: Design | None = None) -> OwnRival:
    usual = {name: slider.usual for name, slider in sliders.SLIDERS.items()}
    design = design or Design(name="", face="cat-peach", sliders=usual, code=None, usesCode=False)
    return OwnRival(
        **design,
        mayRun=True,
        margins=[],
        edited=0,
        fromLink=False,
        approved=[],
        earlier=[],
        undo=[],
    )


def digest(code: str) -> str:
    return sha256(code.encode(errors="surrogatepass")).hexdigest()


def own_code(rival: Design) -> str | None:
    """Return the rival's code, unless that is only what its sliders write."""
    return None if rival["code"] == sliders.code_of(rival["sliders"]) else rival["code"]


def with_may_run(rival: OwnRival) -> OwnRival:
    """Return the rival with `mayRun` set: code from a link may run only once it is approved."""
    code = own_code(rival)
    may_run = code is None or not rival["fromLink"] or digest(code) in rival["approved"]
    return rival | {"mayRun": may_run}


def table_of(rival: OwnRival) -> EarlierTable:
    code = own_code(rival) if rival["usesCode"] else None
    return EarlierTable(sliders=rival["sliders"], code=code, margins=rival["margins"])


def source_of(table: EarlierTable) -> str:
    """Return the code that played a table. Designs that have the same code share one table."""
    return sliders.code_of(table["sliders"]) if table["code"] is None else table["code"]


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
    # An older entry has no `fromLink`. In those, `mayRun` is false only for code from a link.
    defaults = {"fromLink": not fields.get("mayRun"), "approved": [], "earlier": [], "undo": []}
    match defaults | fields:
        case {
            "mayRun": bool(may_run),
            "margins": margins,
            "fromLink": bool(from_link),
            "approved": list(approved),
            "earlier": list(earlier),
            "undo": list(undo),
        } if all(isinstance(each, str) for each in approved):
            rival = OwnRival(
                **design_of(fields),
                mayRun=may_run,
                margins=_read_margins(margins),
                edited=time_in(fields),
                fromLink=from_link or not may_run,
                approved=approved,
                earlier=list(map(_read_table, earlier)),
                undo=list(map(_read_sliders, undo)),
            )
            return with_may_run(rival)
    raise BadSave("save.damaged")


def _read_margins(margins: object) -> list[int]:
    if isinstance(margins, list) and all(type(each) is int for each in margins):
        return margins
    raise BadSave("save.damaged")


def _read_sliders(set_to: object) -> dict[str, int]:
    if isinstance(set_to, dict) and sliders.are_valid(set_to):
        return set_to
    raise BadSave("save.damaged")


def _read_table(table: object) -> EarlierTable:
    match table:
        case {"sliders": set_to, "code": str() | None as code, "margins": [_, *_] as margins}:
            return EarlierTable(
                sliders=_read_sliders(set_to), code=code, margins=_read_margins(margins)
            )
    raise BadSave("save.damaged")


def write(rival: OwnRival) -> str:
    return write_fields(VERSION, rival)


def name_of(entries: Entries, player: str) -> str:
    """Return the name of a player's own rival, or "" if it has none or is not stored here."""
    with suppress(BadSave, NewerSave):
        return read(entries[PREFIX + player])["name"]
    return ""


def _join(ours: OwnRival, theirs: OwnRival) -> tuple[OwnRival, bool]:
    if design_of(ours) != design_of(theirs):
        return ours, False
    tables: dict[str, EarlierTable] = {}
    for table in (*ours["earlier"], *theirs["earlier"]):
        held = tables.get(source := source_of(table), table)
        tables[source] = max(held, table, key=lambda each: len(each["margins"]))
    joined = ours | {
        "margins": max(ours["margins"], theirs["margins"], key=len),
        "fromLink": ours["fromLink"] or theirs["fromLink"],
        "approved": sorted({*ours["approved"], *theirs["approved"]}),
        "earlier": list(tables.values()),
    }
    return with_may_run(joined), True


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
    keys=f"{PREFIX}{gameplay.OWN}",
    read=read,
    write=write,
    join=_join,
    section=lambda _: "rivals",
    card=_card,
    rename=lambda rival, name, now: rival | {"name": name, "edited": now},
)
