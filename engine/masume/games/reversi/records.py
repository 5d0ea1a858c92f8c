"""What Reversi stores besides its saves, and what a list calls one of its games."""

import re
from collections import Counter
from typing import NamedTuple

from masume.core.game import MatchDescription, Status
from masume.core.level import Level, write_level
from masume.core.messages import BadSave, Message, say
from masume.core.records import Card, Entries, Entry, RecordKind
from masume.core.stored import read_fields, write_fields
from masume.core.tasks import Task
from masume.games.reversi import learner_save, rules
from masume.games.reversi.learner import Learner
from masume.games.reversi.position import BLACK, OPENING

RESULT_VERSION = 1
_ENDINGS = ("won", "lost", "drawn")
_PLAYERS = {rules.HUMAN, *rules.RIVALS}
_MATCH = re.compile(r"(game|from)/(\w+)/(\w+)/([0-9]{1,6})")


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
        rival="learner",
    )


RESULT: RecordKind[Result] = RecordKind(
    name="result",
    keys=r"kept/reversi/result/.+",
    read=_read_result,
    write=lambda result: write_fields(RESULT_VERSION, result._asdict()),
    join=_join_results,
)
LEARNER: RecordKind[Learner] = RecordKind(
    name="learner",
    keys=r"kept/reversi/learner",
    read=_read_learner,
    write=learner_save.write,
    rank=lambda learner: learner.games,
    section=lambda _: "other",
    card=_learner_card,
)


def describe_match(name: str) -> MatchDescription | None:
    """A game from the opening has no level file of its own: its address says it all."""
    if not (match := _MATCH.fullmatch(name)) or not {match[2], match[3]} <= _PLAYERS:
        return None
    kind, black, white, seed = match.groups()
    title = say("reversi.versus", black=_name(black), white=_name(white))
    if black == white == rules.HUMAN:
        title = say("reversi.two_players")
    if kind == "from":
        return MatchDescription(title, [say("yours.loaded")], None)
    keys = {"to_move": BLACK, "black": black, "white": white, "seed": int(seed)}
    return MatchDescription(title, [], write_level(Level("reversi", OPENING.grid, keys)))


def _name(player: str) -> list[Message | str]:
    if player == rules.HUMAN:
        return [say("reversi.you")]
    family = player.rstrip("12345")
    return [say(f"reversi.rival.{family}"), *player[len(family) :]]
