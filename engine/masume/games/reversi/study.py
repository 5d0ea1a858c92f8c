"""A game under study, as it is stored: its players, its moves and the variations tried on it."""

import re
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import NamedTuple

from masume.core.level import Move
from masume.core.messages import BadSave, Message, Refusal, say
from masume.core.records import Card, Entries, Entry, RecordKind
from masume.core.stored import read_fields, time_in, write_fields
from masume.core.tasks import Task
from masume.games.reversi import notation, records, rules
from masume.games.reversi.openings import opening_of
from masume.games.reversi.position import BLACK, SIDE_WORDS, WHITE, Position, Side
from masume.games.reversi.scene import scene

VERSION = 1
PREFIX = "kept/reversi/study/"
_MOVES = re.compile(r"(?:[a-h][1-8]){0,64}")


class Study(NamedTuple):
    start: str
    """A position, as `notation.write_position` gives it."""
    moves: str
    black: str = ""
    white: str = ""
    date: str = ""
    event: str = ""
    is_played_here: bool = False
    """If so, `black` and `white` are ids of players and not names."""
    variations: tuple[str, ...] = ()
    """Each is a whole line, from the start."""
    solved: tuple[int, ...] = ()
    """The numbers of the moves that were retried with success."""
    edited: int = 0

    @property
    def id(self) -> str:
        """The same for the same game, so that opening it again finds its variations."""
        game = (self.start, self.moves, self.black, self.white, self.date, self.event)
        return sha256("\n".join(game).encode()).hexdigest()[:16]

    @property
    def own_side(self) -> Side | None:
        """Known only for a game against a rival."""
        if not self.is_played_here or (self.black == rules.HUMAN) == (self.white == rules.HUMAN):
            return None
        return BLACK if self.black == rules.HUMAN else WHITE

    @property
    def title(self) -> Message:
        if self.is_played_here:
            return records.title(self.black, self.white)
        black, white = self.black or SIDE_WORDS[BLACK], self.white or SIDE_WORDS[WHITE]
        return say("reversi.versus", black=black, white=white)

    def positions(self, moves: str | None = None) -> list[Position]:
        """Along a line, which is the game's own by default."""
        start = notation.read_one_position(self.start)
        return notation.read_transcript(self.moves if moves is None else moves, start)

    def with_lines(self, lines: Iterable[str]) -> "Study":
        """A line that is only the beginning of another is not kept apart."""
        every = {*self.variations, *lines, self.moves}
        ends = [a for a in every if not any(b != a and b.startswith(a) for b in every)]
        return self._replace(variations=tuple(sorted(set(ends) - {self.moves})))


def split(moves: str) -> list[Move]:
    return [moves[at : at + 2] for at in range(0, len(moves), 2)]


def study_of(positions: Sequence[Position]) -> Study:
    moves = "".join(notation.moves_of(positions))
    return Study(notation.write_position(positions[0]), moves)


def write(study: Study) -> str:
    return write_fields(VERSION, study._asdict())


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
        and (not study.is_played_here or all(map(records.is_player, (study.black, study.white))))
    ):
        raise BadSave("save.damaged")
    return study._replace(
        variations=tuple(study.variations), solved=tuple(study.solved), edited=time_in(fields)
    )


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
    solved = tuple(sorted({*ours.solved, *theirs.solved}))
    edited = max(ours.edited, theirs.edited)
    return ours.with_lines(theirs.variations)._replace(solved=solved, edited=edited), True


def about(study: Study, positions: Sequence[Position]) -> list[Message]:
    """Its date, its event and its opening."""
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
    end = rules.State(positions[-1], rules.HUMAN, rules.HUMAN)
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
