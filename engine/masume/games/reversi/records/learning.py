"""What the player's Learner has learnt, which is stored at `kept/reversi/learner`."""

from masume.core.messages import say
from masume.core.records import Card, Entries, Entry, RecordKind
from masume.core.tasks import Task
from masume.games.reversi.rivals import learner_save
from masume.games.reversi.rivals.learner import Learner

KEY = "kept/reversi/learner"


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


LEARNER: RecordKind[Learner] = RecordKind(
    name="learner",
    keys=KEY,
    read=_read_learner,
    write=learner_save.write,
    rank=lambda learner: learner.games,
    section=lambda _: "other",
    card=_learner_card,
)
