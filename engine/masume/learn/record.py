"""`code/<lesson>`: a learner's answer to an exercise. `code/<lesson>/<id>` came from a link."""

from typing import NamedTuple

from masume.core.messages import BadSave, say
from masume.core.records import Card, Entries, Entry, RecordKind
from masume.core.stored import read_fields, time_in, write_fields
from masume.core.tasks import Task
from masume.learn import LESSON_GAMES

VERSION = 1
PREFIX = "code/"


class Code(NamedTuple):
    source: str
    passed: bool
    """Some version of it has passed."""
    edited: int


def _read(entry: Entry) -> Code:
    match fields := read_fields(entry, VERSION):
        case {"source": str(source), "passed": bool(passed)}:
            return Code(source, passed, time_in(fields))
    raise BadSave("save.damaged")


def _join(ours: Code, theirs: Code) -> tuple[Code, bool]:
    return ours._replace(passed=ours.passed or theirs.passed), ours.source == theirs.source


def _card(key: str, code: Code | None, _: Entries) -> Task[Card]:
    yield
    lesson, __, link = (place := key.removeprefix(PREFIX)).partition("/")
    facts = {"learn.title": True, "learn.from_link": link, "learn.solved": code and code.passed}
    about = [say(fact) for fact, holds in facts.items() if holds]
    return Card(name=say(f"learn.{lesson}.title"), about=about, address=f"#/learn/{place}")


CODE: RecordKind[Code] = RecordKind(
    name="code",
    keys=f"{PREFIX}({'|'.join(LESSON_GAMES)})(/[a-z0-9]+)?",
    read=_read,
    write=lambda code: write_fields(VERSION, code._asdict()),
    join=_join,
    section=lambda _: "code",
    card=_card,
)
