"""The ops that show and change a player's own rival, and the list of all its ops."""

from typing import TypedDict

from masume.core.records import Entry
from masume.games.reversi.own import edits, record, sliders
from masume.games.reversi.own.links import link_to_rival, linked_rival
from masume.games.reversi.own.record import OwnRival
from masume.games.reversi.own.replies import last_reply, open_position, own_reply, slider_reply
from masume.games.reversi.own.table import (
    GAMES_EACH,
    TOP_SECONDS,
    TableRow,
    roster_table,
    roster_turn,
)
from masume.games.reversi.rivals import contest
from masume.games.reversi.rules import gameplay


class EarlierRow(TypedDict):
    byCode: bool
    games: int
    score: float


class ShownRival(TypedDict):
    rival: OwnRival
    entry: str
    source: str
    """The code that the rival plays by, whether the player's or the one that its sliders write."""
    needsRun: bool
    """Whether the rival cannot play until Run is pressed, since its code came from a link."""
    table: list[TableRow]
    earlier: list[EarlierRow]
    replacesCode: bool
    """Whether the edit replaced the player's code, so that the old entry must be kept aside."""


def own_rival(entry: Entry) -> ShownRival:
    """Return a stored rival, or with no entry a new one."""
    return _shown(_rival_in(entry))


def edit_rival(entry: Entry, setting: str, text: str, was_from_link: bool, now: int) -> ShownRival:
    """Make one of the changes that `edits.change` lists.

    `was_from_link` says that the editor has held a link's code, which its Undo can bring back.
    """
    before = _rival_in(entry)
    after = edits.change(before | {"fromLink": before["fromLink"] or was_from_link}, setting, text)
    code = record.own_code(before)
    replaces = setting != "code" and code is not None and after["code"] != code
    is_same = after == before and before["edited"]
    return _shown(after if is_same else after | {"edited": now}, replaces)


def add_game(entry: Entry, source: str, number: int, margin: int, now: int) -> ShownRival:
    """Add game `number` to the table, unless the rival no longer plays by the code `source`, or the
    table has that game already.
    """
    rival = _rival_in(entry)
    if (record.source_of(record.table_of(rival)), len(rival["margins"])) == (source, number):
        rival = rival | {"margins": [*rival["margins"], margin], "edited": now}
    return _shown(rival)


def _rival_in(entry: Entry) -> OwnRival:
    return record.new_rival() if entry is None else record.read(entry)


def _shown(rival: OwnRival, replaces_code: bool = False) -> ShownRival:
    rival = record.with_may_run(rival)
    earlier = [
        EarlierRow(
            byCode=table["code"] is not None,
            games=len(table["margins"]),
            score=contest.standing(table["margins"])["score"],
        )
        for table in rival["earlier"]
    ]
    return ShownRival(
        rival=rival,
        entry=record.write(rival),
        source=record.source_of(record.table_of(rival)),
        needsRun=rival["usesCode"] and not rival["mayRun"],
        table=roster_table(rival["margins"]),
        earlier=earlier,
        replacesCode=replaces_code,
    )


def constants() -> dict[str, object]:
    return {
        "OWN_PATTERN": gameplay.OWN,
        "OWN_PREFIX": record.PREFIX,
        "LONGEST_NAME": record.LONGEST_NAME,
        "COSMETIC_SETTINGS": edits.COSMETIC,
        "LOOKS": record.LOOKS,
        "COLOURS": record.COLOURS,
        "SLIDERS": {name: slider._asdict() for name, slider in sliders.SLIDERS.items()},
        "TABLE_GAMES": GAMES_EACH * len(gameplay.RIVALS),
        "TOP_SECONDS": TOP_SECONDS,
    }


OPS = (
    *(own_rival, edit_rival, add_game, link_to_rival, linked_rival),
    *(slider_reply, own_reply, last_reply, open_position, roster_turn),
)
