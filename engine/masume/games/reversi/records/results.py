"""How each match ended, which is stored at `kept/reversi/result/<match>`."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypedDict

from masume.core.files.stored import read_fields, write_fields
from masume.core.game import Status
from masume.core.messages import BadSave, NewerSave
from masume.core.records import Entry, RecordKind

VERSION = 1
_ENDINGS = ("won", "lost", "drawn")
PREFIX = "kept/reversi/result/"


class Result(NamedTuple):
    """How the games of one match ended. Each Restart begins another game in the same match."""

    status: Status | None
    """How the current game ended, or None if it has not."""
    others: tuple[Status, ...]

    @property
    def tally(self) -> Counter[Status]:
        return Counter(filter(None, [self.status, *self.others]))


def _read_result(entry: Entry) -> Result:
    fields = read_fields(entry, VERSION)
    status, others = fields.get("status", ""), fields.get("others", [])
    if status in (None, *_ENDINGS) and type(others) is list and all(e in _ENDINGS for e in others):
        return Result(status, tuple(others))
    raise BadSave("save.damaged")


def _join_results(ours: Result, theirs: Result) -> tuple[Result, bool]:
    return Result(ours.status, (*ours.others, *(theirs.tally - ours.tally).elements())), True


class Noted(TypedDict):
    entry: str
    how: Literal["over", "merge"]
    isNew: bool
    """Whether this entry has more finished games than the stored one had."""


def note(stored: Entry, ended: Status | None, others: Sequence[Status]) -> Noted:
    """Return the entry to store for a save whose current game and `others` have these endings.

    A game that is taken back and ends again counts once, as it ended last, so the entry replaces
    the stored one. It is merged instead if the save has fewer endings, as after a deletion, or if
    the stored one cannot be read.
    """
    result = Result(ended, tuple(others))
    entry = RESULT.write(result)
    try:
        more = result.tally.total() - _read_result(stored).tally.total()
    except (BadSave, NewerSave):
        return Noted(entry=entry, how="merge", isNew=bool(result.tally))
    return Noted(entry=entry, how="merge" if more < 0 else "over", isNew=more > 0)


RESULT: RecordKind[Result] = RecordKind(
    name="result",
    keys=f"{PREFIX}.+",
    read=_read_result,
    write=lambda result: write_fields(VERSION, result._asdict()),
    join=_join_results,
)
