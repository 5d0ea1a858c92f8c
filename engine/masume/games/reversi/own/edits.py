"""The changes that a player makes to a rival.

A rival's table, which is its games against the built-in rivals, belongs to the code that played
them. A change of play puts the table aside, and changing back brings it out again.
"""

from masume.games.reversi.own import record, sliders
from masume.games.reversi.own.record import OwnRival

MOST_UNDONE = 50
COSMETIC = ("name", "face")
"""The settings that do not affect how a rival plays, so its games go on while they are changed."""


def change(rival: OwnRival, setting: str, text: str) -> OwnRival:
    """Return the rival after one change, where `text` is the setting's new value."""
    written = sliders.code_of(rival["sliders"])
    own = record.own_code(rival)
    match setting, text:
        case _ if setting in sliders.SLIDERS:
            after = _with_slider(rival, setting, int(text))
        case "name", _:
            after = rival | {"name": text}
        case "face", _:
            after = rival | {"face": text}
        case "code", _:
            after = rival | {"code": text, "usesCode": True}
        case "slider_code", _:
            after = rival | {"code": written}
        # A rival whose code has never been edited starts from the code that its sliders write.
        case "way", "code":
            after = rival | {"code": written if own is None else own, "usesCode": True}
        case "way", "sliders":
            after = rival | {"code": own, "usesCode": False}
        case "approve", _ if rival["fromLink"]:
            after = rival | {"approved": sorted({*rival["approved"], record.digest(text)})}
        case "undo", _ if rival["undo"]:
            after = rival | {"sliders": rival["undo"][-1], "undo": rival["undo"][:-1]}
        case "earlier", _ if int(text) < len(rival["earlier"]):
            after = _as_it_played(rival, rival["earlier"][int(text)])
        case _:
            after = rival
    return _with_its_table(rival, after)


def _with_slider(rival: OwnRival, name: str, value: int) -> OwnRival:
    """Return the rival with a slider moved. One Undo takes back a run of moves of one slider."""
    before, undo = rival["sliders"], rival["undo"]
    moved = before | {name: value}
    if moved == before:
        return rival
    goes_on = bool(undo) and undo[-1] | {name: value} == moved and not rival["margins"]
    undo = undo if goes_on else [*undo, before][-MOST_UNDONE:]
    undo = undo[:-1] if undo[-1] == moved else undo
    return rival | {"sliders": moved, "undo": undo}


def _as_it_played(rival: OwnRival, table: record.EarlierTable) -> OwnRival:
    """Return the rival with the sliders or the code that played an earlier table."""
    if table["code"] is not None:
        return rival | {"code": table["code"], "usesCode": True}
    undo = rival["undo"] + [rival["sliders"]] * (rival["sliders"] != table["sliders"])
    return rival | {
        "sliders": table["sliders"],
        "code": record.own_code(rival),
        "usesCode": False,
        "undo": undo[-MOST_UNDONE:],
    }


def _with_its_table(before: OwnRival, after: OwnRival) -> OwnRival:
    """Return `after` with the table that its code has played, if any, and all others put aside."""
    tables = [*before["earlier"], record.table_of(before)]
    played = {record.source_of(table): table for table in tables if table["margins"]}
    found = played.pop(record.source_of(record.table_of(after)), None)
    return after | {"margins": found["margins"] if found else [], "earlier": list(played.values())}
