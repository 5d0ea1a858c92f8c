"""The record `code/<lesson>` holds the learner's code for an exercise, and `code/<lesson>/<id>`
holds code that came from a link.
"""

from typing import TypedDict

from masume.core.files.stored import read_fields, time_in, write_fields
from masume.core.messages import BadSave, say
from masume.core.records import Card, Entries, Entry, RecordKind
from masume.core.tasks import Task
from masume.learn import LESSON_GAMES

VERSION = 1
PREFIX = "code/"


class Code(TypedDict):
    source: str
    passed: bool
    """This is True if the code has ever passed, even if it has been edited since."""
    edited: int
    sawSolution: bool
    """This is True if the learner has opened the lesson's solution."""
    passedWithSolution: bool
    """This is True if the learner's first pass came after opening the solution."""


def new_code(source: str, now: int) -> Code:
    return Code(
        source=source, passed=False, edited=now, sawSolution=False, passedWithSolution=False
    )


def read(entry: Entry) -> Code:
    fields = {"sawSolution": False, "passedWithSolution": False} | read_fields(entry, VERSION)
    match fields:
        case {
            "source": str(source),
            "passed": bool(passed),
            "sawSolution": bool(saw),
            "passedWithSolution": bool(with_solution),
        }:
            return Code(
                source=source,
                passed=passed,
                edited=time_in(fields),
                sawSolution=saw,
                passedWithSolution=passed and with_solution,
            )
    raise BadSave("save.damaged")


def write(code: Code) -> str:
    return write_fields(VERSION, code)


def with_pass(code: Code) -> Code:
    """Return the record marked as passed, noting whether the solution had been seen. A record that
    has already passed is unchanged, so looking at the solution later costs nothing.
    """
    if code["passed"]:
        return code
    return code | {"passed": True, "passedWithSolution": code["sawSolution"]}


def _join(ours: Code, theirs: Code) -> tuple[Code, bool]:
    passes = [each["passedWithSolution"] for each in (ours, theirs) if each["passed"]]
    joined = ours | {
        "passed": bool(passes),
        "sawSolution": ours["sawSolution"] or theirs["sawSolution"],
        "passedWithSolution": bool(passes) and all(passes),
    }
    return joined, ours["source"] == theirs["source"]


def _card(key: str, code: Code | None, _: Entries) -> Task[Card]:
    yield
    lesson, __, link = (place := key.removeprefix(PREFIX)).partition("/")
    solved = "learn.solved_with_solution" if code and code["passedWithSolution"] else "learn.solved"
    facts = {"learn.title": True, "learn.from_link": link, solved: code and code["passed"]}
    about = [say(fact) for fact, holds in facts.items() if holds]
    return Card(name=say(f"learn.{lesson}.title"), about=about, address=f"#/learn/{place}")


CODE: RecordKind[Code] = RecordKind(
    name="code",
    keys=f"{PREFIX}({'|'.join(LESSON_GAMES)})(/[a-z0-9]+)?",
    read=read,
    write=write,
    join=_join,
    section=lambda _: "code",
    card=_card,
)
