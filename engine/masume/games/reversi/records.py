"""What Reversi stores besides its saves, and what a list calls one of its games."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypedDict

from masume.core.files.stored import read_fields, write_fields
from masume.core.game import MatchDescription, Status
from masume.core.level import Level, write_level
from masume.core.messages import BadSave, Message, NewerSave, say
from masume.core.records import Card, Entries, Entry, RecordKind
from masume.core.tasks import Task
from masume.games.reversi import learner_save, rules
from masume.games.reversi.learner import Learner
from masume.games.reversi.own import record as own
from masume.games.reversi.position import BLACK, OPENING

RESULT_VERSION = 1
_ENDINGS = ("won", "lost", "drawn")
RESULT_PREFIX, LEARNER_KEY = "kept/reversi/result/", "kept/reversi/learner"
PLAYERS = (rules.HUMAN, *rules.RIVALS)
_ANYONE = "|".join([*PLAYERS, rules.OWN])
_MATCH = rf"(game|from)/({_ANYONE})/({_ANYONE})/([0-9]{{1,6}})"
"""A game's address: whether it began at the opening or `from` a position, the sides and a seed."""


class Result(NamedTuple):
    """How the games at one address ended. Restart begins another game."""

    status: Status | None
    """Of the game in play."""
    others: tuple[Status, ...]

    @property
    def tally(self) -> Counter[Status]:
        return Counter(filter(None, [self.status, *self.others]))


def _read_result(entry: Entry) -> Result:
    fields = read_fields(entry, RESULT_VERSION)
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
    """Whether one more game has ended."""


def note_result(stored: Entry, ended: Status | None, others: Sequence[Status]) -> Noted:
    """Return the entry for a save's endings. A game that is taken back and ends again counts once,
    as it ended last, so the entry replaces the stored one. It is merged instead if the save has
    fewer endings, as after a deletion, or if the stored one cannot be read.
    """
    result = Result(ended, tuple(others))
    entry = RESULT.write(result)
    try:
        more = result.tally.total() - _read_result(stored).tally.total()
    except (BadSave, NewerSave):
        return Noted(entry=entry, how="merge", isNew=bool(result.tally))
    return Noted(entry=entry, how="merge" if more < 0 else "over", isNew=more > 0)


def _read_learner(entry: Entry) -> Learner:
    return learner_save.read(entry if isinstance(entry, str) else "")


def _learner_card(_: str, learner: Learner | None, __: Entries) -> Task[Card]:
    yield
    games = [say("yours.learnt", count=learner.games)] if learner else []
    return Card(
        name=say("reversi.rival.learner"),
        about=[say("reversi.name"), *games],
        address="#/reversi/rival/learner",
        game="reversi",
        portrait="learner",
    )


RESULT: RecordKind[Result] = RecordKind(
    name="result",
    keys=f"{RESULT_PREFIX}.+",
    read=_read_result,
    write=lambda result: write_fields(RESULT_VERSION, result._asdict()),
    join=_join_results,
)
LEARNER: RecordKind[Learner] = RecordKind(
    name="learner",
    keys=LEARNER_KEY,
    read=_read_learner,
    write=learner_save.write,
    rank=lambda learner: learner.games,
    section=lambda _: "other",
    card=_learner_card,
)


def describe_match(name: str, entries: Entries) -> MatchDescription | None:
    """A game from the opening has no level file of its own: its address says it all."""
    if not (match := re.fullmatch(_MATCH, name)):
        return None
    kind, black, white, seed = match.groups()
    named = title(black, white)
    for side, player in (("black", black), ("white", white)):
        if rules.is_own(player):
            named[side] = own.name_of(entries, player) or named[side]
    if kind == "from":
        return MatchDescription(named, [say("yours.loaded")], None)
    keys = {"to_move": BLACK, "black": black, "white": white, "seed": int(seed)}
    return MatchDescription(named, [], write_level(Level("reversi", OPENING.grid, keys)))


def is_player(name: str) -> bool:
    return name in PLAYERS or rules.is_own(name)


def title(black: str, white: str) -> Message:
    if black == white == rules.HUMAN:
        return say("reversi.two_players")
    return say("reversi.versus", black=_name(black), white=_name(white))


def _family(rival: str) -> str:
    """Master's five strengths are one family, with one face."""
    return "master" if rival in rules.MASTERS else rival


def _name(player: str) -> Message:
    if player in rules.MASTERS:
        return say("reversi.rival.master.strength", strength=rules.MASTERS.index(player) + 1)
    if rules.is_own(player):
        return say("reversi.rival.own")
    return say("reversi.you" if player == rules.HUMAN else f"reversi.rival.{player}")


def constants() -> dict[str, object]:
    return {
        "HUMAN": rules.HUMAN,
        "FAMILY": {rival: _family(rival) for rival in rules.RIVALS},
        "NAMES": {player: _name(player) for player in PLAYERS},
        "TWO_PLAYERS": title(rules.HUMAN, rules.HUMAN),
        "MATCH_PATTERN": _MATCH,
        "LEARNER_KEY": LEARNER_KEY,
        "RESULT_PREFIX": RESULT_PREFIX,
    }
