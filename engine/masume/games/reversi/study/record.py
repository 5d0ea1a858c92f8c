"""A game under study, as it is stored: its players, its moves and the variations tried on it."""

import re
from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import pairwise
from typing import Any, NamedTuple

from masume.core.files.stored import read_fields, time_in, write_fields
from masume.core.level import Move
from masume.core.messages import BadSave, Message, Refusal, say
from masume.core.records import Card, Entries, Entry, RecordKind
from masume.core.tasks import Task
from masume.games.reversi.display.scene import scene
from masume.games.reversi.records import players
from masume.games.reversi.rules import gameplay, notation
from masume.games.reversi.rules.openings import opening_of
from masume.games.reversi.rules.position import BLACK, SIDE_WORDS, WHITE, Position, Side
from masume.games.reversi.study.review import Evaluation

VERSION = 1
PREFIX = "kept/reversi/study/"
_MOVES = re.compile(r"(?:[a-h][1-8]){0,64}")
_MOST_DISCS = 10_000
"""No evaluation comes near this, though an estimate may pass 64."""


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
    deletions: tuple[tuple[str, int], ...] = ()
    """For each move that was ever deleted, the line that ends with it, and how often it has been
    deleted or put back. An odd count means deleted. A merge takes the higher count, so that neither
    a deletion nor its undoing is reversed by an older copy.
    """
    review: tuple[Evaluation, ...] = ()
    """Master's evaluation of each position of the game, once it has read them all."""

    @property
    def id(self) -> str:
        """The same for the same game, so that opening it again finds its variations."""
        # A game played here takes its date from its save, which changes with an Undo and a Redo.
        date = "" if self.is_played_here else self.date
        game = (self.start, self.moves, self.black, self.white, date, self.event)
        return sha256("\n".join(game).encode()).hexdigest()[:16]

    @property
    def own_side(self) -> Side | None:
        """Known only for a game against a rival."""
        if not self.is_played_here or (self.black == gameplay.HUMAN) == (
            self.white == gameplay.HUMAN
        ):
            return None
        return BLACK if self.black == gameplay.HUMAN else WHITE

    @property
    def title(self) -> Message:
        if self.is_played_here:
            return players.title(self.black, self.white)
        black, white = self.black or SIDE_WORDS[BLACK], self.white or SIDE_WORDS[WHITE]
        return say("reversi.versus", black=black, white=white)

    def positions(self, moves: str | None = None) -> list[Position]:
        """Along a line, which is the game's own by default."""
        start = notation.read_one_position(self.start)
        return notation.read_transcript(self.moves if moves is None else moves, start)

    @property
    def lines(self) -> tuple[str, ...]:
        """The game's own line, if it has any moves, and then the variations."""
        return (self.moves, *self.variations) if self.moves else self.variations

    def with_lines(self, lines: Sequence[str]) -> "Study":
        """Return the study with these lines kept, even if they were deleted before."""
        deletions = tuple(
            (line, count + 1 if count % 2 and any(new.startswith(line) for new in lines) else count)
            for line, count in self.deletions
        )
        return _tidied(self._replace(deletions=deletions), lines)

    def without(self, variation: str) -> "Study":
        """Return the study without the moves that belong to this variation alone."""
        others = self._replace(variations=tuple(v for v in self.variations if v != variation))
        counts = dict(self.deletions)
        for end in range(2 * others.moves_kept(variation) + 2, len(variation) + 1, 2):
            counts[variation[:end]] = counts.get(variation[:end], 0) | 1
        return others._replace(deletions=tuple(sorted(counts.items())))

    def moves_kept(self, line: str) -> int:
        """Return how many of a line's first moves are in the game or in a variation."""
        return max((shared_moves(line, each) for each in self.lines), default=0)


def shared_moves(line: str, other: str) -> int:
    """Return how many moves two lines make before they part.

    >>> shared_moves("f5d6c3", "f5d6c4"), shared_moves("f5d6", "f5")
    (2, 1)
    """
    pairs = enumerate(zip(line, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(line), len(other))) // 2


def _tidied(study: Study, more: Iterable[str]) -> Study:
    """Add lines, cut deleted moves off their ends, and drop each line that only begins another."""
    deleted = {line for line, count in study.deletions if count % 2}
    every = {study.moves}
    for line in (*study.variations, *more):
        while line in deleted:
            line = line[:-2]
        every.add(line)
    # In sorted order, a line that begins any other line begins the next one.
    ends = (line for line, later in pairwise([*sorted(every), "-"]) if not later.startswith(line))
    return study._replace(variations=tuple(line for line in ends if line != study.moves))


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
    # Sorted, the higher of a line's two counts comes later, and is the one that the dict keeps.
    deletions = dict(sorted([*ours.deletions, *theirs.deletions]))
    joined = ours._replace(
        date=min(filter(None, (ours.date, theirs.date)), default=""),
        solved=tuple(sorted({*ours.solved, *theirs.solved})),
        edited=max(ours.edited, theirs.edited),
        deletions=tuple(deletions.items()),
        review=max(ours.review, theirs.review, key=_review_rank),
    )
    return _tidied(joined, theirs.variations), True


def _review_rank(review: Sequence[Evaluation]) -> tuple[int, str]:
    """Prefer the review with more exact values, and settle a tie the same way in every tab."""
    return len(review) + sum(each.exact for each in review), str(review)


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
