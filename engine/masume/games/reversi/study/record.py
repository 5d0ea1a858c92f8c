"""How a study is stored at `kept/reversi/study/<id>`, merged with another copy, and listed."""

import re
from collections.abc import Sequence
from typing import Any

from masume.core.files.stored import read_fields, time_in, write_fields
from masume.core.messages import BadSave, Message, Refusal, say
from masume.core.records import Card, Entries, Entry, RecordKind
from masume.core.tasks import Task
from masume.games.reversi.display.scene import scene
from masume.games.reversi.records import players
from masume.games.reversi.rules import gameplay
from masume.games.reversi.rules.openings import opening_of
from masume.games.reversi.rules.position import Position
from masume.games.reversi.study.game import Study, tidied
from masume.games.reversi.study.review import Evaluation

VERSION = 2
"""Version 2 adds comments. A study without any is written as version 1."""
PREFIX = "kept/reversi/study/"
_MOVES = re.compile(r"(?:[a-h][1-8]){0,64}")
_MOST_DISCS = 10_000
"""An entry with an evaluation this large is damaged. The limit is not 64, since Master's estimate
of a lopsided position can be more than that.
"""


def write(study: Study) -> str:
    fields = study._asdict()
    if not study.comments:
        del fields["comments"]
    return write_fields(VERSION if study.comments else 1, fields)


def updated(before: str, after: Study, now: int) -> str:
    """Return the entry to store in place of `before`. Its time changes only if the study has."""
    return before if after == read(before) else write(after._replace(edited=now))


def read(entry: Entry) -> Study:
    fields = read_fields(entry, VERSION)
    study = Study._make(fields.get(name) for name in Study._fields)
    texts = (study.start, study.moves, study.black, study.white, study.date, study.event)
    if not (
        isinstance(study.variations, list)
        and isinstance(study.solved, list)
        and all(type(text) is str for text in (*texts, *study.variations))
        and all(type(number) is int for number in study.solved)
        and all(map(_MOVES.fullmatch, (study.moves, *study.variations)))
        and re.fullmatch("[XO-]{64} [XO]", study.start)
        and (not study.is_played_here or all(map(players.is_player, (study.black, study.white))))
    ):
        raise BadSave("save.damaged")
    review = tuple(map(_read_evaluation, _list_in(fields, "review")))
    if review and len(review) != len(study.moves) // 2 + 1:
        raise BadSave("save.damaged")
    return study._replace(
        variations=tuple(study.variations),
        solved=tuple(study.solved),
        edited=time_in(fields),
        deletions=tuple(map(_read_deletion, _list_in(fields, "deletions"))),
        review=review,
        comments=tuple(map(_read_comment, _list_in(fields, "comments"))),
    )


def _list_in(fields: dict[str, Any], name: str) -> list[Any]:
    if isinstance(found := fields.get(name, []), list):
        return found
    raise BadSave("save.damaged")


def _read_deletion(stored: Any) -> tuple[str, int]:
    match stored:
        case [str(line), int(count)] if line and _MOVES.fullmatch(line) and count > 0:
            return line, count
    raise BadSave("save.damaged")


def _read_comment(stored: Any) -> tuple[str, str]:
    match stored:
        case [str(line), str(text)] if _MOVES.fullmatch(line) and not {"{", "}"} & set(text):
            return line, text
    raise BadSave("save.damaged")


def _read_evaluation(stored: Any) -> Evaluation:
    match stored:
        case [
            int() | None as cell,
            int() | float() as best,
            int() | float() as played,
            bool(exact),
        ]:
            if (cell is None or 0 <= cell < 64) and max(abs(best), abs(played)) < _MOST_DISCS:
                return Evaluation(cell, best, played, exact)
    raise BadSave("save.damaged")


def _verify(key: str, study: Study, _: Entries) -> Task[None]:
    try:
        for line in (study.moves, *study.variations):
            study.positions(line)
            yield
    except Refusal:
        raise BadSave("save.damaged") from None


def _join(ours: Study, theirs: Study) -> tuple[Study, bool]:
    if ours.id != theirs.id:
        return ours, False
    # Sorting puts the higher of a line's two counts later, so that is the one which the dict keeps.
    deletions = dict(sorted([*ours.deletions, *theirs.deletions]))
    joined = ours._replace(
        date=min(filter(None, (ours.date, theirs.date)), default=""),
        solved=tuple(sorted({*ours.solved, *theirs.solved})),
        edited=max(ours.edited, theirs.edited),
        deletions=tuple(deletions.items()),
        review=max(ours.review, theirs.review, key=_review_rank),
        comments=tuple(sorted({*ours.comments, *theirs.comments})),
    )
    return tidied(joined, theirs.variations), True


def _review_rank(review: Sequence[Evaluation]) -> tuple[int, str]:
    """Return a sort key that prefers more exact values, and breaks ties alike in every tab."""
    return len(review) + sum(each.exact for each in review), str(review)


def about(study: Study, positions: Sequence[Position]) -> list[Message]:
    """Return the facts that are listed for a study: its date, its event and its opening."""
    facts = [say("reversi.study.fact", text=text) for text in (study.date, study.event) if text]
    opening = opening_of(positions)
    return [*facts, *([opening] if opening else [])]


def _card(key: str, study: Study | None, _: Entries) -> Task[Card]:
    yield
    address = f"#/reversi/study/{key.removeprefix(PREFIX)}"
    card = Card(name=say("reversi.study.name"), address=address, game="reversi")
    if study is None:
        return card
    positions = study.positions()
    end = gameplay.State(positions[-1], gameplay.HUMAN, gameplay.HUMAN)
    facts = [say("reversi.study.name"), *about(study, positions)]
    return card | Card(name=study.title, about=facts, scene=scene(end))


STUDY: RecordKind[Study] = RecordKind(
    name="study",
    keys=f"{PREFIX}[0-9a-f]{{16}}",
    read=read,
    write=write,
    verify=_verify,
    join=_join,
    section=lambda _: "games",
    card=_card,
)
